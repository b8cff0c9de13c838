// Lining a map's picture up with its grid. A box is [left, top, width, height], in squares.

import { clamp } from "./board.js";
import { rounded } from "./drawing.js";

export const TRACED = 3; // squares along each side of the block that the GM drags across
const USUAL_COLUMNS = 20;

export const boxOf = (map) => map.picture_box ?? [0, 0, map.columns, map.rows];

export function shifted(map, [dx, dy]) {
  const [left, top, width, height] = boxOf(map);
  return { ...map, picture_box: [left + dx, top + dy, width, height].map(rounded) };
}

/** Scales and slides the picture so that the traced block covers whole squares, and fits the grid round it. */
export function matched(map, from, to, image, mostSquares) {
  const box = boxOf(map);
  const pixels = [image.naturalWidth, image.naturalHeight];
  const inPixels = (point) => [0, 1].map((axis) => ((point[axis] - box[axis]) * pixels[axis]) / box[axis + 2]);
  const [start, end] = [inPixels(from), inPixels(to)];
  const square = (Math.abs(end[0] - start[0]) + Math.abs(end[1] - start[1])) / 2 / TRACED;
  const size = pixels.map((each) => each / square);
  if (!(Math.max(...size) <= mostSquares + 1)) return map;
  const corner = [0, 1].map((axis) => Math.min(start[axis], end[axis]) / square).map((at) => Math.round(at) - at);
  const [columns, rows] = [0, 1].map((axis) => clamp(Math.round(corner[axis] + size[axis]), 1, mostSquares));
  return { ...map, columns, rows, picture_box: [...corner, ...size].map(rounded) };
}

/** The columns and rows in a name such as "Crypt 30x20.png", read as the server reads them. */
export function gridInName(name, mostSquares) {
  const found = [...name.matchAll(/(?<!\d)(?<!\d\.)(\d{1,3}) ?[x×] ?(\d{1,3})(?!\d|\.\d| ?px)/gi)];
  return found.map((match) => match.slice(1).map(Number)).find((grid) => grid.every((n) => n >= 1 && n <= mostSquares));
}

/** A grid of the picture's own shape, to start from. */
export function gridFor(image, mostSquares) {
  return [USUAL_COLUMNS, clamp(Math.round((USUAL_COLUMNS * image.naturalHeight) / image.naturalWidth), 1, mostSquares)];
}
