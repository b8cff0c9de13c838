// Hides each box that the choice in its lead has no use for, such as a DC while the test is an attack roll.
// The server refuses a value in such a box, so that is put aside until the box is back.

const form = document.querySelector("#content-main > form");
const putAside = new WeakMap();

const property = (box) => (box.type === "checkbox" ? "checked" : "value");
const blank = (box) => (box.type === "checkbox" ? false : (box.options?.[0].value ?? ""));
const leadOf = (box) => form.elements[box.name.replace(/[^-]+$/, box.dataset.lead)];
const hasUse = (box) => box.dataset.for.split(" ").includes(leadOf(box).value);
const followers = () => [...form.querySelectorAll("[data-lead]")];

function show(box, shown) {
  const field = box.closest(".field");
  if (field.hidden !== shown) return;
  field.hidden = !shown;
  if (!shown) putAside.set(box, box[property(box)]);
  box[property(box)] = shown ? (putAside.get(box) ?? blank(box)) : blank(box);
}

form.addEventListener("change", ({ target }) => {
  if (target.options) for (const box of followers()) if (leadOf(box) === target) show(box, hasUse(box));
});

// One that came back filled in stays, with its message.
for (const box of followers()) show(box, hasUse(box) || box[property(box)] !== blank(box));
