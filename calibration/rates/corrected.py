"""Pass rates corrected for the judge's errors. docs/rates.md gives the reasoning."""

from __future__ import annotations

import math
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Literal

import numpy as np
from pydantic import BaseModel, Field

from ..metrics import Estimate
from ..wilson import Z

Method = Literal["stratified", "rogan_gladen"]

FEWEST_LABELS = 20  # below this the prior, not the labels, would set a stratified rate
FEWEST_OF_EACH = 5  # failures and passes, to say anything of the judge's accuracy
SAME_ACCURACY = "assumes the judge is as accurate here as on other replies of the same model and preset"

_DRAWS = 10_000
_MOST_UNLABELLED = 0.05  # the share of replies in strata that have no label


@dataclass(frozen=True)
class Sample:
    """Random blind labels beside the judge's verdicts. The counts may be fractional."""

    caught: float = 0
    missed: float = 0
    false_flags: float = 0
    cleared: float = 0
    labels: int = 0
    partial: bool = False  # some stratum of the replies has no label

    @staticmethod
    def of(pairs: Iterable[tuple[bool, bool, float]]) -> Sample:
        """Each entry is (people failed it, the judge failed it, how many draws it stands for)."""
        cells, labels = [0.0] * 4, 0
        for failed, flagged, weight in pairs:
            cells[2 * (not failed) + (not flagged)] += weight
            labels += 1
        return Sample(cells[0], cells[1], cells[2], cells[3], labels)

    @staticmethod
    def weighted(drawn: Sequence[tuple[bool, bool, float, int]], replies: Mapping[int, int]) -> Sample:
        """As `of`, with each label's stratum last. Each stratum weighs as its share of the `replies`.

        The counts are scaled to Kish's effective size, so that uneven weights widen the interval.
        """
        labels: dict[int, float] = defaultdict(float)
        for *_, weight, stratum in drawn:
            labels[stratum] += weight
        whole, reached = sum(labels.values()), sum(replies[stratum] for stratum in labels)
        factors = {stratum: replies[stratum] / reached * whole / own for stratum, own in labels.items()}
        scale = whole / (sum(own * factors[stratum] ** 2 for stratum, own in labels.items()) or 1)
        sample = Sample.of(
            (failed, flagged, w * factors[stratum] * scale) for failed, flagged, w, stratum in drawn
        )
        return replace(sample, partial=reached < (1 - _MOST_UNLABELLED) * sum(replies.values()))


class Corrected(BaseModel):
    """The share that people would pass, of the replies that the judge passed or failed."""

    pass_rate: float | None = None
    interval: tuple[float, float] | None = Field(default=None, description="95%.")
    method: Method | None = None
    labels: int = Field(default=0, description="The random blind labels that it rests on.")
    assumption: str | None = Field(default=None, description="To be shown wherever the rate is.")
    undefined: str | None = Field(default=None, description="Why there is no rate, if there is none.")


def correct(flagged: int, unflagged: int, *, own: Sample, every: Sample) -> Corrected:
    """`own` are the labels on these replies, and `every` those on any reply of the same model and preset."""
    if not flagged + unflagged:
        return Corrected(undefined="The judge has passed or failed none of these replies")
    if own.labels >= FEWEST_LABELS and own.partial:
        return Corrected(undefined="The labels have yet to reach cases that hold many of these replies")
    if own.labels >= FEWEST_LABELS:
        return _corrected(stratified(flagged, unflagged, own), "stratified", own, None)
    if every.labels > own.labels and _smaller_class(every) >= FEWEST_OF_EACH:
        return _corrected(rogan_gladen(flagged, unflagged, every), "rogan_gladen", every, SAME_ACCURACY)
    return Corrected(
        undefined=f"Needs {FEWEST_LABELS} random blind labels on these replies (it has {own.labels}),"
        f" or {FEWEST_OF_EACH} failures and {FEWEST_OF_EACH} passes among those on the same model and preset"
    )


def stratified(flagged: int, unflagged: int, sample: Sample) -> Estimate:
    """The pass rate 1 − θ, from labels drawn at random from the same replies.

    θ = w·a + (1−w)·b, where w is the share flagged, and a and b are the shares that people fail of the
    flagged and of the rest. The interval is from seeded draws of their Jeffreys posteriors.
    """
    shares = [(flagged, unflagged), (sample.caught, sample.false_flags), (sample.missed, sample.cleared)]
    random = np.random.default_rng(0)
    w, a, b = (random.beta(yes + 0.5, no + 0.5, _DRAWS) for yes, no in shares)
    low, high = np.quantile(w * a + (1 - w) * b, [0.025, 0.975])
    w, a, b = (yes / (yes + no) if yes + no else 0.5 for yes, no in shares)
    return _as_pass_rate(w * a + (1 - w) * b, float(low), float(high))


def rogan_gladen(flagged: int, unflagged: int, sample: Sample) -> Estimate:
    """The pass rate 1 − θ, from the judge's sensitivity and specificity on other replies.

    θ = (w + sp − 1) / (se + sp − 1), with counts padded so that the interval holds for few labels.
    Undefined if the judge is no better than chance, or if no θ from 0 to 1 explains what it flags here.
    """
    failures, passes = sample.caught + sample.missed + 2, sample.false_flags + sample.cleared + 2
    se, sp = (sample.caught + 1) / failures, (sample.cleared + 1) / passes
    if se + sp <= 1 or not sample.caught or not sample.cleared:
        return Estimate(undefined="On the labelled replies the judge is no better than chance")
    judged = flagged + unflagged + Z**2
    w = (flagged + Z**2 / 2) / judged
    rate = (w + sp - 1) / (se + sp - 1)
    v1, v0 = se * (1 - se) / failures, sp * (1 - sp) / passes
    centre = rate + 2 * Z**2 * (rate * v1 - (1 - rate) * v0)
    half_width = Z * math.sqrt(w * (1 - w) / judged + (1 - rate) ** 2 * v0 + rate**2 * v1) / (se + sp - 1)
    if centre + half_width <= 0 or centre - half_width >= 1:
        # Clipping would turn the contradiction into a rate of exactly 0 or 100%, with no width.
        return Estimate(
            undefined="The judge's accuracy on other replies cannot explain what it flags here; label these"
        )
    return _as_pass_rate(rate, centre - half_width, centre + half_width)


def draws(copies: int, share_labelled: float) -> float:
    """How many of a random sample's draws one label stands for, when its reply occurs `copies` times.

    Identical replies are labelled once. This is the mean number drawn, given that any was.
    """
    return copies * share_labelled / (1 - (1 - share_labelled) ** copies)


def _smaller_class(sample: Sample) -> float:
    return min(sample.caught + sample.missed, sample.false_flags + sample.cleared)


def _as_pass_rate(failing: float, low: float, high: float) -> Estimate:
    value, least, most = (
        round(1 - min(max(each, 0.0), 1.0), 4) for each in (failing, max(high, failing), min(low, failing))
    )
    return Estimate(value, (least, most))


def _corrected(estimate: Estimate, method: Method, sample: Sample, assumption: str | None) -> Corrected:
    if estimate.undefined:
        return Corrected(undefined=estimate.undefined)
    return Corrected(
        pass_rate=estimate.value,
        interval=estimate.interval,
        method=method,
        labels=sample.labels,
        assumption=assumption,
    )
