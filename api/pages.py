"""The HTML pages. Their addresses are not part of the public API."""

from __future__ import annotations

from typing import Annotated

from fastapi import APIRouter, Query, Request
from fastapi.responses import FileResponse, HTMLResponse

from ..datasets.errors import InputError
from ..results.baselines import baseline_state
from ..results.comparing import GateOptions, compare
from ..results.rates import run_rates
from ..results.run_reading import run_reading
from ..results.side_by_side import ReplyFilter, side_by_side
from ..results.trends import run_trends
from ..service.grading.runs import run_state
from ..service.reports import analysis
from ..service.reports.analysis import DISPUTES_SHOWN, RubricAnalysis
from ..service.review.check_queue import standing_shown
from .rendering import STATIC, render
from .state import TheWorkspace

router = APIRouter(include_in_schema=False)

MOST_SHOWN = 100

Shown = Annotated[int, Query(ge=0, le=MOST_SHOWN)]  # disagreements of each kind


@router.get("/review")
@router.get("/tune")
@router.get("/upload")
def static_page(request: Request) -> FileResponse:
    return FileResponse(STATIC / f"{request.scope['route'].path.removeprefix('/')}.html")


@router.get("/")
def overview_page(workspace: TheWorkspace) -> HTMLResponse:
    found = analysis.overview(workspace)
    states = {run.name: run_state(workspace, run.name) for run in found.runs}
    latest = standing_shown(workspace, found.runs[0].name) if found.runs else None
    return _page("overview.html", overview=found, states=states, latest=latest)


@router.get("/rubric")
def rubric_page(
    workspace: TheWorkspace,
    name: str = "",
    judge: str | None = None,
    version: str | None = None,
    shown: Shown = DISPUTES_SHOWN,
) -> HTMLResponse:
    try:
        found = analysis.analyse_one(workspace, name, judge=judge, version=version, shown=shown)
    except InputError as error:
        return _missing(error)
    return _page("rubric.html", analysis=found, more=min(4 * shown, MOST_SHOWN) if shown < MOST_SHOWN else 0)


@router.get("/result")
def result_page(workspace: TheWorkspace, run: str = "", reveal: bool = False) -> HTMLResponse:
    try:
        return _page("result.html", reading=run_reading(workspace, run, reveal=reveal))
    except InputError as error:
        return _missing(error)


@router.get("/run")
def run_page(workspace: TheWorkspace, name: str = "", reveal: bool = False) -> HTMLResponse:
    try:
        rates = run_rates(workspace, name, view="revealed" if reveal else "blind")
    except InputError as error:
        return _missing(error)
    return _page("run.html", rates=rates, standing=baseline_state(workspace, name))


@router.get("/rolls")
def rolls_page(workspace: TheWorkspace, wanted: Annotated[ReplyFilter, Query()]) -> HTMLResponse:
    try:
        return _page("rolls.html", wanted=wanted, found=side_by_side(workspace, wanted))
    except InputError as error:
        return _missing(error)


@router.get("/trends")
def trends_page(workspace: TheWorkspace, run: str = "") -> HTMLResponse:
    try:
        return _page("trends.html", found=run_trends(workspace, run))
    except InputError as error:
        return _missing(error)


@router.get("/compare")
def gate_page(workspace: TheWorkspace, run: str = "", baseline: str = "") -> HTMLResponse:
    """Viewing it stores no result, so it never makes a run the last green one."""
    try:
        standing = baseline_state(workspace, run)
    except InputError as error:
        return _missing(error)
    try:
        found, why = compare(workspace, run, GateOptions(baseline=baseline or None), record=False), None
    except InputError as error:
        found, why = None, error.faults[0].message
    return _page("gate.html", run=run, baseline=baseline, standing=standing, found=found, why=why)


@router.get("/v1/rubrics/{name:path}/analysis")
def get_analysis(
    name: str,
    workspace: TheWorkspace,
    judge: Annotated[list[str] | None, Query()] = None,
    run: str | None = None,
    shown: Shown = DISPUTES_SHOWN,
) -> RubricAnalysis:
    """As on the page, disagreements that the audit is about to ask for are held back."""
    return analysis.analyse(workspace, name, judges=judge or (), run=run, shown=shown)


def _page(template: str, status: int = 200, **values: object) -> HTMLResponse:
    return HTMLResponse(render(template, **values), status)


def _missing(error: InputError) -> HTMLResponse:
    return _page("missing.html", 404, why=error.faults[0].message)
