"""Synthetic judges, and pools of items with the truth known."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

from secondreader.calibration.records import ConfidenceHistogram, Policy

Flags = NDArray[np.bool_]
Numbers = NDArray[np.floating]
Indices = NDArray[np.int64]

LEVELS = np.arange(50, 100) / 100
POOL = 2000


def _shares(weights: Numbers) -> Numbers:
    return weights / weights.sum()


@dataclass(frozen=True)
class Sureness:
    """The chance of each confidence level for a caught failure, a miss, a false flag and a cleared pass."""

    cells: tuple[Numbers, Numbers, Numbers, Numbers]


_FLAT, _LOW, _HIGH = (
    _shares(1.0 * (LEVELS == 0.5)),
    _shares(1.0 * (LEVELS < 0.75)),
    _shares(1.0 * (LEVELS >= 0.75)),
)
_RISING, _FALLING = _shares(LEVELS - 0.49), _shares(1 - LEVELS)
NO_CONFIDENCE = Sureness((_FLAT, _FLAT, _FLAT, _FLAT))
INFORMATIVE = Sureness((_RISING, _FALLING, _FALLING, _RISING))
UNINFORMATIVE = Sureness((_RISING, _RISING, _RISING, _RISING))
TIMID_FLAGS = Sureness((_LOW, _HIGH, _LOW, _HIGH))  # so the least-sure queue leaves out the misses


@dataclass(frozen=True)
class Judge:
    sensitivity: float
    specificity: float
    failure_rate: float  # of the replies that it is given
    sureness: Sureness = field(default_factory=lambda: NO_CONFIDENCE)

    def __str__(self) -> str:
        accuracy = f"{self.sensitivity:.2f}/{self.specificity:.2f}".replace("0.", ".")
        return f"{accuracy if self.sensitivity else 'Always passes'} at {self.failure_rate:.0%}"

    def unfit(self, cut: float, policy: Policy) -> bool:
        """Whether accepting its verdicts at `cut` truly errs as often as a limit, or more."""
        _, miss, false_flag, _ = (cell[np.greater_equal(LEVELS, cut)].sum() for cell in self.sureness.cells)
        excess = (
            (1 - self.sensitivity) * miss - policy.miss,
            (1 - self.specificity) * false_flag - policy.false_flag,
        )
        return bool(max(excess) > -1e-9)


@dataclass(frozen=True)
class Pool:
    """In audit order."""

    failed: Flags
    flagged: Flags
    confidence: Numbers
    case: Indices
    # Where they differ, each item's tested model, preset, conversation or run.
    names: Mapping[str, Indices] = field(default_factory=dict)

    def histogram(self) -> ConfidenceHistogram:
        values, counts = np.unique(self.confidence, return_counts=True)
        return ConfidenceHistogram(
            len(self.failed), 0, list(zip(values.tolist(), counts.tolist(), strict=True))
        )


def independent(random: Generator, judge: Judge, size: int = POOL, failed: Flags | None = None) -> Pool:
    """Every item from a case of its own. `failed` gives a second judge the same items."""
    failed = random.random(size) < judge.failure_rate if failed is None else failed
    return _judged(random, judge, failed, random.random(size), np.arange(size))


def clustered(random: Generator, judge: Judge, cases: int, correlation: float, size: int) -> Pool:
    """New cases, within each of which both failing and the judge's erring have this correlation."""
    case = _shuffled(random, cases, size)

    def luck() -> Numbers:
        return np.where(
            random.random(size) < correlation**0.5, random.random(cases)[case], random.random(size)
        )

    return _judged(random, judge, luck() < judge.failure_rate, luck(), case)


def frozen(random: Generator, judge: Judge, cases: int, size: int) -> Pool:
    """Rolls of fixed cases. The judge's errors all fall in a few, and add up to exactly its rates."""
    rates = random.beta(2, 2 / judge.failure_rate - 2, cases)

    def blind_spots(weights: Numbers, share: float) -> Numbers:
        return np.clip((share * weights.sum() - (weights.cumsum() - weights)) / weights, 0, 1)

    miss, false_flag = (
        blind_spots(rates, 1 - judge.sensitivity),
        blind_spots(1 - rates, 1 - judge.specificity),
    )
    case = _shuffled(random, cases, size)
    failed = random.random(size) < rates[case]
    wrong = random.random(size) < np.where(failed, miss[case], false_flag[case])
    return Pool(failed, failed ^ wrong, np.full(size, 0.5), case)


def lopsided(random: Generator, judge: Judge, single: int, big: int, rolls: int) -> Pool:
    """`single` cases of one roll, and `big` ones of many in which the judge misses every failure."""
    case = random.permutation(np.repeat(np.arange(big + single), [rolls] * big + [1] * single))
    pool = independent(random, judge, len(case))
    return Pool(pool.failed, pool.flagged & (case >= big), pool.confidence, case)


def mixed(random: Generator, judges: Sequence[Judge], trait: str, size: int = POOL) -> Pool:
    """Equal shares of as many models or presets as there are `judges`: the one judge, as it is on each."""
    group = random.integers(len(judges), size=size)
    parts = [independent(random, judge, size) for judge in judges]
    failed, flagged, confidence = (
        np.choose(group, [getattr(part, name) for part in parts])
        for name in ("failed", "flagged", "confidence")
    )
    return Pool(failed, flagged, confidence, np.arange(size), {trait: group})


def chats(random: Generator, judge: Judge, count: int, correlation: float, size: int) -> Pool:
    """As `clustered`, but every turn is a case of its own, as in an imported chat."""
    pool = clustered(random, judge, count, correlation, size)
    return replace(pool, case=np.arange(size), names={"conversation": pool.case})


def _shuffled(random: Generator, cases: int, size: int) -> Indices:
    """Equally many rolls of each case, in the audit's order."""
    return random.permutation(np.arange(size) % cases)


def _judged(random: Generator, judge: Judge, failed: Flags, luck: Numbers, case: Indices) -> Pool:
    flagged = failed ^ (luck >= np.where(failed, judge.sensitivity, judge.specificity))
    cell, draw = 2 * ~failed + ~flagged, random.random(len(case))
    confidence = np.empty(len(case))
    for index, chances in enumerate(judge.sureness.cells):
        levels = np.searchsorted(chances.cumsum(), draw[cell == index], side="right")
        confidence[cell == index] = LEVELS[np.minimum(levels, len(LEVELS) - 1)]
    return Pool(failed, flagged, confidence, case)
