// Who is acting, and on whom. The server fills in whatever is blank.

import { refreshPanes, showTab } from "./dock.js";
import { byId, on, onClick, table } from "../page.js";
import { halo, tokenOf } from "../map/tokens.js";
import { bringIntoView } from "../map/viewport.js";

const fields = byId("selection").elements;

export const actorId = () => byId("action-pane")?.dataset.actor;
export const focusId = () => fields.namedItem("focus").value;
export const isMine = (id) => table.classList.contains("gm") || byId("status").dataset.mine.split(" ").includes(id);

export function select(changes) {
  for (const [name, value] of Object.entries(changes)) fields.namedItem(name).value = value;
  refreshPanes();
}

const sideOf = (id) => tokenOf(id)?.element.classList[1];
const isAlly = (id) => Boolean(id) && sideOf(id) === sideOf(actorId());
let lastEnemy = "";

export function pick(id) {
  const reading = table.dataset.tab === "sheet";
  const aims = id !== actorId() && !(reading && isAlly(id));
  if (!isAlly(id)) lastEnemy = id;
  select(aims ? { focus: id, target: id } : { focus: id });
  if (!reading) showTab("act");
  if (aims) halo("target", id);
}

// An ally who was tapped on the way to their sheet was not meant as a target.
on("tab", (name) => name === "sheet" && isAlly(fields.target.value) && select({ target: lastEnemy }));

const hasFallen = (id) => tokenOf(id)?.element.matches(".down:not(:has([href$=paralysed]))");
let standing;

// An enemy that falls stops being the target. One that is picked where it lies stays.
function ring() {
  const id = fields.target.value;
  if (id === standing && hasFallen(id) && !isAlly(id)) select({ target: (lastEnemy = "") });
  standing = !hasFallen(id) && id;
  halo("actor", actorId());
  halo("target", byId("action-pane")?.dataset.target);
}

// Choosing from a list hides it on a phone, so focus goes on to the actions.
function goToActions() {
  if (table.dataset.tab === "act") byId("pane-act").focus();
}

onClick("[data-pick]", ({ dataset }) => {
  pick(dataset.pick);
  bringIntoView(tokenOf(dataset.pick));
  goToActions();
});
onClick("[data-act-as]", ({ dataset }) => {
  select({ actor: dataset.actAs, focus: dataset.actAs, target: dataset.against ?? "", move: "", task: "" });
  showTab("act");
});
onClick("[data-task]", async ({ dataset }) => (await import(byId("selection").dataset.cardScript)).open(dataset));
on("turn", (active) => {
  table.querySelector(".switches")?.reset();
  if (!active && hasFallen(fields.actor.value)) select({ actor: "" });
  if (!active || !isMine(active)) return;
  lastEnemy = "";
  const stale = tokenOf(fields.target.value)?.element.matches(".down") || isAlly(fields.target.value);
  if (active !== actorId() || stale) select({ actor: "", target: "", move: "" });
  else fields.actor.value = "";
});
on("action-pane", ring);
on("changed", ring);
ring();
