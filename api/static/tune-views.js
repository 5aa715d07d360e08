// How an estimate, a result and a rubric's versions look.

import { button, el } from "./dom.js";
import { count, percent, sentence, title } from "./words.js";

const ORIGINS = { built_in: "Built in", file: "Your file", draft: "Drafted from a note", edited: "Edited by hand", tuned: "Retuned" };
const FIRST_MOVED = 5;

const leftOut = (unusable) => {
  const causes = Object.entries(unusable).map(([cause, n]) => `${n} ${title(cause).toLowerCase()}`);
  return causes.length ? `Left out: ${causes.join(", ")}.` : "";
};

export const spending = ({ calls, dollars }) => (calls ? count(calls, "call") + (dollars ? `, $${dollars.toFixed(2)}` : "") : "");

export function estimateView(estimate) {
  const { labels, failures, ungraded, verdicts, reflections, needed } = estimate;
  const calls = [
    ungraded > 0 && `${count(ungraded, "verdict")} to grade the labelled replies.`,
    reflections > 0 && `${count(reflections, "call")} to ${estimate.reflector} for new wording.`,
    verdicts > 0 && `${count(verdicts, "verdict")} to test the result.`,
  ].filter(Boolean);
  const spent = estimate.spends_labels ? "A version that learns from them needs new labels to earn a certificate." : "They will still count toward a certificate.";
  const facts = {
    Labels: `You have labelled ${count(labels, "reply", "replies")}, and failed ${failures}. ${spent} ${leftOut(estimate.unusable)}`,
    Calls: !needed && (calls.join(" ") || "None, because every labelled reply is already graded."),
    Certificate: estimate.certificate ? "This version has one, and a new version starts with none. Rolling back restores it." : "This version has none to lose.",
  };
  const review = `/review?${new URLSearchParams({ rubric: estimate.rubric, queue: "audit" })}`;
  return [
    el("dl.facts", Object.entries(facts).flatMap(([name, text]) => text && [el("dt", name), el("dd", text)])),
    needed && el("p.note", needed.split("`").map((text, n) => (n % 2 ? el("code", text) : text)), " ", el("a", { href: review }, "Label more")),
  ];
}

const learntView = ({ learnt, accepted }) => learnt && el("p.words", el("b", accepted ? "Learnt: " : "Proposed: "), learnt);

export function resultView(job, { undo } = {}) {
  const { result } = job;
  const card = (tone, heading, ...rest) => el(`div.card.verdict.${tone}`, el("p.sentence", heading), ...rest);
  const unchanged = "The active version is unchanged, and starting again pays for no verdict twice.";
  if (job.status === "cancelled") return card("faint", "It was cancelled.", el("p", unchanged));
  if (!result) return card("manual", "It stopped before it had a result.", el("p.words", sentence(job.message ?? "No cause was given")), el("p", unchanged));
  let heading = job.edit ? "That is the wording already in use." : "No better version was found.";
  if (result.candidate) heading = `Version ${result.candidate} ${result.accepted ? "did better, and was made active" : "was kept, but not made active"}.`;
  const notes = [...result.notes, leftOut(result.unusable), job.calls > 0 && `It took ${spending(job)}.`].filter(Boolean);
  const lineOnly = result.changed.join() === "strictness";
  return card(
    result.accepted ? "replace" : "need_labels",
    heading,
    learntView(result),
    el("p", result.why),
    result.accepted && el("p", lineOnly ? "Your labels still count toward a certificate. The stored verdicts now follow the new strictness, except imported or revoked ones." : "It has learnt from your labels, so only new ones can show whether to trust it."),
    notes.length > 0 && el("ul.quiet", notes.map((note) => el("li", note))),
    result.accepted && undo && el("div.actions", button(".button", undo, "Undo")),
  );
}

export function versionsView(listed, shown, { show, rollBack }) {
  const cell = (label, ...children) => el("td", { "data-label": label }, ...children);
  const row = ({ number, active, origin, parent, created_at: made, figures }) =>
    el(
      number === shown ? "tr.open" : "tr",
      el("th", { scope: "row" }, button(".button", () => show(number), `Version ${number}`), " ", active && el("span.decision.replace", "Active")),
      cell("Origin", ORIGINS[origin], parent && ` from ${parent}`),
      cell("Made", new Date(made).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" })),
      cell("Balanced accuracy", figures ? `${percent(figures.before)} to ${percent(figures.after)}` : "Not tried", figures && figures.judge !== listed.judge && ` with ${figures.judge}`),
    );
  const headings = ["Version", "Origin", "Made", "Balanced accuracy"].map((text) => el("th", { scope: "col" }, text));
  return [
    el("table.wide", el("thead", el("tr", headings)), el("tbody", listed.versions.toReversed().map(row))),
    listed.can_roll_back && el("div.actions", button(".button", rollBack, "Roll back to the one active before")),
  ];
}

export function versionView(version, { activate, download }) {
  const { figures, held_back: heldBack } = version;
  return el(
    "article.card",
    el("h3.section", `Version ${version.number}`),
    figures && [learntView(figures), el("p", figures.why)],
    el(
      "div.actions",
      !version.active && button(".button.primary", activate, "Activate"),
      button(".button", download, "Export as YAML"),
    ),
    version.diff && [el("h4.panel", `Changes from version ${version.parent}`), el("div.diff", { tabindex: 0 }, version.diff.split("\n").map(diffLine))],
    figures && [movedView("Now wrong", "miss", version.broken, figures.broken), movedView("Now right", "replace", version.fixed, figures.fixed)],
    heldBack > 0 && el("p.note", `${count(heldBack, "reply", "replies")} whose verdict changed ${heldBack === 1 ? "is" : "are"} held back, so that you can still read ${heldBack === 1 ? "it" : "them"} blind.`),
  );
}

function diffLine(line) {
  if (line.startsWith("@@")) return el("span.quiet", "⋯");
  return el({ "+": "ins", "-": "del" }[line[0]] ?? "span", line);
}

function movedView(heading, tone, items, total) {
  const one = ({ item, passed, output, notes }) =>
    el(
      `div.moved.${tone}`,
      el("p.quiet.small", el("bdi", item), `, labelled ${passed ? "a pass" : "a failure"}`),
      el("p.story", { dir: "auto" }, output),
      notes.map((note) => el("p.small.words", `Note: ${note}`)),
    );
  const rest = items.slice(FIRST_MOVED);
  return items.length > 0 && el(
    "div",
    el("h4.panel", `${heading}: ${items.length < total ? `${items.length} of ` : ""}${count(total, "reply", "replies")}`),
    items.slice(0, FIRST_MOVED).map(one),
    rest.length > 0 && el("details", el("summary", `${rest.length} more`), rest.map(one)),
  );
}
