// The editor on a map's page. It keeps its work in the form, so the page's own Save saves it.

import { boxOf, gridFor, gridInName, matched, shifted, TRACED } from "./alignment.js";
import { ARROWS, Board, clamp, shape } from "./board.js";
import { isDifficult, LINES, MARKS, nearestEdge, rounded, withGround, withLine, withMarkToggled, withoutLineAt } from "./drawing.js";
import { History } from "./history.js";

const element = (id) => document.getElementById(id);
const editor = element("editor");
const { name: mapName, drawing, columns, rows, upload, remove_picture: removePicture } = editor.closest("form").elements;
const boxInputs = [...element("picture-box").querySelectorAll("input")];
const toolButtons = [...editor.querySelectorAll("[data-tool]")];
const mostSquares = Number(columns.max);
const mostSegments = Number(editor.dataset.mostSegments);
const squaresIn = (input) => clamp(Math.round(input.value || input.placeholder), 1, mostSquares);

const image = new Image();
const cursor = shape("circle", { class: "cursor", r: 0.2, cx: 0.5, cy: 0.5 });
const trace = shape("path", { class: "trace" });
const board = new Board((point) => tools[tool](point));
const history = new History({ ...JSON.parse(drawing.value), columns: squaresIn(columns), rows: squaresIn(rows) }, save);
let picture = editor.dataset.picture;
let tool;

function show(map) {
  board.draw({ ...map, picture });
  trace.removeAttribute("d");
  boxInputs.forEach((input, place) => input.matches(":focus") || (input.value = boxOf(map)[place]));
}

function save(map) {
  const { columns: across, rows: down, ...drawn } = map;
  drawing.value = JSON.stringify(drawn);
  if (squaresIn(columns) !== across) columns.value = across;
  if (squaresIn(rows) !== down) rows.value = down;
  show(map);
}

function commit(map) {
  const fits = LINES.reduce((count, kind) => count + map[kind].length, 0) <= mostSegments;
  if (!fits) element("status").textContent = `A map can have ${mostSegments} walls, doors and windows at most.`;
  history.commit(fits ? map : history.state);
}

/** A gesture that shows its draft while the pointer is down, and keeps it when the pointer lifts. */
function drafting(dragged, tapped = () => history.state) {
  let draft = history.state;
  return {
    drag: (point) => show((draft = dragged(point, draft))),
    drop: () => commit(draft),
    tap: (point) => commit(tapped(point)),
    cancel: () => show(history.state),
  };
}

function line(kind, start) {
  const map = history.state;
  const step = element("snap").checked ? 1 : 0.05;
  const snap = (point) => point.map((at, axis) => clamp(rounded(Math.round(at / step) * step), 0, axis ? map.rows : map.columns));
  const onEdge = (point) => withLine(map, kind, nearestEdge(point));
  return drafting((point) => withLine(map, kind, [...snap(start), ...snap(point)]), onEdge);
}

/** Applies `paint` all along the pointer's path, however fast it moves. */
function brush(start, paint) {
  let last = start;
  const stroke = (point, map) => {
    const steps = Math.ceil(Math.hypot(point[0] - last[0], point[1] - last[1]) * 4) || 1;
    for (let step = 0; step <= steps; step++) map = paint(map, last.map((at, i) => at + ((point[i] - at) * step) / steps));
    last = point;
    return map;
  };
  return drafting(stroke, (point) => paint(history.state, point));
}

function toggle(mark) {
  return { tap: (point) => commit(withMarkToggled(history.state, mark, point)) };
}

function match(start) {
  let end = start;
  return {
    drag(point) {
      end = point;
      const [[x1, y1], [x2, y2]] = [start, end];
      const parts = Array.from({ length: TRACED + 1 }, (_, part) => part / TRACED);
      const lines = parts.map((at) => `M${x1 + (x2 - x1) * at} ${y1}V${y2}M${x1} ${y1 + (y2 - y1) * at}H${x2}`);
      trace.setAttribute("d", lines.join(""));
    },
    drop: () => commit(matched(history.state, start, end, image, mostSquares)),
    cancel: () => show(history.state),
  };
}

