"""A rubric that is only a YAML file: one question, and the judge gives the verdict outright."""

from __future__ import annotations

from collections.abc import Mapping
from functools import partial

from ..datasets.records import Item
from ..judge.interface import (
    VERDICT,
    VERDICT_OPTIONS,
    Answer,
    Question,
    Reader,
    Reply,
    Request,
    Section,
    Unreadable,
)
from . import context
from .base import Grade, Rubric
from .estimates import plain

_READ = ("messages", "character", "examples", "secrets", "facts")  # the context that the embedded judge reads


class PlainRubric(Rubric):
    def ask(self, item: Item) -> Request | Grade:
        if why := self.why_not_applicable(item):
            return Grade.not_applicable(why)
        question = Question(VERDICT, self.definition.question, VERDICT_OPTIONS)
        estimate = None if self.definition.chat_only else partial(self.estimate, item)
        return self.request(item, self.sections(item), [question], estimate)

    def sections(self, item: Item) -> list[Section]:
        return context.everything(item)

    def estimate(self, item: Item, reader: Reader) -> Reply:
        read = set(_READ) & set(self.definition.needs)
        if unread := [n for n in (*self.definition.needs, *self.definition.only_with) if n not in read]:
            message = f"The embedded judge does not read an item's `{unread[0]}`. Use a chat judge."
            raise Unreadable("unsupported", message)
        return plain.estimate(self.definition, item, reader)

    def combine(self, item: Item, answers: Mapping[str, Answer]) -> Grade:
        answer = answers[VERDICT]
        p_pass = answer.p("pass", "not_applicable")
        rationale = answer.rationale or "The judge gave no reason."
        if answer.choice == "not_applicable":
            return Grade.not_applicable(rationale, p_pass)
        outcome = "pass" if answer.choice == "pass" else "fail"
        return Grade(outcome, p_pass, rationale, answer.quotes, signals={"answer": p_pass})
