"""The inputs and the result of a retune."""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Literal, Protocol

from ...datasets.errors import SetupError
from ...datasets.records import Item, Verdict
from ...rubrics.definition import Definition
from ...store.versions import Part, VersionComparison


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
    It raises `OverBudget` as soon as the caps would leave room for fewer than `reserve` further verdicts.
    """

    def __call__(
        self, definition: Definition, labelled: Sequence[LabelledItem], reserve: int = 0
    ) -> list[Verdict]: ...


class Reflect(Protocol):
    """Sends chat messages to the reflector and returns its text. It raises as `GradeItems` does."""

    def __call__(self, messages: Sequence[Mapping[str, str]], reserve: int = 0) -> str: ...


@dataclass(frozen=True)
class Task:
    current: Definition
    labelled: Sequence[LabelledItem]
    parts: Collection[Part]
    judge: str  # its name
    embedded: bool  # whether it answers from `probes` and measurements rather than from instructions
    concurrency: int = 1
    level: float = 0.05  # the largest p at which a candidate is accepted
    trained_on: Collection[str] = ()  # content that the wording or examples of `current` were tuned on
    context_tokens: int | None = None  # the judge's window, if it is known
    model: str | None = None  # `model_of(judge)`; if unset, the model that the verdicts name
    models_dir: Path | None = None  # an embedded judge's own folder


@dataclass(frozen=True)
class Retuned:
    candidate: Definition  # equal to the current one if nothing was found
    changed: list[Part]
    comparison: VersionComparison  # on items that the optimiser never saw
    method: Literal["held_out", "cross_fitted"]
    accepted: bool
    why: str  # in words for the user
    trained_on: list[str]  # content that the wording or examples were tuned on
    notes: list[str]  # for the user, one for each part that was tuned
