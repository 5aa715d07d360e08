"""How often a corrected rate's 95% interval holds the true rate."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

import numpy as np
from numpy.random import Generator

from secondreader.calibration.rates.corrected import Corrected, Sample, correct

from . import pools
from .pools import Judge, Pool
from .results import Table, percent, seeded

RUN = 1000  # replies
FAIR = Judge(0.90, 0.95, 0.10)

Draw = Callable[[Generator], tuple[Corrected, float]]  # with the true pass rate


def _sample(pool: Pool, labels: int) -> Sample:
    pairs = zip(pool.failed[:labels].tolist(), pool.flagged[:labels].tolist(), strict=True)
    return Sample.of((failed, flagged, 1) for failed, flagged in pairs)


def _corrected(run: Pool, own: Sample, every: Sample) -> Corrected:
    return correct(int(run.flagged.sum()), int((~run.flagged).sum()), own=own, every=every)


def _own(judge: Judge, labels: int, random: Generator) -> tuple[Corrected, float]:
    run = pools.independent(random, judge, RUN)
    sample = _sample(run, labels)
    return _corrected(run, sample, sample), 1 - judge.failure_rate


def _borrowed(judge: Judge, earlier: Judge, labels: int, random: Generator) -> tuple[Corrected, float]:
    sample = _sample(pools.independent(random, earlier, labels), labels)
    return _corrected(pools.independent(random, judge, RUN), Sample(), sample), 1 - judge.failure_rate


def _twelve_cases(new: bool, random: Generator) -> tuple[Corrected, float]:
    """The cases' failure rates vary about 10%, which gives rolls of one case a correlation of 0.25."""
    rates = random.beta(0.3, 2.7, 12)
    run = pools.independent(random, FAIR, 240, random.random(240) < np.tile(rates, 20))
    sample = _sample(run, 96)
    return _corrected(run, sample, sample), 0.9 if new else 1 - float(rates.mean())


COMMON, WEAK = Judge(0.90, 0.95, 0.25), Judge(0.70, 0.90, 0.25)
STRATIFIED: dict[str, Draw] = {
    f"Stratified, {judge}, {labels} labels": partial(_own, judge, labels)
    for judge, labels in [(FAIR, 20), (FAIR, 50), (FAIR, 100), (FAIR, 300), (WEAK, 100)]
}
ROGAN_GLADEN: dict[str, Draw] = {
    **{
        f"Rogan-Gladen, {judge}, {labels} labels": partial(_borrowed, judge, judge, labels)
        for judge, labels in [(FAIR, 50), (FAIR, 100), (FAIR, 300), (WEAK, 100)]
    },
    f"Rogan-Gladen, {COMMON}, 300 labels from a run at 10%": partial(_borrowed, COMMON, FAIR, 300),
}
STRAINED: dict[str, Draw] = {
    "Stratified, 12 cases of 20 rolls, 96 labels: these cases": partial(_twelve_cases, False),
    "The same, taken for new cases": partial(_twelve_cases, True),
    "Rogan-Gladen, 300 labels at .90/.95, but .60/.95 on this model, at 25%": partial(
        _borrowed, replace(COMMON, sensitivity=0.6), COMMON, 300
    ),
}


def measured(name: str, draw: Draw, trials: int) -> Sequence[float]:
    """The % of trials that gave a rate, the % of those whose interval held the truth, and its mean width."""
    drawn = map(draw, seeded(name, trials))
    given = [(found.interval, truth) for found, truth in drawn if found.interval]
    return [
        100 * len(given) / trials,
        percent([low <= truth <= high for (low, high), truth in given]),
        100 * float(np.mean([high - low for (low, high), _ in given])),
    ]


def corrected_rates(trials: int) -> Table:
    return Table(
        f"Corrected rates, of {trials:,} trials",
        ["Method and setting", "Gave a rate, %", "Coverage, %", "Width, points"],
        {name: measured(name, draw, trials) for name, draw in (STRATIFIED | ROGAN_GLADEN | STRAINED).items()},
    )
