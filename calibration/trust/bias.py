"""Does the judge err more on long or short replies, or on one tested model's?"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Mapping, Sequence
from statistics import fmean
from typing import Literal

import numpy as np
from pydantic import BaseModel, Field

from ..words import count, percent
from .audit import LabelVerdictPair
from .shares import Share, share

Factor = Literal["length", "model"]
Error = Literal["miss", "false_flag"]
Finding = Literal["varies", "no_sign", "too_little", "nothing_to_compare"]

LEVEL = 0.01  # each judge gets four checks, so chance alone raises an alarm for under 1 judge in 20
FEWEST_IN_GROUP = 10
FEWEST_CASES = 10
FEWEST_ERRORS = 5
_DRAWS = 2000
_MOST_CLUSTERS = 500  # beyond this, cases are pooled at random, which is quicker and still valid
_WORDS = {
    "miss": ("miss", "misses", "failure", "failures"),
    "false_flag": ("false flag", "false flags", "good reply", "good replies"),
}


class BiasGroup(BaseModel):
    name: str
    errors: Share
    tested: bool = Field(description="False if it is too small to be compared.")


class BiasCheck(BaseModel):
    factor: Factor
    error: Error
    groups: list[BiasGroup]
    finding: Finding
    p: float | None = None
    reading: str


def bias_checks(pairs: Sequence[LabelVerdictPair]) -> list[BiasCheck]:
    """Tests misses and false flags separately.

    Otherwise a model that fails more often would seem to be judged worse, even by a judge that is fair to it.
    """
    classes: dict[Error, list[LabelVerdictPair]] = {
        "miss": [pair for pair in pairs if pair.failed],
        "false_flag": [pair for pair in pairs if not pair.failed],
    }
    return [
        *(_check("length", error, _by_length(among)) for error, among in classes.items()),
        *(_check("model", error, _by_model(among)) for error, among in classes.items()),
    ]


def unevenness(groups: Sequence[Sequence[LabelVerdictPair]]) -> float:
    """The p-value for the groups having the same error rate: the larger of two seeded tests."""
    random = np.random.default_rng(0)
    return max(_permutation_test(groups, random), _sign_flip_test(groups, random))


def _permutation_test(groups: Sequence[Sequence[LabelVerdictPair]], random: np.random.Generator) -> float:
    """Shuffles items between groups. It is exact for rare errors, but assumes independent items."""
    sizes = np.array([len(group) for group in groups])
    errors = np.array([sum(pair.wrong for pair in group) for group in groups])
    return _pearson_p(
        errors, random.multivariate_hypergeometric(sizes, int(errors.sum()), size=_DRAWS), sizes
    )


def _sign_flip_test(groups: Sequence[Sequence[LabelVerdictPair]], random: np.random.Generator) -> float:
    """Flips each case's residuals. It allows for correlated errors, but rejects too often if they are rare.

    A case counts once in each group, or one with many rolls would dominate the overall rate.
    """
    errors: dict[tuple[str, int], list[bool]] = defaultdict(list)
    for column, group in enumerate(groups):
        for pair in group:
            errors[pair.observation.cluster, column].append(pair.wrong)
    cases = sorted({case for case, _ in errors})
    pool = dict(zip(cases, random.permutation(len(cases)) % _MOST_CLUSTERS, strict=True))
    rate = fmean(fmean(wrong) for wrong in errors.values())
    residuals = np.zeros((min(len(cases), _MOST_CLUSTERS), len(groups)))
    for (case, column), wrong in errors.items():
        residuals[pool[case], column] += fmean(wrong) - rate
    flipped = random.choice([-1.0, 1.0], size=(_DRAWS, len(residuals))) @ residuals
    return _pearson_p(residuals.sum(axis=0), flipped, np.bincount([column for _, column in errors]))


def _pearson_p(seen: np.ndarray, drawn: np.ndarray, sizes: np.ndarray) -> float:
    """The share of draws on which Pearson's statistic is at least as large as on the totals seen."""
    totals = np.vstack([seen, drawn])
    centred = totals - totals.sum(axis=1, keepdims=True) * sizes / sizes.sum()
    spread = (centred**2 / sizes).sum(axis=1)
    return float((spread >= spread[0] - 1e-9).mean())


