"""Where the line between pass and fail should lie on a judge's `p_pass`, to agree with the raters."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Sequence

JUDGES_OWN = 0.5

_SLOPE_PRIOR, _BIAS_PRIOR = 1.0, 0.7  # standard deviations, about a slope of 1 and a bias of 0
_LEAST_SLOPE = 0.1  # below this, the judge's confidence says too little to draw a line on
_FURTHEST = 0.05  # from 0 or 1, so that the judge's surest verdicts always stand
_NEWTON_STEPS = 12
_PLAIN_GAIN, _PLAINLY_MENDED = 0.05, 4  # in balanced accuracy, and in errors


def best_line(scored: Sequence[tuple[float, bool]]) -> float:
    """The least `p_pass` that should pass, given each item's `p_pass` and whether the raters passed it.

    It is where a logistic regression on the log-odds crosses one half. The classes weigh the same, and a
    prior holds it near the judge's own line, so that single labels do not move it.
    """
    import numpy as np  # late, since grading imports the report's sentences

    p_pass, passed = np.array([p for p, _ in scored]), np.array([each for _, each in scored], dtype=bool)
    if passed.all() or not passed.any():
        return JUDGES_OWN
    capped = p_pass.clip(0.01, 0.99)
    inputs = np.column_stack([np.log(capped / (1 - capped)), np.ones(len(scored))])
    weights = 0.5 / np.where(passed, passed.mean(), 1 - passed.mean())
    precision, fitted = np.diag([_SLOPE_PRIOR**-2, _BIAS_PRIOR**-2]), np.zeros(2)
    for _ in range(_NEWTON_STEPS):  # by hand, since importing scikit-learn would slow every report
        chance = 0.5 + np.tanh(inputs @ fitted / 2) / 2
        gradient = inputs.T @ (weights * (passed - chance)) - precision @ (fitted - [1, 0])
        fitted += np.linalg.solve(inputs.T * (weights * chance * (1 - chance)) @ inputs + precision, gradient)
    slope, bias = fitted.tolist()
    if slope < _LEAST_SLOPE:
        return JUDGES_OWN
    line = min(1 - _FURTHEST, max(_FURTHEST, round(0.5 - math.tanh(bias / slope / 2) / 2, 2)))
    return line if ((p_pass >= line) != (p_pass >= JUDGES_OWN)).any() else JUDGES_OWN


def plainly_better_line(scored: Sequence[tuple[float, bool]]) -> float | None:
    """The best line, if it mends enough of the judge's errors to be worth offering."""
    if sum((p >= JUDGES_OWN) != passed for p, passed in scored) < _PLAINLY_MENDED:
        return None
    line, sizes = best_line(scored), Counter(passed for _, passed in scored)
    moved = [
        ((p >= line) == passed, sizes[passed]) for p, passed in scored if (p >= line) != (p >= JUDGES_OWN)
    ]
    gain = sum((0.5 if mended else -0.5) / size for mended, size in moved)
    return line if gain >= _PLAIN_GAIN and sum(mended for mended, _ in moved) >= _PLAINLY_MENDED else None
