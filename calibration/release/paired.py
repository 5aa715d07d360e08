"""Paired tests of whether a bad outcome, such as failing, has become more common on the same cases."""

from __future__ import annotations

import math
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from ..rates.cells import Counts
from ..wilson import Z

ALPHA = 0.05
POWER = 0.8

_DRAWS_PER_CONVERSATION = 3  # its lines copy each other's faults, so they are not independent rolls
_FEW_CASES = 5
_MANY_CASES = 20  # with more, 2^−cases is too small to matter


class Side(NamedTuple):
    """One cell's count of the bad outcome in one run."""

    bad: int
    of: int
    draws: int  # how many independent rolls they are worth

    @property
    def share(self) -> float:
        return self.bad / self.of


class Pair(NamedTuple):
    """One cell in the baseline and in the run. Neither is empty."""

    before: Side
    after: Side


Case = Sequence[Pair]  # one pair for each tested model and preset


def side(bad: int, of: int, counts: Counts) -> Side:
    return Side(bad, of, min(of, _DRAWS_PER_CONVERSATION * counts.conversations or of))


def failures(counts: Counts) -> Side:
    return side(counts.failed, counts.decided, counts)


def rise(cases: Sequence[Case]) -> float:
    """The mean rise in the share of bad outcomes, with each case weighing the same."""
    return sum(map(_rise, cases)) / len(cases)


def paired_p(cases: Sequence[Case]) -> float:
    """A one-sided paired t-test, with two changes for small suites.

    A few cases that happen to rise alike would give a p near zero, so p goes below 2^−cases only as far as
    an exact test of the same replies does. On under five cases the t-test has almost no power, so there
    the exact test's p is used if it is smaller.
    """
    pairs = [pair for case in cases for pair in case]
    p, floor = t_test_p(cases), 0.5 ** len(cases)
    if p < floor and len(cases) < _MANY_CASES:
        independent = [Pair(*(each._replace(draws=each.of) for each in pair)) for pair in pairs]
        floor = exact_p(independent) if len(cases) < _FEW_CASES else min(floor, exact_p(independent))
    p = max(p, floor)
    return min(p, exact_p(pairs)) if len(cases) < _FEW_CASES else p


def t_test_p(cases: Sequence[Case]) -> float:
    """Undefined, and so 1, for one case; 0 where every case rose alike."""
    from scipy.special import stdtr

    mean, error = rise(cases), _standard_error(cases)
    if error < 1e-12:
        return float(mean < 1e-12 or len(cases) == 1)
    return float(stdtr(len(cases) - 1, -mean / error))


def exact_p(pairs: Sequence[Pair]) -> float:
    """Fisher's one-sided test; for several pairs, of their total, with each pair's margins held fixed."""
    return _tails(_margins(pairs))[sum(_bad_draws(after) for _, after in pairs)]


def exact_size(pairs: Sequence[Pair], level: float) -> float:
    """The real false alarm rate of `exact_p` at `level`. With few rolls it is far lower, or zero."""
    return next((tail for tail in _tails(_margins(pairs)) if tail <= level), 0.0)


def holm(ps: Sequence[float]) -> list[float]:
    """The p-values adjusted for multiple testing by Holm's method, in the same order."""
    adjusted, highest = [1.0] * len(ps), 0.0
    for rank, index in enumerate(sorted(range(len(ps)), key=ps.__getitem__)):
        adjusted[index] = highest = max(highest, min((len(ps) - rank) * ps[index], 1.0))
    return adjusted


def rise_interval(cases: Sequence[Case]) -> tuple[float, float]:
    """The 95% interval of `rise`. It is never narrower than the sampling error of the rolls alone."""
    from scipy.special import stdtrit

    sides = [[pair[index] for case in cases for pair in case] for index in (0, 1)]
    draws = [sum(each.draws for each in own) for own in sides]
    variances = [
        _variance((sum(each.share * each.draws for each in own) + 1) / (n + 2)) / (n + 2)
        for own, n in zip(sides, draws, strict=True)
    ]
    half_width = Z * math.sqrt(sum(variances))
    if len(cases) >= _FEW_CASES:
        half_width = max(half_width, float(stdtrit(len(cases) - 1, 1 - ALPHA / 2)) * _standard_error(cases))
    mean = rise(cases)
    return max(mean - half_width, -1.0), min(mean + half_width, 1.0)


def smallest_rise(cases: Sequence[Case], level: float) -> float | None:
    """About the least rise in every case that 4 comparisons in 5 would show at `level`.

    None if the test would not detect even every reply going bad.
    """
    from scipy.special import ndtri, stdtrit

    all_bad = [[Pair(old, new._replace(bad=new.of)) for old, new in case] for case in cases]
    if paired_p(all_bad) > level:
        return rise(all_bad) if any(exact_p(case) <= level / len(cases) for case in all_bad) else None
    pairs = [pair for case in cases for pair in case]
    start, most = sum(pair.before.share for pair in pairs) / len(pairs), rise(all_bad)
    old, new = (sum(1 / pair[index].draws for pair in pairs) / len(pairs) ** 2 for index in (0, 1))
    quantiles = float(stdtrit(len(cases) - 1, 1 - level) + stdtrit(len(cases) - 1, POWER))
    for step in (percent / 100 for percent in range(1, 100)):
        error = math.sqrt(_variance(start) * old + _variance(min(start + step, 1)) * new)
        if len(cases) >= _FEW_CASES:
            needed = quantiles * error
        else:  # the exact test, as Fleiss approximates it
            pooled = math.sqrt(_variance(min(start + step / 2, 1)) * (old + new))
            needed = float(ndtri(1 - level) * pooled + ndtri(POWER) * error) + (old + new) / 2
        if step >= min(needed, most):
            return min(step, most)
    return most


def _rise(case: Case) -> float:
    return sum(after.share - before.share for before, after in case) / len(case)


def _variance(share: float) -> float:
    return share * (1 - share)


def _standard_error(cases: Sequence[Case]) -> float:
    if len(cases) < 2:
        return 0.0
    mean = rise(cases)
    return math.sqrt(sum((_rise(case) - mean) ** 2 for case in cases) / (len(cases) - 1) / len(cases))


def _bad_draws(each: Side) -> int:
    return each.bad if each.draws == each.of else round(each.share * each.draws)


def _margins(pairs: Sequence[Pair]) -> tuple[tuple[int, int, int], ...]:
    return tuple(sorted((_bad_draws(old) + _bad_draws(new), old.draws, new.draws) for old, new in pairs))


@lru_cache(4096)
def _tails(margins: tuple[tuple[int, int, int], ...]) -> tuple[float, ...]:
    """The chance that at least 0, 1, 2… of the bad rolls fall on the later side."""
    chances = np.ones(1)
    for each in margins:
        chances = np.convolve(chances, _hypergeometric(*each))
    return tuple(np.minimum(chances[::-1].cumsum()[::-1], 1).tolist())


def _hypergeometric(bad: int, before: int, after: int) -> tuple[float, ...]:
    def ways(n: int, k: int) -> float:
        return math.lgamma(n + 1) - math.lgamma(k + 1) - math.lgamma(n - k + 1) if k <= n else -math.inf

    every = ways(before + after, bad)
    return tuple(math.exp(ways(after, k) + ways(before, bad - k) - every) for k in range(min(bad, after) + 1))
