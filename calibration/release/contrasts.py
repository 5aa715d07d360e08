"""Differences within one run: between its presets or models, and between the variants of its cases."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import combinations

from pydantic import BaseModel, Field

from ..rates.cells import Arm, Cell, Counts, by_arm, summed
from .comparison import Outcomes
from .paired import ALPHA, Pair, exact_p, failures, paired_p, rise, rise_interval

_MOST_EXACT = 500  # cells; beyond this the t-test gives the same answer, and is faster
_MOST_CROSSED = 3  # variants; with more, each is compared only with the first


class VariantPair(BaseModel):
    """Two variants, over the cases that have both, for one tested model."""

    rubric: str
    model: str | None
    cases: list[str]
    variants: tuple[str | None, str | None] = Field(description="Null is the case as it was written.")
    tallies: tuple[Outcomes, Outcomes]
    difference: float = Field(description="The second's pass rate less the first's.")
    interval: tuple[float, float] = Field(description="95%, for further rolls of these cases.")
    clear: bool = Field(description="Whether an exact two-sided test, at 5%, shows a difference.")


def behind(cells: Mapping[Cell, Counts]) -> dict[Arm, str]:
    """The presets that are significantly worse than their model's best, each with the name of the best.

    Where each model has one preset, the models are compared instead. An empty reply counts as a failure
    here, so that a model cannot come first by writing nothing.
    """
    cells = {cell: replace(each, failed=each.failed + each.empty, empty=0) for cell, each in cells.items()}
    by_model: dict[str | None, dict[Cell, Counts]] = defaultdict(dict)
    for cell, counts in cells.items():
        by_model[cell.model][cell] = counts
    if len(by_model) == len({cell.arm for cell in cells}):
        return {arm: str(best) or "(not named)" for arm, best in _trailing(cells).items()}
    found = (each for own in by_model.values() for each in _trailing(own).items())
    return {arm: best.preset or "(no preset)" for arm, best in found}


def _trailing(cells: Mapping[Cell, Counts]) -> dict[Arm, Arm]:
    rates = {arm: c.passed / c.decided for arm, c in by_arm(cells).items() if c.decided > c.ungraded}
    found: dict[Arm, Arm] = {}
    best = max(rates, key=rates.__getitem__, default=Arm(None, None))
    for arm in (arm for arm in rates if arm != best):
        both = (
            (cells.get(cell._replace(**best._asdict())), c) for cell, c in cells.items() if cell.arm == arm
        )
        pairs = _pairs([(leader, own) for leader, own in both if leader])
        # The best was chosen from the data, so the level is corrected for every ordered pair.
        if pairs and _p(pairs) <= ALPHA / (len(rates) * (len(rates) - 1)):
            found[arm] = best
    return found


def variant_pairs(rubric: str, cells: Mapping[Cell, Counts]) -> Iterator[VariantPair]:
    forms: dict[Cell, list[str | None]] = defaultdict(list)
    order = {name: rank for rank, name in enumerate(dict.fromkeys([None, *(cell.variant for cell in cells)]))}
    for cell in (cell for cell, counts in cells.items() if counts.rate is not None):
        forms[cell._replace(variant=None)].append(cell.variant)
    shared: dict[tuple[str | None, str | None, str | None], list[Cell]] = defaultdict(list)
    for cell, names in forms.items():
        names.sort(key=order.__getitem__)
        for first, second in combinations(names, 2):
            if len(names) <= _MOST_CROSSED or first == names[0]:
                shared[cell.model, first, second].append(cell)
    for (model, first, second), own in shared.items():
        both = [(cells[cell._replace(variant=first)], cells[cell._replace(variant=second)]) for cell in own]
        pairs = _pairs(both)
        low, high = rise_interval([pairs])
        yield VariantPair(
            rubric=rubric,
            model=model,
            cases=list(dict.fromkeys(cell.case for cell in own)),
            variants=(first, second),
            tallies=(Outcomes.of(summed(a for a, _ in both)), Outcomes.of(summed(b for _, b in both))),
            difference=round(0 - rise([pairs]), 4),
            interval=(round(-high, 4), round(-low, 4)),
            clear=min(_p(pairs), _p([Pair(b, a) for a, b in pairs])) <= ALPHA / 2,
        )


def _pairs(both: Sequence[tuple[Counts, Counts]]) -> list[Pair]:
    return [Pair(failures(a), failures(b)) for a, b in both if a.decided and b.decided]


def _p(pairs: Sequence[Pair]) -> float:
    """Conversations get the gate's paired test, since the exact test has little power on a few."""
    clustered = any(each.draws < each.of for pair in pairs for each in pair)
    return paired_p([[pair] for pair in pairs]) if clustered or len(pairs) > _MOST_EXACT else exact_p(pairs)
