"""The routes that only the pages' scripts call. They are not part of the public API."""

from __future__ import annotations

from typing import Annotated

from fastapi import APIRouter, Query, Request
from fastapi.concurrency import run_in_threadpool
from pydantic import BaseModel, ConfigDict

from ..results.grading_status import grading_status
from ..service.grading.regrading import grade_again, outdated_runs
from ..service.grading.runs import RunState
from ..service.reports import analysis
from ..service.reports.analysis import DISPUTES_SHOWN, RubricAnalysis
from .bodies import JSON, parse_body, read_body
from .pages import Shown
from .rendering import render_part
from .state import TheWorker, TheWorkspace

router = APIRouter(prefix="/v1", include_in_schema=False)


class GradeAgain(BaseModel):
    model_config = ConfigDict(extra="forbid")

    judge: str | None = None  # one that the service was started with
    rubrics: list[str] = []


class PagePart(BaseModel):
    html: str
    ended: bool = False  # what it follows is over, so the whole page is out of date


@router.post("/runs/{id}/grade", status_code=202)
async def post_grade(id: str, request: Request, workspace: TheWorkspace, worker: TheWorker) -> RunState:
    asked = parse_body(await read_body(request, JSON, limit=1 << 20), GradeAgain)
    judge = worker.judges.resolve_name(asked.judge)
    state = await run_in_threadpool(grade_again, workspace, id, judge, asked.rubrics)
    worker.wake()
    return state


@router.get("/runs/{id}/progress")
def get_progress(id: str, workspace: TheWorkspace, worker: TheWorker) -> PagePart:
    status = grading_status(workspace, id)
    html = render_part("grading.html", "progress", status, worker.judges.delay(status.judge))
    return PagePart(html=html, ended=not status.under_way)


@router.get("/rubrics/{name}/outdated")
def get_outdated(name: str, judge: str, workspace: TheWorkspace) -> PagePart:
    runs = outdated_runs(workspace, name, judge)
    return PagePart(html=render_part("grading.html", "outdated", name, judge, runs))


@router.get("/rubrics/{name:path}/analysis")
def get_analysis(
    name: str,
    workspace: TheWorkspace,
    judge: Annotated[list[str] | None, Query()] = None,
    run: str | None = None,
    shown: Shown = DISPUTES_SHOWN,
) -> RubricAnalysis:
    """As on the page, disagreements that the audit is about to ask for are held back."""
    return analysis.analyse(workspace, name, judges=judge or (), run=run, shown=shown)
