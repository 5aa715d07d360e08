"""The inputs and the result of a retune."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Protocol

from ...datasets.errors import SetupError
from ...datasets.records import Item, Verdict
from ...rubrics import catalogue
from ...rubrics.adjusting import by_the_judge
from ...rubrics.definition import Definition
from ...rubrics.plain import PlainRubric
from ...store.versions import Part, VersionComparison

MOST_TESTED = 200  # more would cost calls and seldom change the decision


class NoUsableWording(SetupError):
    """All of the reflector's proposals were rejected."""


@dataclass(frozen=True)
class LabelledItem:
    item: Item
    content: str  # unique among those given
    group: str  # no split divides a group: a case, or one roll if the claim is `these_cases`
    passed: bool  # the raters' majority
    notes: tuple[str, ...] = ()


class GradeItems(Protocol):
    """Grades items as a run would be graded, from the cache where it can.

    An outage, a spent budget or a cancelled job raises a `SecondReaderError`, which must end the retune
    and never count as a wrong answer. A verdict that is ungraded for any other reason is returned.
    """

    def __call__(self, definition: Definition, labelled: Sequence[LabelledItem]) -> list[Verdict]: ...


class Reflect(Protocol):
    """Sends chat messages to the reflector and returns its text. It raises as `GradeItems` does."""

    def __call__(self, messages: Sequence[Mapping[str, str]]) -> str: ...


@dataclass(frozen=True)
class Task:
    current: Definition
    labelled: Sequence[LabelledItem]
    parts: Collection[Part]
    judge: str  # its name
    embedded: bool  # whether it answers from `probes` and measurements rather than from instructions
    concurrency: int = 1
    level: float = 0.05  # the largest chance of agreeing so well with noise at which a candidate is accepted
    certified: bool = False  # whether `current` holds a certificate
    most_tested: int = MOST_TESTED  # items that new wording may be tested on
    trained_on: Collection[str] = ()  # content that the wording or examples of `current` were tuned on
    context_tokens: int | None = None  # the judge's window, if it is known
    reflector_tokens: int | None = None
    model: str | None = None  # `model_of(judge)`; if unset, the model that the verdicts name
    models_dir: Path | None = None  # an embedded judge's own folder
    releases_guesses: bool = False  # whether a fitted combiner gives the verdicts that the judge withheld

    @property
    def start(self) -> Definition:
        """The current version without its combiner, which was fitted to one wording's answers."""
        return self.current.model_copy(update={"combiner": None})

    @property
    def rewritable(self) -> dict[str, str]:
        """The texts that may be rewritten. Raters see the question and criteria too, so those stay."""
        if not self.embedded:
            return {"guidance": self.current.guidance or ""}
        plain = isinstance(catalogue.from_definition(self.current), PlainRubric)
        return self.current.probes or ({"question": self.current.question} if plain else {})

    @property
    def learns(self) -> bool:
        """Whether the judge would be asked anything new."""
        return "examples" in self.parts or ("wording" in self.parts and bool(self.rewritable))


@dataclass(frozen=True)
class Contender:
    definition: Definition
    verdicts: list[Verdict]  # on the tested items, each from a version that was made without its group
    changed: list[Part]
    learnt: list[str]  # a sentence for each part that changed
    notes: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class Retuned:
    candidate: Definition  # equal to the current one if nothing was found
    changed: list[Part]
    comparison: VersionComparison
    accepted: bool
    why: str  # in words for the user
    learnt: str
    trained_on: list[str]  # content that the wording or examples were tuned on
    notes: list[str]


def serving_model(verdicts: Sequence[Verdict]) -> str | None:
    """What the server called the model that gave most of these verdicts."""
    models = Counter(each.judged_by for each in verdicts if by_the_judge(each))
    return max(models, key=models.__getitem__, default=None)
