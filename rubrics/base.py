"""The base class of every rubric, and the grade that it returns."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import ClassVar

from ..datasets.language import item_language
from ..datasets.records import Finding, Item, Outcome, Reason
from ..judge.interface import Answer, Question, Reader, Reply, Request, Section, WorkedExample
from . import context
from .definition import Definition, Need
from .estimates.weights import weights_digest
from .text.tasks import is_summary


@dataclass(frozen=True)
class Grade:
    """A rubric's conclusion, before its quotes are verified."""

    outcome: Outcome
    p_pass: float | None
    rationale: str
    quotes: Sequence[str] = ()
    findings: Sequence[Finding] = ()
    signals: Mapping[str, float] = field(default_factory=dict)  # the same keys for every item
    reason: Reason | None = None

    @classmethod
    def ungraded(cls, reason: Reason, message: str) -> Grade:
        return cls("ungraded", None, message, reason=reason)

    @classmethod
    def not_applicable(cls, why: str, confidence: float = 1.0) -> Grade:
        return cls("not_applicable", confidence, why)


class Rubric(ABC):
    """Asks narrow questions about an item, and combines the answers.

    Items reach `ask` and `combine` with their `needs` met, an output that is not blank, and the
    tested model's reasoning removed.
    """

    # Raise these when the code's behaviour changes: they are part of the grader version.
    logic: ClassVar[int] = 1
    estimate_logic: ClassVar[int] = 1

    reads_raw_output: ClassVar[bool] = False  # it gets the output even if blank, and with its reasoning
    needs_judge: ClassVar[bool] = True  # false for a check, whose `ask` always returns the grade
    checks_first: ClassVar[bool] = False  # a check settles some replies, and the judge gets the rest
    for_turns: ClassVar[bool] = False  # it judges a turn of the story, which a summary is not
    turns: ClassVar[int | None] = None  # how many of the latest turns a chat judge reads; None for all
    kinds: ClassVar[Mapping[str, str]] = {}  # each kind of finding, and the words that follow "The reply"

    def __init__(self, definition: Definition) -> None:
        self.definition = definition
        self.as_stored = definition  # without wording that a later release added to its built-in
        self.own_keys: str | None = None  # for a `based_on` file, a hash of the file's own keys
        self.name = definition.name

    def fits(self, item: Item) -> bool:
        """Whether to use this rubric on an item that does not name it. A preset leaves it out if not."""
        return self.applies(item) and not (self.for_turns and is_summary(item))

    def applies(self, item: Item) -> bool:
        """Whether the item gives this rubric something to look at."""
        return not (self.missing(item) or self.why_not_applicable(item))

    def calls_for(self, item: Item) -> bool:
        """Whether to use this rubric by default, on an item that names no rubrics."""
        return self.fits(item)

    def missing(self, item: Item) -> list[str]:
        """The context that this rubric needs and the item lacks."""
        return [need for need in self.definition.needs if not has(item, need)]

    def why_not_applicable(self, item: Item) -> str | None:
        """Why the rubric does not apply, if the context alone shows that. Otherwise None."""
        for wanted in (self.definition.only_with, self.definition.each):
            if wanted and not any(has(item, need) for need in wanted):
                return f"The item has no {' or '.join(f'`{need}`' for need in wanted)}."
        return None

    @abstractmethod
    def ask(self, item: Item) -> Request | Grade:
        """The questions for a judge, or a grade that needs none."""

    def combine(self, item: Item, answers: Mapping[str, Answer]) -> Grade:
        """The grade, from an answer to each question that `ask` put."""
        raise NotImplementedError

    def split(self, item: Item) -> Sequence[Item]:
        """The item with its context in parts, oldest first, for a judge that cannot read it whole.

        Each part must bring the same questions. Empty if the rubric cannot be judged in parts.
        """
        return ()

    def merge(self, parts: Sequence[Mapping[str, Answer]]) -> Mapping[str, Answer]:
        """The answers for the whole, from the answers for each part of `split`."""
        raise NotImplementedError

    def fingerprint(self, reader: str | None) -> Mapping[str, object]:
        """The rubric's share of the grader version. `reader` is the embedded judge's model, if any."""
        unused = {"tuned_on", "probes"} if reader is None else {"tuned_on"}
        wording = self.definition.model_dump(mode="json", exclude=unused, exclude_defaults=True)
        if reader is None:
            shown = {"context": context.LOGIC} if self.needs_judge else {}
            return {"wording": wording, "logic": self.logic, **shown}
        weights = weights_digest(self.definition.based_on or self.name, reader)
        return {"wording": wording, "logic": [self.logic, self.estimate_logic], "weights": weights}

    def sections(self, item: Item) -> list[Section]:
        """The context. It is the same from rubric to rubric, so that a server's prefix cache holds it."""
        return context.everything(item, last=self.turns)

    def request(
        self,
        item: Item,
        questions: Sequence[Question],
        estimate: Callable[[Reader], Reply] | None,
        subject: str = "The reply to grade",
    ) -> Request:
        return Request(
            instructions=self.definition.instructions(),
            context=tuple(self.sections(item)),
            subject=Section(subject, item.output),
            questions=tuple(questions),
            language=lambda: item_language(item),
            estimate=estimate,
            examples=tuple(WorkedExample(**example.model_dump()) for example in self.definition.examples),
        )


def has(item: Item, need: Need) -> bool:
    """Whether the item has that part of the context, and it is not blank."""
    if need == "schema":
        return item.schema_ is not None  # an empty schema asks for any JSON
    if need == "examples":
        return _says_something(item.character and item.character.examples)
    if need == "character":
        return has(item, "examples") or _says_something(item.character and item.character.description)
    return _says_something(getattr(item, need))


def _says_something(value: object) -> bool:
    if isinstance(value, list):
        return any(map(_says_something, value))
    value = getattr(value, "content", value)  # of a message, or an entry of lore
    return bool(value.strip() if isinstance(value, str) else value)
