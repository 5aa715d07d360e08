"""A run as rates and comparisons see it: its rolls, each in a cell, and each grader's results."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from functools import cached_property
from typing import Any, Literal, NamedTuple, TypeVar

from ...datasets.thresholds import SuiteRun

# `unfit`: this grader can never grade it, for want of context or language. `lost`: it could, and did not.
Result = Literal["pass", "fail", "not_applicable", "empty", "unfit", "lost"]

Key = TypeVar("Key", bound=Hashable)


class Arm(NamedTuple):
    """A tested model with a preset."""

    model: str | None
    preset: str | None

    def __str__(self) -> str:
        return " / ".join(filter(None, self))


class Cell(NamedTuple):
    model: str | None
    preset: str | None
    case: str
    variant: str | None

    @property
    def arm(self) -> Arm:
        return Arm(self.model, self.preset)

    @property
    def title(self) -> str:
        return f"{self.case} ({self.variant})" if self.variant else self.case


@dataclass(frozen=True, slots=True)
class Roll:
    seq: int
    cell: Cell
    content: str
    context: str | None = None  # None if the item does not say what its writer saw
    settings: dict[str, Any] = field(default_factory=dict)
    rubrics: list[str] = field(default_factory=list)  # those that it is to be graded on
    conversation: str | None = None
    turn: int | None = None
    blank: bool = False
    repaired: bool = False
    served_as: str | None = None  # the tested model, as its server named it
    audit_key: int = 0  # its place in the random order of reading


@dataclass(frozen=True)
class Graded:
    """One grader version's verdicts on a run."""

    rubric: str
    judge: str
    version: str
    results: dict[int, Result]  # by the roll's seq
    outside: bool = False
    by_fallback: int = 0
    last: int = 0  # the seq of its latest verdict
    active: bool = False  # it is the version that its judge grades with now

    def of(self, roll: Roll) -> Result | None:
        """`lost` if the roll is due a verdict on this rubric and has none; None if it is not due one."""
        return self.results.get(roll.seq) or ("lost" if self.rubric in roll.rubrics else None)

    def same_grader(self, other: Graded) -> bool:
        """Our own versions are hashes, whatever the judge was called. An outside judge's is only a name."""
        named_alike = self.judge == other.judge or not (self.outside or other.outside)
        return self.version == other.version and named_alike

    @cached_property
    def graded_count(self) -> int:
        return sum(result not in ("unfit", "lost") for result in self.results.values())


@dataclass(frozen=True)
class RunRecord:
    name: str
    created_at: datetime
    rolls: list[Roll]
    graded: list[Graded]
    suite: SuiteRun | None = None
    pending: str | None = None  # why its grading is unfinished, if it is

    def graders(self, rubric: str, judges: Sequence[str] = ()) -> list[Graded]:
        """The primary grader comes first: of those that graded most, the active one or else the latest."""
        found = [g for g in self.graded if g.rubric == rubric and (not judges or g.judge in judges)]
        return sorted(found, key=lambda each: (each.graded_count, each.active, each.last), reverse=True)

    @property
    def rubrics(self) -> list[str]:
        return sorted({each.rubric for each in self.graded})

    @cached_property
    def unstarted(self) -> list[str]:
        """The rubrics that its suite or its unfinished grading asks for, and that have no verdict yet."""
        asked = (
            {name for roll in self.rolls for name in roll.rubrics} if self.suite or self.pending else set()
        )
        return sorted(asked - set(self.rubrics))


@dataclass(frozen=True, slots=True)
class Counts:
    passed: int = 0
    failed: int = 0
    not_applicable: int = 0
    empty: int = 0
    unfit: int = 0
    lost: int = 0
    repaired: int = 0  # of those passed
    conversations: int = 0

    @property
    def decided(self) -> int:
        return self.passed + self.failed

    @property
    def ungraded(self) -> int:
        return self.unfit + self.lost

    @property
    def total(self) -> int:
        return self.decided + self.not_applicable + self.empty + self.ungraded

    @property
    def rate(self) -> float | None:
        return pass_rate(self.passed, self.failed, self.ungraded)


def pass_rate(passed: int, failed: int, ungraded: int) -> float | None:
    """None if none passed and some are ungraded: a check can fail replies that the judge cannot read."""
    return passed / (passed + failed) if passed or (failed and not ungraded) else None


def summed(counts: Iterable[Counts]) -> Counts:
    rows = (
        (c.passed, c.failed, c.not_applicable, c.empty, c.unfit, c.lost, c.repaired, c.conversations)
        for c in counts
    )
    return Counts(*map(sum, zip(*rows, strict=True)))


def counted(rolls: Iterable[Roll], graded: Graded, key: Callable[[Roll], Key]) -> dict[Key, Counts]:
    """The grader's counts for each key, in the order of the rolls."""
    tallies: dict[Key, Counter[str]] = defaultdict(Counter)
    conversations: dict[Key, set[str]] = defaultdict(set)
    for roll in rolls:
        if result := graded.of(roll):
            tally = tallies[at := key(roll)]
            tally[result] += 1
            if roll.repaired and result == "pass":
                tally["repaired"] += 1
            if roll.conversation:
                conversations[at].add(roll.conversation)
    order = ("pass", "fail", "not_applicable", "empty", "unfit", "lost", "repaired")
    return {
        at: Counts(*[*map(tally.__getitem__, order), len(conversations[at])]) for at, tally in tallies.items()
    }


def by_cell(rolls: Iterable[Roll], graded: Graded) -> dict[Cell, Counts]:
    return counted(rolls, graded, lambda roll: roll.cell)


def by_arm(cells: Mapping[Cell, Counts]) -> dict[Arm, Counts]:
    grouped: dict[Arm, list[Counts]] = defaultdict(list)
    for cell, counts in cells.items():
        grouped[cell.arm].append(counts)
    return {arm: summed(counts) for arm, counts in grouped.items()}


def listed(names: Iterable[object], most: int = 4) -> str:
    """Names in a sentence, such as "a, b, c and 9 more"."""
    words = list(dict.fromkeys(map(str, names)))
    if len(words) > most:
        words = [*words[: most - 1], f"{len(words) - most + 1:,} more"]
    return " and ".join(filter(None, [", ".join(words[:-1]), *words[-1:]]))
