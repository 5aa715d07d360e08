"""A probe's results: for each model and capability, a status and the trials behind it."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Literal

from pydantic import BaseModel, Field

from ..datasets.records import Usage

# `server` and `template` say nothing about the model. Nor does `untested`.
Status = Literal["pass", "repaired", "fail", "server", "template", "untested"]

_WORST_FIRST: tuple[Status, ...] = ("fail", "template", "server", "untested", "repaired", "pass")


class Attempt(BaseModel):
    name: str
    status: Status
    why: str = ""
    replies: list[str] = Field(default=[], description="As they came, repairs included.")


class TwinCounts(BaseModel):
    """A twin that was left ungraded is neither caught nor cleared."""

    caught: int = 0
    faulty: int = 0
    cleared: int = 0
    sound: int = 0


class TwinResults(BaseModel):
    rubrics: dict[str, TwinCounts]
    run_seconds: float | None = Field(description="Estimated for a run of 180 replies, as are the next two.")
    run_usage: Usage | None = Field(description="Null unless the judge is a single chat model.")
    run_dollars: float | None = Field(description="Null where the judge has no prices.")


class CapabilityResult(BaseModel):
    status: Status = Field(description="That of its worst trial, except that a few twins may be wrong.")
    first_try: int = Field(default=0, description="Trials passed at once.")
    repaired: int = Field(default=0, description="Trials passed only after being told of a fault in form.")
    note: str = ""
    trials: list[Attempt] = []
    twins: TwinResults | None = None


class ModelResults(BaseModel):
    judge: str
    model: str | None = Field(description="As its server reports it.")
    summary: str
    error: str | None = Field(description="Why the judge could not be reached, if it could not.")
    context_tokens: int | None = Field(description="The longest prompt that it was seen to read.")
    capabilities: dict[str, CapabilityResult]
    usage: Usage
    seconds: float


class ProbeGrid(BaseModel):
    models: list[ModelResults]


def result_of(trials: Sequence[Attempt], note: str = "") -> CapabilityResult:
    worst = min(trials, key=lambda trial: _WORST_FIRST.index(trial.status))
    # A fault in the set-up is the same in every trial, so without the trial's name it can be said once.
    named = worst.why and worst.status not in ("server", "template")
    why = f'{worst.why} (The trial was "{worst.name}".)' if named else worst.why
    return CapabilityResult(
        status=worst.status,
        first_try=sum(trial.status == "pass" for trial in trials),
        repaired=sum(trial.status == "repaired" for trial in trials),
        note=" ".join(filter(None, (note, why))),
        trials=list(trials),
    )
