"""The release gate's thresholds for a rubric, as set in a suite or in secondreader.toml."""

from __future__ import annotations

from typing import Annotated, Literal, Self

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, model_validator

from .base import AnyCase, Name


def _share(value: object) -> object:
    """Reads `90%` as 0.9. A bare 90 is ambiguous, and is refused."""
    if isinstance(value, bool):
        raise ValueError('should be a share such as 0.9, or a percentage such as "90%"')
    if not isinstance(value, str | int | float):
        return value
    text = str(value).strip()
    try:
        share = round(float(text.removesuffix("%")) / (100 if text.endswith("%") else 1), 10)
    except ValueError:
        share = -1
    if not 0 <= share <= 1:
        raise ValueError(f'should be a share such as 0.9, or a percentage such as "90%", not {value!r:.40}')
    return share


Share = Annotated[float, BeforeValidator(_share)]


class Threshold(BaseModel):
    """With none set, a rubric blocks on a drop from the baseline and has no minimum."""

    model_config = ConfigDict(extra="forbid", frozen=True)

    gate: Annotated[Literal["block", "warn"], AnyCase] = Field(
        default="block", description="Whether a failure turns the gate red, or only amber."
    )
    min_pass_rate: Share | None = Field(default=None, description="For each tested model and preset.")
    min_case_pass_rate: Share | None = Field(default=None, description="For each of their cases.")
    reason: str | None = Field(default=None, max_length=2000, description="Why it sits where it does.")

    @property
    def has_minimum(self) -> bool:
        return self.min_pass_rate is not None or self.min_case_pass_rate is not None

    @model_validator(mode="after")
    def _has_a_reason(self) -> Self:
        if (self.gate != "block" or self.has_minimum) and not (self.reason or "").strip():
            raise ValueError("a threshold needs a written `reason`, to show whoever it stops or lets through")
        return self


class SuiteRun(BaseModel):
    """Records which suite a run was rolled from, and that suite's thresholds and size."""

    model_config = ConfigDict(extra="forbid", frozen=True)

    run: Name
    suite: Name
    thresholds: dict[str, Threshold] = Field(default={}, description="By rubric name.")
    planned: int | None = Field(default=None, ge=0, description="How many items the finished run holds.")
    sizes: dict[str, int] = Field(default={}, description="How many of those each cell is to have.")
