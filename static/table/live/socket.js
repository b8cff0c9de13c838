// The socket. The server speaks every 1.5 s, so silence means that the line is dead, even if it looks open.

import { byId, emit, table } from "../page.js";
import { apply } from "./pieces.js";

const SILENCE = 2500;
const RETRY = 400;
const UNSEATED = 4403;
const WORDS = { live: "Live", lost: "Offline, retrying" };

let socket;
let heard = 0;
let failures = 0;

export function send(message) {
  if (socket?.readyState === WebSocket.OPEN) socket.send(Array.isArray(message) ? JSON.stringify(message) : message);
}

function show(state) {
  const link = byId("link");
  if (link.dataset.state === state) return;
  link.dataset.state = state;
  link.textContent = WORDS[state];
  table.classList.toggle("lost", state === "lost");
  emit(state);
}

function connect() {
  const address = new URL(`${table.dataset.base}socket/${table.dataset.query}`, location);
  address.protocol = address.protocol.replace("http", "ws");
  address.searchParams.set("since", table.dataset.version);
  address.searchParams.set("run", table.dataset.run);
  address.searchParams.set("scripts", new URL("..", import.meta.url).pathname);
  heard = Date.now();
  socket = new WebSocket(address);
  socket.onmessage = ({ data }) => {
    heard = Date.now();
    failures = 0;
    if (data instanceof Blob) emit("buttons", data);
    else if (apply(data)) show("live");
  };
  socket.onclose = ({ code }) => (code === UNSEATED ? location.reload() : drop(RETRY));
}

function drop(pause) {
  socket.onmessage = socket.onclose = null;
  socket.close();
  socket = null;
  show("lost");
  setTimeout(failures++ ? knock : connect, pause);
}

// Browsers hold back a socket that keeps failing, for up to a minute, so plain requests wait for the server instead.
// They also learn what a refused socket cannot: that the seat was removed while its phone slept.
async function knock() {
  const request = new AbortController();
  setTimeout(() => request.abort(), SILENCE);
  const address = `${table.dataset.base}log/${table.dataset.query}`;
  const reply = await fetch(address, { method: "HEAD", signal: request.signal }).catch(() => null);
  if (reply?.status === 403) location.reload();
  else if (reply?.status < 500) connect();
  else setTimeout(knock, request.signal.aborted ? 0 : RETRY);
}

function watch() {
  // A slow link gets longer, so that a big first frame can arrive at all.
  const patience = socket?.readyState === WebSocket.OPEN ? SILENCE * Math.min(1 + failures / 2, 5) : SILENCE;
  if (socket && Date.now() - heard > patience) drop(0);
}

export function goLive() {
  connect();
  setInterval(watch, 100);
  document.addEventListener("visibilitychange", watch);
  for (const name of ["online", "pageshow"]) addEventListener(name, watch);
}
