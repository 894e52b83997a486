// Keeps the page in touch. Every update holds the whole present state, so nothing can be missed.
import { patch } from "./patch.js";

const SILENCE_MS = 12_000; // The server sends something every five seconds.
const RETRY_MS = 1_000;
const FORBIDDEN = 403;

let socket;
let timer;
let holding = false;
let latest = "";

/** Keeps updates back until release, so that the page never shows what a form did while that form is still busy. */
export function hold() {
  holding = true;
}

export function release() {
  holding = false;
  if (!latest) return;
  patch(latest);
  latest = "";
  dispatchEvent(new Event("patched"));
}

function show(touch) {
  document.body.dataset.touch = touch;
}

function connect() {
  drop();
  release(); // A reply that was lost with the old connection must not freeze the page.
  const url = new URL(document.body.dataset.live, location.href);
  url.protocol = url.protocol.replace("http", "ws");
  socket = new WebSocket(url);
  socket.onmessage = ({ data }) => {
    latest = data || latest;
    if (!holding) release();
    show("live");
    wait(lose, SILENCE_MS);
  };
  socket.onclose = async () => {
    lose();
    // A socket is not told why it was refused. If the link was revoked, the page itself will say so.
    const response = await fetch(location.href).catch(() => null);
    if (response?.status === FORBIDDEN) location.reload();
  };
  wait(lose, SILENCE_MS);
}

function lose() {
  drop();
  show("lost");
  wait(connect, RETRY_MS);
}

function drop() {
  clearTimeout(timer);
  if (socket) {
    socket.onmessage = socket.onclose = null;
    socket.close();
  }
}

function wait(then, ms) {
  clearTimeout(timer);
  timer = setTimeout(then, ms);
}

if (document.body.dataset.live) {
  // A socket that slept with its phone may be dead without knowing it.
  document.addEventListener("visibilitychange", () => document.hidden || connect());
  addEventListener("online", connect);
  addEventListener("offline", lose);
  connect();
}
