"""The interval of a rate whose replies come in clusters: the rolls of a case, the lines of a conversation."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Iterable
from functools import lru_cache

import numpy as np

from ..wilson import wilson

_STEPS = 160
_CORRELATIONS = (np.arange(20) + 0.5) / 20  # equally likely before the data


def clustered_interval(clusters: Iterable[tuple[int, int]]) -> tuple[float, float] | None:
    """The 95% interval of the rate in new clusters like these. Each is given as (hits, size).

    It is the posterior of a beta-binomial's mean, so the correlation within clusters is estimated from the
    data. Where the data cannot show it, as when nothing failed, the interval is wider. If every cluster has
    one member, it is Wilson's interval.
    """
    tally = Counter(each for each in clusters if each[1])
    return _interval(tuple(sorted(tally.items()))) if tally else None


@lru_cache(4096)
def _interval(tally: tuple[tuple[tuple[int, int], int], ...]) -> tuple[float, float]:
    from scipy.special import betaln

    hits, sizes, times = np.array([(*each, times) for each, times in tally], dtype=np.float64).T
    rate, clusters = float(hits @ times / (sizes @ times)), float(times.sum())
    if sizes.max() == 1:
        low, high = wilson(rate, clusters)
    else:
        # The grid of means spans Wilson's interval at z = 5, outside which the posterior is negligible.
        ends = [end for at in (rate, (hits / sizes) @ times / clusters) for end in wilson(at, clusters, z=5)]
        # Even steps in the angle are Jeffreys' prior on the mean.
        edges = np.linspace(math.asin(math.sqrt(min(ends))), math.asin(math.sqrt(max(ends))), _STEPS + 1)
        means = np.sin((edges[1:] + edges[:-1]) / 2)[:, None, None] ** 2
        strength = (1 / _CORRELATIONS - 1)[None, :, None]
        a, b = means * strength, (1 - means) * strength
        logs = (betaln(hits + a, sizes - hits + b) - betaln(a, b)) @ times
        mass = np.concatenate([[0], np.exp(logs - logs.max()).sum(axis=1).cumsum()])
        low, high = np.sin(np.interp([0.025, 0.975], mass / mass[-1], edges)) ** 2
    return round(min(float(low), rate), 4), round(max(float(high), rate), 4)
