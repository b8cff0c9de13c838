// The page of a player or a GM.

import "./live/news.js";
import "./map/input.js";
import "./live/sound.js";
import { goLive } from "./live/socket.js";
import { byId, on } from "./page.js";
import { tokenOf } from "./map/tokens.js";
import { bringIntoView, fit, refit } from "./map/viewport.js";

const follow = byId("follow");

byId("fit").addEventListener("click", () => fit());
follow.addEventListener("click", () => {
  follow.ariaPressed = follow.ariaPressed !== "true";
  const active = tokenOf(byId("status").dataset.active);
  if (active && follow.ariaPressed === "true") bringIntoView(active);
});
// Someone who has just moved the map wants it to stay put.
on("steered", () => (follow.ariaPressed = false));
// A fight that has drawn together is shown larger, but only between turns, so that nothing moves under a finger.
on("turn", () => follow.ariaPressed === "true" && refit());
goLive();
