// Offers only the house rules of the chosen game, and in a new campaign ticks its usual ones.

const game = document.getElementById("id_game");
const boxes = [...document.querySelectorAll("[data-games]")];
const chosenByHand = new Set();

function show() {
  for (const box of boxes) {
    box.disabled = box.closest("div").hidden = !box.dataset.games.split(" ").includes(game.value);
  }
}

function tickUsual() {
  for (const box of boxes) if (!chosenByHand.has(box)) box.checked = box.dataset.usual.split(" ").includes(game.value);
}

for (const box of boxes) box.addEventListener("change", () => chosenByHand.add(box));
game.addEventListener("change", show);
// On a saved campaign's page, or one that came back with errors, the ticks are already the GM's own.
if (!game.form.querySelector("[name=opened], .errornote")) game.addEventListener("change", tickUsual);
show();
