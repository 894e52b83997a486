// While secrets are hidden the server knows only of the group on screen, so every request says which that is.

const shownGroup = () => document.querySelector("[data-group]")?.dataset.group ?? new URLSearchParams(location.search).get("group");

/** The address, with the group that the page shows. */
export function withGroup(address) {
  const url = new URL(address, location.href);
  const group = shownGroup();
  if (group && !url.searchParams.has("group")) url.searchParams.set("group", group);
  return url;
}

/** The same for a page's address. The default group is left out. */
export const pageWithGroup = (address) => (shownGroup() === "party" ? address : withGroup(address));

// While secrets are hidden there are no group tabs, so links keep the group that is shown.
addEventListener("click", ({ target }) => {
  const link = target.closest("a[href]:not([target], [download])");
  if (link && document.documentElement.dataset.secrets === "hidden") link.href = pageWithGroup(link.href);
});
