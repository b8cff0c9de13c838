// Asks the server for a creature's derived numbers as its sheet is filled in.

const panel = document.getElementById("numbers");
const form = panel.closest("form");
let timer;
let latest = 0;

async function refresh() {
  const asked = ++latest;
  const body = new FormData(form);
  for (const name of ["upload", "kept_upload", "opened"]) body.delete(name);
  const reply = await fetch(panel.dataset.url, { method: "POST", body }).catch(() => null);
  const html = reply?.ok && !reply.redirected ? await reply.text() : "<p>Clinch did not answer.</p>";
  if (asked === latest) panel.innerHTML = html;
}

form.addEventListener("input", () => {
  clearTimeout(timer);
  timer = setTimeout(refresh, 250);
});
if (form.querySelector(".errornote")) refresh();
