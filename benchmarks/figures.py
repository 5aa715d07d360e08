"""How well verdicts agree with labels. An ungraded item counts as wrong, and `not_applicable` as a pass."""

from __future__ import annotations

import sys
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from sklearn.metrics import roc_auc_score

from secondreader.calibration.metrics import Estimate, balanced_accuracy, kappa
from secondreader.calibration.records import DEFAULT_FALSE_FLAG, DEFAULT_MISS, confidence
from secondreader.datasets.records import Outcome
from secondreader.judge.config import JudgeConfig

COLUMNS = ["n", "Balanced accuracy", "Kappa", "AUROC", "Caught", "Cleared", "Ungraded", "Saved", "Sure"]
_SURE: float = JudgeConfig.model_fields["min_confidence"].default
_FOLDS = 5


@dataclass(frozen=True)
class Graded:
    case: str
    passed: bool  # by its label
    outcome: Outcome
    p_pass: float | None = None

    @property
    def right(self) -> bool:
        return self.outcome in (("pass", "not_applicable") if self.passed else ("fail",))

    def ends_a_chain(self, min_confidence: float) -> bool:
        return self.outcome != "ungraded" and confidence(self.outcome, self.p_pass) >= min_confidence


def row(graded: Sequence[Graded]) -> list[str]:
    """One cell for each of `COLUMNS`. The intervals resample whole cases."""
    by_case: dict[str, list[int]] = defaultdict(lambda: [0, 0, 0, 0])
    for each in graded:
        by_case[each.case][2 * each.passed + (each.right == each.passed)] += 1
    table = list(by_case.values())
    caught, missed, false_flags, cleared = map(sum, zip(*table, strict=True))
    ranked = any(each.p_pass is not None for each in graded) and len({each.passed for each in graded}) == 2
    scores = [0.5 if each.p_pass is None else each.p_pass for each in graded]
    return [
        str(len(graded)),
        _with_interval(balanced_accuracy(table)),
        _with_interval(kappa(table)),
        f"{roc_auc_score([each.passed for each in graded], scores):.2f}" if ranked else "",
        f"{caught}/{caught + missed}",
        f"{cleared}/{cleared + false_flags}",
        str(sum(each.outcome == "ungraded" for each in graded)),
        f"{saved(graded):.0%}" if ranked else "",
        right_when_sure(graded, _SURE) if ranked else "",
    ]


def right_when_sure(graded: Sequence[Graded], min_confidence: float) -> str:
    sure = [each.right for each in graded if each.ends_a_chain(min_confidence)]
    return f"{sum(sure)}/{len(sure)}"


def saved(graded: Sequence[Graded]) -> float:
    """The most reading that a confidence cut saves while both errors stay within the default limits.

    The cut is chosen with hindsight and no margin, so this is a ceiling on what `assist` could certify.
    """
    sure = [(confidence(each.outcome, each.p_pass), each) for each in graded if each.outcome != "ungraded"]
    passes = sum(each.passed for each in graded)
    for cut in sorted({value for value, _ in sure}):
        accepted = [each for value, each in sure if value >= cut]
        wrong = [each.passed for each in accepted if not each.right]
        if wrong.count(True) <= DEFAULT_FALSE_FLAG * passes and wrong.count(False) <= DEFAULT_MISS * (
            len(graded) - passes
        ):
            return len(accepted) / len(graded)
    return 0.0


def by_length(labelled: Sequence[tuple[str, bool, int]]) -> list[Graded]:
    """A judge that sees only each (case, passed, length)'s length, with its cut fitted on other cases."""
    folds = {case: number % _FOLDS for number, case in enumerate(sorted({case for case, _, _ in labelled}))}
    graded = []
    for fold in range(_FOLDS):
        sign, cut = _best_cut([(passed, size) for case, passed, size in labelled if folds[case] != fold])
        graded += [
            Graded(case, passed, "pass" if sign * size >= cut else "fail")
            for case, passed, size in labelled
            if folds[case] == fold
        ]
    return graded


def peak_memory() -> str:
    """Of this process. Blank on Windows, which has no `resource`."""
    if sys.platform == "win32":
        return ""
    import resource

    unit = 1 if sys.platform == "darwin" else 1024
    return f"{resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * unit / 1e9:.2f}"


def markdown(*cells: str) -> str:
    return f"| {' | '.join(cells)} |"


def _best_cut(known: Sequence[tuple[bool, int]]) -> tuple[int, int]:
    passes = sum(passed for passed, _ in known)
    worth = {True: 1 / max(1, passes), False: -1 / max(1, len(known) - passes)}
    return max(
        ((sign, sign * size) for sign in (1, -1) for size in sorted({size for _, size in known})),
        key=lambda rule: sum(worth[passed] for passed, size in known if rule[0] * size >= rule[1]),
        default=(1, 0),
    )


def _with_interval(estimate: Estimate) -> str:
    if estimate.value is None:
        return ""
    interval = estimate.interval
    return f"{estimate.value:.2f}" + (f" ({interval[0]:.2f} to {interval[1]:.2f})" if interval else "")
