// Turns fingers, the mouse and keys on the map into taps, drags, pans and zooms.

import { announce, byId, emit } from "../page.js";
import { idUnder, SQUARE, tokenOf, tokensAt } from "./tokens.js";
import { bringIntoView, isOnMap, pan, pointAt, zoom } from "./viewport.js";

const SLOP = 8; // pixels that a tap may wander
const ARROWS = { ArrowUp: [0, -1], ArrowDown: [0, 1], ArrowLeft: [-1, 0], ArrowRight: [1, 0] };

const map = byId("map");
const pointers = new Map();
let gesture = null;
let cursor = null;

const squareOf = (point) => point.map(Math.floor);

// `dragFor(square, event)` may claim a drag, by returning {move(square), drop(square), cancel()}.
export function listen(dragFor) {
  map.addEventListener("pointerdown", (event) => {
    if (event.button > 1) return;
    map.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, [event.clientX, event.clientY]);
    gesture?.drag?.cancel();
    gesture = pointers.size > 1 ? { moved: true } : { start: event };
  });

  map.addEventListener("pointermove", (event) => {
    const last = pointers.get(event.pointerId);
    if (!last) return;
    const now = [event.clientX, event.clientY];
    if (!gesture.moved) {
      if (Math.hypot(now[0] - last[0], now[1] - last[1]) < SLOP) return;
      gesture.moved = true;
      gesture.drag = dragFor(squareOf(pointAt(...last)), gesture.start);
    }
    pointers.set(event.pointerId, now);
    const other = [...pointers.values()].find((point) => point !== now);
    if (other) pinch(last, now, other);
    else if (gesture.drag) gesture.drag.move(squareOf(pointAt(...now)));
    else pan(now[0] - last[0], now[1] - last[1]);
  });

  const lift = (event) => {
    if (!pointers.delete(event.pointerId) || pointers.size) return;
    const point = pointAt(event.clientX, event.clientY);
    if (event.type === "pointercancel") gesture.drag?.cancel();
    else if (gesture.drag) gesture.drag.drop(squareOf(point));
    else if (!gesture.moved) emit("tap", { square: squareOf(point), point, touched: idUnder(gesture.start) });
    gesture = null;
  };
  map.addEventListener("pointerup", lift);
  map.addEventListener("pointercancel", lift);
  // The click that follows a tap would land on whatever the tap has just put under the finger.
  map.addEventListener("touchend", (event) => event.cancelable && event.preventDefault());

  map.addEventListener("wheel", (event) => {
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode ? 16 : event.ctrlKey ? 4 : 1);
    zoom(Math.exp(-pixels / 600), event.clientX, event.clientY);
  }, { passive: false });

  map.addEventListener("keydown", press);
  map.addEventListener("blur", () => (cursor = null));
}

function pinch(last, now, other) {
  const span = (point) => Math.hypot(point[0] - other[0], point[1] - other[1]) || 1;
  pan((now[0] - last[0]) / 2, (now[1] - last[1]) / 2);
  zoom(span(now) / span(last), (now[0] + other[0]) / 2, (now[1] + other[1]) / 2);
}

function press(event) {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const actor = tokenOf(byId("action-pane")?.dataset.actor);
  cursor ??= actor ? [actor.x, actor.y] : [0, 0];
  if (event.key in ARROWS) moveCursor(cursor.map((value, axis) => value + ARROWS[event.key][axis]));
  else if (event.key === "Enter" || event.key === " ") emit("tap", { square: cursor, byKey: true });
  else if ("+=-".includes(event.key)) zoom(event.key === "-" ? 0.8 : 1.25);
  else return;
  event.preventDefault();
}

function moveCursor(square) {
  if (!isOnMap(square)) return;
  const [x, y] = (cursor = square);
  byId("cursor").setAttribute("x", x * SQUARE);
  byId("cursor").setAttribute("y", y * SQUARE);
  bringIntoView({ x, y, width: 1 });
  announce([`Column ${x + 1}, row ${y + 1}`, ...tokensAt(square).map((token) => token.name)].join(", "));
}
