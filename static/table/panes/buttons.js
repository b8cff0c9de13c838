// The Act tab is fetched when its viewer picks something. From then on the socket sends it whenever it differs.

import { renew } from "../live/morph.js";
import { send } from "../live/socket.js";
import { byId, emit, on, table } from "../page.js";

const LONGEST_QUERY = 3500; // The server drops a socket that sends over 4 kB at once.

const pane = byId("pane-act");
const folded = () => ["more", "not-now"].filter((id) => !byId(id)?.open); // What is in them comes when they open.
const picks = () => JSON.stringify([htmx.values(pane, "get"), folded()]);

let asked = picks(); // null after a failure
let query = `${location.search.slice(1)}&folded=more&folded=not-now`;
let serial = 0;
let run;

function drawn(version) {
  pane.dataset.version = version;
  run = table.dataset.run;
}

const isWatched = () => window.DecompressionStream && query.length < LONGEST_QUERY;
// A restored backup uses the numbers of versions again.
const watch = () => isWatched() && send(`watch ${++serial} ${run === table.dataset.run ? pane.dataset.version : -1} ${query}`);

export function refreshButtons() {
  const isBehind = !isWatched() && pane.dataset.version !== table.dataset.version;
  if (asked !== picks() || isBehind) htmx.trigger(pane, "refresh");
}

pane.addEventListener("htmx:configRequest", ({ target, detail }) => {
  if (target !== pane) return;
  asked = picks();
  serial++; // What is pushed meanwhile is for the old picks.
  for (const id of folded()) detail.formData.append("folded", id);
});
pane.addEventListener("htmx:afterRequest", ({ target, detail: { xhr } }) => {
  if (target !== pane) return;
  if (xhr.status !== 200) return (asked = null);
  query = new URL(xhr.responseURL).search.slice(1);
  drawn(xhr.getResponseHeader("Clinch-Version"));
  watch();
});

let opened;
pane.addEventListener("toggle", ({ target }) => ((opened = target.open && target), refreshButtons()), true);
on("action-pane", () => {
  if (opened) opened.scrollIntoView({ block: "nearest" });
  opened = null;
});

async function take(zipped) {
  const template = document.createElement("template");
  template.innerHTML = await new Response(zipped.stream().pipeThrough(new DecompressionStream("gzip"))).text();
  const frame = template.content.firstElementChild;
  if (Number(frame.dataset.watch) !== serial) return;
  if ("failed" in frame.dataset) return frame.dataset.drawn !== pane.dataset.version && htmx.trigger(pane, "refresh");
  drawn(frame.dataset.drawn);
  if (!frame.firstChild) return;
  renew(pane, frame);
  htmx.process(pane);
  emit("action-pane");
}

let taking = Promise.resolve();
on("buttons", (zipped) => (taking = taking.then(() => take(zipped)).catch(reportError)));
on("live", watch);
drawn(table.dataset.version);
