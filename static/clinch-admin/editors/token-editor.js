// The editor on an encounter's page. It keeps its tokens in the form, so the page's own Save saves them.

import { ARROWS, Board, clamp, shape } from "./board.js";
import { History } from "./history.js";

const element = (id) => document.getElementById(id);
const data = JSON.parse(element("editor-data").textContent);
const creatures = new Map(data.creatures.map((creature) => [creature.id, creature]));
const { tokens: field, map: mapChoice } = element("editor").closest("form").elements;
const [picker, roster, status] = ["creature", "roster", "status"].map(element);
const inputs = Object.fromEntries(["name", "x", "y", "concealed"].map((name) => [name, element(`token-${name}`)]));

const board = new Board(press);
const history = new History(JSON.parse(field.value).filter((token) => creatures.has(token.creature)), save);
let map;
let chosen = -1; // the chosen token's place in the list

const creatureOf = (token) => creatures.get(token.creature);
const nameOf = (token) => token.name || creatureOf(token).name;
// Keeps a name that is written from right to left from reordering its sentence.
const isolated = (name) => `\u2068${name.replace(/[\u202a-\u202e\u2066-\u2069]/g, "")}\u2069`;
const withChosen = (changes) => history.state.map((token, place) => (place === chosen ? { ...token, ...changes } : token));
const movedTo = (square) => withChosen(fitted({ ...shown()[chosen], ...square }));

function fitted(token) {
  const { width } = creatureOf(token);
  return { ...token, x: clamp(token.x, 0, map.columns - width), y: clamp(token.y, 0, map.rows - width) };
}

/** A token that is off a smaller map is only shown on it, and keeps its own place for when a larger one is chosen. */
const shown = () => history.state.map(fitted);

function save(tokens) {
  const isAsSaved = ({ key, x, y }) => String(data.savedPlaces[key]) === String([x, y]);
  const sent = tokens.map((token) => (isAsSaved(token) ? token : fitted(token)));
  // Written again in other spacing, the same tokens would count as unsaved work.
  if (JSON.stringify(sent) !== JSON.stringify(JSON.parse(field.value))) field.value = JSON.stringify(sent);
  show();
}

function drawTokens(tokens) {
  const figures = tokens.map((token, place) => {
    const { width, playable, picture } = creatureOf(token);
    const figure = shape("g", { class: "token", transform: `translate(${token.x} ${token.y})`, "data-place": place });
    const inset = (by) => ({ x: by, y: by, width: width - 2 * by, height: width - 2 * by });
    // Browsers lay out tiny fonts badly, so the name is set at a usual size and scaled.
    const lettering = `translate(${width / 2} ${width * (picture ? 0.8 : 0.5)}) scale(${(0.17 + 0.1 * width) / 16})`;
    const label = shape("text", { transform: lettering });
    label.textContent = nameOf(token).length > 6 * width ? `${nameOf(token).slice(0, 6 * width - 1)}…` : nameOf(token);
    figure.append(shape("rect", { ...inset(0.06), rx: width * 0.18 }));
    if (picture) figure.append(shape("image", { ...inset(0.1), href: picture, preserveAspectRatio: "xMidYMid slice" }));
    figure.append(label);
    figure.classList.toggle("playable", playable);
    figure.classList.toggle("concealed", token.concealed);
    figure.classList.toggle("chosen", place === chosen);
    return { figure, width };
  });
  // Small tokens lie on top, where they can be picked.
  board.overlay.replaceChildren(...figures.sort((one, other) => other.width - one.width).map(({ figure }) => figure));
}

/** Reuses the buttons, so that the focus stays where it is. */
function listTokens(tokens) {
  while (roster.children.length > tokens.length) roster.lastChild.remove();
  tokens.forEach((token, place) => {
    const button = roster.children[place] ?? roster.appendChild(document.createElement("button"));
    Object.assign(button, { type: "button", value: place, textContent: nameOf(token) });
    button.className = token.concealed ? "button concealed" : "button";
    button.setAttribute("aria-pressed", place === chosen);
  });
}

function show() {
  const token = shown()[chosen];
  drawTokens(shown());
  listTokens(history.state);
  element("chosen").hidden = !token;
  element("place").disabled = !picker.value;
  status.textContent = picker.value ? "Tap the map to place one. Drag a token to move it." : "Drag a token to move it.";
  if (!token) return;
  for (const [name, value] of Object.entries({ name: token.name, x: token.x + 1, y: token.y + 1 })) {
    if (!inputs[name].matches(":focus")) inputs[name].value = value;
  }
  inputs.name.placeholder = creatureOf(token).name;
  inputs.concealed.checked = token.concealed;
  inputs.concealed.disabled = creatureOf(token).playable;
  const secret = token.concealed ? ", concealed from the players" : "";
  status.textContent = `${isolated(nameOf(token))} is at column ${token.x + 1}, row ${token.y + 1}${secret}. ${status.textContent}`;
}

