// A form with data-preview shows the server's answer in its .preview, on submit or, with data-eager, as one types.
// Sampled odds are shown rough, and then asked for again.
import { remember } from "./address.js";
import { changeUnasked } from "./clicks.js";
import { fields } from "./forms.js";
import { withGroup } from "./group.js";
import { addLabels, showRefusal } from "./refusals.js";

const PAUSE_MS = 150;
const UNREACHABLE = "Peril cannot be reached.";
const page = Math.random().toString(36).slice(2);

let timer;
let asking;
let reshaping = Promise.resolve();

function stop() {
  clearTimeout(timer);
  asking?.abort();
  asking = null;
}

function cancel() {
  if (asking) navigator.sendBeacon("cancel", new URLSearchParams({ page }));
  stop();
}

function note(place, text, className = "fault") {
  place.replaceChildren(Object.assign(document.createElement("p"), { className, textContent: text }));
  settle(place);
}

/** An answer that is out of date stays in view, but its buttons would act on the old question. */
function outdate(place) {
  place.setAttribute("aria-busy", "true");
  place.querySelectorAll("button[form]").forEach((button) => (button.disabled = true));
}

function settle(place) {
  place.removeAttribute("aria-busy");
  place.removeAttribute("data-rough");
}

/** Shows a more precise answer to the same question, keeping what was opened, what was ticked, and the focus. */
function sharpen(place, html) {
  const opened = [...place.querySelectorAll("details")].map((each) => each.open);
  const boxes = () => [...place.querySelectorAll("input[type=checkbox][name]")];
  const ticked = new Map(boxes().map((box) => [`${box.name}=${box.value}`, box.checked]));
  const focused = place.contains(document.activeElement) && document.activeElement.id;
  changeUnasked(() => {
    place.innerHTML = html;
    place.querySelectorAll("details").forEach((each, index) => (each.open = opened[index] ?? each.open));
    boxes().forEach((box) => (box.checked = ticked.get(`${box.name}=${box.value}`) ?? box.checked));
  });
  if (focused) document.getElementById(focused)?.focus();
}

export async function preview(form, rough = true) {
  const place = form.querySelector(".preview");
  if (!place) return;
  const body = fields(form);
  body.set("page", page);
  addLabels(body, form);
  if (rough) body.set("rough", "yes");
  stop();
  const mine = (asking = new AbortController());
  settle(place);
  if (rough) outdate(place);
  else place.setAttribute("data-rough", "true");
  try {
    const response = await fetch(withGroup(form.dataset.preview), { method: "POST", body, signal: mine.signal });
    const text = await response.text();
    if (response.ok && rough) place.innerHTML = text;
    else if (response.ok) sharpen(place, text);
    else if (!response.headers.has("Peril-Field") || !showRefusal(form, response, text, false)) note(place, text);
    else note(place, form.closest("dialog") ? "" : "Mend the marked field to see this.", "quiet");
    if (response.headers.has("Peril-Rough")) return preview(form, false);
  } catch {
    if (mine.signal.aborted) return;
    note(place, UNREACHABLE);
  }
  asking = null;
  settle(place);
}

/** Has the server draw parts of the form afresh, as another hazard has other options. */
async function reshape(form, address) {
  const response = await fetch(withGroup(address), { method: "POST", body: fields(form) }).catch(() => null);
  if (!response?.ok) return;
  const template = Object.assign(document.createElement("template"), { innerHTML: await response.text() });
  const names = [...form.querySelectorAll("[name]")].map((field) => field.name);
  const focused = document.activeElement?.id;
  for (const fresh of [...template.content.children]) document.getElementById(fresh.id)?.replaceWith(fresh);
  remember(form, { gone: names.filter((name) => !form.elements[name]) });
  if (focused) document.getElementById(focused)?.focus();
}

addEventListener("input", ({ target }) => {
  const form = target.form;
  if (!form?.hasAttribute("data-eager")) return;
  const place = form.querySelector(".preview");
  if (place && (!target.hasAttribute("data-no-preview") || place.hasAttribute("aria-busy"))) {
    // An answer to the old question must not arrive beside the new one.
    stop();
    outdate(place);
    const address = target.closest("[data-reshapes]")?.dataset.reshapes;
    if (address) reshaping = reshaping.then(() => reshape(form, address)).catch(() => {});
    reshaping.then(() => {
      clearTimeout(timer);
      timer = setTimeout(preview, PAUSE_MS, form);
    });
  }
  remember(form, { newQuestion: target.hasAttribute("data-new-question") });
});

addEventListener(
  "submit",
  (event) => {
    if (!event.target.dataset.preview || event.target.hasAttribute("action")) return;
    event.preventDefault();
    preview(event.target);
  },
  true,
);

addEventListener("click", ({ target }) => {
  if (!target.closest("[data-cancel]")) return;
  cancel();
  const place = target.closest("form").querySelector(".preview");
  if (place.matches("[data-rough]:not([aria-busy])")) settle(place);
  else note(place, "Cancelled.", "quiet");
});

// A preview that rests on the campaign is asked for again when that changes.
const stamp = (form) => document.getElementById(form.dataset.follows)?.outerHTML;
const follower = document.querySelector("form[data-follows]");
let followed = follower && stamp(follower);

addEventListener("patched", () => {
  if (!follower || stamp(follower) === followed) return;
  followed = stamp(follower);
  preview(follower);
});

/**
 * Asks for any preview that is missing or unfinished: when the page loads, or after a dialog's own preview has
 * displaced it.
 */
function resume() {
  document.querySelectorAll("main form[data-eager]:has(.preview:is(:empty, [aria-busy], [data-rough]))").forEach((form) => preview(form));
}

addEventListener(
  "close",
  ({ target }) => {
    if (target.querySelector("[aria-busy], [data-rough]")) cancel();
    resume();
  },
  true,
);
addEventListener("pagehide", cancel);
addEventListener("pageshow", ({ persisted }) => persisted && resume());
resume();
