// Undo takes back a player's act at once only if there has been time to read its label. Otherwise the server asks
// first.

const READING_MS = 1000;

// The page is emptied the moment that secrets are hidden, so there may be none.
const button = () => document.getElementById("undo");

let act = button()?.dataset.playersAct;
let since = performance.now();

addEventListener("patched", () => {
  if (act === button()?.dataset.playersAct) return;
  act = button()?.dataset.playersAct;
  since = performance.now();
});

// A key is pressed without looking, and makes a click with no detail.
addEventListener("click", ({ target, detail }) => {
  if (!button()?.contains(target)) return;
  button().value = act && detail === 1 && performance.now() - since > READING_MS ? act : "undo";
});
