"""Pairs the raters' answers with the judge's verdicts, and gives shares of those pairs with intervals."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence

from pydantic import BaseModel, Field

from ..records import Observation, VerdictSummary
from ..wilson import wilson
from .agreement import QUADRANTS, quadrant_of
from .audit import LabelVerdictPair
from .e_values import design_effect


class Share(BaseModel):
    count: int
    of: int
    value: float
    interval: tuple[float, float] = Field(description="Wilson's, at 95%, widened for items of one case.")


def labelled_pairs(
    observations: Iterable[Observation], verdicts: Mapping[str, VerdictSummary]
) -> list[LabelVerdictPair]:
    """The items of the confusion table: every kind of label, whether audited or not."""
    return [
        LabelVerdictPair(each, verdicts[each.key], quadrant in ("caught", "missed"), each.ratings[-1].seq)
        for each in observations
        if each.key in verdicts and (quadrant := quadrant_of(each, verdicts[each.key])) in QUADRANTS
    ]


def share(count: int, among: Sequence[LabelVerdictPair]) -> Share:
    """`count` as a share of `among`, which must not be empty. The interval allows for shared cases."""
    n = len(among) / float(design_effect(Counter(pair.observation.cluster for pair in among).values()))
    value = count / len(among)
    low, high = wilson(value, n)
    return Share(count=count, of=len(among), value=value, interval=(round(low, 4), round(high, 4)))
