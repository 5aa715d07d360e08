// The judge's verdict on the item just labelled, with its evidence marked in the reply.

import { byId, el, fill } from "./dom.js";
import { chip } from "./questions.js";
import { typeset } from "./typeset.js";
import { percent, title } from "./words.js";

export function showRevealed(revealed, last) {
  const { model, preset, run, item, verdicts } = revealed;
  const evidence = verdicts.flatMap((verdict) => verdict.evidence);
  fill(byId("author"), [model && `Written by ${model}`, preset && `preset ${preset}`, `item ${item}`, `run ${run}`].filter(Boolean).join(" · "));
  fill(byId("revealed-body"),
    el("div.prose", { lang: last.language }, typeset(last.pieces, { evidence })),
    el("div.verdicts", last.answers.map(([rubric, choice]) => comparison(rubric, choice, revealed, last.rater))));
  byId("revealed").showModal();
  byId("revealed-body").scrollTop = 0;
  if (matchMedia("(min-width: 56rem)").matches) byId("revealed").querySelector("mark")?.scrollIntoView({ block: "nearest" });
}

function comparison(rubric, choice, revealed, rater) {
  const verdicts = revealed.verdicts.filter((verdict) => verdict.rubric === rubric);
  const labels = revealed.labels.filter((label) => label.rubric === rubric);
  const opinion = (who, said, ...more) => el("li", el("div", el("span", who), chip(said)), ...more);
  const note = (label) => label?.note && el("p", { dir: "auto" }, label.note);
  return el("section",
    el("h3.label", title(rubric)),
    el("p.outcome", headline(choice, verdicts)),
    el("ul",
      opinion("You", choice, note(labels.find((label) => label.rater === rater))),
      verdicts.map((verdict) => opinion(verdict.judge, verdict.outcome, ...reasons(verdict))),
      labels.filter((label) => label.rater !== rater).map((label) => opinion(label.rater, label.choice, note(label)))));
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
  return [
    rationale && el("p", { dir: "auto" }, rationale),
    findings.filter((finding) => !finding.ok).map((finding) => el("p.small", `${title(finding.kind)}: ${finding.text}`)),
    reason && el("p.small", title(reason)),
    sure && el("p.small", `${percent(outcome === "pass" ? p_pass : 1 - p_pass)} sure, by its own estimate`),
    unverified_quotes > 0 && el("p.small", "It also quoted words that are not in the reply."),
  ];
}
