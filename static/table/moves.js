// Lights and previews the routes that the server has sent with each move's form.

import { byId, draw, on, table } from "./page.js";
import { allTokens, covers, SQUARE, tokenOf } from "./tokens.js";

let moves = [];

function read(form) {
  const { party, routes } = JSON.parse(form.dataset.move);
  const width = tokenOf(party[0])?.width ?? 1;
  return routes.map(([feet, steps, provoking, company, released]) => {
    const [x, y] = steps.at(-1);
    return { form, party, feet, steps, provoking, company, released, x, y, width };
  });
}

const squaresOf = ({ x, y, width }) =>
  Array.from({ length: width * width }, (_, cell) => [x + (cell % width), y + Math.floor(cell / width)]);

function light() {
  moves = [...table.querySelectorAll("form[data-move]")].flatMap(read);
  const lit = new Map();
  const own = moves.length && tokenOf(moves[0].party[0]);
  for (const square of own ? [own, ...moves].flatMap(squaresOf) : []) {
    lit.set(square.join(), square.map((value) => value * SQUARE));
  }
  // An edge round a creature would pass for a halo.
  const taken = new Set(lit.size ? allTokens().flatMap(squaresOf).map(String) : []);
  const isDark = (x, y) => [lit, taken].every((squares) => !squares.has([x / SQUARE, y / SQUARE].join()));
  const trace = (shape) => [...lit.values()].map(([x, y]) => shape(x, y)).join("");
  byId("lit").setAttribute("d", trace((x, y) => `M${x} ${y}h100v100h-100z`));
  byId("lit-dots").setAttribute("d", trace((x, y) => `M${x + 50} ${y + 50}h0`));
  byId("lit-edge").setAttribute("d", trace((x, y) => [
    isDark(x, y - SQUARE) ? `M${x} ${y}h100` : "",
    isDark(x, y + SQUARE) ? `M${x} ${y + SQUARE}h100` : "",
    isDark(x - SQUARE, y) ? `M${x} ${y}v100` : "",
    isDark(x + SQUARE, y) ? `M${x + SQUARE} ${y}v100` : "",
  ].join("")));
}

export const movesOf = (form) => moves.filter((move) => move.form === form);
export const movesTo = (x, y) => moves.filter((move) => move.x === x && move.y === y);

// The ways to the cheapest place that covers a square. Of equals, a big creature takes the one centred nearest.
export function movesCovering(square) {
  const offCentre = ({ x, y, width }) => Math.hypot(x + (width - 1) / 2 - square[0], y + (width - 1) / 2 - square[1]);
  const [best] = moves.filter((move) => covers(move, square)).sort((a, b) => a.feet - b.feet || offCentre(a) - offCentre(b));
  return best ? movesTo(best.x, best.y) : [];
}

export function describe(move) {
  const [mover, others] = [tokenOf(move.party[0]), move.party.slice(1)];
  const naming = (words, ids) => ids.length && `${words} ${ids.map((id) => tokenOf(id).name).join(" and ")}`;
  const along = (delta, less, more) => (delta ? `${Math.abs(delta)} ${delta < 0 ? less : more}` : "");
  const where = [along(move.y - mover.y, "north", "south"), along(move.x - mover.x, "west", "east")];
  return [
    ...where,
    move.feet ? `${move.feet} ft` : "",
    naming("with", others),
    naming("letting go of", move.released),
  ].filter(Boolean).join(", ");
}

export function ghost(token, [x, y]) {
  const side = token.width * SQUARE - 12;
  const shape = { x: x * SQUARE + 6, y: y * SQUARE + 6, width: side, height: side, rx: 30 };
  return draw("rect", { class: `ghost ${token.element.classList[1]}`, ...shape });
}

export function preview(move) {
  const party = move.party.map(tokenOf);
  const middle = (square) => square.map((value) => (value + move.width / 2) * SQUARE);
  const path = [[party[0].x, party[0].y], ...move.steps].map(middle);
  const [x, y] = path.at(-1);
  const warnings = move.provoking.map(middle).flatMap(([cx, cy]) => [
    draw("circle", { class: "provokes", cx, cy, r: 20 }),
    draw("text", { x: cx, y: cy + 10 }, "!"),
  ]);
  byId("preview").replaceChildren(
    ...party.map((token, place) => ghost(token, place ? move.company[place - 1] : [move.x, move.y])),
    draw("polyline", { class: "path", points: path.join(" ") }),
    ...warnings,
    draw("text", { x, y: y + 10 }, move.feet ? `${move.feet} ft` : ""),
  );
}

export const clearPreview = () => byId("preview").replaceChildren();

on("panel", light);
on("changed", light);
light();
