// Shows why a form was refused: beside the field that the server blames, or else in the form's .refusal.
import { mends } from "./mends.js";
import { BACK } from "./toast.js";

const NOTE = "field-refusal";
const unanswered = new Set();

let notes = 0;

/** What the GM knows a field by. Boxes that share a name go by their legend. */
function labelOf(field) {
  const shared = field.matches("[type=checkbox], [type=radio]") && field.form.elements[field.name] !== field;
  const label = (shared && field.closest("fieldset")?.querySelector("legend")) || field.labels[0];
  const words = label?.cloneNode(true);
  words?.querySelectorAll("select, textarea, small, kbd").forEach((inner) => inner.remove());
  return (words?.textContent ?? field.getAttribute("aria-label") ?? "").replace(/\s+/g, " ").trim();
}

/** Adds the form's labels to what it sends, for a refusal to be worded in. */
export function addLabels(body, form) {
  for (const field of form.elements) {
    const key = `label:${field.name}`;
    if (!field.name || field.matches("button, [type=hidden], [hidden]") || body.has(key)) continue;
    const label = labelOf(field);
    if (label) body.set(key, label);
  }
}

/** The field that a refused response blames, if this form has it. */
function blamed(form, response) {
  const place = new URLSearchParams(response?.headers.get("Peril-Field") ?? "");
  const field = [...form.elements].filter((each) => each.name === place.get("name"))[place.get("index")];
  return field?.matches("button, [type=hidden], [hidden]") ? null : field;
}

export function clearRefusal(form) {
  unanswered.delete(form);
  form.querySelector(".refusal")?.replaceChildren();
  form.querySelector(`.${NOTE}`)?.remove();
  for (const field of form.querySelectorAll("[aria-invalid]")) {
    field.removeAttribute("aria-invalid");
    field.removeAttribute("aria-errormessage");
  }
}

/** Returns whether the form had a place for it. A preview passes focus = false, as the user is still typing. */
export function showRefusal(form, response, text, focus = true) {
  if (!form.isConnected) return false;
  clearRefusal(form);
  const field = blamed(form, response);
  const place = field ? addNote(field) : form.querySelector(".refusal");
  if (!place) return false;
  place.replaceChildren(text, ...mends(response));
  if (!response) unanswered.add(form);
  if (focus) {
    field?.focus();
    place.scrollIntoView({ block: "nearest" });
  }
  return true;
}

function addNote(field) {
  const id = `${NOTE}-${++notes}`;
  const note = Object.assign(document.createElement("p"), { id, className: `${NOTE} fault`, role: "alert" });
  note.dataset.local = "";
  field.setAttribute("aria-invalid", "true");
  field.setAttribute("aria-errormessage", id);
  field.closest("details")?.setAttribute("open", "");
  // It must lie inside the form, where clearRefusal looks for it.
  (field.closest("form :is(.field, li, fieldset)") ?? field.parentElement).append(note);
  const edge = (field.closest(".fields") ?? field.form).getBoundingClientRect().right;
  note.style.right = `${Math.max(0, note.getBoundingClientRect().right - edge)}px`;
  return note;
}

// What was typed stays, to be sent again once the mend has done its work.
addEventListener("submit", ({ submitter }) => {
  const form = submitter?.closest(".mends")?.closest("form");
  if (form) setTimeout(clearRefusal, 0, form);
});

addEventListener("input", ({ target }) => target.form && clearRefusal(target.form));

addEventListener("heard", () => {
  unanswered.forEach((form) => form.querySelector(".refusal")?.replaceChildren(BACK));
  unanswered.clear();
});
