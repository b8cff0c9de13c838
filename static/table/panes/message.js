// What the page says when something did not go through.

import { byId, make, on, table } from "../page.js";

const LIFE = 9000;
const READING_TIME = 2500;

const message = byId("message");
let shown = 0;
let timer;

export const dismiss = () => message.replaceChildren();

function dismissAt(time) {
  clearTimeout(timer);
  timer = setTimeout(() => message.contains(document.activeElement) || dismiss(), time - Date.now());
}

function keepFor(life) {
  shown = Date.now();
  dismissAt(shown + life);
}

export function say(text) {
  message.replaceChildren(make("p", {}, text));
  keepFor(LIFE);
}

// The server's own sentence if the reply has one, and otherwise `fallback`.
export function explain(reply, fallback) {
  if (!reply.getResponseHeader("HX-Retarget")) return say(fallback);
  htmx.swap(message, reply.responseText, { swapStyle: "innerHTML" });
  keepFor(LIFE);
}

// Its cause may be gone, but a refusal often arrives together with the change that explains it.
const expire = () => dismissAt(shown + READING_TIME);

message.addEventListener("click", ({ target }) => target.closest("form") || dismiss());
for (const name of ["tap", "tab", "cancelled"]) on(name, dismiss);
for (const name of ["turn", "live"]) on(name, expire);
on("changed", () => message.querySelector("form") || expire());
// A refusal is an ordinary answer here, not an error for the console.
table.addEventListener("htmx:beforeSwap", ({ detail }) => (detail.isError = false));
