"""Whether one version of a rubric agrees with the labels better than another, and should replace it."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Sequence
from statistics import NormalDist

import numpy as np

from ...datasets.records import Verdict
from ...rubrics.guesses import was_guessed
from ...store.versions import VersionComparison, spends_labels
from .records import Contender, LabelledItem, Task

_MOST_STEPS = 20_000_000  # of the exact test; past this, the normal approximation is used
_LEVEL_IF_CERTIFIED = 0.05


def is_right(passed: bool, verdict: Verdict) -> bool:
    """An ungraded verdict is wrong, and `not_applicable` is a pass."""
    return verdict.outcome in (("pass", "not_applicable") if passed else ("fail",))


def balanced_accuracy(labelled: Sequence[LabelledItem], verdicts: Sequence[Verdict]) -> float:
    """The mean, over the classes that are present, of the share graded rightly; 0 for no items."""
    sizes = Counter(each.passed for each in labelled)
    hits = Counter(
        each.passed for each, v in zip(labelled, verdicts, strict=True) if is_right(each.passed, v)
    )
    return sum(hits[side] / size for side, size in sizes.items()) / max(1, len(sizes))


def compare(
    labelled: Sequence[LabelledItem], before: Sequence[Verdict], after: Sequence[Verdict]
) -> VersionComparison:
    """`p` is from a one-sided permutation test that swaps the two versions a whole group at a time.

    If all the labels are of one class, `p` is 1, or a version that always gave that answer would win.
    """
    sizes = Counter(each.passed for each in labelled)
    gains: Counter[str] = Counter()
    fixed: list[str] = []
    broken: list[str] = []
    for each, old, new in zip(labelled, before, after, strict=True):
        if change := is_right(each.passed, new) - is_right(each.passed, old):
            (fixed if change > 0 else broken).append(each.content)
            # A whole number that is proportional to 1 / the size of the item's own class.
            gains[each.group] += change * sizes[not each.passed]
    return VersionComparison(
        items=len(labelled),
        units=len({each.group for each in labelled}),
        before=balanced_accuracy(labelled, before),
        after=balanced_accuracy(labelled, after),
        p=_sign_flip_p([gain for gain in gains.values() if gain]),
        fixed=fixed,
        broken=broken,
    )


def describe_change(comparison: VersionComparison) -> str:
    return (
        f"balanced accuracy went from {comparison.before:.0%} to {comparison.after:.0%} "
        f"({len(comparison.fixed)} fixed, {len(comparison.broken)} broken)"
    )


def least_gain(candidate: Contender) -> float:
    """Less is one error traded for another. A version that spends the labels has more to make up for."""
    return 0.02 if spends_labels(candidate.changed) else 0.01


def decide(
    task: Task,
    tested: Sequence[LabelledItem],
    before: Sequence[Verdict],
    candidate: Contender,
) -> tuple[bool, str]:
    """Whether the candidate becomes active, and why, in words for the user.

    A gain need not be proved, since the audit protects the user. Labels that are noise must be refused.
    """
    comparison = compare(tested, before, candidate.verdicts)
    if not candidate.changed:
        if comparison.before == 1:
            return False, f"The judge already agrees with you on all {len(tested)} labelled items."
        return False, "Nothing that was tried would change the current version."
    (missed, flagged), (misses, flags) = (_errors(tested, each) for each in (before, candidate.verdicts))
    failures = sum(not each.passed for each in tested)
    figures = (
        f"On {len(tested)} labelled items, each held out in turn, {describe_change(comparison)}."
        f" Misses went from {missed} to {misses} of {failures}, and false flags from {flagged} to {flags}"
        f" of {len(tested) - failures}."
    )
    if comparison.after < comparison.before + least_gain(candidate):
        return (
            False,
            f"{figures} That is {'hardly' if comparison.after > comparison.before else 'no'} better.",
        )
    if chance_of_agreeing(tested, candidate.verdicts) > task.level:
        return False, f"{figures} Guessing could agree with you that well. More labels would tell."
    if comparison.p <= _LEVEL_IF_CERTIFIED:
        return True, f"{figures} That is more than chance explains."
    if task.certified:
        return False, f"{figures} That could be chance, and the current version has a certificate to lose."
    return True, f"{figures} It is probably better, though so few labels cannot prove it."


def guesses_beat_chance(task: Task, labelled: Sequence[LabelledItem], verdicts: Sequence[Verdict]) -> bool:
    """They are tested by themselves, or the verdicts that the judge was sure of would carry them."""
    rows = [n for n, verdict in enumerate(verdicts) if was_guessed(verdict)]
    return chance_of_agreeing([labelled[n] for n in rows], [verdicts[n] for n in rows]) <= task.level


def chance_of_agreeing(labelled: Sequence[LabelledItem], verdicts: Sequence[Verdict]) -> float:
    """Fisher's exact test: how often shuffled labels would agree with these verdicts at least as well."""
    flagged = [each.passed for each, v in zip(labelled, verdicts, strict=True) if v.outcome == "fail"]
    passes, total = sum(each.passed for each in labelled), len(labelled)
    ways = sum(
        math.comb(passes, wrongly) * math.comb(total - passes, len(flagged) - wrongly)
        for wrongly in range(sum(flagged) + 1)
    )
    return ways / math.comb(total, len(flagged))


def _errors(labelled: Sequence[LabelledItem], verdicts: Sequence[Verdict]) -> tuple[int, int]:
    """Misses, and false flags."""
    wrong = [each.passed for each, v in zip(labelled, verdicts, strict=True) if not is_right(each.passed, v)]
    return wrong.count(False), wrong.count(True)


def _sign_flip_p(gains: Sequence[int]) -> float:
    """The chance that the sum would be as large if each gain were as likely to be a loss."""
    if not gains:
        return 1.0
    step = math.gcd(*gains)
    sizes = [abs(gain) // step for gain in gains]
    if len(sizes) * sum(sizes) > _MOST_STEPS:
        return NormalDist().cdf(-sum(gains) / math.hypot(*gains))
    chances = np.zeros(sum(sizes) + 1)  # of each total of the gains that come out positive
    chances[0] = 1
    for size in sizes:
        chances[size:] += chances[:-size].copy()
        chances /= 2
    return min(1.0, float(chances[sum(gain for gain in gains if gain > 0) // step :].sum()))
