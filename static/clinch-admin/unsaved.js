// Guards work that has not been saved yet.

const form = document.querySelector("#content-main > form");
const contents = () => JSON.stringify([...new FormData(form)].map(([name, value]) => [name, value.name ?? value]));

// A form that came back with errors holds nothing but unsaved changes.
const saved = form.querySelector(".errornote") ? null : contents();
let saving = false;

form.addEventListener("submit", (event) => {
  // A form that the server sends back has lost its picture, so catch what the browser can first.
  const fields = form.elements.upload?.files.length ? [...form.elements].filter((each) => each.name && each.offsetParent) : [];
  saving = fields.every((each) => each.reportValidity());
  if (!saving) event.preventDefault();
});
// A double click on Save would add the same thing twice.
form.addEventListener("click", (event) => {
  if (saving && event.detail > 1 && event.target.type === "submit") event.preventDefault();
});
addEventListener("pageshow", () => (saving = false));
addEventListener("beforeunload", (event) => {
  if (!saving && contents() !== saved) event.preventDefault();
});
