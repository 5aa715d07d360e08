"""The raters' answer beside the judge's, and shares of such pairs. Charts and bias checks start here."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence

from pydantic import BaseModel, Field

from ..records import Judged, Observation
from ..wilson import wilson
from .agreement import CELLS, cell_of
from .audit import Unit
from .e_values import design_effect


class Share(BaseModel):
    count: int
    of: int
    value: float
    interval: tuple[float, float] = Field(description="Wilson's, at 95%, widened for items of one case.")


def labelled_units(observations: Iterable[Observation], verdicts: Mapping[str, Judged]) -> list[Unit]:
    """The items of the confusion table: every kind of label, whether audited or not."""
    return [
        Unit(each, verdicts[each.key], cell in ("caught", "missed"), each.ratings[-1].seq)
        for each in observations
        if each.key in verdicts and (cell := cell_of(each, verdicts[each.key])) in CELLS
    ]


def share(count: int, among: Sequence[Unit]) -> Share:
    """`among` is not empty. Its size is discounted for shared cases as the gate's is."""
    n = len(among) / float(design_effect(Counter(unit.observation.cluster for unit in among).values()))
    value = count / len(among)
    low, high = wilson(value, n)
    return Share(count=count, of=len(among), value=value, interval=(round(low, 4), round(high, 4)))
