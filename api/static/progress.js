// How far each rubric is from a decision, and notices of certificates granted and revoked.
//
// A forecast that jumps would hint at the verdict on the item just labelled, which can still be undone.
// So while there is such an item, forecasts are shown as they stood before it.

import * as api from "./api.js";
import { byId, el, fill } from "./dom.js";
import { notify } from "./notices.js";
import { saved, thisTab } from "./saved.js";
import { count, listed, percent, sentence, title } from "./words.js";

const PAUSE_MS = 400;
const DECISIONS = { replace: "Certified", assist: "Certified in part", need_labels: "Needs labels", manual: "Keep reading" };

export const events = new EventTarget();

let settings;
let latest = null;
let before = thisTab.get("before"); // null when there is nothing to hold back
let generation = 0; // raised to discard the answers to requests that are under way
let asking = false;
let again = false;
let onPage = [];
let othersOpen = false;

const certified = (row) => row?.decision === "replace" || row?.decision === "assist";
const whyLost = (row) => `${sentence(row.revoked)} ${row.changed_answer ?? ""}`.trim();

/** The latest progress, without anything that would give the last verdict away. */
export function current() {
  if (!latest || !before) return latest;
  const rubrics = latest.rubrics.map((row) => {
    const old = before.rubrics.find((each) => each.rubric === row.rubric && each.judge === row.judge);
    const waiting = { ...row.waiting, disagreements: old?.waiting.disagreements };
    if (certified(row)) return { ...row, waiting };
    const usable = old && !certified(old);
    const decision = usable ? old.decision : "need_labels";
    return { ...row, waiting, decision, labels_needed: usable ? old.labels_needed : null };
  });
  return { ...latest, rubrics };
}

function setBefore(value) {
  before = value;
  thisTab.set("before", value);
}

/** Call before a label is sent. */
export const freezeForecast = () => setBefore(latest ?? { rubrics: [] });

export function unfreezeForecast() {
  setBefore(null);
  show();
}

/** Call after an undo: progress that included the undone label must never be shown. */
export function discardLatest() {
  latest = current();
  generation++;
  refresh();
}

/** The rubrics being answered come first, and the rest fold away. */
export function showFirst(names) {
  onPage = names;
  show();
}

export function useSettings(chosen) {
  settings = chosen;
  generation++;
  refresh();
}

export async function refresh() {
  again = true;
  if (asking) return;
  asking = true;
  while (again) {
    again = false;
    const asked = generation;
    const answer = await api.progress(settings).catch(() => null); // the next refresh makes up for it
    if (answer && asked === generation) {
      latest = answer;
      announce();
      show();
    }
    await new Promise((resume) => setTimeout(resume, PAUSE_MS));
  }
  asking = false;
}

function announce() {
  const known = new Map(saved.get("decisions"));
  for (const row of latest.rubrics) {
    const key = JSON.stringify([row.rubric, row.judge]);
    const was = known.get(key);
    const now = certified(row) ? row.decision : row.revoked ? "revoked" : "none";
    known.set(key, now);
    if (now === was || (!was && now !== "revoked") || (now === "none" && was === "revoked")) continue;
    const name = title(row.rubric);
    const [tone, headline, detail] = certified(row)
      ? ["good", `${name}: certificate granted.`, row.summary && sentence(row.summary)]
      : row.revoked
        ? ["bad", `${name}: the judge has lost its certificate.`, `${whyLost(row)} Go back to reading these yourself.`]
        : ["wait", `${name}: the certificate no longer applies.`, "Go back to reading these yourself."];
    [...byId("news").children].find((node) => node.dataset.about === key)?.remove();
    notify(tone, headline, detail).dataset.about = key;
  }
  saved.set("decisions", [...known]);
}

function progressText(row) {
  if (!row.judge) return "Nothing is graded yet. Your answers will count once it is.";
  if (certified(row)) {
    const due = row.audit_due ? `To keep the certificate, audit ${count(row.audit_due, "more reply", "more replies")}.` : "The audit is up to date.";
    return `That saves ${percent(row.review_saved)} of your reading. ${due}`;
  }
  const audited = `${count(row.audited, "answer counts", "answers count")} so far`;
  if (row.decision === "manual") return `${audited}. More are unlikely to earn this judge a certificate.`;
  if (!row.labels_needed) return `${audited}.`;
  const short = row.labels_needed > row.waiting.audit ? ` The audit has only ${row.waiting.audit.toLocaleString("en")} left, so it needs new replies too.` : "";
  return `${audited}, with about ${row.labels_needed.toLocaleString("en")} to go.${short}`;
}

/** The audit queue never ends, so a certified rubric links to the queue that needs the rater now. */
function nextQueueLink(row) {
  const queue = row.audit_due ? "audit" : "uncovered";
  if (!certified(row) || queue === settings.queue) return null;
  const words = row.audit_due ? "Audit first" : "Read only what is not covered";
  return el("p", el("a", { href: `/review?${new URLSearchParams({ queue, rubric: row.rubric })}` }, words));
}

function entry(row) {
  const revoked = row.revoked && !certified(row);
  const forecast = row.judge && row.decision === "need_labels" && row.labels_needed;
  return el("li",
    el("div", el("span", title(row.rubric)),
      el(`span.decision.${revoked ? "manual" : row.decision}`, revoked ? "Certificate lost" : DECISIONS[row.decision])),
    forecast && el("progress", { max: row.audited + row.labels_needed, value: row.audited, "aria-hidden": "true" }),
    revoked && el("p", whyLost(row)),
    certified(row) && el("p.statement", row.summary),
    el("p", progressText(row), row.not_counted.map((reason) => ` ${reason}`)),
    row.uncovered.length > 0 && el("p", `${row.waiting.uncovered.toLocaleString("en")} left to read: ${listed(row.uncovered)}.`),
    nextQueueLink(row));
}

function show() {
  if (!latest) return;
  const rows = current().rubrics.filter((row) => !settings.rubrics.length || settings.rubrics.includes(row.rubric));
  const others = rows.filter((row) => onPage.length && !onPage.includes(row.rubric) && !row.revoked && !certified(row));
  const toggle = (event) => (othersOpen = event.target.open);
  const focused = byId("standing").contains(document.activeElement);
  fill(byId("standing"), rows.length > 0 && settings.queue !== "run" && [
    el("h2.label", "Can you trust the judge?", latest.labelled > 0 && el("span", `${count(latest.labelled, "reply", "replies")} read`)),
    settings.kind === "model" && el("p", "A model’s labels do not move these."),
    el("ul", rows.filter((row) => !others.includes(row)).map(entry)),
    others.length > 0 && el("details", { open: othersOpen && "", toggle },
      el("summary", count(others.length, "other rubric")), el("ul", others.map(entry))),
  ]);
  if (focused) byId("standing").querySelector("summary")?.focus({ preventScroll: true });
  events.dispatchEvent(new Event("change"));
}
