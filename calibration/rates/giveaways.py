"""Finds the replies whose verdicts a count gives away, as "0/2" does. Replies are named by content hash."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator

from .cells import Graded, Roll, RunRecord

FEWEST_VERDICTS = 5  # a total of this many or more is not taken to give any verdict away
REVEALING = ("pass", "fail", "not_applicable")  # the results that could sway a rater who saw them


def unanimous(results: Iterable[str]) -> bool:
    return len({result == "fail" for result in results}) == 1


def in_cells(rolls: Iterable[Roll], graded: Graded) -> set[str]:
    """Those given away by the count of each cell."""
    return {each for group in _unanimous_groups(rolls, graded, lambda roll: roll.cell) for each in group}


def in_totals(run: RunRecord, graded: Graded) -> set[str]:
    """Those given away by the total of each tested model and preset."""
    groups = _unanimous_groups(run.rolls, graded, lambda roll: roll.cell.arm)
    return {each for group in groups if len(group) < FEWEST_VERDICTS for each in group}


def by_case_and_turn(run: RunRecord, graded: Graded, *, lone_cases: bool) -> set[str]:
    """Those given away by the views by case and by turn. `lone_cases`: cases of one reply are shown too."""
    replies = Counter(roll.cell.case for roll in run.rolls if graded.of(roll))
    turns = {roll.content for roll in run.rolls if roll.conversation and graded.of(roll) in REVEALING}
    return turns | in_cells((roll for roll in run.rolls if lone_cases or replies[roll.cell.case] > 1), graded)


def _unanimous_groups(
    rolls: Iterable[Roll], graded: Graded, key: Callable[[Roll], Hashable]
) -> Iterator[list[str]]:
    groups: dict[Hashable, list[Roll]] = defaultdict(list)
    for roll in rolls:
        if graded.of(roll) in REVEALING:
            groups[key(roll)].append(roll)
    for group in groups.values():
        if unanimous(graded.results[roll.seq] for roll in group):
            yield [roll.content for roll in group]
