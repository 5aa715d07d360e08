"""Agreement statistics. Each comes with its interval, or with the reason that it is undefined."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

_DRAWS = 1000
_MOST_CLUSTERS = 500  # beyond this, cases are pooled at random: the spread is the same, the work less

Table = NDArray[np.float64]  # the last axis is caught, missed, false flags, cleared


@dataclass(frozen=True)
class Estimate:
    value: float | None = None
    interval: tuple[float, float] | None = None
    undefined: str | None = None


def kappa(by_case: Sequence[Sequence[int]]) -> Estimate:
    """Cohen's kappa, (p_o − p_e) / (1 − p_e): 0 for chance agreement and 1 for perfect.

    `by_case` has one row of four counts per case. Undefined unless people gave both answers.
    """
    return _estimate(by_case, _kappa)


def balanced_accuracy(by_case: Sequence[Sequence[int]]) -> Estimate:
    """The mean of the shares of failures caught and passes cleared: 0.5 for chance and 1 for perfect."""
    return _estimate(by_case, _balanced_accuracy)


def krippendorff_alpha(items: Iterable[Sequence[Hashable]]) -> Estimate:
    """Nominal alpha, 1 − D_o / D_e, from the answers that each item was given (Krippendorff, 2011).

    Undefined when no item has two answers, or when every answer is the same.
    """
    totals: Counter[Hashable] = Counter()
    disagreement = 0.0
    for answers in items:
        if len(answers) > 1:
            counts = Counter(answers)
            totals.update(counts)
            disagreement += _unlike_pairs(counts) / (len(answers) - 1)
    if not totals:
        return Estimate(undefined="No item has been labelled by two raters")
    if len(totals) == 1:
        return Estimate(undefined="The raters gave the same answer to everything")
    return Estimate(1 - (totals.total() - 1) * disagreement / _unlike_pairs(totals))


def mcnemar_p(one_way: int, other_way: int) -> float:
    """McNemar's exact one-sided test, from the numbers of pairs that changed each way.

    It is the chance of `one_way` heads or more in `one_way + other_way` tosses of a fair coin.
    """
    from scipy.special import bdtrc

    return float(bdtrc(one_way - 1, one_way + other_way, 0.5)) if one_way else 1.0


def _unlike_pairs(counts: Counter[Hashable]) -> int:
    return counts.total() ** 2 - sum(count * count for count in counts.values())


def _kappa(table: Table) -> Table:
    caught, missed, false_flags, cleared = np.moveaxis(table, -1, 0)
    spread = (caught + false_flags) * (false_flags + cleared) + (caught + missed) * (missed + cleared)
    return 2 * (caught * cleared - missed * false_flags) / spread


def _balanced_accuracy(table: Table) -> Table:
    caught, missed, false_flags, cleared = np.moveaxis(table, -1, 0)
    return (caught / (caught + missed) + cleared / (cleared + false_flags)) / 2


def _estimate(by_case: Sequence[Sequence[int]], statistic: Callable[[Table], Table]) -> Estimate:
    """The 95% interval is a seeded Bayesian bootstrap over cases.

    Half a case's worth of prior in each cell keeps it from closing to a point when no error was seen.
    """
    total, tables = _resampled(tuple(sorted(map(tuple, by_case))))
    if not total.any():
        return Estimate(undefined="No item has both a label and a grade yet")
    if not total[:2].any():
        return Estimate(undefined="No failures labelled yet")
    if not total[2:].any():
        return Estimate(undefined="No passes labelled yet")
    low, high = np.quantile(statistic(tables), [0.025, 0.975])
    value = float(statistic(total))
    return Estimate(value, (round(min(float(low), value), 4), round(max(float(high), value), 4)))


@lru_cache(1)  # both statistics are asked of the same cases
def _resampled(by_case: tuple[tuple[int, ...], ...]) -> tuple[Table, Table]:
    """The four totals, and their draws."""
    cases = np.array(by_case, dtype=np.float64).reshape(-1, 4)
    random = np.random.default_rng(0)
    starts = np.linspace(0, len(cases), min(len(cases), _MOST_CLUSTERS), endpoint=False).round().astype(int)
    pooled = np.add.reduceat(random.permutation(cases), starts)
    tables = random.exponential(size=(_DRAWS, len(pooled))) @ pooled + random.gamma(0.5, size=(_DRAWS, 4))
    return cases.sum(axis=0), tables
