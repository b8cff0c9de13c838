// The import pages: refuse an oversized file before it is sent, and show that a long import is working.

for (const input of document.querySelectorAll("input[data-most-bytes]")) {
  input.addEventListener("change", () => {
    const most = Number(input.dataset.mostBytes);
    const tooBig = [...input.files].reduce((sum, file) => sum + file.size, 0) > most;
    input.setCustomValidity(tooBig ? `${input.files.length > 1 ? "These files are" : "This file is"} larger than the limit of ${most / 2 ** 20} MB.` : "");
    if (tooBig) input.reportValidity();
  });
}

for (const working of document.querySelectorAll("[data-working]")) {
  const form = working.closest("form");
  const show = (busy) => {
    working.hidden = !busy;
    form.querySelector("[type=submit]").disabled = busy;
  };
  form.addEventListener("submit", () => show(true));
  addEventListener("pageshow", () => show(false)); // The Back button can restore the page as it was left.
}

// Player characters belong with the party, unless the GM has already named another side.
const side = document.querySelector("input[list=sides]");
side?.form.elements.playable.addEventListener("change", ({ target }) => {
  const [from, to] = target.checked ? [side.defaultValue, "party"] : ["party", side.defaultValue];
  if (side.value === from) side.value = to;
});

// One box ticks or unticks every creature of a preview, and says how many are ticked.
const choices = [...document.querySelectorAll("[type=checkbox][name=chosen]")];
const chooseAll = document.getElementById("choose-all");
const all = chooseAll?.querySelector("input");

function count() {
  const ticked = choices.filter((box) => box.checked).length;
  choices[0].setCustomValidity(ticked ? "" : "Tick at least one creature.");
  if (!all) return;
  all.checked = ticked === choices.length;
  all.indeterminate = ticked > 0 && !all.checked;
  chooseAll.querySelector("[role=status]").textContent = `(${ticked} of ${choices.length} ticked)`;
}

if (choices.length) {
  if (all) chooseAll.hidden = false;
  addEventListener("change", ({ target }) => {
    if (target === all) for (const box of choices) box.checked = all.checked;
    count();
  });
  addEventListener("pageshow", count);
  count();
}
