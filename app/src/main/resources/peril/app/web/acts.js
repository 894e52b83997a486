// What a player does to their own character. Each act has a key, so it can be resent until a reply comes and still
// counts once.
import { fields } from "./forms.js";
import { tell } from "./toast.js";

const MOST_DIGITS = 3;
const SLOW_MS = 700;
const RETRY_MS = 1_500;
const TIMEOUT_MS = 8_000;
const UNASKED_MS = 60_000; // After this the GM may have entered it by hand, so the player is asked first.
const NEEDS_ROLL = 202;
const HELD = 409;
const PASSING = [408, 429, 502, 503, 504];
const UNSURE = "Peril may or may not have this yet. However often it is sent, it counts once.";
const STORED = `act ${new URL(".", location.href).pathname}`;

const dialog = document.getElementById("unfinished");
const needed = document.getElementById("needed");
const again = document.getElementById("send-again");
const pad = () => document.getElementById("pad");

let act; // The one that is unfinished: its fields, its rolls, when it was sent, and whether a reply may have been lost.
let latest = 0;
let timer;
let givenBack = false; // Whether the number on the keypad was sent before, and is not one that is being tapped in.

const newKey = () => [...crypto.getRandomValues(new Uint8Array(12))].map((byte) => byte.toString(16).padStart(2, "0")).join("");

/** A reload must not lose the key. A browser may refuse storage, and then the act lasts as long as the page. */
function remember(unsure) {
  try {
    if (unsure) sessionStorage.setItem(STORED, JSON.stringify({ ...act, unsure }));
    else sessionStorage.removeItem(STORED);
  } catch {}
}

function recall() {
  try {
    return JSON.parse(sessionStorage.getItem(STORED));
  } catch {
    return null;
  }
}

function show(title, text) {
  dialog.querySelector("h2").textContent = title;
  document.getElementById("give-up").textContent = act.unsure ? "Stop trying" : "Cancel";
  if (text != null && needed.textContent !== text) needed.textContent = text;
  if (!dialog.open) dialog.showModal();
}

function finish(text, refused = false) {
  clearTimeout(timer);
  latest++;
  remember(false);
  act = null;
  dialog.close();
  needed.replaceChildren();
  tell(text, refused);
}

/**
 * Puts an act that was not done back on the keypad, unless a new number is there already. The next digit then
 * replaces it.
 */
function giveBack() {
  const sent = new URLSearchParams(act.fields);
  const { amount, type, critical } = pad()?.elements ?? {};
  if (!amount || amount.value || !sent.has("amount")) return;
  amount.value = sent.get("amount");
  givenBack = true;
  if (type) type.value = sent.get("type");
  if (critical) critical.checked = sent.has("critical");
}

async function post() {
  const body = new URLSearchParams(`${act.fields}&${act.rolls}`);
  try {
    const response = await fetch("act", { method: "POST", body, signal: AbortSignal.timeout?.(TIMEOUT_MS) });
    return PASSING.includes(response.status) ? null : { status: response.status, ok: response.ok, text: await response.text() };
  } catch {
    return null;
  }
}

async function send() {
  const mine = ++latest;
  clearTimeout(timer);
  again.hidden = true;
  if (!dialog.open) timer = setTimeout(show, SLOW_MS, "Sending…", "");
  act.unsure = true;
  remember(true);
  const reply = await post();
  if (mine !== latest) return;
  clearTimeout(timer);
  act.unsure = !reply;
  remember(!reply || reply.status === HELD);
  if (!reply || reply.status === HELD) {
    show(reply ? "Waiting" : "Not through yet", reply?.text ?? UNSURE);
    timer = setTimeout(retry, RETRY_MS);
  } else if (reply.status === NEEDS_ROLL) {
    needed.innerHTML = reply.text;
    show(needed.querySelector("form").dataset.title);
    needed.querySelector("input[type=text]")?.focus();
  } else if (!reply.ok && needed.querySelector("form")) {
    needed.querySelector(".refusal").textContent = reply.text;
  } else {
    if (!reply.ok) giveBack();
    finish(reply.text, !reply.ok);
  }
}

function retry() {
  if (Date.now() - act.at < UNASKED_MS) return send();
  again.hidden = false;
  show("Is this still wanted?", act.unsure ? UNSURE : "It has not been done, as the table was waiting for a roll.");
}

function sendAfresh() {
  act.at = Date.now();
  send();
}

function giveUp() {
  if (!act) return;
  if (!act.unsure) giveBack();
  finish(act.unsure ? "That may have been done. Look at your hit points before you do it again." : "", act.unsure);
}

addEventListener("submit", (event) => {
  const { target: form, submitter } = event;
  if (!form.matches("[data-act], [data-roll]")) return;
  event.preventDefault();
  if (form.matches("[data-roll]")) {
    if (act.unsure) return;
    act.rolls = fields(form, submitter).toString();
  } else {
    if (act) return;
    act = { fields: `key=${newKey()}&${fields(form, submitter)}`, rolls: "" };
    form.reset();
    form.closest("details")?.removeAttribute("open");
  }
  sendAfresh();
});

addEventListener("click", ({ target }) => {
  const digit = target.closest("[data-digit]")?.dataset.digit;
  if (digit == null) return;
  const { amount } = pad().elements;
  // A fourth digit is shown, and refused, so that no other number is sent in its place.
  amount.value = digit && ((givenBack ? "" : amount.value) + digit).slice(0, MOST_DIGITS + 1);
  givenBack = false;
  tell("");
});

addEventListener("input", ({ target }) => {
  if (target.name === "amount") givenBack = false;
});

again.addEventListener("click", sendAfresh);
document.getElementById("give-up").addEventListener("click", giveUp);
dialog.addEventListener("close", () => dialog.open || giveUp());

act = recall();
if (act) retry();
