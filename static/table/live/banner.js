// The last result, over the map. Talk is shown under it, and never takes its place.

import { byId, emit, on, table } from "../page.js";
import { allTokens } from "../map/tokens.js";
import { hides, showAbove } from "../map/viewport.js";

const READING_TIME = 5000;
const MOST_FACES = 4; // of a free roll, or they would push out its total
const RESULT = ".said:not(.aside, .routine)";
const banner = byId("latest");
const isTv = table.matches(".tv");
let reading;

const linesOf = (row) => [...row.querySelector(".told").cloneNode(true).children];
const actions = () => [...byId("log").querySelectorAll(".row:not(.remark, .undone)")].reverse();

function showResult(newest) {
  // A turn often ends a moment after its roll, so a row that only passes the turn leaves the last result in view.
  const tells = (row) => row.querySelector(RESULT);
  const row = newest && (newest.matches(".undone") || tells(newest) ? newest : actions().find(tells) ?? newest);
  if (row !== newest && banner.dataset.row === row.id) return;
  const lines = row ? linesOf(row).filter((line) => !line.matches(tells(row) ? ".routine, .aside" : ".routine")) : [];
  banner.dataset.row = row?.id ?? "";
  banner.className = row?.matches(".undone") ? "undone" : "";
  banner.replaceChildren(...lines);
  present();
}

function showRemark(row) {
  const line = linesOf(row).pop();
  const roll = line.querySelector(".roll");
  line.classList.add("remark", roll ? "rolled" : "spoken");
  if (roll?.querySelectorAll("i").length > MOST_FACES) roll.replaceChildren(roll.querySelector("b"));
  if (row.matches(".secret")) line.prepend(linesOf(row)[0]);
  banner.querySelector(".remark")?.remove();
  banner.append(line);
  banner.classList.remove("read");
  present();
}

function present() {
  banner.hidden = !banner.childElementCount;
  clearTimeout(reading);
  if (!isTv) reading = setTimeout(() => banner.classList.add("read"), READING_TIME);
  // The rest of the frame may move the tokens, and the view.
  queueMicrotask(() => (isTv ? emit("banner") : keepClear({ mayPan: true })));
}

// It goes to an edge where it hides nobody, or failing that, nobody whom it names.
function keepClear({ mayPan }) {
  const named = allTokens().filter((token) => banner.textContent.includes(token.name));
  for (const tokens of [allTokens(), named]) {
    for (const high of [false, true]) {
      banner.classList.toggle("high", high);
      if (!hides(banner, tokens)) return;
    }
  }
  banner.classList.remove("high");
  if (mayPan) showAbove(banner, named);
}

function startOver() {
  const last = byId("log").lastElementChild;
  banner.dataset.row = "";
  showResult(last?.matches(".remark") ? actions()[0] : last);
  if (last?.matches(".remark")) showRemark(last);
}

function dismiss() {
  banner.replaceChildren();
  banner.hidden = true;
}

on("piece", ({ piece, holder }) => holder.id === "log" && (piece.matches(".remark") ? showRemark : showResult)(piece));
on("log", startOver);
on("changed", () => {
  if (!banner.dataset.row || byId(banner.dataset.row)) return;
  byId("announcer").replaceChildren(); // The row has been taken back, and so is all that was made of it.
  startOver();
});
if (!isTv) {
  on("fitted", () => keepClear({ mayPan: false }));
  on("cancelled", dismiss);
  banner.addEventListener("click", dismiss);
}
startOver();
