// Messages that belong to no form. The page makes room for one, and a long one opens in a dialog, whole.

const FADE_MS = 8000;

export const UNREACHABLE = "Peril cannot be reached. When it is back, see whether this was done before you send it again.";
export const BACK = "Peril is back. If that was not done, try it again.";

const toast = document.getElementById("toast");
const words = toast.querySelector("p");
const report = document.getElementById("report");

let fading;
let unreachable = false;

/** A short message goes by itself; a refusal or one of several lines stays until it is dismissed. */
export function tell(text, refused = false, buttons = []) {
  unreachable = false;
  words.replaceChildren(text, ...buttons);
  toast.classList.toggle("refused", refused);
  clearTimeout(fading);
  if (words.scrollHeight > words.clientHeight + 1) {
    words.textContent = "";
    report.querySelector("p").textContent = text;
    document.activeElement.blur(); // Or closing it would leave a button under the next Enter.
    report.showModal();
  } else if (text && !refused && !text.includes("\n")) {
    fading = setTimeout(tell, FADE_MS, "");
  }
  document.body.style.setProperty("--toast", words.textContent ? `${toast.offsetHeight + 6}px` : "0px");
}

/** Says that Peril cannot be reached, until it is heard from again. */
export function tellUnreachable() {
  tell(UNREACHABLE, true);
  unreachable = true;
}

addEventListener("heard", () => unreachable && tell(BACK));

/** A warning that takes the focus, so that keys meant for something that has gone do nothing. */
export function interrupt(text) {
  tell(text, true);
  words.focus();
}

function dismiss() {
  document.activeElement?.blur();
  tell("");
}

toast.querySelector("button").addEventListener("click", dismiss);
words.addEventListener("keydown", ({ key, repeat, target }) => !repeat && (key === "Escape" || (key === "Enter" && target === words)) && dismiss());
