// Maps keys and buttons to actions. A held key, a double click or a key with a modifier never gives an answer.

import { isOwner } from "./account.js";
import { byId, el, fill } from "./dom.js";

export const NUMBERED = 9; // questions that have a key of their own

const KEYS = [
  ["p", "pass", "Pass every question that is not marked"],
  [`1–${NUMBERED}`, null, "Mark that question as failed, or clear its mark"],
  ["f", "fail", "Fail the current question"],
  ["x", "not_applicable", "Not applicable"],
  ["u", "unsure", "Unsure, which never counts for the judge"],
  ["n", "note", "Write a note, before you answer"],
  ["a", "draft", "Add a rubric, from your note"],
  ["z", "undo", "Undo. Press it again to go further back"],
  ["r", "reveal", "Reveal the verdict on the last reply"],
  ["j", "down", "Next question"],
  ["k", "up", "Previous question"],
  ["c", "card", "Character card"],
  ["s", "secrets", "Secrets and facts"],
  ["b", "background", "Lore, notes and other background"],
  ["e", "earlier", "Earlier turns"],
  ["w", "raw", "The reply exactly as written"],
  ["d", "faults", "What is not a fault"],
  ["o", "options", "Name, queue and rubrics"],
  ["t", "theme", "Light or dark"],
  ["?", "help", "These keys"],
].filter(([, action]) => isOwner || action !== "draft");
const NO_DOUBLE_CLICK = ["pass", "fail", "not_applicable", "unsure", "undo"];
const IN_DIALOG = { revealed: { z: "undo", r: "close", Enter: "close" }, help: { "?": "close", Enter: "close" } };

const modified = (event) => event.ctrlKey || event.metaKey || event.altKey;

/** On a layout without Latin letters, the key's position is used. */
export function keyOf({ key, code }) {
  if (/^Digit\d$/.test(code)) return code.at(-1); // some layouts need Shift for a digit
  if (/^\P{ASCII}$/u.test(key) && /^\P{Script=Latin}$/u.test(key) && code.startsWith("Key")) return code.slice(3).toLowerCase();
  return key.length === 1 ? key.toLowerCase() : key;
}

const actionOf = (key) => (/^[1-9]$/.test(key) ? `mark${key}` : KEYS.find(([each]) => each === key)?.[1]);

export function listen(act, enabled) {
  fill(byId("key-list"), KEYS.map(([key, , meaning]) => el("div", el("dt", el("kbd", key.toUpperCase())), el("dd", meaning))));

  addEventListener("keydown", (event) => {
    if (!event.key || event.isComposing || event.keyCode === 229) return;
    const { target } = event;
    const key = keyOf(event);
    if (target === byId("note") && (key === "Escape" || (key === "Enter" && !event.shiftKey))) {
      event.preventDefault();
      return act("keep_note");
    }
    if (target.matches("input, textarea, select")) return;
    if (key === "Enter" && target.matches("button, a, summary")) {
      if (event.repeat) event.preventDefault();
      return;
    }
    if (modified(event) || (event.shiftKey && key !== "?") || !enabled()) return;
    const dialog = document.querySelector("dialog[open]");
    const action = dialog ? IN_DIALOG[dialog.id]?.[key] : key === "Escape" ? "dismiss" : actionOf(key);
    if (!action) return;
    event.preventDefault();
    if (!event.repeat) act(action);
  });

  addEventListener("click", (event) => {
    const action = event.target.closest("[data-do]")?.dataset.do;
    if (!action) return;
    // After a click, the space bar must scroll the story and not press the button again.
    if (event.detail && !event.target.closest("dialog")) byId("page").focus({ preventScroll: true });
    if (!NO_DOUBLE_CLICK.includes(action) || !(event.detail > 1 || modified(event) || event.shiftKey)) act(action);
  });
}