const tools = {
  ...Object.fromEntries(LINES.map((kind) => [kind, (start) => line(kind, start)])),
  ...Object.fromEntries(MARKS.map((mark) => [mark, () => toggle(mark)])),
  difficult(start) {
    const marking = !isDifficult(history.state, start);
    return brush(start, (map, point) => withGround(map, point, marking));
  },
  erase(start) {
    // One stroke erases lines or ground, so that following a wall spares the ground beside it.
    const ground = isDifficult(history.state, start) && withoutLineAt(history.state, start) === history.state;
    return brush(start, ground ? (map, point) => withGround(map, point, false) : withoutLineAt);
  },
  pan: () => null,
  match,
  shift: (start) => drafting((point) => shifted(history.state, [point[0] - start[0], point[1] - start[1]])),
};

function choose(name) {
  const chosen = toolButtons.find((button) => button.dataset.tool === name);
  const aligning = "forPicture" in chosen.dataset;
  tool = name;
  for (const button of toolButtons) button.setAttribute("aria-pressed", button === chosen);
  element("status").textContent = chosen.dataset.hint;
  element("picture-box").hidden = !aligning;
  element("snapping").hidden = !LINES.includes(name);
  board.svg.classList.toggle("aligning", aligning);
  board.svg.classList.toggle("panning", name === "pan");
}

function usePicture(address) {
  picture = address;
  if (address) image.src = address;
  for (const button of toolButtons) button.hidden = !address && "forPicture" in button.dataset;
  if (!tool || editor.querySelector(`[data-tool=${tool}]`).hidden) choose("walls");
  show(history.state);
}

/** As the import page names a map: hyphens part the words only where nothing else does. */
function nameIn(filename) {
  const stem = filename.replace(/\.\w+$/, "");
  const name = stem.replace(/[_ ]/.test(stem) ? /_+/g : /-+/g, " ").trim();
  return name.charAt(0).toUpperCase() + name.slice(1);
}

async function changePicture() {
  const [file] = upload.files;
  usePicture(file ? URL.createObjectURL(file) : removePicture.checked ? "" : editor.dataset.picture);
  if (!file) return;
  try {
    await image.decode();
  } catch {
    element("status").textContent = `That file is not a picture that this browser can show.`;
    return;
  }
  mapName.value ||= nameIn(file.name).slice(0, mapName.maxLength);
  const named = gridInName(file.name, mostSquares);
  const [across, down] = named ?? (columns.value ? [squaresIn(columns), squaresIn(rows)] : gridFor(image, mostSquares));
  [columns.value, rows.value] = [across, down];
  history.commit({ ...history.state, columns: across, rows: down, picture_box: null });
  if (!named) choose("match");
}

function useKey(event) {
  const at = [cursor.cx.baseVal.value, cursor.cy.baseVal.value];
  if (event.key in ARROWS) {
    const x = clamp(at[0] + ARROWS[event.key][0] / 2, 0, history.state.columns);
    const y = clamp(at[1] + ARROWS[event.key][1] / 2, 0, history.state.rows);
    cursor.setAttribute("cx", x);
    cursor.setAttribute("cy", y);
    board.reveal([x, y]);
  } else if (event.key === "Enter" || event.key === " ") {
    tools[tool](at)?.tap?.(at);
  } else {
    return;
  }
  event.preventDefault();
}

for (const button of toolButtons) button.addEventListener("click", () => choose(button.dataset.tool));
for (const input of [columns, rows]) {
  input.addEventListener("input", () => history.commit({ ...history.state, [input.name]: squaresIn(input) }, input));
}
for (const input of boxInputs) {
  input.addEventListener("input", () => {
    const box = boxInputs.map((each) => each.valueAsNumber);
    if (box.every(Number.isFinite) && box[2] > 0 && box[3] > 0) history.commit({ ...history.state, picture_box: box }, input);
  });
}
element("fill").addEventListener("click", () => commit({ ...history.state, picture_box: null }));
upload.addEventListener("change", changePicture);
removePicture.addEventListener("change", changePicture);
board.svg.addEventListener("keydown", useKey);
board.overlay.append(trace, cursor);
usePicture(picture);
