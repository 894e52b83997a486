// While secrets are hidden the server knows only of the group on screen, so every request says which that is.

/** The address, with the group that the page shows. */
export function withGroup(address) {
  const url = new URL(address, location.href);
  const group = document.querySelector("[data-group]")?.dataset.group;
  if (group && !url.searchParams.has("group")) url.searchParams.set("group", group);
  return url;
}
