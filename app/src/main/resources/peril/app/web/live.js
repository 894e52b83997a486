// Keeps the page in touch. Every connection begins with the whole present state, so nothing can be missed.
import { patch } from "./patch.js";

const SILENCE_MS = 12_000; // The server sends something every five seconds.
const RETRY_MS = 1_000;
const FORBIDDEN = 403;

let socket;
let timer;

function show(touch) {
  document.body.dataset.touch = touch;
}

function connect() {
  drop();
  const url = new URL(document.body.dataset.live, location.href);
  url.protocol = url.protocol.replace("http", "ws");
  socket = new WebSocket(url);
  socket.onmessage = ({ data }) => {
    if (data) patch(data);
    if (data) dispatchEvent(new Event("patched"));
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
