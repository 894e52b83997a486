// Dialogs are fetched when they are opened, with the names that are ticked and the group that is shown.
import { fields } from "./forms.js";
import { withGroup } from "./group.js";
import { patchChildren } from "./patch.js";
import { preview } from "./previews.js";
import { tell, tellUnreachable } from "./toast.js";

const FIRST_FIELD = ".field :is(input, select):not([data-redraw] *)";

const dialog = document.getElementById("dialog");
const ticked = (within) => [...within.querySelectorAll("[name=who]:checked")];

let asked = 0;
let opened = "";
let following;
let opener;
let returnTo;

async function open(address, focus = "[autofocus]") {
  // A closing dialog hands the focus back, and a second Enter would then press whatever had it.
  if (!dialog.open) document.activeElement.blur();
  const url = withGroup(address);
  const people = ticked(dialog.open ? dialog : document.querySelector("main"));
  if (!url.searchParams.has("who")) people.forEach((box) => url.searchParams.append("who", box.value));
  const mine = ++asked;
  const response = await fetch(url).catch(() => null);
  const text = await response?.text();
  if (mine !== asked) return;
  if (!response?.ok) {
    dialog.close();
    return response ? tell(text, true) : tellUnreachable();
  }
  opened = url;
  dialog.innerHTML = text;
  if (!dialog.open) dialog.showModal();
  const start = dialog.querySelector(".people:not(:has(:checked))") ? ".people input" : FIRST_FIELD;
  const first = [focus, start, ".body button"].map((each) => dialog.querySelector(each)).find(Boolean);
  first?.focus();
  dialog.querySelectorAll("form[data-eager]").forEach((form) => preview(form));
}

addEventListener("click", ({ target }) => {
  const button = target.closest("button");
  if (button?.dataset.open && !dialog.open) opener = button;
  if (button?.dataset.open) returnTo = button.hasAttribute("data-returns") ? opened : null;
  if (button?.dataset.open) open(button.dataset.open, button.dataset.focus);
  if (button?.hasAttribute("data-close")) dialog.close();
});

// Tab goes on from the button that opened the dialog, but Enter does not press it.
dialog.addEventListener("close", () => {
  if (dialog.open || !document.activeElement.matches("body, #dialog *")) return;
  opener?.focus({ preventScroll: true });
  opener?.blur();
});

// A choice that changes which fields there are draws the form again, with what was typed.
addEventListener("change", ({ target }) => {
  const address = target.closest("[data-redraw]")?.dataset.redraw;
  if (address) open(`${address}&${fields(target.form)}`, `[name="${target.name}"]`);
});

addEventListener("submit", ({ submitter }) => (following = submitter?.dataset.then));

// A dialog that stays open after a change is brought up to date in place, unless data-then names one to follow it.
addEventListener("dialog-outdated", async () => {
  if (following && dialog.open) return open(following);
  const mine = ++asked;
  const response = dialog.open && (await fetch(opened).catch(() => null));
  const text = response?.ok && (await response.text());
  if (text && mine === asked) patchChildren(dialog, text);
});

// A dialog that was opened by a button with data-returns gives way to the earlier one when it is done.
addEventListener("sent", ({ target }) => {
  if (returnTo && dialog.contains(target)) setTimeout(open, 0, returnTo);
  returnTo = null;
});

// Ticks are for one command.
addEventListener("sent", () => document.querySelectorAll(".pick input").forEach((box) => (box.checked = false)));

addEventListener("input", ({ target }) => {
  if (!target.dataset.filter) return;
  const words = target.value.toLowerCase().split(/\s+/);
  const list = document.getElementById(target.dataset.filter);
  const items = [...list.querySelectorAll("[data-words]")];
  const having = (key) => items.filter((item) => words.every((word) => item.dataset[key]?.includes(word)));
  // Search by name first. Only if no name matches, try other words for a thing, and then its description.
  const found = ["name", "words", "about"].map(having).find((some) => some.length) ?? [];
  for (const item of items) item.hidden = !found.includes(item);
  list.querySelector("[data-none]")?.toggleAttribute("hidden", found.length > 0);
});

dialog.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || !event.target.matches("[data-filter], [data-one-line]")) return;
  event.preventDefault();
  if (event.target.dataset.filter) dialog.querySelector("[data-words]:not([hidden]) button")?.click();
  else event.target.form.requestSubmit();
});
