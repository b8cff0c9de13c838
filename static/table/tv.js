// The TV: it only watches, and fits the whole fight, every creature and the whole result on one screen.

import { goLive } from "./live/socket.js";
import "./live/news.js";
import { byId, on, table } from "./page.js";
import { allTokens, covers, SQUARE } from "./map/tokens.js";
import { fit, squareSize } from "./map/viewport.js";

const CAPTION = 0.022; // of the screen's height
const SQUARE_AT_LEAST = 0.1; // likewise, if leaving out empty ground gives it

// Nobody can scroll a TV, so the type shrinks instead, a tenth of a percent of the screen's height at a time.
function shrinkToFit(box, largest, smallest) {
  for (let size = largest; size >= smallest; size -= 1) {
    box.style.fontSize = `${size / 10}vh`;
    if (box.scrollHeight <= box.clientHeight) return true;
  }
  return false;
}

// In combat the list is the order, with fallen foes last. Details go before any creature does.
function listCreatures() {
  const [list, slots] = [byId("who"), [...byId("order").children].map((slot) => slot.id.replace("slot", "who"))];
  const first = Math.max(0, slots.indexOf(`who-${byId("status").dataset.active}`));
  table.classList.toggle("in-combat", slots.length > 0);
  const arrange = (start) => {
    for (const row of list.children) {
      const place = slots.length ? (slots.indexOf(row.id) - start + slots.length) % slots.length : 0;
      row.style.order = row.matches(".fallen") ? slots.length + place : place;
    }
  };
  arrange(0);
  const fits = [["", 22], ["brief", 22], ["brief bare", 18]].some(([detail, smallest]) => {
    list.className = detail;
    return shrinkToFit(list, 27, smallest);
  });
  if (!fits) arrange(first);
}

// Names keep a readable size at any zoom, and are cut to the room that their neighbours leave.
function nameTokens() {
  const size = Math.max(21, (CAPTION * innerHeight * SQUARE) / squareSize());
  const tokens = allTokens().filter(({ element }) => element.querySelector(".caption") && !element.dataset.disc);
  const [middle, foot] = [(token) => token.x + token.width / 2, (token) => token.y + token.width];
  byId("map").style.setProperty("--caption", `${size}px`);
  for (const token of tokens) {
    // A rider's name gives way to its host's.
    const beside = tokens.filter((other) => other !== token && foot(other) === foot(token) && !covers(token, [other.x, other.y]));
    const room = Math.min(token.width + 2, ...beside.map((other) => Math.abs(middle(other) - middle(token))));
    const caption = token.element.querySelector(".caption");
    caption.textContent = shortened(token.name, Math.floor((room * SQUARE) / (size * 0.72)));
    caption.classList.toggle("at-edge", foot(token) === +byId("floor").dataset.rows);
  }
}

// Namesakes differ only by the number at the end, so that stays.
function shortened(name, most) {
  const [letters, number] = [[...name], name.match(/ (\w{1,2})$/)?.[1] ?? ""];
  if (letters.length <= most) return name;
  return most < 4 + number.length ? "" : `${letters.slice(0, most - 1 - number.length).join("").trim()}…${number}`;
}

// A result too long for readable type in one column gets two.
function fitResult() {
  const result = byId("latest");
  result.style.gridTemplateRows = `repeat(${Math.ceil(result.childElementCount / 2)}, auto)`;
  result.classList.remove("long");
  if (shrinkToFit(result, 33, 24)) return;
  result.classList.add("long");
  shrinkToFit(result, 28, 12);
}

function fitHandout() {
  const handout = table.querySelector(".handout figure");
  if (handout) shrinkToFit(handout, 50, 12);
}

function arrange() {
  shrinkToFit(byId("status"), 46, 18);
  listCreatures();
  fitResult();
  fitHandout();
  fit({ wanted: SQUARE_AT_LEAST * innerHeight });
}

on("changed", arrange);
on("banner", fitResult);
on("fitted", nameTokens);
table.addEventListener("htmx:afterSettle", arrange);
table.addEventListener("load", fitHandout, true); // Its styles come with it.
addEventListener("resize", arrange);
arrange();
goLive();
