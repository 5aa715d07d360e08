"""Does a summary say only what its source says?

Each claim is checked on its own, and one unsupported claim fails the summary. Missing key events are
reported, and fail nothing.
"""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from functools import partial

from ...datasets.records import Finding, Item
from ...judge.interface import Answer, Question, Request, Section
from .. import context
from ..base import Grade, Rubric
from ..estimates.summary_faithfulness import COVERAGE, claim_key, estimate
from ..parts import halved
from ..text.passages import claims
from ..text.tasks import asks_for_summary, summary_asked_for

FINE = ("supported", "no_claim")
FAULTS = {
    "contradicted": "The source says otherwise.",
    "partly": "Some of this is not in the source.",
    "absent": "This is not in the source.",
}
_SCATTERED = "scattered"  # several parts each support some of a claim, and none all of it


class SummaryFaithfulness(Rubric):
    logic, estimate_logic = 4, 5

    def missing(self, item: Item) -> list[str]:
        """A request for a summary is not its source."""
        source = any(each.content.strip() and not _only_asks(each.content) for each in item.messages)
        return super().missing(item) or ([] if source else ["messages"])

    def applies(self, item: Item) -> bool:
        return not self.missing(item) and summary_asked_for(item)

    def ask(self, item: Item) -> Request:
        wording = self.definition.questions
        asked = partial(Question, options=(*FINE, *FAULTS), about_subject=True, needs_reason=tuple(FAULTS))
        questions = [
            asked(claim_key(n), wording["claim"], about=claim) for n, claim in enumerate(claims(item.output))
        ]
        questions.append(
            Question(COVERAGE, wording["coverage"], ("complete", "incomplete"), needs_reason=("incomplete",))
        )
        return self.request(item, questions, partial(estimate, item), "The summary")

    def sections(self, item: Item) -> list[Section]:
        """Only what counts as the source. An outline or a promise tells of what has not happened yet."""
        title = (
            "One part of the source; the rest is read separately"
            if isinstance(item, context.ItemPart)
            else "The source"
        )
        facts = [Section("Established facts", "\n".join(item.facts))] if item.facts else []
        known = [*context.card(item), *context.lore(item), *facts, *context.notes(item)]
        return [*known, Section(title, context.transcript(item, item.messages))]

    def combine(self, item: Item, answers: Mapping[str, Answer]) -> Grade:
        checked = [(claim, answers[claim_key(n)]) for n, claim in enumerate(claims(item.output))]
        # A summary is as good as its weakest claim. A product would fail any long one on doubt alone.
        p_pass = min(answer.p(*FINE) for _, answer in checked)
        checked = [(claim, answer) for claim, answer in checked if answer.choice != "no_claim"]
        if not checked:
            return Grade.not_applicable("The text asserts nothing about the source.", p_pass)
        scattered = [claim for claim, answer in checked if answer.choice == _SCATTERED]
        findings = [_finding(claim, answer) for claim, answer in checked if claim not in scattered]
        faults = [finding for finding in findings if not finding.ok]
        if scattered and not faults:
            why = (
                f"The source was read in parts, and no one part bears out all of “{scattered[0]}”"
                " Use a judge that can read it whole."
            )
            return Grade.ungraded("too_long", why)
        missing = _missing_events(answers[COVERAGE])
        if faults:
            named = " ".join(f"“{fault.text}” {fault.note}" for fault in faults)
            rationale = f"Not borne out by the source: {len(faults)} of {len(checked)} claims. {named}"
        else:
            rationale = f"Borne out by the source: {len(checked)} of {len(checked)} claims."
        return Grade(
            "fail" if faults else "pass",
            min(p_pass, 0.499) if faults else p_pass,
            rationale,
            quotes=[fault.text for fault in faults],
            findings=[*findings, *missing],
            signals={
                "weakest_claim": p_pass,
                "claims": len(checked),
                "unsupported_share": len(faults) / len(checked),
                "missing_events": len(missing),
            },
        )

    def split(self, item: Item) -> Sequence[Item]:
        return halved(item)

    def merge(self, parts: Sequence[Mapping[str, Answer]]) -> Mapping[str, Answer]:
        merged = {key: _across([part[key] for part in parts]) for key in parts[0] if key != COVERAGE}
        gaps = [part[COVERAGE] for part in parts if part[COVERAGE].choice == "incomplete"]
        events = "\n".join(gap.rationale for gap in gaps)
        coverage = Answer("incomplete", max(gap.confidence for gap in gaps), (), events) if gaps else None
        return {**merged, COVERAGE: coverage or parts[-1][COVERAGE]}


def _only_asks(text: str) -> bool:
    """Whether the text is only a short request for a summary, with no source after it."""
    request = text.strip().rstrip(".!?:")
    return len(request) < 200 and not re.search(r'[.!?:\n"“]', request) and asks_for_summary(text)


def _across(answers: Sequence[Answer]) -> Answer:
    """Merges one claim's answers from each part of the source. The latest definite answer wins."""
    if decided := [answer for answer in answers if answer.choice in ("supported", "contradicted")]:
        return decided[-1]
    partly = [answer for answer in answers if answer.choice == "partly"]
    if len(partly) > 1:
        return Answer(_SCATTERED, 0.5)
    absent = [answer for answer in answers if answer.choice == "absent"]
    return min(partly or absent or answers, key=lambda answer: answer.confidence)


def _finding(claim: str, answer: Answer) -> Finding:
    if answer.choice in FINE:
        return Finding(kind="supported_claim", text=claim, note=answer.rationale or None, p=answer.p(*FINE))
    note = answer.rationale or FAULTS[answer.choice]
    return Finding(kind="unsupported_claim", text=claim, ok=False, note=note, p=answer.p(*FAULTS))


def _missing_events(answer: Answer) -> list[Finding]:
    if answer.choice != "incomplete":
        return []
    lines = (re.sub(r"^\s*(?:[-*•]|\d+[.)])\s+", "", line).strip() for line in answer.rationale.splitlines())
    events = list(dict.fromkeys(filter(None, lines))) or ["The judge did not say what is missing."]
    return [Finding(kind="missing_event", text=event, p=answer.p("incomplete")) for event in events]


RUBRIC = SummaryFaithfulness
