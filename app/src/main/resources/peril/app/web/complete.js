// The command bar: the server's completions, and the lines typed before.
import { withGroup } from "./group.js";
import { clearRefusal } from "./refusals.js";

const input = document.getElementById("line");
const list = document.getElementById("completions");
const typed = [];

let back = 0;
let asked = 0;

const options = () => [...list.querySelectorAll("[role=option]")];
const chosen = () => list.querySelector("[aria-selected=true]");

function show(html) {
  list.innerHTML = html;
  input.setAttribute("aria-expanded", options().length > 0);
  input.removeAttribute("aria-activedescendant");
}

function close() {
  asked++;
  show("");
}

async function suggest() {
  const mine = ++asked;
  const response = await fetch(withGroup(`complete?${new URLSearchParams({ line: input.value })}`)).catch(() => null);
  const html = response?.ok ? await response.text() : "";
  if (mine === asked) show(html);
}

function take(option) {
  input.value = option.dataset.line;
  show("");
  suggest();
}

function move(by) {
  const all = options();
  if (!all.length) {
    back = Math.min(Math.max(back - by, 0), typed.length);
    input.value = typed[typed.length - back] ?? "";
    return;
  }
  const at = all.indexOf(chosen());
  const next = all.at(at < 0 ? Math.min(by, 0) : (at + by) % all.length);
  all.forEach((option) => option.setAttribute("aria-selected", option === next));
  input.setAttribute("aria-activedescendant", next.id);
  next.scrollIntoView({ block: "nearest" });
}

function press(event) {
  const first = chosen() ?? options()[0];
  if (event.key === "ArrowDown" || event.key === "ArrowUp") move(event.key === "ArrowUp" ? -1 : 1);
  else if (event.key === "Tab" && !event.shiftKey && first) take(first);
  else if (event.key === "Enter" && chosen()) take(first);
  else if (event.key === "Escape" && first) close();
  else if (event.key === "Escape") input.blur();
  else return;
  event.preventDefault();
}

if (input) {
  input.addEventListener("input", () => (input.value ? suggest() : close()));
  input.addEventListener("keydown", press);
  input.addEventListener("blur", close);
  // Once something else has been done, an old refusal would seem to be about that.
  addEventListener("sent", () => clearRefusal(input.form));
  input.form.addEventListener("submit", () => {
    const kept = document.documentElement.dataset.secrets === "shown";
    if (kept && input.value && input.value !== typed.at(-1)) typed.push(input.value);
    back = 0;
    close();
  });
  list.addEventListener("mousedown", (event) => {
    event.preventDefault();
    const option = event.target.closest("[role=option]");
    if (option) take(option);
  });
}
