// Changes to a map's walls, doors, windows and difficult ground. Each function returns a new map.

export const LINES = ["walls", "doors", "windows"];
export const MARKS = ["locked_doors", "secret_doors"]; // Each lists some of the doors.
const HAIR = 1e-3;
const ERASER = 0.3; // squares

export const rounded = (value) => Math.round(value * 1e4) / 1e4;
const length = ([x1, y1, x2, y2]) => Math.hypot(x2 - x1, y2 - y1);

/** A quick test of two segments' bounding boxes, since a map can have thousands that are nowhere near. */
const near = (one, other) =>
  Math.min(one[0], one[2]) - ERASER <= Math.max(other[0], other[2]) &&
  Math.min(other[0], other[2]) - ERASER <= Math.max(one[0], one[2]) &&
  Math.min(one[1], one[3]) - ERASER <= Math.max(other[1], other[3]) &&
  Math.min(other[1], other[3]) - ERASER <= Math.max(one[1], one[3]);

/** How far along a segment a point lies, and how far off it, in squares. */
function measure(segment, [x, y]) {
  const [x1, y1, x2, y2] = segment;
  const [dx, dy] = [(x2 - x1) / length(segment), (y2 - y1) / length(segment)];
  return { along: (x - x1) * dx + (y - y1) * dy, off: Math.abs((x - x1) * dy - (y - y1) * dx) };
}

function stretch(segment, from, to) {
  const [x1, y1, x2, y2] = segment;
  const at = (along) => [x1 + ((x2 - x1) * along) / length(segment), y1 + ((y2 - y1) * along) / length(segment)];
  return [...at(from), ...at(to)].map(rounded);
}

/** What is left of a segment once any part that `piece` lies along is cut out. */
function without(segment, piece) {
  const ends = [measure(segment, piece), measure(segment, piece.slice(2))];
  const from = Math.max(0, Math.min(ends[0].along, ends[1].along));
  const to = Math.min(length(segment), Math.max(ends[0].along, ends[1].along));
  if (!ends.every(({ off }) => off < HAIR) || to - from < HAIR) return [segment];
  return [stretch(segment, 0, from), stretch(segment, to, length(segment))].filter((rest) => length(rest) > HAIR);
}

/** Marks are cut just as their doors are, so what is left of a door keeps them. */
function cut(map, piece) {
  const lists = [...LINES, ...MARKS].map((kind) => {
    const rests = map[kind].filter((segment) => near(segment, piece)).flatMap((segment) => without(segment, piece));
    return [kind, map[kind].filter((segment) => !near(segment, piece)).concat(rests)];
  });
  return { ...map, ...Object.fromEntries(lists) };
}

/** The new line replaces whatever lay along it, so a door drawn on a wall makes a doorway. */
export function withLine(map, kind, segment) {
  const onMap = segment.every((value, place) => value >= 0 && value <= (place % 2 ? map.rows : map.columns));
  if (!onMap || length(segment) < HAIR) return map;
  const cleared = cut(map, segment);
  return { ...cleared, [kind]: [...cleared[kind], segment] };
}

export function nearestEdge([x, y]) {
  const upright = Math.abs(x - Math.round(x)) < Math.abs(y - Math.round(y));
  const [left, top] = upright ? [Math.round(x), Math.floor(y)] : [Math.floor(x), Math.round(y)];
  return upright ? [left, top, left, top + 1] : [left, top, left + 1, top];
}

function lineAt(map, kinds, point) {
  const spot = [...point, ...point];
  let nearest = { off: ERASER };
  for (const kind of kinds) {
    for (const segment of map[kind].filter((each) => near(each, spot))) {
      const { along, off } = measure(segment, point);
      // Past its end counts a little, so that the tiny segments of a curve can be hit.
      const slack = length(segment) < ERASER ? ERASER : 0;
      if (off < nearest.off && along >= -slack && along <= length(segment) + slack) nearest = { kind, segment, along, off };
    }
  }
  return nearest;
}

/** Gives the door at a point a mark, or takes it off if the door has it. */
export function withMarkToggled(map, mark, point) {
  const { segment: door } = lineAt(map, ["doors"], point);
  if (!door) return map;
  const others = map[mark].filter((each) => String(each) !== String(door));
  return { ...map, [mark]: others.length < map[mark].length ? others : [...others, door] };
}

/** Rubs out the door at a point, or one square's length of the wall or window there. */
export function withoutLineAt(map, point) {
  const { kind, segment, along } = lineAt(map, LINES, point);
  if (!segment) return map;
  const whole = length(segment);
  const pieces = kind === "doors" ? 1 : Math.ceil(Math.max(...[0, 1].map((i) => Math.abs(segment[i + 2] - segment[i]))));
  const place = Math.max(0, Math.min(pieces - 1, Math.floor((along / whole) * pieces)));
  return cut(map, stretch(segment, (place * whole) / pieces, ((place + 1) * whole) / pieces));
}

const isAt = (point) => (square) => square[0] === Math.floor(point[0]) && square[1] === Math.floor(point[1]);

export const isDifficult = (map, point) => map.difficult.some(isAt(point));

export function withGround(map, point, difficult) {
  const [x, y] = point.map(Math.floor);
  if (isDifficult(map, point) === difficult) return map;
  if (!difficult) return { ...map, difficult: map.difficult.filter((square) => !isAt(point)(square)) };
  return x < 0 || y < 0 || x >= map.columns || y >= map.rows ? map : { ...map, difficult: [...map.difficult, [x, y]] };
}
