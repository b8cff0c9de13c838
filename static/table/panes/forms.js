// Posting forms: the CSRF token, one-use keys, double taps, and keeping what was typed.

import { dismiss, explain, say } from "./message.js";
import { byId, emit, make, on, table } from "../page.js";

const DOUBLE_TAP = 350;
const FAILURES = {
  0: "The server did not answer. Check the log once you are live again, and try again if it is not there.",
  403: "This page has gone stale. Reload it.",
  413: "That is too long to send.",
};
const SETTINGS = "form[hx-trigger=change]";

const unanswered = new WeakMap(); // each form's last post, until the server has dealt with it
const drafts = new Map(); // what is typed in the action pane, whose forms come and go
let posted = 0;

// For values that come from the map. They last for this one post.
export function submit(form, values) {
  const fields = Object.keys(values).map((name) => form.elements.namedItem(name)).filter(Boolean);
  for (const field of fields) field.value = values[field.name];
  htmx.trigger(form, "submit");
  for (const field of fields) field.value = "";
}

// A LAN has no secure context, so no randomUUID.
const newKey = () => [...crypto.getRandomValues(new Uint32Array(3))].map((part) => part.toString(36).padStart(7, "0")).join("");
const contentOf = (form) => JSON.stringify([...new FormData(form)].filter(([name]) => name !== "key"));
const typedIn = (form) => JSON.stringify([...form.querySelectorAll("input:not([type=hidden])")].map((field) => field.value));
const ticksIn = (form) => [...form.querySelectorAll("[type=checkbox]")].map((box) => [box, box.checked]);

// htmx would wait for the last reply, and then send whatever the form held by then.
table.addEventListener("htmx:confirm", (event) => {
  const form = event.target;
  if (event.detail.verb !== "post" || !unanswered.get(form)?.underWay || form.matches(SETTINGS)) return;
  event.preventDefault();
  if (unanswered.get(form).content === contentOf(form) || !form.reportValidity() || form.elements.to?.value === "") return;
  const source = table.appendChild(make("div", { hidden: true, form }));
  htmx.ajax("POST", event.detail.path, { source, values: new FormData(form) }).catch(() => {}).then(() => source.remove());
});

table.addEventListener("htmx:configRequest", ({ target, detail }) => {
  if (detail.verb !== "post") return;
  const cookie = document.cookie.match(/(?:^|; )clinch_csrf=(\w+)/);
  detail.headers["X-CSRFToken"] = cookie?.[1] ?? table.dataset.csrf;

  // The key in the markup may be spent, as on a page reached by Back. Only a second try at a post shares its key.
  const form = target.form ?? target;
  const [last, content] = [unanswered.get(form), contentOf(form)];
  detail.post = { form, content, key: last?.content === content ? last.key : newKey(), typed: typedIn(form), ticks: ticksIn(form) };
  if (form.elements.key) detail.parameters.key = detail.post.key;
  // A change made while the last is under way is sent later, with any that follow it.
  if (form.matches(SETTINGS)) detail.parameters.changed = [...form.changed];
});

table.addEventListener("htmx:beforeRequest", ({ detail: { requestConfig: { post }, xhr } }) => {
  if (!post) return;
  posted = Date.now();
  post.underWay = true;
  post.form.changed?.clear();
  unanswered.set(post.form, post);
  table.classList.add("busy");
  // A push can remove the form before its reply comes, and then no event of its reaches the page.
  xhr.addEventListener("loadend", () => finish(post, xhr));
});

function finish(post, reply) {
  const { form } = post;
  post.underWay = false;
  setTimeout(() => table.classList.remove("busy"), Math.max(0, posted + DOUBLE_TAP - Date.now()));
  if (reply.status !== 204) {
    if (form.matches(SETTINGS)) showSaved(form);
    return explain(reply, FAILURES[reply.status] ?? "The server had a fault, and nothing has changed.");
  }
  if (unanswered.get(form) === post) unanswered.delete(form);
  const repeated = reply.getResponseHeader("Clinch-Repeated");
  if (repeated) return say(repeated);
  dismiss();
  emit("posted", form);
  if ("keeps" in form.dataset || typedIn(form) !== post.typed) return;
  drafts.delete(form.id);
  const tickedSince = post.ticks.filter(([box, was]) => box.checked !== was);
  form.reset();
  for (const [box, was] of tickedSince) box.checked = !was;
}

// A setting is saved as it is changed, so at any other time it shows what the server has.
const showSaved = (form) => unanswered.get(form)?.underWay || form.reset();

table.addEventListener("change", ({ target: { form, name } }) => form && (form.changed ??= new Set()).add(name), true);
table.addEventListener("htmx:afterSettle", ({ target }) => target.querySelectorAll(SETTINGS).forEach(showSaved));

byId("pane-act").addEventListener("input", ({ target: { form, name, value, type } }) => {
  if (form?.id && type !== "checkbox") drafts.set(form.id, { ...drafts.get(form.id), [name]: value });
});
on("action-pane", () => {
  for (const [id, draft] of drafts) {
    for (const [name, value] of byId(id) ? Object.entries(draft) : []) {
      const field = byId(id).elements.namedItem(name); // A power has a field called length.
      if (field.value !== value) field.value = value;
    }
  }
});

// Only a question that follows the viewer's own action takes the focus, and never from someone who is typing.
on("piece", ({ piece, isNew }) => {
  const typing = document.activeElement.matches("input") && document.activeElement.value;
  if (isNew && piece.matches(".question") && Date.now() - posted < 1500 && !typing && !document.activeElement.closest(".talk")) {
    piece.querySelector("input[type=text], button").focus({ preventScroll: true });
  }
});
