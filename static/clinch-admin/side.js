// Shows the side that a blank box stands for.

const { side, playable } = document.getElementById("id_side").form.elements;
const show = () => (side.placeholder = playable.checked ? "party" : "foes");

playable.addEventListener("change", show);
show();
