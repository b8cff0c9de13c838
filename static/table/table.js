// The page of a player or a GM.

import "./live/news.js";
import "./map/input.js";
import "./live/sound.js";
import { goLive } from "./live/socket.js";
import { byId, on, table } from "./page.js";
import { isMine } from "./panes/selection.js";
import { tokenOf } from "./map/tokens.js";
import { bringIntoView, fit, refit, release } from "./map/viewport.js";

const follow = byId("follow");
const isPlayer = !table.matches(".gm");

// A pan only pauses following.
on("steered", (byHand) => follow.ariaPressed !== "false" && (follow.ariaPressed = byHand ? "mixed" : true));

// A fight that has drawn together is shown larger, but only between turns, so that nothing moves under a finger.
function catchUp() {
  if (follow.ariaPressed !== "true") return;
  refit();
  recall(byId("status").dataset.active);
}

function recall(id) {
  if (follow.ariaPressed !== "false" && tokenOf(id) && bringIntoView(tokenOf(id))) release();
}

on("recall", recall);
byId("fit").addEventListener("click", () => fit());
follow.addEventListener("click", () => {
  follow.ariaPressed = follow.ariaPressed !== "true";
  if (follow.ariaPressed === "true") release();
  catchUp();
});
on("turn", () => {
  if (isPlayer && follow.ariaPressed === "mixed" && "yours" in byId("status").dataset) release();
  catchUp();
});

let needed; // one's own token, if it has been asked something, moved, hurt or seized
on("piece", ({ piece, isNew }) => {
  const id = piece.id.slice("token-".length);
  if (isNew && piece.matches(".question")) needed = piece.dataset.owner;
  else if (!isNew && piece.id.startsWith("token-") && isMine(id)) needed = id;
});
on("changed", () => {
  if (isPlayer) recall(needed);
  needed = null;
});
goLive();
