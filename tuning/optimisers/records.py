"""What a retune is given, and what it hands back."""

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
    """Every one of the reflector's proposals had to be turned away."""


@dataclass(frozen=True)
class LabelledItem:
    item: Item
    content: str  # unique among those given
    unit: str  # what may not be split: the case, or for frozen cases the roll
    passed: bool  # the raters' majority
    notes: tuple[str, ...] = ()


class Trials(Protocol):
    """Grades through the production path, from the cache where it can. Any thread may call it.

    It raises a `SecondReaderError` for an outage, a spent budget or a cancelled job. That must end the
    retune: it is never a score. A verdict that is ungraded for any other reason is returned.
    With `keeping`, it raises `OverBudget` unless the caps leave so many verdicts for afterwards.
    """

    def __call__(
        self, definition: Definition, labelled: Sequence[LabelledItem], keeping: int = 0
    ) -> list[Verdict]: ...


class Reflect(Protocol):
    """Chat messages (each a `role` and `content`) in, and the model's text out. It raises as `Trials` do."""

    def __call__(self, messages: Sequence[Mapping[str, str]], keeping: int = 0) -> str: ...


@dataclass(frozen=True)
class Task:
    current: Definition
    labelled: Sequence[LabelledItem]
    parts: Collection[Part]
    judge: str  # its name
    embedded: bool  # whether it answers from `probes` and measurements rather than from instructions
    concurrency: int = 1
    level: float = 0.05  # of the paired test
    trained_on: Collection[str] = ()  # content that the wording or examples of `current` were tuned on
    context_tokens: int | None = None  # the judge's window, if it is known
    model: str | None = None  # `model_of(judge)`; if unset, what the verdicts say answered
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
    notes: list[str]  # what became of each part
