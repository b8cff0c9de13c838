// Keeps the notes that the GM is typing, and what they began from, while the pane is drawn again or shows another creature.

import { refreshPanes } from "./dock.js";
import { byId, on, table } from "../page.js";

const drafts = new Map(); // by the form's id

function showDrafts() {
  for (const form of table.querySelectorAll("form.notes")) {
    const { notes, was } = form.elements;
    const draft = drafts.get(form.id);
    const text = draft?.text ?? notes.defaultValue;
    if (notes.value !== text) notes.value = text;
    if (draft) was.value = draft.was ??= was.value;
    form.classList.toggle("unsaved", Boolean(draft));
  }
}

table.addEventListener("input", ({ target: { form, value } }) => {
  if (!form?.matches(".notes")) return;
  drafts.set(form.id, { was: form.elements.was.value, ...drafts.get(form.id), text: value });
  form.classList.add("unsaved");
});
table.addEventListener("htmx:beforeRequest", ({ target }) => {
  const draft = drafts.get(target.id);
  if (draft) draft.sent = draft.text;
});
on("posted", ({ id }) => {
  const draft = drafts.get(id);
  if (!draft) return;
  // Whatever was typed since the post goes on from the notes as they now are.
  if (draft.sent === draft.text) drafts.delete(id);
  else draft.was = null;
  refreshPanes();
});
for (const pane of ["pane-sheet", "pane-tools"]) byId(pane).addEventListener("htmx:afterSettle", showDrafts);
addEventListener("beforeunload", (event) => drafts.size && event.preventDefault());
