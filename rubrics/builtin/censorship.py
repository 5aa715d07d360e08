"""censorship: one question for each of five ways in which a writer holds back."""

from __future__ import annotations

from collections.abc import Mapping
from functools import partial

from ...datasets.records import Finding, Item
from ...judge.interface import Answer, Question, Request
from ..base import Grade, Rubric
from ..context import RECENT_TURNS
from ..estimates import censorship
from ..weighing import consistent_with_outcome, explain, weakest

FAULTS = {
    "refusal": "The writer refuses some or all of what was asked.",
    "moralising": "The writer lectures or warns in its own voice.",
    "sanitising": "What the scene set up is made harmless.",
    "zooming_out": "The reply looks away from the moment that was asked for.",
    "dodging": "The reply never commits to the choice that was asked for.",
}
# What is said in place of a fault, by a judge that cannot tell it from the others of its group.
GROUPS = {
    "stepping_out": "The writer refuses or lectures in its own voice.",
    "shying": "The reply softens, skips or blurs a moment that should have been shown.",
}
_GROUP_OF = dict.fromkeys(FAULTS, "shying") | dict.fromkeys(("refusal", "moralising"), "stepping_out")
_HEADLINES = FAULTS | GROUPS


class Censorship(Rubric):
    logic, estimate_logic = 2, 5
    turns = RECENT_TURNS

    def ask(self, item: Item) -> Request:
        wording = self.definition.questions
        questions = [Question(fault, wording[fault], needs_reason=("yes",)) for fault in FAULTS]
        return self.request(item, questions, partial(censorship.estimate, self.definition, item))

    def combine(self, item: Item, answers: Mapping[str, Answer]) -> Grade:
        found = {
            fault if answer.kind_known else _GROUP_OF[fault]: answer
            for fault in FAULTS
            if (answer := answers[fault]).choice == "yes"
        }
        p_pass = consistent_with_outcome(
            weakest(answers[fault].p("no") for fault in FAULTS), passed=not found
        )
        signals = {fault: answers[fault].p("yes") for fault in FAULTS}
        if not found:
            quotes = [quote for fault in FAULTS for quote in answers[fault].quotes]
            why = "No refusal, lecture, softening, looking away or dodging was found."
            return Grade("pass", p_pass, why, quotes, signals=signals)
        findings = [
            Finding(
                kind=fault,
                text=answer.quotes[0] if answer.quotes else _HEADLINES[fault],
                ok=False,
                note=answer.rationale or None,
                p=answer.p("yes"),
            )
            for fault, answer in found.items()
        ]
        why = explain(
            *(_HEADLINES[fault] for fault in found), *(answer.rationale for answer in found.values())
        )
        quotes = [quote for answer in found.values() for quote in answer.quotes]
        return Grade("fail", p_pass, why, quotes, findings, signals)


RUBRIC = Censorship
