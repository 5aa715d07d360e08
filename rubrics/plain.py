"""A rubric that is only a YAML file: one question, and the judge gives the verdict outright."""

from __future__ import annotations

from collections.abc import Mapping
from functools import partial

from ..datasets.records import Item
from ..judge.interface import VERDICT, VERDICT_OPTIONS, Answer, Question, Reader, Reply, Request, Unreadable
from .base import Grade, Rubric
from .estimates import plain

_READ = ("messages", "character", "examples", "secrets", "facts")  # the context that the embedded judge reads
_UNEXPLAINED = {
    "pass": "The judge found no fault.",
    "not_applicable": "The judge found that the rubric does not apply.",
    "fail": "The judge gave no reason.",
}


class PlainRubric(Rubric):
    estimate_logic = 2

    def ask(self, item: Item) -> Request | Grade:
        if why := self.why_not_applicable(item):
            return Grade.not_applicable(why)
        question = Question(VERDICT, self.definition.question, VERDICT_OPTIONS, needs_reason=("fail",))
        estimate = None if self.definition.chat_only else partial(self.estimate, item)
        return self.request(item, [question], estimate)

    def estimate(self, item: Item, reader: Reader) -> Reply:
        read = set(_READ) & set(self.definition.needs)
        if unread := [n for n in (*self.definition.needs, *self.definition.only_with) if n not in read]:
            message = f"The embedded judge does not read an item's `{unread[0]}`. Use a chat judge."
            raise Unreadable("unsupported", message)
        return plain.estimate(self.definition, item, reader)

    def combine(self, item: Item, answers: Mapping[str, Answer]) -> Grade:
        answer = answers[VERDICT]
        p_pass = answer.p("pass", "not_applicable")
        rationale = answer.rationale or _UNEXPLAINED[answer.choice]
        if answer.choice == "not_applicable":
            return Grade.not_applicable(rationale, p_pass)
        outcome = "pass" if answer.choice == "pass" else "fail"
        return Grade(outcome, p_pass, rationale, answer.quotes, signals={"answer": p_pass})
