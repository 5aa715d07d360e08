"""False alarms and power of the release gate, from runs put through the code behind `compare`."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from datetime import datetime
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

from secondreader.calibration.rates.cells import Cell, Graded, Roll, RunRecord
from secondreader.calibration.rates.clustered import clustered_interval
from secondreader.calibration.release.comparison import GateResult
from secondreader.calibration.release.gate import Terms, decide
from secondreader.datasets.native import validate_items
from secondreader.results.comparing import GateOptions, compare
from secondreader.service.items.importing import import_batch
from secondreader.service.workspace import open_workspace

from .results import Table, percent, seeded

RUBRICS = [f"rubric{number}" for number in range(10)]

Rates = NDArray[np.float64]  # of failure, by rubric, tested model and case
Worsen = Callable[[Rates], Rates]


@dataclass(frozen=True)
class Suite:
    rolls: int
    cases: int = 12
    models: int = 1
    failing: float = 0.1
    correlation: float = 0.2  # between the rolls of a case: some cases are harder than others
    empty: float = 0.0
    ungraded: float = 0.0  # the share of verdicts that the judge fails to give
    turns: int = 0  # if the rolls are conversations
    earlier: int = 0  # runs since the pinned one, of which the last green one is a baseline too

    def rates(self, random: Generator) -> Rates:
        strength = 1 / self.correlation - 1
        shape = (len(RUBRICS), self.models, self.cases)
        return random.beta(self.failing * strength, (1 - self.failing) * strength, shape)

    def roll(self, name: str, rates: Rates, random: Generator) -> RunRecord:
        shape = (self.models, self.cases, self.rolls, self.turns or 1)
        failed = random.random((len(RUBRICS), *shape)) < rates[..., None, None]
        for turn in range(1, self.turns):  # a line is as the one before it, 8 times in 10
            caught = random.random(failed.shape[:-1]) < 0.8
            failed[..., turn] = np.where(caught, failed[..., turn - 1], failed[..., turn])
        results = np.where(random.random(shape) < self.empty, "empty", np.where(failed, "fail", "pass"))
        if self.ungraded:
            results = np.where(random.random(results.shape) < self.ungraded, "lost", results)
        rolls = [
            Roll(
                seq,
                Cell(f"model{model}", None, f"case{case}", None),
                f"{name}-{seq}",
                conversation=f"{model}-{case}-{roll}" if self.turns else None,
            )
            for seq, (model, case, roll, _) in enumerate(np.ndindex(shape))
        ]
        graded = [
            Graded(rubric, "judge", "v1", dict(enumerate(own.ravel().tolist())))
            for rubric, own in zip(RUBRICS, results, strict=True)
        ]
        return RunRecord(name, datetime.min, rolls, graded)

    def trial(self, random: Generator, worsen: Worsen = lambda rates: rates) -> GateResult:
        rates, terms = self.rates(random), Terms(RUBRICS)
        baselines = [(self.roll("pinned", rates, random), "pinned")]
        for number in range(self.earlier):
            run = self.roll(f"run{number}", rates, random)
            if decide(run, baselines, terms).status == "green":
                baselines = [baselines[0], (run, "last_green")]
        return decide(self.roll("new", worsen(rates.copy()), random), baselines, terms)


SUITES = {
    "4 rolls": Suite(4),
    "20 rolls": Suite(20),
    "4 rolls, 3 models": Suite(4, models=3),
    "20 rolls, 3 models": Suite(20, models=3),
    "3 cases, 20 rolls": Suite(20, cases=3),
    "4 rolls, pinned and last green": Suite(4, earlier=2),
    "20 rolls, 5% empty": Suite(20, empty=0.05),
    "4 rolls, 2% ungraded": Suite(4, ungraded=0.02),
    "20 rolls, 2% ungraded": Suite(20, ungraded=0.02),
    "20 rolls, 10% ungraded": Suite(20, ungraded=0.1),
    "20 rolls, 40% failing": Suite(20, failing=0.4, correlation=0.05),
    "50 rolls, 40% failing": Suite(50, failing=0.4, correlation=0.05),
    "200 cases, 1 roll": Suite(1, cases=200),
    "3 topics, 24 turns": Suite(1, cases=3, turns=24),
    "3 topics, 24 turns, 4 rolls": Suite(4, cases=3, turns=24),
}


def worse_by(points: float, *, models: int = 1, start: float = 0.1) -> Worsen:
    """The first rubric, for the first models: passes turn to failures, so many of every 100 replies."""

    def worsen(rates: Rates) -> Rates:
        rates[0, :models] += (1 - rates[0, :models]) * points / 100 / (1 - start)
        return rates

    return worsen


def collapse(rates: Rates) -> Rates:
    rates[0, 0, 0] = 1
    return rates


def false_alarms(trials: int) -> Table:
    rows = {}
    for name, suite in SUITES.items():
        # The plain suites, and those that come nearest to 5%, get the most trials.
        own = trials if suite == Suite(suite.rolls) or suite.failing > 0.1 else trials // 5
        statuses = [suite.trial(random).status for random in seeded(name, own)]
        red, amber = (percent([each == colour for each in statuses]) for colour in ("red", "amber"))
        rows[name] = [red, amber, own]
    return Table("Nothing has changed: % of comparisons", ["Suite", "Red", "Amber", "Trials"], rows)


def power(trials: int) -> Table:
    rows = {}
    for name in [*list(SUITES)[:5], "3 topics, 24 turns", "3 topics, 24 turns, 4 rolls"]:
        suite = SUITES[name]
        stated = [suite.trial(r).rubrics[0].changes[0].smallest_drop or 0.9 for r in seeded(name, 20)]
        smallest = round(100 * float(np.median(stated)))
        changes = [worse_by(20), worse_by(40), collapse, worse_by(min(smallest, 90), models=suite.models)]
        red = [percent([_caught(suite.trial(r, each)) for r in seeded(name, trials)]) for each in changes]
        rows[name] = [*red[:3], smallest, red[3]]
    columns = ["Suite", "10→30% failing", "10→50%", "One case →100%", "“Could show”", "A drop of that size"]
    return Table("One rubric gets worse for one model: % in which it turns red", columns, rows, decimals=0)


def through_the_store(trials: int, suite: Suite = SUITES["4 rolls"]) -> Table:
    found = list(stored_trials(trials, suite))
    red = percent([stored.status == "red" for stored, _ in found])
    same = percent([stored.status == direct.status for stored, direct in found])
    columns = ["Suite", "Red", "Same colour as without a database"]
    return Table("Imported, then compared: %", columns, {f"{suite.rolls} rolls": [red, same]})


def stored_trials(trials: int, suite: Suite) -> Iterator[tuple[GateResult, GateResult]]:
    """Each as `compare` gives it from a database, and as the other studies reach it."""
    for random in seeded("stored", trials):
        rates = suite.rates(random)
        old, new = (suite.roll(name, rates, random) for name in ("old", "new"))
        with TemporaryDirectory() as folder, open_workspace(Path(folder, "runs.duckdb")) as workspace:
            for run in (old, new):
                import_batch(workspace, run.name, validate_items(("item", item) for item in _items(run)))
            stored = compare(workspace, "new", GateOptions(baseline="old"))
        yield stored, decide(new, [(old, "named")], Terms(RUBRICS))


def _caught(found: GateResult) -> bool:
    return any(row.rubric == RUBRICS[0] and row.status == "red" for row in found.rubrics)


def _items(run: RunRecord) -> Iterator[dict[str, object]]:
    outcomes = {"empty": {"outcome": "ungraded", "reason": "empty_output"}, "lost": {"outcome": "ungraded"}}
    for roll in run.rolls:
        results = {each.rubric: each.results[roll.seq] for each in run.graded}
        verdicts = [
            {"rubric": rubric, "judge": "judge", **outcomes.get(result, {"outcome": result})}
            for rubric, result in results.items()
        ]
        yield {**roll.cell._asdict(), "output": roll.content, "verdicts": verdicts}


def intervals(trials: int) -> Table:
    """Of a raw pass rate, as a statement about new cases."""
    rows = {}
    for cases, rolls, failing, correlation in [
        (12, 4, 0.1, 0.01),
        (12, 4, 0.1, 0.3),
        (12, 4, 0.3, 0.7),
        (12, 20, 0.1, 0.3),
        (3, 24, 0.2, 0.3),
        (100, 2, 0.05, 0.3),
    ]:
        name = f"{cases} × {rolls}, {failing:.0%} failing, correlation {correlation}"
        suite = replace(Suite(rolls, cases), failing=failing, correlation=correlation)
        drawn = [
            random.binomial(rolls, suite.rates(random)[0, 0]).tolist() for random in seeded(name, trials)
        ]
        ours = [clustered_interval((each, rolls) for each in failures) for failures in drawn]
        plain = [clustered_interval((int(n < sum(f)), 1) for n in range(cases * rolls)) for f in drawn]
        rows[name] = [percent([low <= failing <= high for low, high in each]) for each in (ours, plain)]
    columns = ["Cases × rolls", "Covered", "Wilson's, ignoring the cases"]
    return Table("The raw rate's 95% interval: % that hold the truth", columns, rows)
