// Hiding secrets. The server reads the cookie and leaves them out, so every tab drops what it holds and asks again.
import { pageWithGroup } from "./group.js";

const YEAR_SECONDS = 365 * 24 * 60 * 60;
const OPEN = ["group", "list", "from"];

const drawnHidden = document.documentElement.dataset.secrets === "hidden";
const PUT_AWAY = `address of ${location.pathname}`;
const tabs = new BroadcastChannel("secrets");

function refresh() {
  const hidden = document.cookie.split("; ").includes("secrets=hidden");
  if (hidden === drawnHidden) return;
  if (hidden) history.replaceState(null, "", pageWithGroup(location.href));
  document.body.replaceChildren();
  delete document.body.dataset.touch;
  if (hidden) putAddressAway();
  const putAway = hidden ? null : sessionStorage.getItem(PUT_AWAY);
  const search = putAway && openPart(putAway) === location.search ? putAway : location.search;
  if (!hidden) sessionStorage.removeItem(PUT_AWAY);
  location.replace(location.pathname + search);
}

/** The part of an address that says who is shown. */
function openPart(search) {
  const kept = new URLSearchParams([...new URLSearchParams(search)].filter(([name]) => OPEN.includes(name)));
  return `${kept}` ? `?${kept}` : "";
}

/** The address may hold a secret too, such as a what-if. It is kept out of sight until secrets are shown again. */
function putAddressAway() {
  sessionStorage.setItem(PUT_AWAY, location.search);
  history.replaceState(null, "", location.pathname + openPart(location.search));
}

if (drawnHidden && location.search !== openPart(location.search) && document.querySelector("[data-secret-address]")) putAddressAway();

addEventListener("click", ({ target }) => {
  if (!target.closest("[data-toggle=secrets]")) return;
  document.cookie = `secrets=${drawnHidden ? "shown" : "hidden"}; path=/gm/; max-age=${YEAR_SECONDS}; samesite=lax`;
  tabs.postMessage("changed");
  refresh();
});

// The cookie may reach another tab's process after the message does.
tabs.addEventListener("message", () => [0, 100, 1000].forEach((ms) => setTimeout(refresh, ms)));
addEventListener("pageshow", refresh);
addEventListener("focus", refresh);
