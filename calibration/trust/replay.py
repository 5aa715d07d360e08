"""Tests whether a judge has got worse, from grading the same labelled items again."""

from __future__ import annotations

from collections.abc import Iterable

from pydantic import BaseModel, Field

from ..metrics import mcnemar_p
from .audit import LabelVerdictPair

LEVEL = 0.005  # for each class; strict, because a recheck may be run every day
FEWEST_TO_SHOW = 8  # 0.5 ** 8 is the first power under LEVEL


class Shift(BaseModel):
    """The failures, or the passes, as they were graded before and now."""

    items: int
    errors_before: int
    errors_now: int
    broken: int = Field(description="Right before and wrong now.")
    fixed: int
    p: float = Field(description="The chance of so many more broken than fixed, from noise alone.")
    moved: bool


def shift(pairs: Iterable[tuple[LabelVerdictPair, LabelVerdictPair]], *, failed: bool, cut: float) -> Shift:
    """An exact one-sided McNemar test on the errors that `cut` accepts."""
    errors = [
        (old.accepted_error(cut), new.accepted_error(cut)) for old, new in pairs if old.failed == failed
    ]
    broken, fixed = errors.count((False, True)), errors.count((True, False))
    p = mcnemar_p(broken, fixed)
    return Shift(
        items=len(errors),
        errors_before=sum(before for before, _ in errors),
        errors_now=sum(now for _, now in errors),
        broken=broken,
        fixed=fixed,
        p=p,
        moved=p <= LEVEL,
    )
