// Parts of a page that the service draws again while the page is open.

import { ask, pause } from "./connection.js";

const POLL_MS = 700;

/** Fills the element with the service's own HTML, and says whether what it shows has ended. */
export async function fillFrom(element, path) {
  const { html, ended } = await ask(path);
  if (!ended) element.innerHTML = html;
  return ended;
}

async function follow(element) {
  const ended = () => fillFrom(element, element.dataset.live).catch((problem) => !problem.retryable);
  do await pause(POLL_MS);
  while (!(await ended()));
  location.reload();
}

document.querySelectorAll("[data-live]").forEach(follow);
