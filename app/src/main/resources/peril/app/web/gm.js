// The scripts of the GM's pages, and a few small aids to their forms.
import "./secrets.js";
import "./forms.js";
import "./dialogs.js";
import "./drops.js";
import "./journey.js";
import "./keys.js";
import "./rolls.js";
import "./complete.js";
import "./undo.js";
import { tell } from "./toast.js";

addEventListener("click", ({ target }) => {
  const button = target.closest("button");
  if (button?.hasAttribute("data-print")) print();
  if (button?.dataset.copy) copy(button.dataset.copy);
});

// A page that came by plain HTTP from another computer has no clipboard.
async function copy(link) {
  try {
    await navigator.clipboard.writeText(link);
    tell("The link is copied. Send it to that player alone.");
  } catch {
    tell(`Copy this link, and send it to that player alone:\n${link}`);
  }
}

// A line's rule is fetched when the line is first opened.
addEventListener(
  "toggle",
  async ({ target }) => {
    const place = target.open && target.querySelector("[data-load]:empty");
    const response = place && (await fetch(place.dataset.load).catch(() => null));
    if (response?.ok) place.innerHTML = await response.text();
  },
  true,
);

addEventListener("beforeprint", () => document.querySelectorAll(".card details").forEach((each) => (each.open = true)));

// The list beside a field fills it in.
addEventListener(
  "input",
  ({ target }) => {
    if (!target.matches(".likely")) return;
    target.previousElementSibling.value = target.value;
    target.selectedIndex = 0;
  },
  true,
);
