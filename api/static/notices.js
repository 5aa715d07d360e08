// The notices along the top of the review page.

import { button, byId, el, fill, redraw } from "./dom.js";
import { slowCallWatcher } from "./slow.js";

export const notice = (tone, headline, detail, ...controls) =>
  el(`div.notice.${tone}`, el("p", headline && el("strong", `${headline} `), detail), controls);

export function dismissButton(dismiss) {
  return button(".plain", (event) => {
    event.target.closest(".notice").remove();
    dismiss?.();
    byId("page").focus({ preventScroll: true });
  }, "Dismiss");
}

/** It stays until it is dismissed. */
export const notify = (...parts) => byId("news").appendChild(notice(...parts, dismissButton()));

/** About what the rater has just done. The next hint replaces it, and one with no words clears it. */
export const hint = (headline, detail) => fill(byId("hint"), headline && notice("wait", headline, detail, dismissButton()));

/** Waits for a call to the service, and says so if that takes long. */
export const patiently = slowCallWatcher((slow) => {
  redraw(byId("slow"), slow && notice("wait", "Second Reader is slow to answer.",
    "Your answers are safe in this browser, and the page carries on as soon as it can.",
    button("", () => location.reload(), "Reload")));
});

new ResizeObserver(() => {
  document.documentElement.style.setProperty("--notices", `${byId("notices").offsetHeight}px`);
}).observe(byId("notices"));