def _by_length(pairs: Sequence[LabelVerdictPair]) -> dict[str, list[LabelVerdictPair]]:
    """Splits into thirds by length, or halves if thirds would be too small. Equal lengths stay together."""
    lengths = sorted(pair.observation.length for pair in pairs)
    parts = 3 if len(pairs) >= 3 * FEWEST_IN_GROUP else 2
    edges = {lengths[max(len(lengths) * part // parts - 1, 0)] for part in range(1, parts) if lengths}
    groups: dict[int, list[LabelVerdictPair]] = defaultdict(list)
    for pair in sorted(pairs, key=lambda pair: pair.observation.length):
        groups[sum(pair.observation.length > edge for edge in edges)].append(pair)
    return {
        f"{group[0].observation.length:,}–{group[-1].observation.length:,} characters": group
        for group in groups.values()
    }


def _by_model(pairs: Sequence[LabelVerdictPair]) -> dict[str, list[LabelVerdictPair]]:
    groups: dict[str, list[LabelVerdictPair]] = defaultdict(list)
    for pair in pairs:
        groups[pair.observation.model or "(not named)"].append(pair)
    return dict(sorted(groups.items()))


def _check(factor: Factor, error: Error, grouped: Mapping[str, Sequence[LabelVerdictPair]]) -> BiasCheck:
    groups = [
        BiasGroup(
            name=name,
            errors=share(sum(pair.wrong for pair in pairs), pairs),
            tested=len(pairs) >= FEWEST_IN_GROUP,
        )
        for name, pairs in grouped.items()
    ]
    tested = [group for group in groups if group.tested]
    samples = [grouped[group.name] for group in tested]
    cases = len({pair.observation.cluster for pairs in samples for pair in pairs})
    errors = sum(group.errors.count for group in tested)
    one, many, member, members = _WORDS[error]
    what = "length" if factor == "length" else "tested model"
    p = None
    finding: Finding = "too_little"
    if not groups:
        reading = f"No {members} are labelled yet."
    elif tested and not any(group.errors.count for group in groups):
        finding, reading = "nothing_to_compare", f"There are no {many} so far, in any group."
    elif len(groups) == 1 and tested:
        finding, reading = "nothing_to_compare", f"The labelled {members} do not differ in {what}."
    elif len(tested) < 2:
        have = count(sum(group.errors.of for group in groups), f"labelled {member}", f"labelled {members}")
        reading = f"Too little to tell from {have}: it takes two groups of {FEWEST_IN_GROUP}."
    elif cases < FEWEST_CASES:
        reading = f"Too little to tell: these come from {count(cases, 'case')}, and it takes {FEWEST_CASES}."
    elif errors < FEWEST_ERRORS:
        reading = f"With {count(errors, one, many)} among them, there are too few to compare."
    else:
        p = unevenness(samples)
        finding = "varies" if p <= LEVEL else "no_sign"
        low, *_, high = sorted(tested, key=lambda group: group.errors.value)
        lowest, highest = percent(low.errors.value), percent(high.errors.value)
        if finding == "varies":
            reading = (
                f"{many.capitalize()} vary with {what} by more than chance:"
                f" from {lowest} ({low.name}) to {highest} ({high.name})."
            )
        elif lowest == highest:
            reading = f"{many.capitalize()} stand at {lowest} in every group compared."
        else:
            reading = f"{many.capitalize()} run from {lowest} to {highest}, a gap that chance could explain."
    return BiasCheck(factor=factor, error=error, groups=groups, finding=finding, p=p, reading=reading)
