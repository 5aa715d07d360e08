// What every page but the review page does.

import "./account.js";
import "./actions.js";
import "./emphasis.js";
import "./live.js";

// The first click may already have put another button under the pointer.
addEventListener("click", (event) => {
  if (event.detail < 2 || !event.target.closest("button")) return;
  event.preventDefault();
  event.stopPropagation();
}, { capture: true });

// A page that comes back from the browser's history would show an old state.
addEventListener("pageshow", (event) => event.persisted && location.reload());
