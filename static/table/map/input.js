// What a tap or a drag on the map means.

import { button, close, go, moveButtons, offer, offerMove } from "./chooser.js";
import { submit } from "../panes/forms.js";
import { listen } from "./gestures.js";
import { send } from "../live/socket.js";
import { clearPreview, ghost, movesCovering, movesTo, preview } from "./moves.js";
import { byId, make, on, onClick, table } from "../page.js";
import { actorId, focusId, isMine, pick, select } from "../panes/selection.js";
import { idUnder, SQUARE, tokenOf, tokensAt } from "./tokens.js";
import { isOnMap } from "./viewport.js";

const DOOR_REACH = 0.22; // squares
const map = byId("map");
const isGm = table.classList.contains("gm");
let awaiting = null; // a form that needs a square

export const gm = {}; // filled in on the GM's page, like the tools that last for more than one tap
export const tools = {};

export function setTool(tool) {
  if (tool) map.dataset.tool = tool;
  else delete map.dataset.tool;
  for (const each of table.querySelectorAll("button[data-tool]")) each.ariaPressed = each.dataset.tool === tool;
}

function tap({ square, point, touched, byKey }) {
  const [tool, form] = [map.dataset.tool, awaiting];
  if (tool in tools) return tools[tool].tap({ square, point });
  close();
  if (!isOnMap(square) || (!tool && byId("card"))) return;
  if (tool) {
    if (tool === "place") submit(form, { to: square.join() });
    else if (tool === "ping") send(square);
    else if (tokenOf(actorId())) send([tokenOf(actorId()).x, tokenOf(actorId()).y, ...square]);
    return setTool(null);
  }
  const door = point && doorNear(point);
  if (door && isGm) return gm.tapDoor(door);
  const handle = door && table.querySelector(`#pane-act .action [name=door][value="${door.id.slice("door-".length)}"]`);
  if (handle && (!touched || touched === actorId())) return submit(handle.form, {});

  const tokens = tokensAt(square);
  const others = tokens.filter((token) => token.id !== actorId());
  const ways = movesCovering(square).filter((move) => !tokens.length || (others.length && move.width === 1));
  // One's own token is passed over for the others in its square, unless it is the very one under the finger.
  if (!isGm && touched === actorId() && tokens.length > others.length) return pick(touched);
  const choices = isGm || byKey || !others.length ? tokens : others;
  if (choices.length === 1 && !ways.length) return pick(choices[0].id);
  if (choices.length) {
    const buttons = [...choices.map(({ id, name }, place) => button(name, () => pick(id), place ? "" : "primary")), ...moveButtons(ways, "")];
    return offer(make("h2", {}, "Which one?"), buttons, { focus: byKey, ways, ids: choices.map(({ id }) => id) });
  }
  const extras = isGm ? gm.buttons(square, ways) : [];
  const options = { focus: byKey, ids: isGm ? [focusId(), actorId()] : [] };
  if (ways.length) offerMove(ways, extras, options);
  else if (extras.length) offer(make("h2", {}, "Out of reach of a move"), extras, options);
}

export function doorNear([x, y], reach = DOOR_REACH) {
  return [...byId("doors").children].find((door) => {
    const [x1, y1, x2, y2] = ["x1", "y1", "x2", "y2"].map((name) => door.getAttribute(name) / SQUARE);
    const along = Math.max(0, Math.min(1, ((x - x1) * (x2 - x1) + (y - y1) * (y2 - y1)) / ((x2 - x1) ** 2 + (y2 - y1) ** 2)));
    return Math.hypot(x1 + along * (x2 - x1) - x, y1 + along * (y2 - y1) - y) < reach;
  });
}

function measuring(start) {
  let last = "";
  const move = (square) => {
    if (isOnMap(square) && square.join() !== last) send([...start, ...square, 1]);
    last = square.join();
  };
  return { move, drop: (square) => (send([...start, ...square]), setTool(null)), cancel() {} };
}

// A drop that is plainly one move is made at once. Anything with a choice or a risk asks first.
function dragging(token, start) {
  const corner = (square) => [token.x + square[0] - start[0], token.y + square[1] - start[1]];
  const waysTo = (square) => movesTo(...corner(square)).filter((move) => move.party[0] === token.id);
  close();
  if (!isGm && token.id !== actorId()) select({ actor: token.id, move: "" });
  return {
    cancel: () => clearPreview(),
    move(square) {
      const ways = waysTo(square);
      if (ways.length) preview(ways.at(-1));
      else clearPreview(ghost(token, corner(square)));
    },
    drop(square) {
      const [ways, to] = [waysTo(square), corner(square)];
      clearPreview();
      if (square.join() === start.join()) return;
      const isPlain = ways.length === 1 && !ways[0].provokes && !ways[0].released.length;
      if (isPlain) go(ways[0]);
      else if (ways.length) offerMove(ways, isGm ? [button("Just put it here", () => gm.place(token, to))] : []);
      else if (isGm) gm.place(token, to);
    },
  };
}

listen((square, event) => {
  if (map.dataset.tool in tools) return tools[map.dataset.tool].drag?.(square);
  if (map.dataset.tool === "ruler") return measuring(square);
  const under = tokenOf(idUnder(event));
  const canDrag = event.pointerType === "mouse" && event.button === 0 && under && isMine(under.id) && !byId("card");
  return canDrag ? dragging(under, square) : null;
});
on("tap", tap);
on("cancelled", () => setTool(null));
on("turn", () => map.dataset.tool === "place" && setTool(null));
onClick("button[data-tool]", ({ dataset }) => setTool(map.dataset.tool === dataset.tool ? null : dataset.tool));

table.addEventListener("htmx:confirm", (event) => {
  const form = event.target;
  if (!form.dataset.onMap || form.elements.to.value) return;
  event.preventDefault();
  if (!form.reportValidity()) return;
  awaiting = form;
  setTool("place");
  offer(make("h2", {}, form.dataset.onMap), []);
  map.focus({ preventScroll: true });
});
