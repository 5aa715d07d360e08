"""A certificate, its history, and what it covers. `certifying.py` decides all three."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Literal

from pydantic import BaseModel, Field

from ..records import Policy, Trait
from .decision import Bound

# After a lapse the labels and verdicts so far still count. After a revocation they do not.
EventKind = Literal["granted", "lapsed", "revoked"]
Support = Literal["supported", "too_few_labels", "over_limit"]


class Certificate(BaseModel):
    policy: Policy
    cut: float = Field(description="Verdicts at least this confident are accepted.")
    miss: Bound
    false_flag: Bound
    bar: float  # the e-value that both error rates had to reach
    labels: int
    cases: int
    languages: list[str] = Field(description="Those that it covered when it was granted.")
    models: list[str | None] = Field(description="The tested models that it covered when it was granted.")
    failure_rate: float = Field(description="In the audit; a pool seeded with weak rolls shows here.")
    verdicts: int = Field(description="How many the version had given when it was granted.")
    verdicts_after: int = Field(
        description="Verdicts up to this number precede a revocation, and are not covered."
    )
    runs: list[str] = Field(description="The runs whose labels it rests on.")


class Event(BaseModel):
    rubric: str
    version: str
    judge: str
    event: EventKind
    at: datetime
    last_label: int = Field(description="Labels are numbered as they are stored; this was the latest.")
    last_verdict: int
    certificate: Certificate | None = None
    cause: str | None = None

    @property
    def position(self) -> tuple[int, int]:
        """Orders events in time."""
        return self.last_label, self.last_verdict


class Group(BaseModel):
    """The audit labels of one tested model, preset, language, genre, setup, conversation or case."""

    trait: Trait
    name: str = Field(description="Empty for replies that name no model, or no preset.")
    failures: int = 0
    missed: int = 0
    passes: int = 0
    false_flags: int = 0
    support: Support = Field(
        default="too_few_labels", description="A certificate covers only the groups that are `supported`."
    )

    @property
    def title(self) -> str:
        if self.trait == "genre":
            return "roleplay with a character" if self.name == "roleplay" else "replies with no character"
        if not self.name:
            return f"replies that name no {self.trait}"
        return f"{self.trait} {self.name}"


@dataclass(frozen=True)
class Coverage:
    """Which verdicts need no review. The store applies it as a filter, and adds no rule of its own."""

    cut: float  # the lowest confidence that is accepted
    after: int  # only verdicts with a higher seq are covered; the others precede a revocation
    only: dict[Trait, list[str]]  # for each of these traits, an item must have one of the values
    never: dict[Trait, list[str]]  # and for each of these, none of the values
    sampled_through: int = 0  # verdicts up to this seq are covered only in `sampled_runs`
    sampled_runs: Sequence[str] = ()
