// Calls the service, and says at the top of the page when it is slow to answer or cannot be reached.

import { call } from "./api.js";
import { byId, el, redraw } from "./dom.js";
import { slowCallWatcher } from "./slow.js";

const RETRY_MS = 1000;

const state = { slow: false, offline: false };

export const pause = (ms) => new Promise((resume) => setTimeout(resume, ms));

function show() {
  const words = state.offline
    ? ["Second Reader cannot be reached. If it was closed, start it again with ", el("code", "secondreader serve"), ". All that it had stored is safe."]
    : state.slow && "Still waiting for Second Reader to answer…";
  redraw(byId("connection"), words && el("p", words));
}

async function waitForService() {
  state.offline = true;
  show();
  const answers = () => call("/health").then(() => true, (problem) => problem.status > 0);
  while (!(await answers())) await pause(RETRY_MS);
  state.offline = false;
  show();
}

const patiently = slowCallWatcher((slow) => {
  state.slow = slow;
  show();
});

/** As `call`. */
export const ask = (...request) =>
  patiently(call(...request)).catch((problem) => {
    if (!problem.status && !state.offline) waitForService();
    throw problem;
  });
