// The import pages: refuse an oversized file before it is sent, and show that a long import is working.

for (const input of document.querySelectorAll("input[data-most-bytes]")) {
  input.addEventListener("change", () => {
    const most = Number(input.dataset.mostBytes);
    const tooBig = [...input.files].reduce((sum, file) => sum + file.size, 0) > most;
    input.setCustomValidity(tooBig ? `${input.files.length > 1 ? "These files are" : "This file is"} larger than the limit of ${most / 2 ** 20} MB.` : "");
    if (tooBig) input.reportValidity();
  });
}

for (const working of document.querySelectorAll("[data-working]")) {
  const form = working.closest("form");
  const show = (busy) => {
    working.hidden = !busy;
    form.querySelector("[type=submit]").disabled = busy;
  };
  form.addEventListener("submit", () => show(true));
  addEventListener("pageshow", () => show(false)); // The Back button can restore the page as it was left.
}

// Player characters belong with the party, unless the GM has already named another side.
const side = document.querySelector("input[list=sides]");
side?.form.elements.playable.addEventListener("change", ({ target }) => {
  const [from, to] = target.checked ? [side.defaultValue, "party"] : ["party", side.defaultValue];
  if (side.value === from) side.value = to;
});
