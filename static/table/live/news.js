// Telling people what has just happened: in the log, in the tab's title, and to a screen reader.

import "./banner.js";
import { announce, byId, emit, on, table } from "../page.js";
import { halo, tokenOf } from "../map/tokens.js";
import { bringIntoView } from "../map/viewport.js";

const LEFT_ALONE = 30000;
const title = document.title;
const box = byId("log-box");
let turn = null;
let atEnd = true;
let touched = 0;

const words = (element) => element.textContent.replace(/\s+/g, " ").trim();

// People look at each other more than at their phones. A browser lets a page vibrate only once it has been touched.
function nudge(text) {
  announce(text);
  if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(120);
  emit("nudge");
}

function showTurn() {
  const { active, opened, round, yours } = byId("status").dataset;
  const call = table.querySelector(".question") ? "Your choice" : yours === undefined ? "" : "Your turn";
  document.title = call ? `● ${call} · ${title}` : title;
  for (const marked of table.querySelectorAll("li[aria-current]")) marked.removeAttribute("aria-current");
  for (const list of ["slot", "who"]) byId(`${list}-${active}`)?.setAttribute("aria-current", "true");
  halo("active", active);
  if (tokenOf(active) && (byId("follow")?.ariaPressed ?? "true") === "true") bringIntoView(tokenOf(active));

  if (turn === `${opened} ${round} ${active}`) return;
  const slot = byId(`slot-${active}`);
  if (slot) slot.parentNode.scrollLeft = slot.offsetLeft - 60;
  if (turn !== null) {
    if (yours !== undefined) nudge("Your turn.");
    emit("turn", active);
  }
  turn = `${opened} ${round} ${active}`;
}

function keepAtEnd() {
  if (atEnd) box.scrollTop = box.scrollHeight;
}

function toEnd() {
  atEnd = true;
  keepAtEnd();
}

on("piece", ({ piece, holder, isNew }) => {
  if (holder.id === "log") {
    announce(words(piece.querySelector(".told")));
    queueMicrotask(keepAtEnd); // The rest of the frame may change the log's height.
  } else if (isNew && piece.matches(".question")) {
    nudge(words(piece.querySelector("h2")));
  }
});
on("changing", () => {
  if (box.offsetParent) atEnd = box.scrollHeight - box.scrollTop - box.clientHeight < 40;
  if (Date.now() - touched > LEFT_ALONE && !box.querySelector("input:focus")) atEnd = true;
});
for (const name of ["scroll", "click"]) box.addEventListener(name, () => (touched = Date.now()));
on("posted", toEnd);
on("changed", showTurn);
on("tab", keepAtEnd);
box.addEventListener("htmx:afterSettle", ({ target }) => {
  if (target !== box) return;
  toEnd();
  emit("log");
});

showTurn();
keepAtEnd();
