// The plans of the Odds page. Here a command's dialog adds a step to a plan, and plays nothing.
import { fields } from "./forms.js";
import { addLabels, showRefusal } from "./refusals.js";
import { tell } from "./toast.js";

const dialog = document.getElementById("dialog");
const page = document.querySelector("main form");
const plans = () => [...page.querySelectorAll(".plan")];

let building;

function steps(plan) {
  const text = plan.querySelector("textarea").value.trim();
  return text ? text.split("\n") : [];
}

function write(plan, lines) {
  const commands = plan.querySelector("textarea");
  commands.value = lines.join("\n");
  commands.dispatchEvent(new Event("input", { bubbles: true }));
}

async function addStep(form, submitter) {
  const body = fields(form, submitter);
  addLabels(body, form);
  body.set("earlier", steps(building).join("\n"));
  const response = await fetch("odds-step", { method: "POST", body }).catch(() => null);
  const text = response ? await response.text() : "Peril cannot be reached.";
  if (!response?.ok) return showRefusal(form, response, text) || tell(text, true);
  // A second click finds the dialog closed, and adds nothing.
  if (!dialog.open) return;
  dialog.close();
  write(building, [...steps(building), text]);
}

/** The server draws the page from its address, so a plan is added or dropped there. */
function redraw(kept, more = {}) {
  const address = new URLSearchParams(location.search);
  const named = (plan) => [...plan.querySelectorAll("[name]")];
  for (const { name } of named(kept[0])) address.delete(name);
  for (const { name, value } of kept.flatMap(named)) address.append(name, value);
  for (const [name, value] of Object.entries(more)) address.append(name, value);
  location.search = address;
}

/** A ready-made plan takes the first column that is empty, or else a new one. */
function addReadyPlan(name, lines) {
  const empty = plans().find((plan) => [...plan.querySelectorAll("[name]")].every((field) => !field.value));
  if (!empty) return redraw(plans(), { plan: name, "plan-lines": lines });
  empty.querySelector("[name=plan]").value = name;
  empty.querySelector("textarea").value = lines;
  redraw(plans());
}

// A step's preview starts from the steps before it.
addEventListener("formdata", ({ target, formData }) => {
  if (building && dialog.contains(target) && target.dataset.preview) formData.set("earlier", steps(building).join("\n"));
});

new MutationObserver(() => {
  if (building) dialog.querySelector("footer button.primary")?.replaceChildren("Add to the plan");
}).observe(dialog, { childList: true });

addEventListener(
  "submit",
  (event) => {
    if (!building || !dialog.contains(event.submitter ?? event.target)) return;
    event.preventDefault();
    addStep(event.target, event.submitter);
  },
  true,
);

addEventListener("click", ({ target }) => {
  const plan = target.closest(".plan");
  const { open, removeStep, addPlan, dropPlan, readyPlan } = target.closest("button")?.dataset ?? {};
  if (open && !dialog.contains(target)) building = plan;
  if (addPlan !== undefined) redraw(plans(), { plan: "" });
  if (readyPlan !== undefined) addReadyPlan(target.textContent, readyPlan);
  if (dropPlan !== undefined) redraw(plans().filter((each) => each !== plan));
  if (removeStep === undefined) return;
  // The other buttons' numbers are out of date until the list is drawn again.
  target.closest("ol").inert = true;
  write(plan, steps(plan).filter((step, index) => index !== Number(removeStep)));
});

// Someone who gives a time probably wants the odds at its end. This runs before the form is read.
const isTimed = () => [...page.querySelectorAll("[name$=pass]")].some((field) => field.value);
let timed = isTimed();
page.addEventListener("input", () => {
  if (timed === isTimed()) return;
  timed = !timed;
  page.elements["until-clear"].value = timed ? "no" : "yes";
});
