"""The pages about one run. Each has the run's heading and tabs, which need its `status`."""

from __future__ import annotations

from typing import Annotated

from fastapi import Query
from fastapi.responses import HTMLResponse

from ..datasets.errors import InputError
from ..results.baselines import baseline_state, default_baselines
from ..results.comparing import GateOptions, compare
from ..results.failures import FailureFilter, failures
from ..results.grading_status import grading_status
from ..results.rates import run_rates
from ..results.run_reading import run_reading
from ..results.side_by_side import ReplyFilter, side_by_side
from ..results.trends import run_trends
from ..service.workspace import Workspace
from .page_route import page, page_router
from .state import TheWorker, TheWorkspace

router = page_router()


def run_page(template: str, workspace: Workspace, run: str, **values: object) -> HTMLResponse:
    return page(template, run=run, status=grading_status(workspace, run), **values)


@router.get("/result")
def summary_page(
    workspace: TheWorkspace, worker: TheWorker, run: str = "", reveal: bool = False
) -> HTMLResponse:
    status = grading_status(workspace, run)
    reading = (
        None if status.under_way or status.stage == "new" else run_reading(workspace, run, reveal=reveal)
    )
    return page("result.html", run=run, status=status, reading=reading, pool=worker.judges)


@router.get("/failures")
def failures_page(workspace: TheWorkspace, wanted: Annotated[FailureFilter, Query()]) -> HTMLResponse:
    return run_page("failures.html", workspace, wanted.run, wanted=wanted, found=failures(workspace, wanted))


@router.get("/run")
def rates_page(
    workspace: TheWorkspace, name: str = "", judge: str | None = None, reveal: bool = False
) -> HTMLResponse:
    rates = run_rates(
        workspace, name, judges=[judge] if judge else (), view="revealed" if reveal else "blind"
    )
    return run_page("run.html", workspace, name, rates=rates, judge=judge)


@router.get("/rolls")
def rolls_page(workspace: TheWorkspace, wanted: Annotated[ReplyFilter, Query()]) -> HTMLResponse:
    return run_page("rolls.html", workspace, wanted.run, wanted=wanted, found=side_by_side(workspace, wanted))


@router.get("/trends")
def trends_page(workspace: TheWorkspace, run: str = "", judge: str | None = None) -> HTMLResponse:
    found = run_trends(workspace, run, judges=[judge] if judge else ())
    return run_page("trends.html", workspace, run, found=found, judge=judge)


@router.get("/compare")
def compare_page(
    workspace: TheWorkspace,
    run: str = "",
    baseline: str = "",
    judge: str | None = None,
    allow_missing: bool = False,
) -> HTMLResponse:
    """Viewing it stores no result, so it never makes a run the last green one."""
    standing, usual = baseline_state(workspace, run), default_baselines(workspace, run)
    named = baseline or (None if usual else standing.previous)
    asked = GateOptions(baseline=named, judge=judge, allow_missing=allow_missing)
    found, why = None, None
    try:
        found = compare(workspace, run, asked, record=False) if named or usual else None
    except InputError as error:
        why = error.faults[0].message
    return run_page(
        "gate.html", workspace, run, asked=asked, standing=standing, usual=usual, found=found, why=why
    )
