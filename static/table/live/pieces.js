// Puts a frame's pieces in their places. Unlike an out-of-band swap, this also inserts what is new, in order.

import { morph } from "./morph.js";
import { byId, emit, table } from "../page.js";

const POINTER_LIFE = 5000;
let logIsStale = false;

function fetchLog() {
  logIsStale = true;
  htmx.trigger(byId("log-box"), "refresh");
}

byId("log-box").addEventListener("htmx:beforeSend", ({ target, detail: { xhr } }) => {
  if (target.id !== "log-box") return;
  logIsStale = true;
  xhr.addEventListener("loadend", () => (xhr.status === 200 ? (logIsStale = target.matches(".htmx-request")) : setTimeout(fetchLog, 1000)));
});

// Returns whether the page is now whole: a large update comes in several frames.
export function apply(html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  const frame = template.content.firstElementChild;
  const { version, gone, only, restart, run } = frame.dataset;

  if (frame.childElementCount) emit("changing");
  if (only !== undefined) {
    const kept = new Set(only.split(" "));
    for (const piece of table.querySelectorAll("[data-pieces] > *")) if (!kept.has(piece.id)) piece.remove();
  }
  for (const id of gone?.split(" ") ?? []) byId(id)?.remove();
  for (const wrapper of frame.children) place(wrapper.firstElementChild, byId(wrapper.dataset.into));
  // A row that comes while the log is being fetched would be wiped by the older reply.
  if (restart || (logIsStale && frame.querySelector("[data-into=log]"))) fetchLog();

  if (version !== undefined && (version !== table.dataset.version || only !== undefined)) {
    table.dataset.version = version;
    if (run) table.dataset.run = run;
    emit("changed");
  }
  return version !== undefined;
}

function place(fresh, holder) {
  if (!holder) return;
  if (holder.id === "pointers") return point(fresh, holder);
  const old = byId(fresh.id);
  const before = old?.getAttribute("transform");
  const oldHolder = old?.parentNode;
  const stays = old && old.dataset.rank === fresh.dataset.rank && (oldHolder === holder || holder.id === "log");
  if (old) morph(old, fresh);
  const piece = old ?? fresh;
  if (!stays && !insert(piece, holder)) return;
  if (holder instanceof HTMLElement) htmx.process(piece);
  emit("piece", { piece, holder, isNew: !old, before, oldHolder });
}

function insert(piece, holder) {
  const { rank } = piece.dataset;
  piece.remove();
  let previous = holder.lastElementChild;
  while (previous && previous.dataset.rank > rank) previous = previous.previousElementSibling;
  // A row from before those that are loaded comes with its own page.
  if (!previous && holder.id === "log" && byId("earlier")) return false;
  if (previous) previous.after(piece);
  else holder.prepend(piece);
  return true;
}

function point(pointer, holder) {
  byId(pointer.id)?.remove();
  holder.append(pointer);
  setTimeout(() => pointer.remove(), POINTER_LIFE);
}
