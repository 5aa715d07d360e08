"""Which models and presets a certificate comes to cover, when the judge is not equally good on all."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

import numpy as np
from numpy.random import Generator

from secondreader.calibration.records import DEFAULT_FALSE_FLAG, DEFAULT_MISS, Policy
from secondreader.calibration.trust.certifying import OWN_SLACK, GraderAssessment
from secondreader.calibration.trust.e_values import BAR

from . import pools
from .certificates import GOOD
from .looking import LABELS, Trial, auditor
from .pools import Judge, Pool
from .results import Table, median, percent, seeded

HOT = replace(GOOD, failure_rate=0.5)
_CERTIFIED_ON = 150  # labels on the first model, of which half fail: nearly always enough
_NEW_LABELS = 300


def _looks(pool: Pool, labels: int, not_before: int = 1) -> Iterator[tuple[int, GraderAssessment]]:
    """From the first label at which the audit as a whole passes, since nothing is covered before it."""
    trial = Trial(pool, auditor(labels))
    first = trial.first_grant()
    return trial.assessments(max(first, not_before)) if first else iter(())


def _could_pass(pool: Pool, among: pools.Flags, policy: Policy) -> bool:
    """Whether a group's own labels ever reach the bar. Most trials do not, and need no slower look."""
    own = Pool(pool.failed[among], pool.flagged[among], pool.confidence[among], pool.case[among])
    return bool(Trial(own, auditor(int(among.sum())), policy=policy).hopeful(own.histogram(), BAR).any())


def hot_preset(random: Generator, on_cool: Judge) -> bool:
    """Whether either cool preset is ever covered, beside a hot one that supplies most failures."""
    pool = pools.mixed(random, [HOT, on_cool, on_cool], "preset", LABELS)
    slack = Policy.model_construct(miss=OWN_SLACK * DEFAULT_MISS, false_flag=OWN_SLACK * DEFAULT_FALSE_FLAG)
    if not any(_could_pass(pool, pool.names["preset"] == cool, slack) for cool in (1, 2)):
        return False
    return any(each.coverage and each.coverage.only["preset"] != ["0"] for _, each in _looks(pool, LABELS))


def new_model(random: Generator, on_new: Judge) -> bool:
    """Whether a model that arrives in a later run is ever covered."""
    old, new = pools.independent(random, HOT, _CERTIFIED_ON), pools.independent(random, on_new, _NEW_LABELS)
    failed, flagged, confidence = (
        np.concatenate([getattr(old, name), getattr(new, name)])
        for name in ("failed", "flagged", "confidence")
    )
    later = np.repeat([0, 1], [_CERTIFIED_ON, _NEW_LABELS])
    pool = Pool(failed, flagged, confidence, np.arange(len(later)), {"model": later, "run": later})
    if not _could_pass(pool, later == 1, Policy()):
        return False
    looks = _looks(pool, len(later), _CERTIFIED_ON)
    return any(each.coverage and "1" in each.coverage.only["model"] for _, each in looks)


UNFIT: dict[str, Callable[[Generator], bool]] = {
    **{
        f"Two cool presets beside a hot one; on them, {judge}": partial(hot_preset, on_cool=judge)
        for judge in (Judge(0, 1, 0.05), Judge(0.40, 0.99, 0.05), Judge(0.40, 0.99, 0.15))
    },
    **{
        f"A new model; on it, {judge}": partial(new_model, on_new=judge)
        for judge in (Judge(0, 1, 0.10), Judge(0.70, 0.99, 0.25), Judge(0.99, 0.90, 0.25))
    },
}


def wrongly_covered(trials: int) -> Table:
    return Table(
        f"Ever covered, % of {trials:,} trials",
        ["Setting", "%"],
        {name: [percent(list(map(trial, seeded(name, trials))))] for name, trial in UNFIT.items()},
    )


def labels_to_cover(trials: int) -> Table:
    def needed(random: Generator, presets: int) -> tuple[int | None, int | None]:
        some = None
        for labels, each in _looks(pools.mixed(random, [GOOD] * presets, "preset", 1000), 1000):
            if each.coverage:
                some = some or labels
                if len(each.coverage.only["preset"]) == presets:
                    return some, labels
        return some, None

    found = {n: [needed(random, n) for random in seeded(f"{n} presets", trials)] for n in (1, 2, 3, 5)}
    return Table(
        f"Median labels for a judge of {GOOD}, of {trials:,} trials",
        ["Presets in the run", "To a certificate", "To cover them all"],
        {str(n): [median(each) for each in zip(*pairs, strict=True)] for n, pairs in found.items()},
    )
