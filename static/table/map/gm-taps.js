// What a tap on a door or an empty square offers the GM.

import { button, offer } from "./chooser.js";
import { submit } from "../panes/forms.js";
import { doorNear, gm, setTool, tools } from "./input.js";
import { byId, isolated, make, onClick, table } from "../page.js";
import { actorId, focusId } from "../panes/selection.js";
import { tokenOf } from "./tokens.js";

const toggle = (door, form, state) => submit(byId(form), { door: door.id.slice("door-".length), on: door.matches(state) ? "" : "1" });

function offerDoor(door) {
  const choice = (form, state, off, on) => button(door.matches(state) ? on : off, () => toggle(door, form, state));
  const states = ["locked", "secret", "open"].filter((state) => door.classList.contains(state));
  offer(make("h2", {}, `This door is ${states.join(" and ") || "closed"}.`), [
    choice("door", ".open", "Open", "Close"),
    choice("lock-door", ".locked", "Lock", "Unlock"),
    choice("secret-door", ".secret", "Make it secret", "Show it to players"),
  ]);
}

// One stray tap must not give a secret away.
gm.tapDoor = (door) => (door.matches(".locked, .secret") ? offerDoor(door) : toggle(door, "door", ".open"));
gm.place = (token, square) => submit(byId("place"), { target: token.id, to: square.join() });

gm.buttons = (square, ways) => {
  const tokens = [...new Set([focusId(), actorId()])].map(tokenOf).filter(Boolean);
  const buttons = tokens.map((token) => button(`Put ${isolated(token.name)} here`, () => gm.place(token, square)));
  const walk = [...table.querySelectorAll("#moves form[data-move]")].at(-1);
  if (walk && !ways.length) {
    buttons.push(button(`${walk.dataset.label} anyway`, () => submit(walk, { to: square.join(), force: "1" })));
  }
  if (byId("status").dataset.round === "0" && byId("map").querySelectorAll(".token.friend").length > 1) {
    buttons.unshift(button("Move the party here", () => submit(byId("move-party"), { to: square.join() })));
  }
  return buttons;
};

tools.door = {
  tap({ square, point }) {
    const door = doorNear(point ?? square.map((each) => each + 0.5), 0.6);
    if (door) setTool(null), offerDoor(door);
  },
};
onClick("[data-door-tool]", () => (setTool("door"), offer(make("h2", {}, "Tap the door."), [])));
