// The card that follows a tap on the map: confirm a move, or pick from a stack.

import { submit } from "./forms.js";
import { clearPreview, describe, movesOf, preview } from "./moves.js";
import { byId, emit, make, on, onClick } from "./page.js";
import { select } from "./selection.js";
import { bringIntoView } from "./viewport.js";

const card = byId("chooser");
let opener = null;
let listNext = null;

export const button = (label, act, className = "") => make("button", { className, onclick: () => (close(), act()) }, label);

export function offer(heading, buttons, { focus = false } = {}) {
  if (card.hidden) opener = document.activeElement;
  const cancel = button("Cancel", () => emit("cancelled"), "quiet");
  card.replaceChildren(heading, make("div", { className: "chips" }, ...buttons, cancel));
  card.hidden = false;
  if (focus) card.querySelector("select, button").focus();
}

export function close() {
  if (card.contains(document.activeElement)) opener?.focus({ preventScroll: true });
  card.hidden = true;
  clearPreview();
}

// The form is found again on the tap, since a push may have replaced it meanwhile.
export function moveButtons(ways) {
  return ways.map(({ form, x, y, provoking }, place) => {
    const go = button(form.dataset.label, () => submit(byId(form.id) ?? form, { to: `${x},${y}` }), place ? "" : "primary");
    go.append(make("small", {}, [form.dataset.cost, provoking.length ? "provokes" : ""].filter(Boolean).join(", ")));
    return go;
  });
}

export function offerMove(ways, extras, options) {
  preview(ways.at(-1));
  offer(make("h2", {}, describe(ways.at(-1))), [...moveButtons(ways), ...extras], options);
}

// Every destination in a list, for those who cannot see or tap the map.
function listMoves(form) {
  const moves = movesOf(form);
  if (!moves.length) return offer(make("h2", {}, "There is nowhere to go."), [], { focus: true });
  const words = (move) => describe(move) + (move.provoking.length ? ", provokes" : "");
  const list = make("select", { ariaLabel: "Where to" }, ...moves.map((move) => make("option", {}, words(move))));
  const chosen = () => moves[list.selectedIndex];
  const go = button(form.dataset.label, () => submit(form, { to: `${chosen().x},${chosen().y}` }), "primary");
  list.onchange = () => (preview(chosen()), bringIntoView(chosen()));
  offer(list, [go], { focus: true });
  list.onchange();
}

onClick("[data-list-moves]", ({ form }) => {
  if (form.dataset.move) return listMoves(form);
  listNext = form.id;
  select({ move: form.id });
});
on("panel", () => {
  if (byId(listNext)?.dataset.move) listMoves(byId(listNext));
  listNext = null;
});
on("turn", close);
addEventListener("keydown", (event) => event.key === "Escape" && (close(), emit("cancelled")));
