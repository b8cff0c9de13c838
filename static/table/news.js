// Telling people what has just happened: over the map, in the tab's title, and to a screen reader.

import { announce, byId, emit, on, table } from "./page.js";
import { halo, tokenOf } from "./tokens.js";
import { bringIntoView } from "./viewport.js";

const READING_TIME = 5000;
const RESULT = ".said:not(.aside, .routine)";
const title = document.title;
const box = byId("log-box");
let turn = null;
let reading;
let atEnd = true;

const words = (element) => element.textContent.replace(/\s+/g, " ").trim();

// A turn often ends a moment after its roll, so a row that only passes the turn leaves the last result in view.
function worthShowing(row) {
  if (!row || row.matches(".undone") || row.querySelector(RESULT)) return row;
  return [...byId("log").querySelectorAll(`.row:not(.undone):has(${RESULT})`)].at(-1) ?? row;
}

function showLatest(newest) {
  const [latest, row] = [byId("latest"), worthShowing(newest)];
  latest.hidden = !row;
  if (!row || (row !== newest && latest.dataset.row === row.id)) return;
  latest.dataset.row = row.id;
  latest.className = row.matches(".undone") ? "undone" : "";
  const noise = row.querySelector(RESULT) ? ".routine, .aside" : ".routine";
  const parts = [...row.querySelector(".told").cloneNode(true).children].filter((part) => !part.matches(noise));
  latest.replaceChildren(...parts);
  parts.at(-1)?.classList.add("upshot");
  latest.hidden = !parts.length;
  clearTimeout(reading);
  if (!table.matches(".tv")) reading = setTimeout(() => latest.classList.add("read"), READING_TIME);
}

// People look at each other more than at their phones. A browser lets a page vibrate only once it has been touched.
function nudge(text) {
  announce(text);
  if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(120);
}

function showTurn() {
  const { active, round, yours } = byId("status").dataset;
  const call = table.querySelector(".question") ? "Your choice" : yours === undefined ? "" : "Your turn";
  document.title = call ? `● ${call} · ${title}` : title;
  for (const marked of table.querySelectorAll("li[aria-current]")) marked.removeAttribute("aria-current");
  for (const list of ["slot", "who"]) byId(`${list}-${active}`)?.setAttribute("aria-current", "true");
  halo("active", active);
  if (tokenOf(active) && byId("follow")?.ariaPressed !== "false") bringIntoView(tokenOf(active));

  if (turn === `${round} ${active}`) return;
  const slot = byId(`slot-${active}`);
  if (slot) slot.parentNode.scrollLeft = slot.offsetLeft - 60;
  if (turn !== null) {
    if (yours !== undefined) nudge("Your turn.");
    emit("turn", active);
  }
  turn = `${round} ${active}`;
}

function keepAtEnd() {
  if (atEnd) box.scrollTop = box.scrollHeight;
}

on("piece", ({ piece, holder, isNew }) => {
  if (holder.id === "log") {
    showLatest(piece);
    announce(words(piece.querySelector(".told")));
    queueMicrotask(keepAtEnd); // The rest of the frame may change the log's height.
  } else if (isNew && piece.matches(".question")) {
    nudge(words(piece.querySelector("h2")));
  }
});
on("changing", () => {
  if (box.offsetParent) atEnd = box.scrollHeight - box.scrollTop - box.clientHeight < 40;
});
on("changed", showTurn);
on("tab", keepAtEnd);
box.addEventListener("htmx:afterSettle", ({ target }) => {
  if (target !== box) return;
  atEnd = true;
  keepAtEnd();
  showLatest(byId("log").lastElementChild);
});

showLatest(byId("log").lastElementChild);
showTurn();
keepAtEnd();
