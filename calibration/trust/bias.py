"""Does the judge err more on long or short replies, or on one tested model's?"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Mapping, Sequence
from statistics import fmean
from typing import Literal

import numpy as np
from pydantic import BaseModel, Field

from ..words import count, percent
from .audit import Unit
from .shares import Share, share

Factor = Literal["length", "model"]
Error = Literal["miss", "false_flag"]
Finding = Literal["varies", "no_sign", "too_little", "nothing_to_compare"]

LEVEL = 0.01  # each judge gets four checks, so chance alone raises an alarm for under 1 judge in 20
FEWEST_IN_GROUP = 10
FEWEST_CASES = 10
FEWEST_ERRORS = 5
_DRAWS = 2000
_MOST_CLUSTERS = 500  # beyond this, cases are pooled at random: the test stays valid, the work less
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


def bias_checks(units: Sequence[Unit]) -> list[BiasCheck]:
    """Each class apart: a model that fails more often has more misses under a judge that is fair to it."""
    classes: dict[Error, list[Unit]] = {
        "miss": [unit for unit in units if unit.failed],
        "false_flag": [unit for unit in units if not unit.failed],
    }
    return [
        *(_check("length", error, _by_length(among)) for error, among in classes.items()),
        *(_check("model", error, _by_model(among)) for error, among in classes.items()),
    ]


def unevenness(groups: Sequence[Sequence[Unit]]) -> float:
    """The p-value of the groups' error rates differing as they do: the larger of two seeded tests."""
    random = np.random.default_rng(0)
    return max(_shuffling_items(groups, random), _flipping_cases(groups, random))


def _shuffling_items(groups: Sequence[Sequence[Unit]], random: np.random.Generator) -> float:
    """Exact however rare the errors are, but it takes items to be independent."""
    sizes = np.array([len(group) for group in groups])
    errors = np.array([sum(unit.wrong for unit in group) for group in groups])
    return _p(errors, random.multivariate_hypergeometric(sizes, int(errors.sum()), size=_DRAWS), sizes)


def _flipping_cases(groups: Sequence[Sequence[Unit]], random: np.random.Generator) -> float:
    """Allows for errors that come a case at a time, but is too bold when they are rare.

    A case counts once in each group, or one with many rolls would set the rate that the rest are held to.
    """
    cells: dict[tuple[str, int], list[bool]] = defaultdict(list)
    for column, group in enumerate(groups):
        for unit in group:
            cells[unit.observation.cluster, column].append(unit.wrong)
    cases = sorted({case for case, _ in cells})
    pool = dict(zip(cases, random.permutation(len(cases)) % _MOST_CLUSTERS, strict=True))
    rate = fmean(fmean(wrong) for wrong in cells.values())
    residuals = np.zeros((min(len(cases), _MOST_CLUSTERS), len(groups)))
    for (case, column), wrong in cells.items():
        residuals[pool[case], column] += fmean(wrong) - rate
    flipped = random.choice([-1.0, 1.0], size=(_DRAWS, len(residuals))) @ residuals
    return _p(residuals.sum(axis=0), flipped, np.bincount([column for _, column in cells]))


def _p(seen: np.ndarray, drawn: np.ndarray, sizes: np.ndarray) -> float:
    """How often Pearson's statistic is as large on the drawn totals as on those seen."""
    totals = np.vstack([seen, drawn])
    centred = totals - totals.sum(axis=1, keepdims=True) * sizes / sizes.sum()
    spread = (centred**2 / sizes).sum(axis=1)
    return float((spread >= spread[0] - 1e-9).mean())


def _by_length(units: Sequence[Unit]) -> dict[str, list[Unit]]:
    """Thirds, or halves where thirds would be too small. Equal lengths stay together."""
    lengths = sorted(unit.observation.length for unit in units)
    parts = 3 if len(units) >= 3 * FEWEST_IN_GROUP else 2
    edges = {lengths[max(len(lengths) * part // parts - 1, 0)] for part in range(1, parts) if lengths}
    groups: dict[int, list[Unit]] = defaultdict(list)
    for unit in sorted(units, key=lambda unit: unit.observation.length):
        groups[sum(unit.observation.length > edge for edge in edges)].append(unit)
    return {
        f"{group[0].observation.length:,}–{group[-1].observation.length:,} characters": group
        for group in groups.values()
    }


def _by_model(units: Sequence[Unit]) -> dict[str, list[Unit]]:
    groups: dict[str, list[Unit]] = defaultdict(list)
    for unit in units:
        groups[unit.observation.model or "(not named)"].append(unit)
    return dict(sorted(groups.items()))


def _check(factor: Factor, error: Error, grouped: Mapping[str, Sequence[Unit]]) -> BiasCheck:
    groups = [
        BiasGroup(
            name=name, errors=share(sum(u.wrong for u in units), units), tested=len(units) >= FEWEST_IN_GROUP
        )
        for name, units in grouped.items()
    ]
    tested = [group for group in groups if group.tested]
    samples = [grouped[group.name] for group in tested]
    cases = len({unit.observation.cluster for units in samples for unit in units})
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
