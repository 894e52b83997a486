// The Campaigns page.
import "./secrets.js";
import "./forms.js";

addEventListener("sent", ({ target }) => {
  if (target.id !== "quit") return;
  document.querySelectorAll(".campaigns, nav").forEach((part) => (part.hidden = true));
  document.getElementById("stopped").hidden = false;
});

// A page that Back brings out of the browser's memory would list an open campaign that is no longer so.
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
