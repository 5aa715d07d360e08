"""Everything in the single-file report: each rubric's agreement, and the latest runs' rates."""

from __future__ import annotations

from collections.abc import Sequence

from pydantic import BaseModel, Field

from ..service.reports.analysis import DISPUTES_SHOWN, Overview, RubricAnalysis, analysis_of, overview
from ..service.workspace import Workspace
from .rate_records import RunRates
from .rates import run_rates

RUNS_IN_FILE = 10


class WholeReport(BaseModel):
    overview: Overview
    rubrics: list[RubricAnalysis]
    rates: list[RunRates] = Field(description="Of the latest runs.")
    filters: dict[str, list[str]]


def whole_report(
    workspace: Workspace,
    *,
    rubrics: Sequence[str] = (),
    judges: Sequence[str] = (),
    run: str | None = None,
    shown: int = DISPUTES_SHOWN,
) -> WholeReport:
    top = overview(workspace, rubrics=rubrics, judges=judges, run=run)
    rates: list[RunRates] = []
    for each in top.runs:
        if len(rates) < RUNS_IN_FILE:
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
        filters={name: values for name, values in filters.items() if values},
    )
