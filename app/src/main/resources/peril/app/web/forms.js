// Sends forms without leaving the page, one at a time. A form that was taken gets a "sent" event with the reply.
import { withGroup } from "./group.js";
import { beginChange, endChange, revision } from "./live.js";
import { mends } from "./mends.js";
import { addLabels, clearRefusal, showRefusal } from "./refusals.js";
import { tell, tellUnreachable, UNREACHABLE } from "./toast.js";

export { tell };

const DOWNLOAD_MS = 60_000;

const sending = new WeakSet();

let queue = Promise.resolve();

export function fields(form, submitter) {
  const data = new FormData(form);
  if (submitter?.name) data.append(submitter.name, submitter.value);
  return form.enctype === "multipart/form-data" ? data : new URLSearchParams(data);
}

function refuse(form, response, text) {
  if (form && showRefusal(form, response, text)) tell("");
  else if (response) tell(text, true, mends(response));
  else tellUnreachable();
}

function save(name, blob) {
  const link = Object.assign(document.createElement("a"), { download: name, href: URL.createObjectURL(blob) });
  link.click();
  // Safari reads the address some time after the click.
  setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_MS);
}

function accept(form, response, text, typed, stays) {
  clearRefusal(form);
  form.dispatchEvent(new CustomEvent("sent", { bubbles: true, detail: text }));
  // Whatever was typed while this was on its way is kept.
  if ((!form.dataset.preview || form.hasAttribute("data-clears")) && fields(form).toString() === typed) form.reset();
  if (stays) dispatchEvent(new Event("dialog-outdated"));
  else form.closest("dialog")?.close();
  tell(form.hasAttribute("data-silent") ? "" : text);
  const next = response.headers.get("Peril-Next");
  if (next) location.assign(next);
}

/** Fetches a reply, and saves it if it is a file. The reply is null if it did not come whole. */
async function ask(url, options) {
  const response = await fetch(url, options).catch(() => null);
  const file = response?.headers.get("Content-Disposition")?.split("''")[1];
  const reply = await (file ? response.blob() : response?.text())?.catch(() => null);
  if (file && reply) save(decodeURIComponent(file), reply);
  return { response, file, reply, taken: response?.ok && reply != null };
}

async function send(form, url, body, typed, stays) {
  if (revision()) body.set("revision", revision());
  beginChange(sending.has(form));
  const { response, file, reply, taken } = await ask(withGroup(url), { method: "POST", body });
  if (taken && !file) accept(form, response, reply, typed, stays);
  endChange(Number(response?.headers.get("Peril-Revision") ?? 0));
  if (!taken) refuse(form, reply == null ? null : response, reply ?? UNREACHABLE);
}

// Downloads are fetched here, since a browser does not say why one was refused.
addEventListener("click", async (event) => {
  const link = event.target.closest("a[download]");
  if (!link) return;
  event.preventDefault();
  const { response, reply, taken } = await ask(link.href);
  if (!taken) refuse(link.closest("dialog")?.querySelector("form"), response, reply ?? UNREACHABLE);
});

addEventListener("submit", (event) => {
  const form = event.target;
  if (event.defaultPrevented || form.method !== "post") return;
  event.preventDefault();
  // What was typed is sent once. A bare button, such as a round of time, may be pressed again at once.
  // A dialog keeps the focus for a moment after it closes.
  if (sending.has(form) || (event.submitter ?? form).closest("dialog:not([open])")) return;
  // With data-stays, the dialog is left open for the next change.
  const stays = Boolean((event.submitter ?? form).closest("dialog [data-stays]"));
  if (form.id !== "act") sending.add(form);
  else if (!stays) event.submitter?.closest("dialog")?.close();
  const url = event.submitter?.getAttribute("formaction") ?? form.getAttribute("action");
  const body = fields(form, event.submitter);
  // On a page without the log, ask the server to report a dialog's result, as it does a button's.
  if (form.closest("dialog") && document.querySelector("#act [name=tell]")) body.set("tell", "yes");
  addLabels(body, form);
  const typed = fields(form).toString();
  queue = queue.then(() => send(form, url, body, typed, stays)).finally(() => sending.delete(form));
});
