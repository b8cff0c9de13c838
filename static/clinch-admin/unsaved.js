// Asks before a page with unsaved changes is left.

const form = document.querySelector("#content-main > form");
const contents = () => JSON.stringify([...new FormData(form)].map(([name, value]) => [name, value.name ?? value]));

// A form that came back with errors holds nothing but unsaved changes.
const saved = form.querySelector(".errornote") ? null : contents();
let saving = false;

form.addEventListener("submit", () => (saving = true));
addEventListener("pageshow", () => (saving = false));
addEventListener("beforeunload", (event) => {
  if (!saving && contents() !== saved) event.preventDefault();
});
