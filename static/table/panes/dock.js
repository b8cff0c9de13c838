// The tabs, and the panes that are fetched again when the table changes. A hidden pane waits until it is shown.

import { refreshButtons } from "./buttons.js";
import { explain } from "./message.js";
import { renew } from "../live/morph.js";
import { byId, emit, make, on, onClick, table } from "../page.js";

const UNREACHABLE = "The server cannot be reached just now.";

let opening = null;

htmx.defineExtension("morph", {
  handleSwap(style, target, fragment) {
    if (style !== "morph") return false;
    renew(target, fragment);
    return [...target.children];
  },
});

function freshen() {
  refreshButtons();
  for (const pane of table.querySelectorAll(".pane[data-stale]")) {
    if (!pane.offsetParent) continue;
    delete pane.dataset.stale;
    htmx.trigger(pane, "refresh");
  }
}

let due = false;
export function refreshPanes() {
  for (const pane of table.querySelectorAll("[data-follows]")) pane.dataset.stale = "";
  if (due) return;
  due = true;
  queueMicrotask(() => {
    due = false;
    freshen();
  });
}

export function showTab(name) {
  table.dataset.tab = name;
  for (const tab of table.querySelectorAll(".tabs button")) tab.ariaPressed = tab.dataset.tab === name;
  emit("tab", name);
  freshen();
}

function openFold() {
  const fold = byId(opening);
  if (!fold) return;
  fold.open = true;
  fold.scrollIntoView();
  opening = null;
}

onClick("button[data-tab]", ({ dataset }) => {
  showTab(dataset.tab);
  opening = dataset.opens;
  openFold();
});

// The actions come forward when they are needed, unless the person is typing or reading something up.
let inCombat = byId("status").dataset.round !== "0";
on("turn", () => {
  const { round, yours } = byId("status").dataset;
  const begins = !inCombat && round !== "0";
  inCombat = round !== "0";
  const watching = ["log", "who"].includes(table.dataset.tab) && !document.activeElement.matches("input");
  if (watching ? yours !== undefined : begins && table.dataset.tab === "tools") showTab("act");
  if (yours !== undefined) rewind();
});

// A hidden pane cannot be scrolled, so it waits.
let actor = byId("action-pane")?.dataset.actor;
let waiting;
function rewind() {
  const pane = byId("pane-act");
  waiting = !pane.offsetParent;
  if (!pane.querySelector("input:focus:not([type=checkbox])")) pane.scrollTop = 0;
}
on("tab", () => waiting && rewind());
on("action-pane", () => {
  const now = byId("action-pane")?.dataset.actor ?? actor;
  if (now !== actor) rewind();
  actor = now;
});

onClick("#skip", () => (showTab("act"), byId("pane-act").focus()));

// A fold at the foot of a pane, such as the log's newest row, would open out of sight.
onClick("summary", ({ parentNode: fold }) => {
  requestAnimationFrame(() => fold.open && (fold.querySelector(".amend") ?? fold).scrollIntoView({ block: "nearest" }));
});

// What an action from a fold makes possible comes at the top.
table.addEventListener("submit", ({ target }) => {
  if (target.closest("#pane-act details")) byId("pane-act").scrollTop = 0;
});

onClick("a[data-rule]", (link, event) => {
  event.preventDefault();
  // A failure is told below, with the others.
  htmx.ajax("GET", link.pathname, { source: byId("rule-text"), target: "#rule-text", swap: "innerHTML" }).catch(() => {});
});

// A player's own sheet comes first. Another's is scrolled to only if it is picked while the pane is open.
let sheetShown;
let justOpened = false;
on("tab", () => (justOpened = "stale" in byId("pane-sheet").dataset));
function showNewSheet(pane) {
  const sheet = pane.querySelector(".sheet:last-of-type");
  if (sheet && sheet.id !== sheetShown) pane.scrollTop = justOpened ? 0 : sheet.offsetTop;
  justOpened = false;
  sheetShown = sheet?.id;
}

table.addEventListener("htmx:afterSettle", ({ target }) => {
  if (target.id === "pane-act") emit("action-pane");
  if (target.id === "pane-sheet") showNewSheet(target);
  if (target.id === "rule-text" && !byId("rule").open) byId("rule").showModal();
  openFold();
});
table.addEventListener("input", ({ target }) => target.matches("#dc, .switches *") && refreshPanes());
on("changed", refreshPanes);

// A pane whose fetch failed says so, and is tried again as soon as the server is back.
table.addEventListener("htmx:afterRequest", ({ target, detail: { xhr } }) => {
  if (xhr.status === 200) return;
  if (target.matches("#rule-text, #earlier")) explain(xhr, UNREACHABLE);
  if (!target.matches(".pane")) return;
  if (target.id !== "pane-act") target.dataset.stale = "";
  target.querySelector(".unreachable")?.remove();
  target.prepend(make("p", { id: `${target.id}-offline`, className: "warning unreachable", role: "status" }, `${UNREACHABLE} This will catch up by itself.`));
});
on("live", freshen);
