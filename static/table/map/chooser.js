// The card that follows a tap on the map: confirm a move, or pick from a stack.

import { submit } from "../panes/forms.js";
import { clearPreview, describe, movesOf, preview } from "./moves.js";
import { byId, emit, make, on, onClick } from "../page.js";
import { select } from "../panes/selection.js";
import { tokenOf } from "./tokens.js";
import { bringIntoView } from "./viewport.js";

const card = byId("chooser");
let opener = null;
let listNext = null;
let facts = null; // what the open card rests on

export const button = (label, act, className = "") => make("button", { className, onclick: () => (close(), act()) }, label);

// A card stands only while the ways that it offers, and the creatures that it names, are as they were.
function watch(ways, ids) {
  const forms = [...new Set(ways.map(({ form }) => form.id))];
  const named = [...ids, ...(ways[0]?.party ?? [])];
  const read = () => JSON.stringify([forms.map((id) => byId(id)?.dataset.move), named.map(tokenOf)]);
  const before = read();
  facts = () => read() === before;
}

export function offer(heading, buttons, { focus = false, ways = [], ids = [], dismiss = "Cancel" } = {}) {
  watch(ways, ids);
  if (card.hidden) opener = document.activeElement;
  const cancel = button(dismiss, () => emit("cancelled"), "quiet");
  card.replaceChildren(heading, make("div", { className: "chips" }, ...buttons, cancel));
  card.hidden = false;
  if (focus) card.querySelector("select, button").focus();
}

export function close() {
  if (card.contains(document.activeElement)) opener?.focus({ preventScroll: true });
  card.hidden = true;
  facts = null;
  clearPreview();
}

// The form is found again, since a push may have replaced it meanwhile.
export const go = ({ form, x, y, start }) => submit(byId(form.id) ?? form, { to: `${x},${y}`, start });

export function moveButtons(ways, first = "primary") {
  return ways.map((way, place) => {
    const { label, cost } = way.form.dataset;
    const made = button(label, () => go(way), place ? "" : first);
    made.append(make("small", {}, [cost, way.provokes ? "provokes" : ""].filter(Boolean).join(", ")));
    return made;
  });
}

export function offerMove(ways, extras, options) {
  preview(ways.at(-1));
  offer(make("h2", {}, describe(ways.at(-1))), [...moveButtons(ways), ...extras], { ...options, ways });
}

// Every destination in a list, for those who cannot see or tap the map.
function listMoves(form) {
  const moves = movesOf(form);
  if (!moves.length) return offer(make("h2", {}, "There is nowhere to go."), [], { focus: true });
  const words = (move) => describe(move) + (move.provokes ? ", provokes" : "");
  const list = make("select", { ariaLabel: "Where to" }, ...moves.map((move) => make("option", {}, words(move))));
  const chosen = () => moves[list.selectedIndex];
  list.onchange = () => (preview(chosen()), bringIntoView(chosen()));
  offer(list, [button(form.dataset.label, () => go(chosen()), "primary")], { focus: true, ways: moves });
  list.onchange();
}

onClick("[data-list-moves]", ({ form }) => {
  if (form.dataset.move) return listMoves(form);
  listNext = form.id;
  select({ move: form.id });
});
const closeIfStale = () => facts && !facts() && close();
on("changed", closeIfStale);
on("action-pane", () => {
  closeIfStale();
  if (byId(listNext)?.dataset.move) listMoves(byId(listNext));
  listNext = null;
});
on("turn", close);
addEventListener("keydown", (event) => event.key === "Escape" && (close(), emit("cancelled")));
