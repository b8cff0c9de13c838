// The card that stands in for the actions while something is aimed or made up. It is loaded when one is first opened.

import { showTab } from "./dock.js";
import { byId, draw, make, on, onClick, table } from "../page.js";
import { select } from "./selection.js";
import { SQUARE, tokenOf, tokensAt } from "../map/tokens.js";

const NOBODY = "-";
const SLOW_DOUBLE_TAP = 900;
const fields = byId("selection").elements;
const marks = draw("g", { id: "area" });
byId("doors").before(marks);
document.head.append(make("link", { rel: "stylesheet", href: byId("selection").dataset.cardStyles }));

const chosen = () => [...table.querySelectorAll("[data-chosen]")].map(({ dataset }) => dataset.chosen);
let entering = false;

export function open({ task, picked = "" }) {
  entering = true;
  select({ task, picked, aim: "", radius: "" });
  showTab("act");
}

const leave = () => fields.task.value && open({ task: "" });

// A tap may come before the last one's card has.
function toggle(id) {
  const before = fields.picked.value ? fields.picked.value.split(" ") : chosen();
  const others = byId("card").dataset.takes === "one" ? [] : before.filter((each) => each !== id && each !== NOBODY);
  const drops = before.includes(id) && byId("card").dataset.takes !== "one";
  select({ picked: [...others, ...(drops ? [] : [id])].join(" ") || NOBODY });
}

function drawArea(card) {
  const path = (squares) => squares.map(({ x, y, width = 1 }) => `M${x * SQUARE} ${y * SQUARE}h${width * SQUARE}v${width * SQUARE}h${-width * SQUARE}z`).join("");
  const area = JSON.parse(card.dataset.area).map(([x, y]) => ({ x, y }));
  marks.replaceChildren(draw("path", { class: "inside", d: path(area) }), draw("path", { class: "picked", d: path(chosen().map(tokenOf).filter(Boolean)) }));
}

// The server refuses a value in a box that has no use, and a disabled box is not sent.
function hideUnusedBoxes() {
  for (const box of table.querySelectorAll("#card [data-lead]")) {
    box.disabled = box.closest("label").hidden = !box.dataset.for.split(" ").includes(box.form.elements[box.dataset.lead].value);
  }
}

on("action-pane", () => {
  const card = byId("card");
  if (!card) return marks.replaceChildren();
  drawArea(card);
  hideUnusedBoxes();
  if (!entering) return;
  entering = false;
  byId("pane-act").scrollTop = 0;
  if (matchMedia("(pointer: fine)").matches) card.querySelector("input[type=text], .primary")?.focus({ preventScroll: true });
});
on("tap", ({ square, touched }) => {
  const takes = byId("card")?.dataset.takes;
  if (takes === "square") return select({ aim: square.join(), picked: "" });
  const there = tokensAt(square).map(({ id }) => id);
  if (takes && there.length) toggle(there.includes(touched) ? touched : there[0]);
});
// The buttons that take the card's place would catch a slow second tap.
on("posted", (form) => {
  if (!form.closest("#card") || "stays" in form.dataset) return;
  open({ task: form.dataset.then ?? "" });
  table.classList.add("leaving-card");
  setTimeout(() => table.classList.remove("leaving-card"), SLOW_DOUBLE_TAP);
});
// The GM's actions follow the turn, so a power's card would pass to another creature.
on("turn", () => {
  const kind = byId("card")?.dataset.kind;
  if (!kind || kind === "power" || (kind === "make-up" && table.matches(".gm"))) leave();
});
on("cancelled", leave);
onClick("[data-toggle]", ({ dataset }) => toggle(dataset.toggle));
onClick("[data-radius]", ({ dataset }) => select({ radius: dataset.radius, picked: "" }));
table.addEventListener("change", hideUnusedBoxes);
