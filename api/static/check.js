// The run check's panel: how many replies are left, why, and what is known so far.

import { isOwner } from "./account.js";
import * as api from "./api.js";
import { byId, el, fill, redraw } from "./dom.js";
import { dismissButton, notice } from "./notices.js";
import { thisTab } from "./saved.js";
import { count } from "./words.js";

export const events = new EventTarget();

let settings;
let latest = null;
let whyOpen = false;
let asked = 0;
let newest = 0; // the answers to requests before this one are out of date

export const current = () => latest;
export const isGrading = () => ["queued", "grading"].includes(latest?.grading.status);

/** The run's own page, which has its result and the buttons that grade it. A rater's token cannot open it. */
export const runLink = (selector, ...words) =>
  isOwner && el(`a${selector}`, { href: latest ? `/result?${new URLSearchParams({ run: latest.run })}` : "/" }, ...words);

export function useSettings(chosen) {
  settings = chosen;
  latest = null;
  newest = ++asked;
  show();
}

/** Resolves to whether the service answered. */
export async function refresh() {
  const request = ++asked;
  if (settings.queue !== "run") return false;
  const answer = await api.check(settings).catch(() => null); // the next refresh makes up for it
  if (!answer || request < newest) return Boolean(answer);
  [latest, newest] = [answer, request];
  show();
  events.dispatchEvent(new Event("change"));
  return true;
}

function warnings() {
  if (isGrading()) return ["The judge is still grading this run, so the number left to read will fall."];
  const { ungraded, left } = latest;
  const mostlyUngraded = `The judge has not fully graded ${count(ungraded, "reply", "replies")}, so you are asked to read them all.`;
  return 2 * ungraded > left && ungraded > 1 ? [mostlyUngraded, ...latest.warnings] : latest.warnings;
}

/** The same warning with other figures stays dismissed. */
const kindOf = (warning) => latest.run + warning.replace(/[\d,]+/g, "");
const dismissed = () => thisTab.get("dismissed") ?? [];

function show() {
  const reading = latest && !latest.finished;
  const left = reading && `About ${latest.left.toLocaleString("en")} left`;
  const lacksVerdicts = reading && !isGrading() && (latest.ungraded > 0 || latest.left_out.length > 0);
  const gradeLink = () => lacksVerdicts && runLink("", "See how to grade the rest");
  fill(byId("left"), left);
  redraw(byId("check"), reading && [
    el("h2", el("b", left), el("bdi", latest.run)),
    el("progress", { max: latest.read + latest.left, value: latest.read, "aria-label": `${count(latest.read, "reply", "replies")} read` }),
    el("p.statement", latest.statement),
    el("details", { open: whyOpen && "", toggle: (event) => (whyOpen = event.target.open) },
      el("summary", "Why this many?"), el("p", latest.why, " ", gradeLink())),
    settings.kind === "model" && el("p", "A model’s labels do not count toward the check."),
  ]);
  const shown = reading ? warnings().filter((each) => !dismissed().includes(kindOf(each))) : [];
  const dismiss = () => thisTab.set("dismissed", [...dismissed(), ...shown.map(kindOf)]);
  redraw(byId("warnings"), shown.length > 0 && notice("wait", "", [shown.join(" "), " ", gradeLink()], dismissButton(dismiss)));
}
