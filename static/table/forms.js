// Posting forms: the CSRF token, one-use keys, double taps, and what to say when a post fails.

import { byId, make, on, table } from "./page.js";

const DOUBLE_TAP = 350;
const MESSAGE_LIFE = 9000;
const FAILURES = {
  0: "The server did not answer. Check the log once you are live again, and try again if it is not there.",
  403: "This page has gone stale. Reload it.",
  413: "That is too long to send.",
};

const message = byId("message");
let posted = 0;
let dismissal;

// For values that come from the map. They last for this one post.
export function submit(form, values) {
  for (const [name, value] of Object.entries(values)) form.elements[name].value = value;
  htmx.trigger(form, "submit");
  for (const name of Object.keys(values)) form.elements[name].value = "";
}

function newKey() {
  // A LAN has no secure context, so no randomUUID.
  return [...crypto.getRandomValues(new Uint32Array(3))].map((part) => part.toString(36).padStart(7, "0")).join("");
}

const dismiss = () => message.replaceChildren();
function dismissLater() {
  clearTimeout(dismissal);
  dismissal = setTimeout(() => message.contains(document.activeElement) || dismiss(), MESSAGE_LIFE);
}

table.addEventListener("htmx:configRequest", ({ detail }) => {
  if (detail.verb !== "post") return;
  const cookie = document.cookie.match(/(?:^|; )clinch_csrf=(\w+)/);
  detail.headers["X-CSRFToken"] = cookie?.[1] ?? table.dataset.csrf;
});

table.addEventListener("htmx:beforeRequest", ({ target: form, detail }) => {
  if (detail.requestConfig.verb !== "post") return;
  posted = Date.now();
  table.classList.add("busy");
  // A push can remove the form before its reply comes, and then no event of its reaches the page.
  detail.xhr.addEventListener("loadend", () => finish(form, detail.xhr));
});

function finish(form, reply) {
  setTimeout(() => table.classList.remove("busy"), Math.max(0, posted + DOUBLE_TAP - Date.now()));
  if (reply.status === 204) {
    dismiss();
    if (!("keeps" in form.dataset)) form.reset();
    if (form.elements.key) form.elements.key.value = newKey();
    return;
  }
  if (reply.getResponseHeader("HX-Retarget")) {
    htmx.swap(message, reply.responseText, { swapStyle: "innerHTML" });
  } else {
    const text = FAILURES[reply.status] ?? "The server had a fault, and nothing has changed.";
    message.replaceChildren(make("p", {}, text));
  }
  dismissLater();
}

// A refusal is an ordinary answer here, not an error for the console.
table.addEventListener("htmx:beforeSwap", ({ detail }) => (detail.isError = false));
message.addEventListener("click", ({ target }) => target.closest("form") || dismiss());
on("tap", dismiss);

// Only a question that follows the viewer's own action takes the focus.
on("piece", ({ piece, isNew }) => {
  if (isNew && piece.matches(".question") && Date.now() - posted < 1500 && !document.activeElement.closest(".talk")) {
    piece.querySelector("input[type=text], button").focus({ preventScroll: true });
  }
});
