"""Whether one version of a rubric agrees with the labels better than another, beyond chance."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Sequence
from statistics import NormalDist

import numpy as np

from ...datasets.records import Verdict
from ...store.versions import VersionComparison
from .records import LabelledItem

_MOST_STEPS = 20_000_000  # of the exact test; past this, the normal approximation is used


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


def with_inflated_variance(comparison: VersionComparison, factor: float) -> VersionComparison:
    """With the `p` that it would have if the gain's variance were `factor` times larger."""
    if not 0 < comparison.p < 0.5:
        return comparison
    normal = NormalDist()
    return comparison.model_copy(update={"p": normal.cdf(normal.inv_cdf(comparison.p) / math.sqrt(factor))})


def describe_change(comparison: VersionComparison) -> str:
    return (
        f"balanced accuracy went from {comparison.before:.0%} to {comparison.after:.0%} "
        f"({len(comparison.fixed)} fixed, {len(comparison.broken)} broken)"
    )


def explain(comparison: VersionComparison, level: float) -> str:
    """Why a candidate with these figures is accepted or not, in words for the user."""
    figures = f"On {comparison.items} labelled items that it was not tuned on, {describe_change(comparison)}."
    chance = "p < 0.001" if comparison.p < 0.001 else f"p = {comparison.p:.3f}"
    if comparison.p <= level:
        return f"{figures} That is more than chance explains ({chance})."
    if comparison.after <= comparison.before:
        return f"{figures} That is no better."
    return (
        f"{figures} A gain of that size could be chance ({chance}, and it takes {level:g} or less). "
        "More labels, from more cases, would tell."
    )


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
