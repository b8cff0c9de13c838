// The map under both editors: drawing it, zooming and panning it, and turning pointers into squares.

const TAP_PIXELS = 6;
const CLOSEST = 2; // squares across
const MARGIN = 0.6;

export const clamp = (value, low, high) => Math.max(low, Math.min(high, value));

export const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

export function shape(tag, attributes) {
  return set(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes);
}

function set(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  return element;
}

const lines = (segments) => segments.map(([x1, y1, x2, y2]) => `M${x1} ${y1}L${x2} ${y2}`).join("");

const padlock = ([x1, y1, x2, y2]) =>
  `M${(x1 + x2) / 2} ${(y1 + y2) / 2}m-.2 -.06h.05v-.06a.15 .15 0 0 1 .3 0v.06h.05v.3h-.4zm.13 0h.14v-.06a.07 .07 0 0 0 -.14 0z`;

export class Board {
  svg = document.getElementById("board");
  overlay = this.svg.querySelector(".overlay");
  #map = {};
  #view = { x: 0, y: 0, size: 1 };
  #pointers = new Map();
  #press = null;

  /**
   * `onPress(point, target)` returns a gesture, or nothing. A gesture may have `drag(point)`, `drop()`, `tap(point)`
   * and `cancel()`. Without `drag`, dragging pans. Points are `[x, y]` in squares.
   */
  constructor(onPress) {
    this.onPress = onPress;
    this.svg.addEventListener("pointerdown", (event) => this.#down(event));
    this.svg.addEventListener("pointermove", (event) => this.#move(event));
    this.svg.addEventListener("pointerup", (event) => this.#up(event));
    this.svg.addEventListener("pointercancel", (event) => this.#up(event));
    this.svg.addEventListener("contextmenu", (event) => event.preventDefault());
    this.svg.addEventListener("wheel", (event) => this.#wheel(event), { passive: false });
    for (const button of document.querySelectorAll("[data-zoom]")) {
      const factor = Number(button.dataset.zoom);
      button.addEventListener("click", () => (factor ? this.#zoom(factor, this.centre) : this.#fit()));
    }
  }

  get centre() {
    return [this.#view.x, this.#view.y];
  }

  draw(map) {
    const old = this.#map;
    const part = (selector, attributes) => set(this.svg.querySelector(selector), attributes);
    const changed = (...names) => names.some((name) => map[name] !== old[name]);
    this.#map = map;
    if (changed("columns", "rows")) {
      for (const name of [".floor", ".grid"]) part(name, { width: map.columns, height: map.rows });
      this.#fit();
    }
    const [x, y, width, height] = map.picture_box ?? [0, 0, map.columns, map.rows];
    const image = part("image", { x, y, width, height, display: map.picture ? "inline" : "none" });
    if (changed("picture") && map.picture) image.setAttribute("href", map.picture);
    if (changed("difficult")) part(".difficult", { d: map.difficult.map(([x, y]) => `M${x} ${y}h1v1h-1z`).join("") });
    if (changed("walls", "doors", "windows")) {
      const paths = ["walls", "doors", "windows"].map((name) => part(`.${name}`, { d: lines(map[name]) }));
      part(".outline", { d: paths.map((path) => path.getAttribute("d")).join("") });
    }
    if (changed("secret_doors")) part(".secret", { d: lines(map.secret_doors) });
    if (changed("locked_doors")) part(".locked", { d: map.locked_doors.map(padlock).join("") });
  }

  /** Pans to a point that is out of sight. */
  reveal([x, y]) {
    const box = this.svg.viewBox.baseVal;
    if (x < box.x || y < box.y || x > box.x + box.width || y > box.y + box.height) this.#look(x, y, this.#view.size);
  }

  #fit() {
    const { columns, rows } = this.#map;
    this.#look(columns / 2, rows / 2, 1);
  }

  /** `size` is the part of the map in view: 1 is all of it. */
  #look(x, y, size) {
    const { columns, rows } = this.#map;
    this.#view = { x: clamp(x, 0, columns), y: clamp(y, 0, rows), size };
    const [width, height] = [columns, rows].map((squares) => (squares + 2 * MARGIN) * size);
    set(this.svg, { viewBox: `${this.#view.x - width / 2} ${this.#view.y - height / 2} ${width} ${height}` });
  }

  #zoom(factor, [aboutX, aboutY]) {
    const { x, y, size } = this.#view;
    const smallest = Math.min(1, CLOSEST / Math.max(this.#map.columns, this.#map.rows));
    const ratio = clamp(size / factor, smallest, 1.5) / size;
    this.#look(aboutX + (x - aboutX) * ratio, aboutY + (y - aboutY) * ratio, size * ratio);
  }

  #pan(from, to) {
    const [[x1, y1], [x2, y2]] = [this.#point(from), this.#point(to)];
    this.#look(this.#view.x + x1 - x2, this.#view.y + y1 - y2, this.#view.size);
  }

  #point([clientX, clientY]) {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(this.svg.getScreenCTM().inverse());
    return [x, y];
  }

  #wheel(event) {
    if (!event.ctrlKey && !event.metaKey) return; // A plain wheel scrolls the page.
    event.preventDefault();
    this.#zoom(Math.exp(-clamp(event.deltaY, -30, 30) / 100), this.#point([event.clientX, event.clientY]));
  }

  #down(event) {
    if (!this.#map.columns) return;
    const at = [event.clientX, event.clientY];
    this.#pointers.set(event.pointerId, at);
    this.svg.setPointerCapture(event.pointerId);
    // A second finger makes it a pinch, which must leave no mark.
    this.#press?.gesture?.cancel?.();
    const alone = this.#pointers.size === 1 && event.button === 0;
    this.#press = { at, moved: false, gesture: alone ? this.onPress(this.#point(at), event.target) : null };
  }

  #move(event) {
    const before = this.#pointers.get(event.pointerId);
    if (!before) return;
    const at = [event.clientX, event.clientY];
    const other = [...this.#pointers].find(([id]) => id !== event.pointerId)?.[1];
    const apart = (one, two) => Math.hypot(one[0] - two[0], one[1] - two[1]);
    this.#pointers.set(event.pointerId, at);
    if (other) {
      const middle = (finger) => finger.map((value, axis) => (value + other[axis]) / 2);
      this.#pan(middle(before), middle(at));
      this.#zoom(apart(at, other) / apart(before, other) || 1, this.#point(middle(at)));
    } else if ((this.#press.moved ||= apart(at, this.#press.at) > TAP_PIXELS)) {
      if (this.#press.gesture?.drag) this.#press.gesture.drag(this.#point(at));
      else this.#pan(before, at);
    }
  }

  #up(event) {
    if (!this.#pointers.delete(event.pointerId)) return;
    const { at, moved, gesture } = this.#press;
    this.#press.gesture = null;
    if (event.type === "pointercancel") gesture?.cancel?.();
    else if (moved) gesture?.drop?.();
    else gesture?.tap?.(this.#point(at));
  }
}
