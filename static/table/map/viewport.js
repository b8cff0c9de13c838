// Which part of the map is in view.

import { byId, emit, on } from "../page.js";
import { allTokens, SQUARE, tokenOf } from "./tokens.js";

const CLOSE = 50; // pixels to a square, at which a Medium token is big enough for a finger
const phone = matchMedia("(pointer: coarse), (max-width: 600px)");
const map = byId("map");
const view = { x: 0, y: 0, scale: 1 };
let byHand = false;
let zoomed = false;
let overview = false; // The Fit button was pressed.
let watched = null; // the id of the token that the view last went to
let sighted = []; // the ids of those that last came out of the fog
let wanted = CLOSE;
let size = { width: 0, height: 0 };

const extent = () => ({ columns: +byId("floor").dataset.columns, rows: +byId("floor").dataset.rows });
const least = () => (phone.matches && !overview && !map.closest(".tv") ? CLOSE : 0);

// West, north, east and south.
function boxOf(spaces) {
  const edge = (pick, value) => pick(...spaces.map(value));
  return [edge(Math.min, (s) => s.x), edge(Math.min, (s) => s.y), edge(Math.max, (s) => s.x + s.width), edge(Math.max, (s) => s.y + s.width)];
}

// The whole map, or under fog, what has been explored and the tokens.
function bounds() {
  const { known, columns, rows } = byId("floor").dataset;
  const [x, y, across, down] = known?.split(" ").map(Number) ?? [];
  if (!across) return [0, 0, +columns, +rows];
  const [west, north, east, south] = boxOf(allTokens());
  return [Math.min(x, west), Math.min(y, north), Math.max(x + across, east), Math.max(y + down, south)];
}

const ownToken = () => tokenOf(byId("status").dataset.mine?.split(" ")[0]);

// What a phone looks at when the fight will not fit.
function subject() {
  const one = tokenOf(watched) ?? ownToken() ?? tokenOf(byId("status").dataset.active);
  const both = one && boxOf([one, ...sighted.map(tokenOf).filter(Boolean)]);
  if (one) return pixelsFor(both) >= CLOSE ? both : boxOf([one]);
  const party = allTokens().filter(({ element }) => element.matches(".friend"));
  if (party.length && pixelsFor(boxOf(party)) >= CLOSE) return boxOf(party);
  return allTokens().length ? boxOf([party[0] ?? allTokens()[0]]) : bounds();
}

const pixelsFor = ([west, north, east, south]) => Math.min(size.width / (east - west), size.height / (south - north));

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
  emit("steered", true);
  paint();
}

// Keeps the point under (clientX, clientY) where it is.
export function zoom(factor, clientX, clientY) {
  const { left, top } = map.getBoundingClientRect();
  const [x, y] = clientX === undefined ? [size.width / 2, size.height / 2] : [clientX - left, clientY - top];
  const change = Math.min(3, Math.max(0.015, view.scale * factor)) / view.scale;
  view.scale *= change;
  zoomed = true;
  pan((x - view.x) * (1 - change), (y - view.y) * (1 - change));
}

// A zoom by hand is kept.
export function release() {
  byHand = zoomed;
  emit("steered", false);
}

// The whole map if its squares would be as big as is wanted, and otherwise the creatures with some room round them.
function frame() {
  const [whole, tokens] = [bounds(), allTokens()];
  let box = whole.map((edge, side) => edge + (side < 2 ? -0.2 : 0.2));
  let most = 2.8 * wanted;
  const arriving = byId("arrive") && byId("shade"); // The GM needs the whole map to pick the spot.
  if (pixelsFor(box) < wanted && tokens.length && !arriving) {
    const room = [-2, -1.5, 2, 2];
    box = boxOf(tokens).map((edge, side) => (side < 2 ? Math.max : Math.min)(box[side], edge + room[side]));
    most = 1.2 * wanted;
  }
  view.scale = Math.max(least(), Math.min(pixelsFor(box), most)) / SQUARE;
  zoomed = false;
  release();
  centre(pixelsFor(box) < least() ? subject() : box);
}

// On a phone, asking again goes back to the close view.
export function fit(options) {
  wanted = options?.wanted ?? wanted;
  overview = byHand || !overview;
  watched = null;
  frame();
}

export function refit() {
  if (byHand) return;
  overview = false;
  watched = byId("status").dataset.active;
  frame();
}

// As nearly as it can without showing the void on one side while it crops the map on the other.
function centre(box) {
  const whole = bounds();
  [view.x, view.y] = [size.width, size.height].map((room, axis) => {
    const [start, end, middle] = [whole[axis], whole[axis + 2], (box[axis] + box[axis + 2]) / 2].map((at) => at * squareSize());
    return room > end - start ? (room - start - end) / 2 : Math.min(-start, Math.max(room - end, room / 2 - middle));
  });
  paint();
  emit("fitted");
}

// Pans, without zooming, only if the space is out of view.
export function bringIntoView(space) {
  const [left, top, side] = [space.x, space.y, space.width].map((squares) => squares * squareSize());
  const inside = (start, room) => start >= 0 && start + Math.min(side, room) <= room;
  if (!size.width || (inside(left + view.x, size.width) && inside(top + view.y, size.height))) return;
  watched = space.id;
  centre(boxOf([space]));
  return true;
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
  const [, north, , south] = boxOf(spaces);
  const change = Math.min(1, room / ((south - north) * squareSize()));
  if (change < 0.5) return; // So little of the map is showing that nothing could be made out.
  if (change < 1 && change * squareSize() < least()) return;
  view.scale *= change;
  view.x = size.width / 2 - (size.width / 2 - view.x) * change;
  view.y = room - south * squareSize();
  paint();
}

new ResizeObserver(([{ contentRect }]) => {
  const [wider, taller] = [contentRect.width - size.width, contentRect.height - size.height];
  size = contentRect;
  if (!byHand) return frame();
  view.x += wider / 2;
  view.y += taller / 2;
  paint();
}).observe(map.parentNode); // Older browsers would measure a drawing by what is drawn in it.

// With no turns to follow, a phone keeps up with its own character.
function landmarks() {
  const { revision, known } = byId("floor").dataset;
  const own = phone.matches && !byId("status").dataset.active && ownToken();
  return { revision, known, ids: allTokens().map(({ id }) => id), place: own && `${own.x} ${own.y}` };
}

let before = landmarks();
on("changed", () => {
  const now = landmarks();
  const [isNew, moved] = [now.revision !== before.revision, now.place && now.place !== before.place];
  if (isNew) byHand = overview = false;
  if (isNew || moved) watched = null;
  sighted = now.known && !isNew ? now.ids.filter((id) => !before.ids.includes(id)) : [];
  if (!byHand && (isNew || moved || sighted.length || now.known !== before.known)) frame();
  before = now;
});
