// The GM's brush and rectangle, which reveal the map and cover it. They are loaded when they are first used.

import { close, offer } from "./chooser.js";
import { submit } from "../panes/forms.js";
import { setTool, tools } from "./input.js";
import { byId, draw, make, on } from "../page.js";
import { SQUARE } from "./tokens.js";

const SHAPES = { rectangle: "Rectangle", brush: "Brush", wide: "Wide brush" };
let [stroke, shape] = ["reveal", "rectangle"];

export function paint(kind) {
  stroke = kind;
  setTool("fog");
  const buttons = Object.entries(SHAPES).map(([name, label]) =>
    make("button", { ariaPressed: name === shape, onclick: () => ((shape = name), paint(kind)) }, label),
  );
  offer(make("h2", {}, `Drag over the map to ${stroke} it.`), buttons, { dismiss: "Done" });
}

const dab = ([x, y], rim = shape === "wide" ? 1 : 0) => [x - rim, y - rim, x + rim, y + rim];
const send = (boxes) => submit(byId("brush"), { stroke, boxes: [...new Set(boxes.map(String))].join(" ") });

// A quick hand skips squares between one event and the next.
function between(from, to) {
  const steps = Math.max(1, ...from.map((value, axis) => Math.abs(to[axis] - value)));
  return Array.from({ length: steps }, (_, step) => from.map((value, axis) => Math.round(value + ((to[axis] - value) * (step + 1)) / steps)));
}

function outline([x1, y1, x2, y2]) {
  const [left, top, right, bottom] = [Math.min(x1, x2), Math.min(y1, y2), Math.max(x1, x2) + 1, Math.max(y1, y2) + 1].map((each) => each * SQUARE);
  return `M${left} ${top}H${right}V${bottom}H${left}z`;
}

function painting(first) {
  const mark = byId("world").appendChild(draw("path", { id: "stroke" }));
  let [boxes, last] = [[dab(first)], first];
  function move(square) {
    if (square.join() === last.join()) return;
    boxes = shape === "rectangle" ? [[...first, ...square]] : [...boxes, ...between(last, square).map((each) => dab(each))];
    last = square;
    mark.setAttribute("d", boxes.map(outline).join(""));
  }
  return { move, drop: (square) => (move(square), mark.remove(), send(boxes)), cancel: () => mark.remove() };
}

tools.fog = { drag: painting, tap: ({ square }) => send([dab(square)]) };
on("turn", () => byId("map").dataset.tool === "fog" && (close(), setTool(null)));
