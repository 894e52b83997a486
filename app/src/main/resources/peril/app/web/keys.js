// Keys that press the control with that data-key.

const off = document.getElementById("keys-off");

addEventListener("keydown", (event) => {
  const field = event.target.closest("input:not([type=checkbox], [type=radio]), textarea, select, #toast");
  // A dialog keeps the focus for a moment after it closes.
  const typing = field && !field.closest("dialog:not([open])");
  // With Alt, the key that hides secrets works even while typing.
  const hiding = event.altKey && event.code === "KeyH";
  if (event.repeat || event.ctrlKey || event.metaKey) return;
  if (!hiding && (typing || event.altKey || off.checked)) return;
  const key = hiding ? "h" : event.key.toLowerCase();
  const control = [...document.querySelectorAll("[data-key]")].find((each) => each.dataset.key === key);
  if (!control || (document.querySelector("dialog[open]") && key !== "h")) return;
  event.preventDefault();
  if (control.matches("input")) control.focus();
  else control.click();
});

// Safari 16 has no popovers.
const help = document.getElementById("key-help");
const opener = document.getElementById("show-keys");

function showHelp(shown) {
  help.hidden = !shown;
  opener.setAttribute("aria-expanded", shown);
}

addEventListener("click", ({ target }) => help.contains(target) || showHelp(opener.contains(target) && help.hidden));
addEventListener("keydown", ({ key }) => key === "Escape" && showHelp(false));

// A browser may refuse storage; the choice then lasts as long as the page.
try {
  off.checked = localStorage.getItem("keys") === "off";
  off.addEventListener("change", () => localStorage.setItem("keys", off.checked ? "off" : "on"));
} catch {}
