// Who is acting, and on whom. The server fills in whatever is blank.

import { refreshPanes, showTab } from "./dock.js";
import { byId, on, onClick, table } from "./page.js";
import { halo, tokenOf } from "./tokens.js";
import { bringIntoView } from "./viewport.js";

const fields = byId("selection").elements;

export const actorId = () => byId("panel")?.dataset.actor;
export const focusId = () => fields.namedItem("focus").value;
export const isMine = (id) => table.classList.contains("gm") || byId("status").dataset.mine.split(" ").includes(id);

export function select(changes) {
  for (const [name, value] of Object.entries(changes)) fields.namedItem(name).value = value;
  refreshPanes();
}

export function pick(id) {
  select(id === actorId() ? { focus: id } : { focus: id, target: id });
  if (table.dataset.tab !== "sheet") showTab("act");
  if (id !== actorId()) halo("target", id);
}

function ring() {
  halo("actor", actorId());
  halo("target", byId("panel")?.dataset.target);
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
  select({ actor: dataset.actAs, focus: dataset.actAs, target: dataset.against ?? "", move: "" });
  showTab("act");
});
on("turn", (active) => {
  if (!active || !isMine(active)) return;
  const targetIsDown = tokenOf(fields.target.value)?.element.matches(".down");
  if (active !== actorId() || targetIsDown) select({ actor: "", target: "", move: "" });
  else fields.actor.value = "";
});
on("panel", ring);
on("changed", ring);
ring();
