"""The combiner: a logistic model, fitted to a user's labels, that may overrule a rubric's pass or fail."""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence
from typing import Annotated, Self

from pydantic import BaseModel, ConfigDict, Field, model_validator

from ..judge.embedded.models import DIMENSIONS

LOGIC = 1  # raise it when this file, `adjusting.py` or `text/signals.py` changes any result
OWN_ODDS = "rubric_log_odds"  # the signal that holds the rubric's own `p_pass`

Number = Annotated[float, Field(allow_inf_nan=False, ge=-1e12, le=1e12)]


class Term(BaseModel):
    """One signal's weight. Its value is clamped to the range that it was fitted on."""

    model_config = ConfigDict(extra="forbid", frozen=True)

    weight: Number
    low: Number
    high: Number

    @model_validator(mode="after")
    def _in_order(self) -> Self:
        if self.low > self.high:
            raise ValueError("`low` should not be above `high`")
        return self


_UNCHANGED = {OWN_ODDS: Term(weight=1, low=-5, high=5)}


class Combiner(BaseModel):
    """A logistic model. The reply passes if its probability reaches `threshold`."""

    model_config = ConfigDict(extra="forbid", frozen=True)

    judge: str = Field(min_length=1, description="The model whose answers it was fitted on.")
    served: str | None = Field(default=None, description="What the server called that model.")
    bias: Number
    threshold: float = Field(default=0.5, gt=0, lt=1)
    signals: dict[str, Term] = {}
    embedding: tuple[Number, ...] = Field(default=(), description="Weights on the output's MiniLM vector.")
    releases_guesses: bool = Field(default=False, description="The judge's withheld verdicts beat chance.")

    @model_validator(mode="after")
    def _whole_embedding(self) -> Self:
        if len(self.embedding) not in (0, DIMENSIONS):
            raise ValueError(f"`embedding` should have {DIMENSIONS} numbers, not {len(self.embedding)}")
        return self

    @classmethod
    def at_line(cls, line: float, judge: str, served: str | None) -> Self:
        """The combiner that only sets the strictness: a reply passes if its `p_pass` reaches `line`."""
        return cls(judge=judge, served=served, bias=0, threshold=line, signals=_UNCHANGED)

    @property
    def is_line(self) -> bool:
        return self.signals == _UNCHANGED and not (self.bias or self.embedding)

    def margin(self, signals: Mapping[str, float], vector: Sequence[float] = ()) -> float:
        """The log-odds of passing minus those of the threshold. The reply passes at zero or above."""
        parts = [t.weight * min(t.high, max(t.low, signals[name])) for name, t in self.signals.items()]
        if self.embedding:
            parts += [weight * value for weight, value in zip(self.embedding, vector, strict=True)]
        return math.fsum([self.bias, *parts, -math.log(self.threshold / (1 - self.threshold))])
