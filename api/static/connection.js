// Calls the service, and says at the top of the page when it is slow to answer or cannot be reached.

import { call } from "./api.js";
import { byId, el, fill } from "./dom.js";

const SLOW_MS = 4000;
const RETRY_MS = 1000;

const state = { slow: 0, offline: false };

export const pause = (ms) => new Promise((resume) => setTimeout(resume, ms));

function show() {
  const words = state.offline
    ? ["Second Reader cannot be reached. If it was closed, start it again with ", el("code", "secondreader serve"), ". All that it had stored is safe."]
    : state.slow > 0 && "Still waiting for Second Reader to answer…";
  fill(byId("connection"), words && el("p", words));
}

async function waitForService() {
  state.offline = true;
  show();
  const answers = () => call("/health").then(() => true, (problem) => problem.status > 0);
  while (!(await answers())) await pause(RETRY_MS);
  state.offline = false;
  show();
}

/** As `call`. */
export async function ask(...request) {
  let slow = false;
  const timer = setTimeout(() => {
    slow = true;
    state.slow++;
    show();
  }, SLOW_MS);
  try {
    return await call(...request);
  } catch (problem) {
    if (!problem.status && !state.offline) waitForService();
    throw problem;
  } finally {
    clearTimeout(timer);
    if (slow) {
      state.slow--;
      show();
    }
  }
}
