"""A whole retune: each part on the training side, then one test on items that no optimiser saw."""

from __future__ import annotations

from ...judge.interface import Monitor
from .records import Reflect, Retuned, Task, Trials


def retune(task: Task, trials: Trials, reflect: Reflect | None, monitor: Monitor) -> Retuned:
    """Blocks. Given the same answers it asks the same things, so a restarted job replays from caches."""
    raise NotImplementedError


def planned_calls(task: Task) -> tuple[int, int]:
    """The most verdicts and reflections, beyond grading the labelled items once with the current version."""
    raise NotImplementedError
