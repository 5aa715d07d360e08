"""Each rubric's pass rate over the runs of the same suite or cases."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence
from datetime import UTC, datetime

from pydantic import BaseModel, Field

from ..calibration.rates.cells import Arm, Counts, Graded, counted, summed
from ..calibration.rates.clustered import clustered_interval
from ..calibration.rates.giveaways import in_totals
from ..calibration.release.comparison import Outcomes, Status
from ..service.blindness import record_as_shown
from ..service.run_check import load_run
from ..service.workspace import Workspace
from ..store import baselines
from .baselines import pinned_among
from .runs import known_rubrics, thresholds_of

MOST_RUNS = 20


class TrendRun(BaseModel):
    run: str
    created_at: datetime
    status: Status | None = Field(description="The result of its last recorded comparison.")
    pinned: bool


class Point(Outcomes):
    run: str
    version: str = Field(description="Rates by different grader versions cannot be compared.")
    cases: int
    raw_pass_rate: float | None
    raw_interval: tuple[float, float] | None


class Trend(BaseModel):
    rubric: str
    model: str | None
    preset: str | None
    minimum: float | None
    points: list[Point] = Field(description="Oldest first. A run that lacks these replies has none.")


class Trends(BaseModel):
    run: str
    runs: list[TrendRun] = Field(description="The latest of the same suite or cases, with the pinned one.")
    trends: list[Trend]


def run_trends(
    workspace: Workspace,
    run: str,
    *,
    rubrics: Sequence[str] = (),
    judges: Sequence[str] = (),
    for_a_person: bool = True,
) -> Trends:
    """For a person, the verdicts that a rate of very few replies gives away are noted as seen."""
    call, names = workspace.store.call, known_rubrics(workspace, rubrics)
    related = call(baselines.related_runs, run)
    pinned = pinned_among(related)
    shown = [each for each in related if each in related[-MOST_RUNS:] or each is pinned or each.run == run]
    points: dict[tuple[str, Arm], list[Point]] = defaultdict(list)
    minimums: dict[str, float | None] = {}
    for record in (load_run(workspace, each.run) for each in shown):
        if record.name == run:
            minimums = {name: each.min_pass_rate for name, each in thresholds_of(workspace, record).items()}
        for graded in (
            found[0] for name in names or record.rubrics if (found := record.graders(name, judges))
        ):
            if for_a_person:
                record_as_shown(workspace, graded.rubric, in_totals(record, graded))
            clusters: dict[Arm, list[Counts]] = defaultdict(list)
            by_case = counted(record.rolls, graded, lambda r: (r.cell.arm, r.conversation or r.cell.case))
            for (arm, _), counts in by_case.items():
                clusters[arm].append(counts)
            for arm, own in clusters.items():
                points[graded.rubric, arm].append(_point(record.name, graded, own))
    return Trends(
        run=run,
        runs=[
            TrendRun(
                run=e.run, created_at=e.created_at.replace(tzinfo=UTC), status=e.status, pinned=e is pinned
            )
            for e in shown
        ],
        trends=[
            Trend(rubric=rubric, model=arm.model, preset=arm.preset, minimum=minimums.get(rubric), points=own)
            for (rubric, arm), own in sorted(points.items(), key=lambda each: each[0][0])
        ],
    )


def _point(run: str, graded: Graded, clusters: Sequence[Counts]) -> Point:
    whole = summed(clusters)
    return Point(
        **dict(Outcomes.of(whole)),
        run=run,
        version=graded.version,
        cases=len(clusters),
        raw_pass_rate=whole.rate and round(whole.rate, 4),
        raw_interval=None
        if whole.rate is None
        else clustered_interval((c.passed, c.decided) for c in clusters),
    )
