// Which part of the map is in view.

import { byId, emit, on } from "../page.js";
import { allTokens, SQUARE } from "./tokens.js";

const map = byId("map");
const view = { x: 0, y: 0, scale: 1 };
let byHand = false;
let wanted = 50; // pixels to a square
let size = { width: 0, height: 0 };

const extent = () => ({ columns: +byId("floor").dataset.columns, rows: +byId("floor").dataset.rows });

function paint() {
  const { columns, rows } = extent();
  const keep = 60; // pixels of the map that stay in view
  view.x = Math.min(size.width - keep, Math.max(keep - columns * SQUARE * view.scale, view.x));
  view.y = Math.min(size.height - keep, Math.max(keep - rows * SQUARE * view.scale, view.y));
  byId("world").setAttribute("transform", `translate(${view.x} ${view.y}) scale(${view.scale})`);
}

// In squares, with fractions.
export function pointAt(clientX, clientY) {
  const { left, top } = map.getBoundingClientRect();
  return [(clientX - left - view.x) / view.scale / SQUARE, (clientY - top - view.y) / view.scale / SQUARE];
}

export function isOnMap([x, y]) {
  const { columns, rows } = extent();
  return x >= 0 && y >= 0 && x < columns && y < rows;
}

export function pan(dx, dy) {
  view.x += dx;
  view.y += dy;
  byHand = true;
  emit("steered");
  paint();
}

// Keeps the point under (clientX, clientY) where it is.
export function zoom(factor, clientX, clientY) {
  const { left, top } = map.getBoundingClientRect();
  const [x, y] = clientX === undefined ? [size.width / 2, size.height / 2] : [clientX - left, clientY - top];
  const change = Math.min(3, Math.max(0.015, view.scale * factor)) / view.scale;
  view.scale *= change;
  pan((x - view.x) * (1 - change), (y - view.y) * (1 - change));
}

// The whole map if its squares would be as big as is wanted, and otherwise the creatures with some room round them.
export function fit(options) {
  wanted = options?.wanted ?? wanted;
  const { columns, rows } = extent();
  const scaleFor = (box) => Math.min(size.width / (box[2] - box[0]), size.height / (box[3] - box[1])) / SQUARE;
  let box = [-0.2, -0.2, columns + 0.2, rows + 0.2];
  const tokens = allTokens();
  if (scaleFor(box) * SQUARE < wanted && tokens.length) {
    const edge = (pick, value) => pick(...tokens.map(value));
    box = [
      Math.max(box[0], edge(Math.min, (token) => token.x) - 2),
      Math.max(box[1], edge(Math.min, (token) => token.y) - 1.5),
      Math.min(box[2], edge(Math.max, (token) => token.x + token.width) + 2),
      Math.min(box[3], edge(Math.max, (token) => token.y + token.width) + 2),
    ];
    view.scale = Math.min(scaleFor(box), (1.2 * wanted) / SQUARE);
  } else {
    view.scale = Math.min(scaleFor(box), (2.8 * wanted) / SQUARE);
  }
  byHand = false;
  centre((box[0] + box[2]) / 2, (box[1] + box[3]) / 2);
}

export const refit = () => byHand || fit();

// As nearly as it can without showing the void on one side while it crops the map on the other.
function centre(x, y) {
  const { columns, rows } = extent();
  const offset = (at, squares, room) => {
    const spare = room - squares * SQUARE * view.scale;
    return spare > 0 ? spare / 2 : Math.min(0, Math.max(spare, room / 2 - at * SQUARE * view.scale));
  };
  view.x = offset(x, columns, size.width);
  view.y = offset(y, rows, size.height);
  paint();
  emit("fitted");
}

// Pans, without zooming, only if the space is out of view.
export function bringIntoView({ x, y, width }) {
  const [left, top, side] = [x, y, width].map((squares) => squares * SQUARE * view.scale);
  const inside = (start, room) => start >= 0 && start + Math.min(side, room) <= room;
  if (!inside(left + view.x, size.width) || !inside(top + view.y, size.height)) centre(x + width / 2, y + width / 2);
}

export const squareSize = () => SQUARE * view.scale;

export function hides(element, spaces) {
  const [cover, { left, top }] = [element, map].map((each) => each.getBoundingClientRect());
  return spaces.some(({ x, y, width }) => {
    const [west, north, side] = [left + view.x + x * squareSize(), top + view.y + y * squareSize(), width * squareSize()];
    return west < cover.right && west + side > cover.left && north < cover.bottom && north + side > cover.top;
  });
}

// Pans, and zooms out if it must, until the spaces lie above something that covers the foot of the map.
export function showAbove(element, spaces) {
  const room = element.getBoundingClientRect().top - map.getBoundingClientRect().top;
  const [north, south] = [Math.min(...spaces.map(({ y }) => y)), Math.max(...spaces.map(({ y, width }) => y + width))];
  const change = Math.min(1, room / ((south - north) * squareSize()));
  if (change < 0.5) return; // So little of the map is showing that nothing could be made out.
  view.scale *= change;
  view.x = size.width / 2 - (size.width / 2 - view.x) * change;
  view.y = room - south * squareSize();
  paint();
}

new ResizeObserver(([{ contentRect }]) => {
  const [wider, taller] = [contentRect.width - size.width, contentRect.height - size.height];
  size = contentRect;
  if (!byHand) return fit();
  view.x += wider / 2;
  view.y += taller / 2;
  paint();
}).observe(map.parentNode); // Older browsers would measure a drawing by what is drawn in it.

let newFloor = false;
on("piece", ({ piece }) => (newFloor ||= piece.id === "floor" && piece.dataset.revision !== map.dataset.revision));
on("changed", () => {
  if (newFloor) fit();
  newFloor = false;
  map.dataset.revision = byId("floor").dataset.revision;
});
map.dataset.revision = byId("floor").dataset.revision;
