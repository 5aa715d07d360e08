// What the page says in place of a reply: what is happening, and what to do next.

import { isOwner } from "./account.js";
import * as check from "./check.js";
import { button, byId, el, redraw } from "./dom.js";
import * as progress from "./progress.js";
import { QUEUES, count, listed, sentence, title } from "./words.js";

const DONE = {
  run: ["Nothing for you to read just now", "You have answered all that this run’s check can ask you. It needs a person’s answers to finish."],
  audit: ["The audit has nothing for you", "You have read all that it asks for. New replies will appear here as they are imported."],
  uncovered: ["Nothing needs a reader", "Every reply here has been read, or has a verdict that you can trust."],
  disagreements: ["No disagreements to settle", "A reply appears here when the raters disagree with the judge, or are evenly split."],
};

const optionsButton = (words) => el("button", { type: "button", "data-do": "options" }, words);

function draw(heading, paragraphs, ...ways) {
  const text = paragraphs.filter(Boolean).map((each) => (each instanceof Node ? each : el("p", each)));
  redraw(byId("empty"), el("h2", heading), text, el("div.ways", ways));
}

export function showEmpty(settings, choose) {
  if (check.current()?.finished) return showChecked(check.current());
  if (progress.current()?.runs.length === 0) return showNoRuns();
  const { queue, rubrics, run } = settings;
  const rows = progress.current()?.rubrics.filter((row) => !rubrics.length || rubrics.includes(row.rubric));
  if (!rows) return draw("Looking for replies to read…", []);
  const others = Object.keys(QUEUES).filter((other) => other !== queue && rows.some((row) => row.waiting[other]));
  const narrowed = rubrics.length > 0 || (run && queue !== "audit");
  const [heading, why] = rubrics.length > 0 && rows.length === 0
    ? [`No replies to read for ${listed(rubrics.map((name) => `“${title(name)}”`))}`, "A reply is offered only for the rubrics that its run was graded on. Grade a run on this one, or check the rubric’s name."]
    : DONE[queue];
  draw(heading, [why],
    others.map((other) => button("", () => choose({ ...settings, queue: other }), `Read “${QUEUES[other].name}”`)),
    narrowed && button("", () => choose({ ...settings, rubrics: [], run: "" }), "Look in all rubrics and runs"),
    isOwner ? el("a", { href: "/" }, "See the report") : optionsButton("Review something else"));
}

function showNoRuns() {
  const next = isOwner
    ? "Import a chat or a file of replies. Once the judge has graded them, you read a sample of them here."
    : "Whoever gave you your token has not imported any replies yet. They will appear here by themselves.";
  draw("Nothing to read yet", [next], isOwner && el("a.main", { href: "/upload" }, "Import your replies"));
}

function showChecked({ run, statement, warnings, left_out: leftOut }) {
  const except = leftOut.length > 0 && `, except on ${leftOut.length > 2 ? count(leftOut.length, "rubric") : listed(leftOut.map((name) => `“${title(name)}”`))}`;
  draw(`You have read enough${except || ""}`,
    [[el("bdi", run), `: ${statement}`], ...warnings, !isOwner && "Whoever gave you your token can now see the result."],
    check.runLink(".main", "See the result", el("kbd", "Enter")), optionsButton("Review something else"));
  if (document.activeElement.matches("body, #page")) byId("empty").querySelector("a.main")?.focus();
}

export function showGrading(readNow) {
  const { run, grading: { done, total } } = check.current();
  draw("The judge is still grading",
    [
      total ? [`It has given ${done.toLocaleString("en")} of ${count(total, "verdict")} on `, el("bdi", run), "."] : "It is about to start.",
      el("progress", { "aria-label": "Grading", ...(total && { max: total, value: done }) }),
      "Your first reply will appear here when it has finished. You can start sooner, but may then read more than you need to.",
    ],
    button("", readNow, "Start reading now"), check.runLink("", "Follow the grading"));
}

export function showFailure(problem, retry) {
  if (problem.status) {
    return draw("The next reply could not be fetched", [sentence(problem.message)], button("", retry, "Try again"), optionsButton("Change what to review"));
  }
  draw("Second Reader cannot be reached",
    ["It may have been closed, or this device may be offline. Your answers are safe, and this page will carry on by itself once Second Reader is back."],
    button("", retry, "Try again"));
}
