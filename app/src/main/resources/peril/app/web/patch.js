// Brings the page in line with the server's HTML, leaving focus, scroll, open details and typed text alone.

/** Attributes that belong to the browser's side. */
const LOCAL = ["open", "aria-invalid", "aria-errormessage"];

/** Each top-level element of the HTML, or of a template that holds it, replaces the one with its id. */
export function patch(html) {
  const template = html.content ? html : Object.assign(document.createElement("template"), { innerHTML: html });
  for (const fresh of [...template.content.children]) {
    const old = document.getElementById(fresh.id);
    if (old) update(old, fresh);
  }
}

/** Brings what an element holds in line with this HTML. */
export function patchChildren(element, html) {
  updateChildren(element, Object.assign(document.createElement("template"), { innerHTML: html }).content);
}

function update(old, fresh) {
  if (old.isEqualNode(fresh)) return;
  if (old.nodeType !== Node.ELEMENT_NODE) {
    old.nodeValue = fresh.nodeValue;
    return;
  }
  for (const name of old.getAttributeNames()) {
    if (!LOCAL.includes(name) && !fresh.hasAttribute(name)) old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
  // Options are matched by their places, so a list that has grown would otherwise change what is chosen.
  const chosen = old.matches("select") && !old.selectedOptions[0]?.defaultSelected && old.selectedIndex > 0 && old.value;
  if (!old.hasAttribute("data-keep")) updateChildren(old, fresh);
  if (chosen && [...old.options].some((option) => option.value === chosen)) old.value = chosen;
}

function updateChildren(old, fresh) {
  const local = [...old.children].filter((child) => child.hasAttribute("data-local"));
  const wanted = new Set([...fresh.children].map((child) => child.id));
  const known = new Map();
  for (const child of [...old.children].filter((each) => each.id)) {
    if (wanted.has(child.id)) known.set(child.id, child);
    else child.remove();
  }
  let place = old.firstChild;
  for (const child of [...fresh.childNodes]) {
    const twin = child.id ? known.get(child.id) : place?.nodeName === child.nodeName && !place.id ? place : null;
    if (twin) update(twin, child);
    if (twin && twin === place) place = place.nextSibling;
    else old.insertBefore(twin ?? child, place);
  }
  while (place) {
    const next = place.nextSibling;
    place.remove();
    place = next;
  }
  old.append(...local);
}
