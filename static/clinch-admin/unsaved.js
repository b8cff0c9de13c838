// Guards work that has not been saved yet.

const form = document.querySelector("#content-main > form");
const contents = () => JSON.stringify([...new FormData(form)].map(([name, value]) => [name, value.name ?? value]));

// A form that came back with errors holds nothing but unsaved changes.
const saved = form.querySelector(".errornote") ? null : contents();
let saving = false;

form.addEventListener("submit", () => (saving = true));
// A double click on Save would add the same thing twice.
form.addEventListener("click", (event) => {
  if (saving && event.detail > 1 && event.target.type === "submit") event.preventDefault();
});
addEventListener("pageshow", () => (saving = false));
addEventListener("beforeunload", (event) => {
  if (!saving && contents() !== saved) event.preventDefault();
});
