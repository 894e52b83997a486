// A player's page: shows the result of a roll before the next question, and brings a question into view.
import { changeUnasked } from "./clicks.js";
import "./live.js";
import "./forms.js";
import "./acts.js";

const READING_MS = 4000;

const result = document.getElementById("result");
const calls = document.getElementById("calls");
const question = () => calls.querySelector("form")?.id;

const title = document.title;

let asked = question();
let answered; // The question whose result is shown, when it was answered, and whether an update has taken it away.
let timer;

/** The title is all that shows of a page in a background tab. */
function showTitle() {
  document.title = asked ? `Your roll! ${title}` : title;
}

function showResult(heading, text) {
  clearTimeout(timer);
  result.querySelector("h2").textContent = heading;
  result.querySelector("p").textContent = text;
}

function clearResult() {
  answered = null;
  showResult("", "");
}

// While a result is shown, the style sheet hides the next keypad, so that a second tap answers nothing.
addEventListener("sent", ({ target, detail }) => {
  answered = { id: target.id, at: performance.now(), gone: false };
  showResult(target.querySelector("h2").textContent, detail);
  scrollTo(0, 0);
});

result.querySelector("button").addEventListener("click", clearResult);

/**
 * A result survives the update that its own roll caused. A later update may have undone the roll, so the result
 * then goes once there has been time to read it.
 */
function reviewResult() {
  const isAsked = Boolean(document.getElementById(answered.id));
  const unread = answered.at + READING_MS - performance.now();
  if (unread <= 0 || (answered.gone && isAsked)) return clearResult();
  if (answered.gone) {
    clearTimeout(timer);
    timer = setTimeout(() => changeUnasked(clearResult), unread);
  }
  answered.gone ||= !isAsked;
}

addEventListener("patched", () => {
  const fresh = question() !== asked;
  asked = question();
  showTitle();
  if (answered) reviewResult();
  if (fresh && asked) scrollTo(0, 0);
});

showTitle();
