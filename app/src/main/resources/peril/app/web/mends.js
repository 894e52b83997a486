// A refusal may offer commands that put it right, and each becomes a button.

function button([label, line]) {
  const made = Object.assign(document.createElement("button"), { className: "small", name: "line", value: line, textContent: label });
  made.setAttribute("form", "act");
  made.dataset.stays = "";
  return made;
}

/** What to put after a refusal's words: a row of buttons, or nothing. */
export function mends(response) {
  const offered = [...new URLSearchParams(response?.headers.get("Peril-Mends") ?? "")];
  if (!offered.length || !document.getElementById("act")) return [];
  const row = Object.assign(document.createElement("span"), { className: "mends" });
  row.append(...offered.map(button));
  return [row];
}
