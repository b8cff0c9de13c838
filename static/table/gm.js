// What only the GM's page needs.

import "./map/gm-taps.js";
import { emit, on, onClick, table } from "./page.js";

const OWN_DOING = 2000; // milliseconds from a press to its result

onClick("[data-stroke]", async ({ dataset }) => (await import("./map/fog.js")).paint(dataset.stroke));

// Setting a grip replaces it, so the form starts from the grip as it stands with whoever is chosen.
let shown;
function showGrip() {
  const form = table.querySelector("#set-grip");
  const option = form?.elements.target.selectedOptions[0];
  if (!option) return;
  const { stage, extras } = option.dataset;
  if (shown?.form === form && shown.grip === [option.value, stage, extras].join()) return;
  shown = { form, grip: [option.value, stage, extras].join() };
  form.elements.stage.value = stage;
  for (const box of form.querySelectorAll("[name=extras]")) box.checked = extras.split(" ").includes(box.value);
}

for (const name of ["change", "htmx:afterSettle"]) table.addEventListener(name, showGrip);
table.addEventListener("change", ({ target }) => target.id === "origin" && htmx.trigger("#pane-tools", "refresh"));

// A GM who has panned away may be preparing something, so only a turn that they pass themselves brings the view back.
let acted = 0;
table.addEventListener("submit", ({ target }) => target.closest("#pane-act, .bar") && (acted = Date.now()), true);
on("steered", () => (acted = 0));
on("turn", (active) => Date.now() - acted < OWN_DOING && emit("recall", active));
