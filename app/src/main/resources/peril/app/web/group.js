// While secrets are hidden the server knows only of the group on screen, so every request says which that is.

const shownGroup = () => document.querySelector("[data-group]")?.dataset.group ?? new URLSearchParams(location.search).get("group");

/** The address, with the group that the page shows. */
export function withGroup(address) {
  const url = new URL(address, location.href);
  const group = shownGroup();
  if (group && !url.searchParams.has("group")) url.searchParams.set("group", group);
  return url;
}

/** The same for a page's address, where the party goes without saying. */
export const pageWithGroup = (address) => (shownGroup() === "party" ? address : withGroup(address));

// With no tabs to choose a group by, the other pages stay on this one.
addEventListener("click", ({ target }) => {
  const link = target.closest("a[href]:not([target], [download])");
  if (link && document.documentElement.dataset.secrets === "hidden") link.href = pageWithGroup(link.href);
});
