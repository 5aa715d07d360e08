"""Lays a run's rates out as the tables that the terminal, the page and a spreadsheet show."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from ..calibration.rates.cells import Arm, listed
from ..calibration.rates.giveaways import FEWEST_VERDICTS
from .rate_records import CellRate, ModelRate, Rate, RubricRates, RunRates

_MOST_CASES = 60

COLUMNS = (
    *("run", "model", "preset", "case", "variant", "rubric", "judge", "version"),
    *("passed", "failed", "not_applicable", "ungraded", "empty", "repaired", "pass_rate"),
)


@dataclass(frozen=True)
class Total:
    rubric: RubricRates
    rates: list[ModelRate | None]  # by column

    def held_back(self, rate: ModelRate) -> bool:
        return too_few_to_show(self.rubric, rate)


def too_few_to_show(row: RubricRates, rate: Rate) -> bool:
    return row.held_back and 0 < rate.passed + rate.failed + rate.not_applicable < FEWEST_VERDICTS


@dataclass(frozen=True)
class GridCase:
    name: str
    variant: str | None
    rows: dict[str, list[CellRate | None]]  # by rubric, and then by column

    @property
    def problems(self) -> int:
        cells = [cell for row in self.rows.values() for cell in row if cell]
        return sum(cell.failed + cell.empty + cell.ungraded for cell in cells)


@dataclass(frozen=True)
class Grid:
    title: str | None
    arms: list[Arm]
    headings: list[str]
    totals: list[Total]
    cases: list[GridCase]
    more_cases: int  # left out for want of room; they have the fewest failures
    lone_cases: int  # left out since their one reply's verdict would be given away

    def standings(self, rank: str = "`secondreader rank`") -> list[str]:
        """A sentence for each column, best first, that names the rubrics on which it is behind."""
        rated = {
            heading: [(total.rubric.rubric, rate) for total in self.totals if (rate := total.rates[column])]
            for column, heading in enumerate(self.headings)
        }
        rates = Counter(
            name for own in rated.values() for name, rate in own if rate.raw_pass_rate is not None
        )
        behind = {
            heading: [rubric for rubric, rate in own if rate.behind]
            for heading, own in rated.items()
            if any(rate.raw_pass_rate is not None and rates[rubric] > 1 for rubric, rate in own)
        }
        if len(behind) < 2:
            return []
        said = [
            f"{heading} does clearly worse than the best on {listed(rubrics, len(rubrics))}."
            if rubrics
            else f"{heading} is the best, or too close to the best to tell, on every rubric."
            for heading, rubrics in sorted(behind.items(), key=lambda each: len(each[1]))
        ]
        if not any(behind.values()):
            said = ["No difference between them is larger than luck could make. More rolls may show one."]
        pairs = (pair for own in rated.values() for pair in own)
        if unknown := [
            rubric for rubric, rate in pairs if rate.ungraded >= max(rate.passed + rate.failed, 1)
        ]:
            said.append(f"Too many replies are ungraded to compare them on {listed(unknown, len(unknown))}.")
        if sum(not rubrics for rubrics in behind.values()) > 1:
            said.append(f"To find out which of those that are level writes better, use {rank}.")
        return said


def grids(rates: RunRates) -> list[Grid]:
    """One for each tested model, with its presets side by side; one grid for all, if each has one preset."""
    rows = [row for row in rates.rates if row.primary]
    arms = list(dict.fromkeys(Arm(cell.model, cell.preset) for row in rows for cell in row.cells))
    models = list(dict.fromkeys(arm.model for arm in arms))
    if len(models) == len(arms):
        unnamed = "(model not named)" if arms[1:] else "all replies"
        return [_grid(None, arms, [str(arm) or unnamed for arm in arms], rows)] if arms else []
    by_model = {model: [arm for arm in arms if arm.model == model] for model in models}
    return [
        _grid(model, own, [arm.preset or "(no preset)" for arm in own], rows)
        for model, own in by_model.items()
    ]


def as_rows(rates: RunRates) -> Iterator[dict[str, Any]]:
    """A row under `COLUMNS` for each cell, rubric and grader."""
    for row in rates.rates:
        grader = {"run": rates.run, "rubric": row.rubric, "judge": row.judge, "version": row.version}
        for cell in row.cells:
            yield grader | cell.model_dump() | {"pass_rate": cell.rate and round(cell.rate, 4)}


def _grid(title: str | None, arms: list[Arm], headings: list[str], rows: list[RubricRates]) -> Grid:
    totals: list[Total] = []
    cases: dict[tuple[str, str | None], dict[str, list[CellRate | None]]] = defaultdict(dict)
    lone: set[str] = set()
    hidden: set[str] = set()  # the cases of which some verdict is not shown
    for row in rows:
        by_arm = {Arm(each.model, each.preset): each for each in row.models}
        if by_arm.keys() & set(arms):
            totals.append(Total(row, [by_arm.get(arm) for arm in arms]))
        replies: Counter[str] = Counter()
        for cell in row.cells:
            replies[cell.case] += cell.decided + cell.not_applicable + cell.empty + cell.ungraded
        for cell in (cell for cell in row.cells if (cell.model, cell.preset) in arms):
            if alone := replies[cell.case] == 1 and not row.check:
                lone.add(cell.case)
            if alone or row.held_back or row.wholly_ungraded:
                hidden.add(cell.case)
            else:
                line = cases[cell.case, cell.variant].setdefault(row.rubric, [None] * len(arms))
                line[arms.index(Arm(cell.model, cell.preset))] = cell
    widest_first = sorted(rows, key=lambda row: -len(row.cells))  # the first has the run's order of cases
    order = {name: n for n, name in enumerate(dict.fromkeys(c.case for r in widest_first for c in r.cells))}
    found = sorted((GridCase(*key, own) for key, own in cases.items()), key=lambda case: order[case.name])
    # Beside a hidden failure, a row of passes would make its case look sound.
    found = [case for case in found if case.problems or case.name not in hidden]
    total = len(found)
    if total > _MOST_CASES:
        found = sorted((c for c in found if c.problems), key=lambda case: -case.problems)[:_MOST_CASES]
    return Grid(title, arms, headings, totals, found, total - len(found), len(lone))
