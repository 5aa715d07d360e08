"""The result of the release gate. docs/gate.md gives the rules."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Literal

from pydantic import BaseModel, Field

from ...datasets.thresholds import Threshold
from ..rates.cells import Counts, pass_rate

Status = Literal["green", "amber", "red"]
Role = Literal["named", "pinned", "last_green"]
Cause = Literal["model_moved", "judge_moved", "prompt", "settings", "other_model", "unknown"]
ConcernKind = Literal[
    "drop",
    "earlier_drop",
    "more_ungraded",
    "more_not_applicable",
    "below_minimum",
    "ungraded",
    "missing",
    "not_compared",
    "judge_moved",
    "unfinished",
]


class Outcomes(BaseModel):
    passed: int
    failed: int
    not_applicable: int
    ungraded: int = Field(description="With those that have no verdict, and not counting the empty outputs.")
    empty: int

    @classmethod
    def of(cls, counts: Counts) -> Outcomes:
        return Outcomes(**{name: getattr(counts, name) for name in Outcomes.model_fields})

    @property
    def decided(self) -> int:
        return self.passed + self.failed

    @property
    def rate(self) -> float | None:
        return pass_rate(self.passed, self.failed, self.ungraded)


class Concern(BaseModel):
    """One reason that the gate is not green."""

    kind: ConcernKind
    status: Literal["amber", "red"]
    message: str
    baseline: str | None = None
    model: str | None = Field(
        default=None, description="Set, as are the next three, if it is about only that."
    )
    preset: str | None = None
    case: str | None = None
    variant: str | None = None


class Change(BaseModel):
    """The change in one rubric's pass rate since one baseline, over the cells that both runs have."""

    baseline: str
    before: Outcomes
    after: Outcomes
    cases: int
    drop: float = Field(description="Each case weighs the same. A gain is negative.")
    interval: tuple[float, float] = Field(description="Of the drop, at 95%.")
    p: float = Field(description="One-sided, and not corrected for the other tests.")
    smallest_drop: float | None = Field(
        description="About the least that would turn the gate red 4 times in 5; null if none could."
    )
    cause: Cause | None = Field(default=None, description="The likely cause, if something got worse.")
    explanation: str | None = None


class RubricComparison(BaseModel):
    rubric: str
    status: Status
    judge: str | None = Field(description="Null if the run has no verdicts on this rubric.")
    version: str | None
    trust: Literal["check", "certified", "uncertified"] = Field(description="Any of these can block.")
    threshold: Threshold
    tally: Outcomes = Field(description="The counts for the whole run.")
    changes: list[Change]
    concerns: list[Concern]


class Baseline(BaseModel):
    run: str
    role: Role

    def __str__(self) -> str:
        return self.run + {"named": "", "pinned": " (pinned)", "last_green": " (last green)"}[self.role]


class GateResult(BaseModel):
    run: str
    baselines: list[Baseline]
    status: Status = Field(description="Only red should stop a release.")
    summary: str
    concerns: list[Concern] = Field(description="About the run as a whole.")
    rubrics: list[RubricComparison] = Field(description="The worst first.")
    notes: list[str]


def worst(statuses: Iterable[str]) -> Status:
    found = set(statuses)
    return "red" if "red" in found else "amber" if "amber" in found else "green"
