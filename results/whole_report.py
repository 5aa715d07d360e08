"""Everything in the single-file report: the latest runs' results, and each rubric's agreement."""

from __future__ import annotations

from collections.abc import Sequence

from pydantic import BaseModel, Field

from ..service.reports.analysis import (
    DISPUTES_SHOWN,
    LATEST_RUNS,
    Overview,
    RubricAnalysis,
    analysis_of,
    overview,
)
from ..service.workspace import Workspace
from .rate_records import RunRates
from .rates import run_rates
from .run_reading import RunReading, run_reading


class WholeReport(BaseModel):
    overview: Overview
    rubrics: list[RubricAnalysis]
    rates: list[RunRates] = Field(description="Of the latest runs.")
    readings: list[RunReading] = Field(description="The run check of each of those runs.")
    filters: dict[str, list[str]]


def whole_report(
    workspace: Workspace,
    *,
    rubrics: Sequence[str] = (),
    judges: Sequence[str] = (),
    run: str | None = None,
    shown: int = DISPUTES_SHOWN,
    reveal: bool = False,
) -> WholeReport:
    """A run check is about all of a run, so a report that is narrowed to rubrics or judges has none."""
    top = overview(workspace, rubrics=rubrics, judges=judges, run=run)
    rates: list[RunRates] = []
    for each in top.runs:
        if len(rates) < LATEST_RUNS:
            found = run_rates(workspace, each.name, rubrics=rubrics, judges=judges)
            rates += [found] if found.rates else []
    filters = {
        "rubric": workspace.registry.names_for(rubrics),
        "judge": list(judges),
        "run": [run] if run else [],
    }
    return WholeReport(
        overview=top,
        rubrics=[analysis_of(workspace, name, rows, rows, run, shown) for name, rows in top.rubrics.items()],
        rates=rates,
        readings=[
            run_reading(workspace, each.run, reveal=reveal) for each in rates if not (rubrics or judges)
        ],
        filters={name: values for name, values in filters.items() if values},
    )
