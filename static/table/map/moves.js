// Lights the squares that the server has sent with each move's form, and previews the way to one of them.

import { byId, draw, isolated, on, table } from "../page.js";
import { allTokens, covers, SQUARE, tokenOf } from "./tokens.js";

let moves = [];
let previewed = null;

function read(form) {
  const { party, squares } = JSON.parse(form.dataset.move);
  const mover = party.every(tokenOf) && tokenOf(party[0]);
  if (!mover) return [];
  const [start, width] = [`${mover.x},${mover.y}`, mover.width];
  return squares.map(([x, y, feet, provokes, ...released]) => ({ form, party, start, feet, provokes, released, x, y, width }));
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
  const naming = (words, ids) => ids.length && `${words} ${ids.map((id) => isolated(tokenOf(id)?.name)).join(" and ")}`;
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

// The place shows at once. The path and the others' places follow, since they are fetched for one square at a time.
export async function preview(move) {
  if (move === previewed) return;
  previewed = move;
  const party = move.party.map(tokenOf);
  const middle = (square) => square.map((value) => (value + move.width / 2) * SQUARE);
  const [x, y] = middle([move.x, move.y]);
  const feet = draw("text", { x, y: y + 10 }, move.feet ? `${move.feet} ft` : "");
  byId("preview").replaceChildren(ghost(party[0], [move.x, move.y]), feet);

  const query = new URLSearchParams([...new URLSearchParams(table.dataset.query), ...new FormData(move.form)]);
  query.set("to", [move.x, move.y]);
  const reply = await fetch(`${table.dataset.base}route/?${query}`).catch(() => null);
  const way = reply?.ok && (await reply.json());
  if (!way || move !== previewed) return;
  feet.before(
    ...party.slice(1).map((token, place) => ghost(token, way.company[place])),
    draw("polyline", { class: "path", points: [[party[0].x, party[0].y], ...way.steps].map(middle).join(" ") }),
    ...way.provoking.map(middle).flatMap(([cx, cy]) => [
      draw("circle", { class: "provokes", cx, cy, r: 20 }),
      draw("text", { x: cx, y: cy + 10 }, "!"),
    ]),
  );
}

export function clearPreview(...instead) {
  previewed = null;
  byId("preview").replaceChildren(...instead);
}

on("action-pane", light);
on("changed", light);
light();
