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
const history = new History(JSON.parse(field.value), save);
let map;
let chosen = -1; // the chosen token's place in the list

const creatureOf = (token) => creatures.get(token.creature);
const nameOf = (token) => token.name || creatureOf(token).name;
const withChosen = (changes) => history.state.map((token, place) => (place === chosen ? { ...token, ...changes } : token));

function fitted(token) {
  const { width } = creatureOf(token);
  return { ...token, x: clamp(token.x, 0, map.columns - width), y: clamp(token.y, 0, map.rows - width) };
}

/** Leaves out tokens whose creature has been deleted, and brings the rest onto the map. */
const onMap = (tokens) => tokens.filter(creatureOf).map(fitted);

function commit(tokens, run) {
  history.commit(onMap(tokens), run);
}

function save(tokens) {
  history.state = onMap(tokens);
  field.value = JSON.stringify(history.state);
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
  const token = history.state[chosen];
  drawTokens(history.state);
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
  status.textContent = `${nameOf(token)} is at column ${token.x + 1}, row ${token.y + 1}${secret}. ${status.textContent}`;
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
    status.textContent = `${name} is ${width} squares across, too large for this map.`;
  } else {
    const token = fitted({ creature: id, x: Math.round(x - width / 2), y: Math.round(y - width / 2), name: "", concealed: false });
    chosen = history.state.length;
    commit([...history.state, findRoom ? nearestFree(token) : token]);
  }
}

function nearestFree(token) {
  const overlap = (one, other) =>
    ["x", "y"].every((axis) => one[axis] < other[axis] + creatureOf(other).width && other[axis] < one[axis] + creatureOf(one).width);
  for (let ring = 0; ring < Math.max(map.columns, map.rows); ring++) {
    for (let dy = -ring; dy <= ring; dy++) {
      for (let dx = -ring; dx <= ring; dx += Math.abs(dy) === ring ? 1 : 2 * ring) {
        const moved = fitted({ ...token, x: token.x + dx, y: token.y + dy });
        if (!history.state.some((other) => overlap(moved, other))) return moved;
      }
    }
  }
  return token;
}

function press(start, target) {
  const figure = target.closest(".token");
  if (!figure) return { tap: (point) => (picker.value ? place(point) : choose(-1)) };
  choose(Number(figure.dataset.place));
  const { x, y } = history.state[chosen];
  let draft = history.state;
  return {
    drag(point) {
      draft = onMap(withChosen({ x: x + Math.round(point[0] - start[0]), y: y + Math.round(point[1] - start[1]) }));
      drawTokens(draft);
    },
    drop: () => commit(draft),
    cancel: show,
  };
}

function remove() {
  const rest = history.state.filter((_, place) => place !== chosen);
  chosen = -1;
  commit(rest);
  board.svg.focus({ preventScroll: true });
}

function useKey(event) {
  const token = history.state[chosen];
  if (!token || event.ctrlKey || event.metaKey || event.altKey) return;
  if (event.key in ARROWS) {
    const [x, y] = [token.x + ARROWS[event.key][0], token.y + ARROWS[event.key][1]];
    commit(withChosen({ x, y }), `keys ${chosen}`);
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
  const unchanged = JSON.stringify(onMap(history.state)) === JSON.stringify(history.state);
  if (unchanged) show();
  else commit(history.state);
}

await loadMap();
mapChoice.addEventListener("change", loadMap);
picker.addEventListener("change", () => choose(-1));
element("place").addEventListener("click", () => place(board.centre, true));
element("token-remove").addEventListener("click", remove);
roster.addEventListener("click", ({ target }) => target.value && choose(Number(target.value)));
for (const keyed of [board.svg, roster]) keyed.addEventListener("keydown", useKey);
inputs.name.addEventListener("input", () => commit(withChosen({ name: inputs.name.value }), `name ${chosen}`));
inputs.concealed.addEventListener("change", () => commit(withChosen({ concealed: inputs.concealed.checked })));
for (const axis of ["x", "y"]) {
  inputs[axis].addEventListener("input", ({ target }) => {
    if (target.value) commit(withChosen({ [axis]: Math.round(target.value) - 1 }), `${axis} ${chosen}`);
  });
  inputs[axis].addEventListener("blur", show);
}
