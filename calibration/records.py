"""What calibration is given: labelled items, and one grader version's verdicts on them."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate
from operator import neg
from typing import Literal, Self

from pydantic import BaseModel, ConfigDict, Field, model_validator

from ..datasets.records import Choice, Kind, Outcome, Reason

Claim = Literal["new_cases", "these_cases"]

DEFAULT_MISS = 0.30
DEFAULT_FALSE_FLAG = 0.10

# A report makes the next three by the ten thousand, and a frozen dataclass takes five times as long to make.


@dataclass(slots=True)
class Rating:
    """A label, reduced to what the statistics use."""

    seq: int  # the order in which labels were stored
    rater: str
    kind: Kind
    choice: Choice
    declared: bool = False  # its owner declared it blind and randomly drawn
    blind: bool | None = None  # as the review page recorded it; None if it was given elsewhere
    note: str | None = None


@dataclass(slots=True)
class Observation:
    """A labelled item, with its labels from every run that holds it, oldest first."""

    key: str
    content: str  # equal for the same context and output
    case: str
    ratings: Sequence[Rating]
    run: str = ""
    item: str = ""
    context: str = ""
    model: str | None = None
    language: str = "en"
    length: int = 0
    deleted_label: int = 0  # the seq of its first label in a run that has been deleted, if there was one
    deleted_label_of_case: int = 0


@dataclass(slots=True)
class Judged:
    """A verdict, reduced to what the statistics use."""

    outcome: Outcome
    p_pass: float | None = None
    spent: bool = False
    seq: int = 0
    reason: Reason | None = None
    by_fallback: bool = False
    revoked: bool = False

    @property
    def graded(self) -> bool:
        """Whether it shows anything of how this judge reads."""
        return self.outcome != "ungraded" and not self.by_fallback

    @property
    def confidence(self) -> float:
        return confidence(self.outcome, self.p_pass)


def confidence(outcome: Outcome, p_pass: float | None) -> float:
    """The judge's probability that its own outcome is right; one half where it gave none."""
    if p_pass is None:
        return 0.5
    return round(1 - p_pass if outcome == "fail" else p_pass, 6)


@dataclass(frozen=True)
class Stream:
    """All of one grader version's verdicts, labelled or not: what its cuts are chosen from."""

    total: int
    ungraded: int  # or graded only by a fallback judge
    confidences: Sequence[tuple[float, int]]  # how many at each, of those that a cut could accept

    def saved(self, cut: float) -> float:
        """The share of reading that accepting verdicts at or above `cut` saves."""
        values, kept = self.surest_first
        surer = bisect_right(values, -cut, key=neg)
        return kept[surer - 1] / max(self.total, 1) if surer else 0.0

    @cached_property
    def surest_first(self) -> tuple[list[float], list[int]]:
        """The confidences, and how many verdicts are at or above each."""
        ordered = sorted(self.confidences, reverse=True)
        return [value for value, _ in ordered], list(accumulate(count for _, count in ordered))


class Policy(BaseModel):
    """What a rubric's certificate must show: a `[rubrics.NAME]` table of secondreader.toml."""

    model_config = ConfigDict(extra="forbid", frozen=True)

    miss: float = Field(default=DEFAULT_MISS, ge=0.001, lt=0.5)
    false_flag: float = Field(default=DEFAULT_FALSE_FLAG, ge=0.001, lt=0.5)
    claim: Claim = "new_cases"
    reason: str | None = None

    @model_validator(mode="after")
    def _reasoned(self) -> Self:
        changed = (self.miss, self.false_flag) != (DEFAULT_MISS, DEFAULT_FALSE_FLAG)
        if changed and not (self.reason or "").strip():
            raise ValueError('limits other than the defaults need a written `reason = "…"`')
        return self
