// Answers on their way to the service. Each stays in the browser's storage until the service has it.

import { signedInAs } from "./account.js";
import * as api from "./api.js";
import { button, byId, redraw } from "./dom.js";
import { notice, patiently } from "./notices.js";
import { unsent } from "./saved.js";
import { CHOICES, title } from "./words.js";

const RETRY_MS = 3000;

export const events = new EventTarget();

let sending = Promise.resolve();
let timer;
let sendError = null;

// Answers that were given under another token wait until that rater signs in again.
const mine = (entry) => !signedInAs || (entry.signedInAs ?? signedInAs) === signedInAs;
const entries = () => unsent.all().filter(mine).sort((a, b) => a.place - b.place);

export const holds = (ticket) => Boolean(unsent.get(ticket));

/** The tickets that are answered here, but still open in the service. */
export const tickets = (rater) =>
  entries().filter((entry) => entry.rater === rater && !entry.refused).map((entry) => entry.ticket);

export function add(ticket, rater, labels) {
  unsent.set(ticket, { ticket, rater, signedInAs, labels, place: (entries().at(-1)?.place ?? 0) + 1 });
  send();
}

/** Resolves once everything that is waiting has been tried. */
export function send() {
  sending = sending.then(sendInOrder);
  return sending;
}

async function sendInOrder() {
  clearTimeout(timer);
  sendError = null;
  for (let entry; (entry = entries().find((each) => !each.refused)); ) {
    try {
      await patiently(api.label(entry.labels));
      unsent.remove(entry.ticket);
      events.dispatchEvent(new Event("sent"));
    } catch (problem) {
      if (problem.retryable) {
        sendError = problem.message;
        timer = setTimeout(send, RETRY_MS);
        break;
      }
      // A refusal must not hold up the answers behind it.
      unsent.set(entry.ticket, { ...entry, refused: problem.message });
    }
  }
  show();
}

export function retry() {
  for (const entry of entries()) unsent.set(entry.ticket, { ...entry, refused: null });
  return send();
}

function discard(entry) {
  unsent.remove(entry.ticket);
  show();
}

function describe({ rubric, passed, answer, note }) {
  return `${title(rubric)}: ${CHOICES[answer ?? (passed ? "pass" : "fail")]}${note ? ` (“${note}”)` : ""}`;
}

function show() {
  const waiting = entries().filter((entry) => !entry.refused).length;
  redraw(byId("unsent"),
    sendError && notice("wait", `${waiting === 1 ? "1 answer is" : `${waiting} answers are`} not saved yet.`,
      `${sendError} Your work is kept in this browser and sent as soon as it can be.`, button("", retry, "Try now")),
    entries().filter((entry) => entry.refused).map((entry) =>
      notice("bad", "An answer was refused.", `${entry.refused} You said: ${entry.labels.map(describe).join("; ")}.`,
        button("", retry, "Try again"), button(".plain", () => discard(entry), "Discard"))));
}

addEventListener("online", send);
