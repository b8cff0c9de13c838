// Offers only the house rules of the chosen game.

const game = document.getElementById("id_game");

function show() {
  for (const box of document.querySelectorAll("[data-games]")) {
    box.disabled = box.closest("div").hidden = !box.dataset.games.split(" ").includes(game.value);
  }
}

game.addEventListener("change", show);
show();
