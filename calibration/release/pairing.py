"""Pairs a run's cells with its baseline's, and lists the hypotheses to test on them."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from ..rates.cells import Arm, Cell, Counts, Graded, RunRecord, counted
from .paired import Pair, Side, failures, paired_p, side

Measure = Literal["drop", "more_ungraded", "more_not_applicable"]

EVERY_ARM = Arm(None, None)

_MEASURES: dict[Measure, Callable[[Counts], Side]] = {
    "drop": failures,
    "more_ungraded": lambda counts: side(counts.empty + counts.ungraded, counts.total, counts),
    "more_not_applicable": lambda counts: side(counts.not_applicable, counts.total, counts),
}


@dataclass(frozen=True)
class Alignment:
    """Matches cells by model, preset, case and variant. It ignores the model or preset if none is shared."""

    run: RunRecord
    baseline: RunRecord

    @cached_property
    def same_models(self) -> bool:
        return self._share("model")

    @cached_property
    def same_presets(self) -> bool:
        return self._share("preset")

    def key(self, cell: Cell) -> Cell:
        if self.same_models and self.same_presets:
            return cell
        model, preset = cell.model if self.same_models else None, cell.preset if self.same_presets else None
        return Cell(model, preset, cell.case, cell.variant)

    @cached_property
    def keys(self) -> tuple[list[Cell], list[Cell]]:
        """The keys of the baseline's cells, and of the run's."""
        before, after = (dict.fromkeys(r.cell for r in each.rolls) for each in (self.baseline, self.run))
        return list(dict.fromkeys(map(self.key, before))), list(dict.fromkeys(map(self.key, after)))

    @cached_property
    def shared(self) -> set[Cell]:
        return set(self.keys[0]) & set(self.keys[1])

    def _share(self, part: str) -> bool:
        ours, theirs = ({getattr(r.cell, part) for r in each.rolls} for each in (self.run, self.baseline))
        return bool(ours & theirs)


@dataclass(frozen=True)
class Pairing:
    """One rubric in a run and in one baseline, by the same grader version."""

    alignment: Alignment
    then: Graded
    now: Graded
    cells: Mapping[Cell, Counts]  # the run's

    @cached_property
    def before(self) -> dict[Cell, Counts]:
        """By `Alignment.key`."""
        baseline, key = self.alignment.baseline, self.alignment.key
        return counted(baseline.rolls, self.then, lambda roll: key(roll.cell))

    @cached_property
    def pairs(self) -> dict[Cell, tuple[Counts, Counts]]:
        keys = {cell: self.alignment.key(cell) for cell in self.cells}
        return {
            cell: (self.before[key], self.cells[cell]) for cell, key in keys.items() if key in self.before
        }

    @property
    def shares_a_baseline(self) -> bool:
        """Whether several tested models or presets are compared with the same baseline rolls."""
        return len({self.alignment.key(cell) for cell in self.pairs}) < len(self.pairs)


@dataclass(frozen=True)
class Hypothesis:
    """That one measure got worse in one scope: all the cells, or those of a model, a preset or both."""

    pairing: Pairing
    measure: Measure
    scope: Arm
    cases: dict[tuple[str, str | None], dict[Cell, Pair]]

    @cached_property
    def pairs(self) -> list[list[Pair]]:
        return [list(case.values()) for case in self.cases.values()]

    @cached_property
    def p(self) -> float:
        return paired_p(self.pairs)


def hypotheses(pairing: Pairing) -> Iterator[Hypothesis]:
    """The rare measures are tested only where they occur, so that they cost the pass rate no power."""
    for measure, side_of in _MEASURES.items():
        pairs = {cell: Pair(side_of(old), side_of(new)) for cell, (old, new) in pairing.pairs.items()}
        pairs = {cell: pair for cell, pair in pairs.items() if pair.before.of and pair.after.of}
        if measure == "drop" or any(pair.before.bad or pair.after.bad for pair in pairs.values()):
            for arms, scope in _scopes((cell.arm for cell in pairs), pairing.shares_a_baseline).items():
                yield hypothesis(
                    pairing, measure, scope, {c: pair for c, pair in pairs.items() if c.arm in arms}
                )


def hypothesis(pairing: Pairing, measure: Measure, scope: Arm, pairs: Mapping[Cell, Pair]) -> Hypothesis:
    cases: dict[tuple[str, str | None], dict[Cell, Pair]] = defaultdict(dict)
    for cell, pair in pairs.items():
        cases[cell.case, cell.variant][cell] = pair
    return Hypothesis(pairing, measure, scope, dict(cases))


def _scopes(given: Iterable[Arm], singly: bool) -> dict[frozenset[Arm], Arm]:
    """The sets of arms to test, each with its name, so that an average cannot hide one model's drop."""
    arms = list(dict.fromkeys(given))
    if singly:  # pooled, the same baseline rolls would be counted more than once
        return {frozenset([arm]): arm for arm in arms}
    found = {frozenset(arms): EVERY_ARM} if arms else {}
    for arm in arms:
        found.setdefault(frozenset(each for each in arms if each.model == arm.model), Arm(arm.model, None))
        found.setdefault(frozenset(each for each in arms if each.preset == arm.preset), Arm(None, arm.preset))
        found.setdefault(frozenset([arm]), arm)
    return found
