// Shows why a form was refused: beside the field that the server blames, or else in the form's .refusal.
import { BACK } from "./toast.js";

const NOTE = "field-refusal";
const unanswered = new Set();

let notes = 0;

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
  place.textContent = text;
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

addEventListener("input", ({ target }) => target.form && clearRefusal(target.form));

addEventListener("heard", () => {
  unanswered.forEach((form) => form.querySelector(".refusal")?.replaceChildren(BACK));
  unanswered.clear();
});