function choose(place) {
  document.activeElement.closest("#chosen input")?.blur();
  chosen = place;
  show();
}

function place([x, y], findRoom = false) {
  const { id, name, width } = creatures.get(Number(picker.value));
  if (history.state.length >= data.mostTokens) {
    status.textContent = `An encounter can have ${data.mostTokens} tokens at most.`;
  } else if (width > Math.min(map.columns, map.rows)) {
    status.textContent = `${isolated(name)} is ${width} squares across, too large for this map.`;
  } else {
    const token = fitted({ creature: id, x: Math.round(x - width / 2), y: Math.round(y - width / 2), name: "", concealed: false });
    chosen = history.state.length;
    history.commit([...history.state, findRoom ? nearestFree(token) : token]);
  }
}

function nearestFree(token) {
  const others = shown();
  const overlap = (one, other) =>
    ["x", "y"].every((axis) => one[axis] < other[axis] + creatureOf(other).width && other[axis] < one[axis] + creatureOf(one).width);
  for (let ring = 0; ring < Math.max(map.columns, map.rows); ring++) {
    for (let dy = -ring; dy <= ring; dy++) {
      for (let dx = -ring; dx <= ring; dx += Math.abs(dy) === ring ? 1 : 2 * ring) {
        const moved = fitted({ ...token, x: token.x + dx, y: token.y + dy });
        if (!others.some((other) => overlap(moved, other))) return moved;
      }
    }
  }
  return token;
}

function press(start, target) {
  const figure = target.closest(".token");
  if (!figure) return { tap: (point) => (picker.value ? place(point) : choose(-1)) };
  choose(Number(figure.dataset.place));
  const { x, y } = shown()[chosen];
  let draft = history.state;
  return {
    drag(point) {
      draft = movedTo({ x: x + Math.round(point[0] - start[0]), y: y + Math.round(point[1] - start[1]) });
      drawTokens(draft.map(fitted));
    },
    drop: () => history.commit(draft),
    cancel: show,
  };
}

function remove() {
  const rest = history.state.filter((_, place) => place !== chosen);
  chosen = -1;
  history.commit(rest);
  board.svg.focus({ preventScroll: true });
}

function useKey(event) {
  const token = shown()[chosen];
  if (!token || event.ctrlKey || event.metaKey || event.altKey) return;
  if (event.key in ARROWS) {
    const [x, y] = [token.x + ARROWS[event.key][0], token.y + ARROWS[event.key][1]];
    history.commit(movedTo({ x, y }), `keys ${chosen}`);
    board.reveal([x + 0.5, y + 0.5]);
  } else if (event.key === "Delete" || event.key === "Backspace") {
    remove();
  } else if (event.key.toLowerCase() === "c") {
    inputs.concealed.click();
  } else {
    return;
  }
  event.preventDefault();
}

async function loadMap() {
  const asked = mapChoice.value;
  try {
    const loaded = await (await fetch(data.maps[asked])).json();
    if (asked !== mapChoice.value) return;
    map = loaded;
  } catch {
    status.textContent = "The map could not be loaded. Reload the page.";
    return;
  }
  board.draw(map);
  save(history.state);
}

await loadMap();
mapChoice.addEventListener("change", loadMap);
picker.addEventListener("change", () => choose(-1));
element("place").addEventListener("click", () => place(board.centre, true));
element("token-remove").addEventListener("click", remove);
roster.addEventListener("click", ({ target }) => target.value && choose(Number(target.value)));
for (const keyed of [board.svg, roster]) keyed.addEventListener("keydown", useKey);
inputs.name.addEventListener("input", () => history.commit(withChosen({ name: inputs.name.value }), `name ${chosen}`));
inputs.concealed.addEventListener("change", () => history.commit(withChosen({ concealed: inputs.concealed.checked })));
for (const axis of ["x", "y"]) {
  inputs[axis].addEventListener("input", ({ target }) => {
    if (target.value) history.commit(movedTo({ [axis]: Math.round(target.value) - 1 }), `${axis} ${chosen}`);
  });
  inputs[axis].addEventListener("blur", show);
}
