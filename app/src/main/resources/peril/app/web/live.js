// Keeps the page up to date. Every update holds the whole present state, so nothing can be missed.
import { changeUnasked } from "./clicks.js";
import { patch } from "./patch.js";

const SILENCE_MS = 12_000; // The server sends something every five seconds.
const RETRY_MS = 1_000;
const FORBIDDEN = 403;

let socket;
let timer;
let holding = false;
let changing = false;
let acknowledged = 0;
let latest = "";

const revisionIn = (root) => Number(root.querySelector("#history")?.dataset.revision ?? 0);

/** The revision of the campaign that the user has seen, or has made. It is 0 on a player's page. */
export const revision = () => Math.max(revisionIn(document), acknowledged);

/** With hold, updates are kept back, so that the page never shows what a form did while that form is still busy. */
export function beginChange(hold) {
  changing = true;
  holding = hold;
}

export function endChange(made) {
  acknowledged = made;
  changing = false;
  release();
}

function release() {
  holding = false;
  if (!latest) return;
  const template = Object.assign(document.createElement("template"), { innerHTML: latest });
  const focused = document.activeElement;
  latest = "";
  if (changing || revisionIn(template.content) <= revision()) patch(template);
  else changeUnasked(() => patch(template));
  dispatchEvent(new CustomEvent("patched", { detail: { lostFocus: focused?.isConnected ? null : focused } }));
}

function show(connection) {
  document.body.dataset.touch = connection;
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
    dispatchEvent(new Event("heard"));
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
  // Safari brings a page back from its cache, and Chrome from a freeze, with no change of visibility to be sure of.
  addEventListener("pageshow", ({ persisted }) => persisted && connect());
  document.addEventListener("resume", connect);
  addEventListener("online", connect);
  addEventListener("offline", lose);
  connect();
}
