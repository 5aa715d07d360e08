"""The test behind a certificate: an e-value for an error rate being below a limit.

Unlike a p-value, it stays valid however often it is looked at while labels come in.
"""

from __future__ import annotations

import math
from collections.abc import Iterable
from operator import mul
from typing import TYPE_CHECKING

if TYPE_CHECKING:  # grading imports this module, and should not wait for numpy
    import numpy as np
    from numpy.typing import ArrayLike, NDArray

# The e-value to reach. By Ville's inequality, a judge at or over the limit does so at most 1 time in 20.
BAR = 20.0
_CORRELATION = 0.75  # assumed between errors in one case; chosen by simulation, not proved


def log_evidence(errors: ArrayLike, labels: ArrayLike, limit: float) -> NDArray[np.float64]:
    """ln E, the likelihood ratio against the rate `limit`, averaged over the rates below it.

    E = B(k+1, n−k+1) · I_m(k+1, n−k+1) / (m^(k+1) · (1−m)^(n−k)) for k errors in n labels and limit m.
    It is 1 with no labels. The counts may be fractional.
    """
    import numpy as np
    from scipy.special import betainc, betaln

    k = np.asarray(errors, dtype=np.float64)
    right = np.asarray(labels, dtype=np.float64) - k
    with np.errstate(divide="ignore"):  # far over the limit I_m underflows, and −inf is the right answer
        mass = np.log(betainc(k + 1, right + 1, limit))
    return betaln(k + 1, right + 1) + mass - (k + 1) * math.log(limit) - right * math.log1p(-limit)


def upper_bound(errors: float, labels: float, bar: float = BAR) -> float:
    """The lowest limit at which the evidence reaches `bar`; 1 if there is none."""
    low, high = 0.0, 1.0
    for _ in range(24):
        middle = (low + high) / 2
        low, high = (low, middle) if log_evidence(errors, labels, middle) >= math.log(bar) else (middle, high)
    return high


def design_effect(cluster_sizes: Iterable[int], further: ArrayLike = 0) -> NDArray[np.float64]:
    """What counts are divided by, since errors within a case are correlated: 1 + ρ·(Σn²/Σn − 1).

    `further` adds that many clusters of one item.
    """
    import numpy as np

    sizes = list(cluster_sizes)
    further = np.asarray(further, dtype=np.float64)
    mean_size = (sum(map(mul, sizes, sizes)) + further) / np.maximum(sum(sizes) + further, 1e-9)
    return 1 + _CORRELATION * np.maximum(mean_size - 1, 0)
