"""Where the line between pass and fail should lie on a judge's `p_pass`, to agree with the raters."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence

JUDGES_OWN = 0.5

_LINES = [each / 100 for each in range(3, 98)]
_SMOOTHING = 0.3  # in log-odds; it keeps the line from following single labels
_SHRINKAGE = 1.0  # moving the line by one in log-odds must gain as much as this many labels are worth
_PLAIN_GAIN, _PLAINLY_MENDED = 0.05, 4  # in balanced accuracy, and in errors


def best_line(scored: Sequence[tuple[float, bool]]) -> float:
    """The least `p_pass` that should pass, given each item's `p_pass` and whether the raters passed it.

    It maximises a smoothed balanced accuracy, less a penalty for leaving the judge's own line.
    """
    import numpy as np  # late, since grading imports the report's sentences

    p_pass, passed = np.array([p for p, _ in scored]), np.array([each for _, each in scored], dtype=bool)
    if passed.all() or not passed.any():
        return JUDGES_OWN
    odds, lines = (np.log(p / (1 - p)) for p in (p_pass.clip(0.01, 0.99), np.array(_LINES)))
    weights = np.where(passed, 1 / passed.sum(), -1 / (~passed).sum())
    accuracy = (np.tanh((odds - lines[:, None]) / _SMOOTHING / 2) * weights).sum(axis=1) / 4
    line = _LINES[int(np.argmax(accuracy - _SHRINKAGE * abs(lines) / len(scored)))]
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
