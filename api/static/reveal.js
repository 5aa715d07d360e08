// The judge's verdict beside the raters' answers: after a reply is answered, or on a disagreement.

import { byId, el, fill } from "./dom.js";
import { chip } from "./questions.js";
import { typeset } from "./typeset.js";
import { percent, title } from "./words.js";

/** `record` is that of a `Sheet`. The judge's evidence is marked in its reply. */
export function showRevealed(revealed, { pieces, language, rater }, { undoable }) {
  const { model, preset, run, item, verdicts } = revealed;
  const evidence = verdicts.flatMap((verdict) => verdict.evidence);
  fill(byId("author"), [model && `Written by ${model}`, preset && `preset ${preset}`, `item ${item}`, `run ${run}`].filter(Boolean).join(" · "));
  fill(byId("revealed-body"), el("div.prose", { lang: language }, typeset(pieces, { evidence })), comparisons(revealed, rater));
  byId("change").hidden = !undoable;
  byId("revealed").showModal();
  byId("revealed-body").scrollTop = 0;
  if (matchMedia("(min-width: 56rem)").matches) byId("revealed").querySelector("mark")?.scrollIntoView({ block: "nearest" });
}

/** With nothing revealed, it clears the panel. */
export function showDisagreement(revealed, rater) {
  fill(byId("disagreement"), revealed && [
    comparisons(revealed, rater),
    el("button", { type: "button", "data-do": "reveal" }, "See the judge’s evidence", el("kbd", "R")),
  ]);
}

function comparisons(revealed, rater) {
  const rubrics = new Set(revealed.labels.map((label) => label.rubric));
  return el("div.verdicts", [...rubrics].map((rubric) => comparison(rubric, revealed, rater)));
}

function comparison(rubric, revealed, rater) {
  const verdicts = revealed.verdicts.filter((verdict) => verdict.rubric === rubric);
  const labels = revealed.labels.filter((label) => label.rubric === rubric);
  const own = labels.find((label) => label.rater === rater);
  const opinion = (who, said, ...more) => el("li", el("div", el("span", who), chip(said)), ...more);
  const answer = (who, { choice, note }) => opinion(who, choice, note && el("p", { dir: "auto" }, note));
  const split = ["pass", "fail"].every((choice) => labels.some((label) => label.choice === choice));
  return el("section",
    el("h3.label", title(rubric)),
    el("p.outcome", own ? headline(own.choice, verdicts) : "You have not answered this one.", split && " The raters differ."),
    el("ul",
      own && answer("You", own),
      verdicts.map((verdict) => opinion(verdict.judge, verdict.outcome, ...reasons(verdict))),
      labels.filter((label) => label !== own).map((label) => answer(label.rater, label))));
}

function headline(choice, verdicts) {
  const graded = verdicts.filter((verdict) => verdict.outcome !== "ungraded");
  if (!graded.length) return verdicts.length ? "The judge could not grade it." : "No judge has graded it yet.";
  if (choice === "unsure") return "You were unsure.";
  const agreeing = graded.filter((verdict) => verdict.outcome === choice).length;
  if (graded.length > 1) return `${agreeing} of ${graded.length} judges agree with you.`;
  return agreeing ? "The judge agrees with you." : "The judge disagrees with you.";
}

function reasons({ outcome, p_pass, reason, rationale, findings, unverified_quotes }) {
  const sure = p_pass !== null && (outcome === "pass" || outcome === "fail");
  const omitted = findings.filter((finding) => finding.kind === "missing_event"); // no fault, but worth knowing
  return [
    rationale && el("p", { dir: "auto" }, rationale),
    findings.filter((finding) => !finding.ok).map((finding) => el("p.small", `${title(finding.kind)}: ${finding.text}`)),
    omitted.map((finding) => el("p.small", { dir: "auto" }, `Left out of the summary: ${finding.text}`)),
    reason && !rationale && el("p.small", title(reason)),
    sure && el("p.small", `${percent(outcome === "pass" ? p_pass : 1 - p_pass)} sure, by its own estimate`),
    unverified_quotes > 0 && el("p.small", "It also quoted words that are not in the reply."),
  ];
}
