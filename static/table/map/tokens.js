// Reading the tokens that the server has drawn, and gliding them when they move.

import { byId, draw, on, table } from "../page.js";

export const SQUARE = 100;
const calm = matchMedia("(prefers-reduced-motion: reduce)");

function read(element) {
  const { token: name, x, y, width } = element.dataset;
  return { id: element.id.slice("token-".length), name, x: +x, y: +y, width: +width, element };
}

export const allTokens = () => [...table.querySelectorAll(".token")].map(read);
export const tokenOf = (id) => (byId(`token-${id}`) ? read(byId(`token-${id}`)) : null);
export const covers = (space, [x, y]) =>
  x >= space.x && x < space.x + space.width && y >= space.y && y < space.y + space.width;

export const idUnder = ({ target }) => target.closest(".token")?.id.slice("token-".length);

// Topmost first.
export const tokensAt = (square) => allTokens().filter((token) => covers(token, square)).reverse();

// Rings a token's space: `active` glows, `actor` is outlined, and `target` gets corners. It lies under names and badges.
export function halo(kind, id) {
  byId(`halo-${kind}`)?.remove();
  const token = tokenOf(id);
  if (!token) return;
  const half = (token.width * SQUARE) / 2;
  // Wrestlers share a space, so each is ringed alone.
  const [across, down, radius] = token.element.dataset.disc?.split(" ").map(Number) ?? [token.x * SQUARE + half, token.y * SQUARE + half, half];
  const [x, y, side] = [across - radius - 3, down - radius - 3, 2 * radius + 6];
  const corners = kind === "target" ? { pathLength: 40, "stroke-dasharray": "4 6", "stroke-dashoffset": 2 } : { rx: 18 };
  token.element.parentNode.before(draw("rect", { id: `halo-${kind}`, class: `halo ${kind}`, x, y, width: side, height: side, ...corners }));
}

on("piece", ({ piece, holder, before, oldHolder }) => {
  const after = piece.getAttribute("transform");
  if (!before || before === after || calm.matches) return;
  const [from, to] = [before, after].map((transform) => transform.match(/-?\d+/g).map(Number));
  const pose = ([x, y], scale = 1) => ({ transform: `translate(${x}px, ${y}px) scale(${scale})` });
  const leaps = oldHolder !== holder;
  const top = pose([(from[0] + to[0]) / 2, (from[1] + to[1]) / 2 - 60], 1.5);
  piece.animate([pose(from), ...(leaps ? [top] : []), pose(to)], { duration: leaps ? 450 : 220, easing: "ease-out" });
});
