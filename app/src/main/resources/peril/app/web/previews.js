// A form with data-preview shows the server's answer in its .preview, on submit or, with data-eager, as one types.
import { fields } from "./forms.js";
import { patch } from "./patch.js";

const PAUSE_MS = 150;
const page = Math.random().toString(36).slice(2);

let timer;
let asking;

function cancel() {
  clearTimeout(timer);
  if (!asking) return;
  asking.abort();
  asking = null;
  navigator.sendBeacon("cancel", new URLSearchParams({ page }));
}

export async function preview(form) {
  const place = form.querySelector(".preview");
  const body = fields(form);
  body.set("page", page);
  clearTimeout(timer);
  asking?.abort();
  const mine = (asking = new AbortController());
  place.setAttribute("aria-busy", "true");
  try {
    const response = await fetch(form.dataset.preview, { method: "POST", body, signal: mine.signal });
    const text = await response.text();
    if (response.ok) place.innerHTML = text;
    else note(place, text);
  } catch {
    if (mine.signal.aborted) return;
    note(place, "Peril cannot be reached.");
  }
  asking = null;
  place.removeAttribute("aria-busy");
}

function note(place, text) {
  place.replaceChildren(Object.assign(document.createElement("p"), { className: "fault", textContent: text }));
  place.removeAttribute("aria-busy");
}

/** Another hazard has other options. */
async function refit(field, address) {
  const response = await fetch(`${address}?${new URLSearchParams({ [field.name]: field.value })}`).catch(() => null);
  if (response?.ok) patch(await response.text());
}

addEventListener("input", async ({ target }) => {
  const form = target.form;
  if (!form?.hasAttribute("data-eager")) return;
  const address = target.closest("[data-refit]")?.dataset.refit;
  if (address) await refit(target, address);
  clearTimeout(timer);
  timer = setTimeout(preview, PAUSE_MS, form);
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
  note(target.closest("form").querySelector(".preview"), "Cancelled.");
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

addEventListener("close", ({ target }) => target.querySelector("[aria-busy]") && cancel(), true);
addEventListener("pagehide", cancel);
document.querySelectorAll("form[data-eager]:has(.preview:empty)").forEach(preview);
