// The page can change faster than a hand. These rules keep a click from landing on what was not being looked at.

const DOUBLE_CLICK_MS = 400;
const REACTION_MS = 500;
const NEAR_PIXELS = 24;
const CONTROLS = "button, a, input, select, summary, label";

let last = { clientX: 0, clientY: 0, timeStamp: -Infinity, control: null };
let pointer = { clientX: -1, clientY: -1 };
let swapped = { clientX: 0, clientY: 0, timeStamp: -Infinity };

const isNear = (a, b) => Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY) < NEAR_PIXELS;
const follows = (event, earlier, ms) => isNear(event, earlier) && event.timeStamp - earlier.timeStamp < ms;
const underPointer = () => document.elementFromPoint(pointer.clientX, pointer.clientY)?.closest(CONTROLS);

/**
 * Whether this is the second of two quick clicks. It must not send again, or press something that the first brought
 * up.
 */
function isEcho(event, control) {
  if (!control?.matches("button, a") || control.hasAttribute("data-repeats")) return false;
  if (event.detail > 1 && control !== last.control) return true;
  return control.type === "submit" && follows(event, last, DOUBLE_CLICK_MS);
}

function guard(event) {
  if (!event.detail) return; // A key made this click.
  const control = event.target.closest(CONTROLS);
  if (isEcho(event, control) || follows(event, swapped, REACTION_MS)) {
    event.preventDefault();
    event.stopImmediatePropagation();
  } else if (event.type === "click" && control?.matches("button, a")) {
    last = { clientX: event.clientX, clientY: event.clientY, timeStamp: event.timeStamp, control };
  }
}

/** Makes a change that the user did not ask for. If it puts another control under the pointer, a click must wait. */
export function changeUnasked(change) {
  const before = underPointer();
  change();
  if (before && before !== underPointer()) swapped = { ...pointer, timeStamp: performance.now() };
}

addEventListener("mousedown", guard, true);
addEventListener("click", guard, true);
addEventListener("pointermove", ({ clientX, clientY, pointerType }) => {
  if (pointerType === "mouse") pointer = { clientX, clientY };
});
