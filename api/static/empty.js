// What the page says when there is nothing to read.

import { isOwner } from "./account.js";
import { button, byId, el, fill } from "./dom.js";
import { QUEUES } from "./words.js";

const DONE = {
  run: ["Nothing for you to read just now", "The check is not finished, but you have answered all that it can ask you."],
  audit: ["The audit has nothing for you", "You have read all that it asks for now. New items appear here as they arrive."],
  uncovered: ["Nothing needs a reader", "Everything here is either labelled or covered by a certificate or a finished check."],
  disagreements: ["No disagreements to settle", "They appear here when a label and a verdict, or two raters, differ."],
};

function draw(...children) {
  const fresh = el("div", ...children);
  // Redrawing would take the focus from its buttons.
  if (fresh.textContent !== byId("empty").textContent) fill(byId("empty"), [...fresh.childNodes]);
}

function showChecked({ run, statement, warnings }) {
  draw(el("h2", "You have read enough"), el("p", el("bdi", run), `: ${statement}`), warnings.map((each) => el("p", each)),
    el("div.ways",
      isOwner && el("a.main", { href: `/result?${new URLSearchParams({ run })}` }, "See the result", el("kbd", "Enter")),
      el("button", { type: "button", "data-do": "options" }, "Review something else")));
  if (document.activeElement.matches("body, #page")) byId("empty").querySelector("a.main")?.focus();
}

export function showEmpty(settings, progress, check, choose) {
  if (check?.finished) return showChecked(check);
  if (!progress) return draw(el("h2", "Nothing to read just now"));
  if (!progress.runs.length) {
    return draw(el("h2", "Nothing to read yet"),
      el("p", "Bring in some replies, and they will appear here. You can start reading before any judge is trusted."),
      el("pre", "secondreader grade results.jsonl"),
      el("p", "Or try the bundled sample:"),
      el("pre", "secondreader demo"));
  }
  const { queue, rubrics, run } = settings;
  const rows = progress.rubrics.filter((row) => !rubrics.length || rubrics.includes(row.rubric));
  const others = Object.keys(QUEUES).filter((other) => other !== queue && rows.some((row) => row.waiting[other]));
  const narrowed = rubrics.length > 0 || (run && queue !== "audit");
  draw(el("h2", DONE[queue][0]), el("p", DONE[queue][1]),
    el("div.ways",
      others.map((other) => button("", () => choose({ ...settings, queue: other }), `Read “${QUEUES[other].name}”`)),
      narrowed && button("", () => choose({ ...settings, rubrics: [], run: "" }), "Look in all rubrics and runs"),
      el("a", { href: "/" }, "See the report")));
}

export function showFailure(problem, retry) {
  draw(el("h2", "The next item could not be fetched"), el("p", problem.message),
    el("div.ways", button("", retry, "Try again"), el("button", { type: "button", "data-do": "options" }, "Change what to review")));
}
