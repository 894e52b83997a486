// Files dropped on a page that offers Import open that dialog, or join those already in it.
const dialog = document.getElementById("dialog");
const field = () => (dialog.open ? dialog.querySelector("[data-takes-drops]") : null);
const opener = () => (dialog.open ? null : document.querySelector("main [data-opens-on-drop]"));
const isWanted = (event) => event.dataTransfer?.types.includes("Files") && (field() || opener());

let waiting = [];

function deliver() {
  const input = field();
  if (!input || !waiting.length) return;
  const all = new DataTransfer();
  // Files that were refused outright, such as one too large, are replaced and not kept.
  const kept = input.form.querySelector(".import-preview, .preview[aria-busy]") ? input.files : [];
  [...kept, ...waiting.splice(0)].forEach((file) => all.items.add(file));
  input.files = all.files;
  input.dispatchEvent(new Event("input", { bubbles: true }));
}

addEventListener("dragover", (event) => {
  if (isWanted(event)) event.preventDefault();
});

addEventListener("drop", (event) => {
  if (!isWanted(event)) return;
  event.preventDefault();
  waiting = [...event.dataTransfer.files];
  opener()?.click();
  deliver();
});

new MutationObserver(deliver).observe(dialog, { childList: true, attributeFilter: ["open"] });
