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

addEventListener("click", ({ target }) => {
  const button = target.closest("button");
  if (button?.hasAttribute("data-print")) print();
});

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
