"""The overview, the import page, and the pages about one rubric."""

from __future__ import annotations

from typing import Annotated

from fastapi import Query, Response
from fastapi.responses import FileResponse, HTMLResponse

from ..datasets.native import read_sample
from ..results.grading_status import grading_status
from ..service.grading.regrading import outdated_runs
from ..service.registry import require_known
from ..service.reports import analysis
from ..service.reports.analysis import DISPUTES_SHOWN, LATEST_RUNS
from ..service.review.check_queue import standing_shown
from .page_route import page, page_router
from .rendering import STATIC
from .state import TheWorker, TheWorkspace

router = page_router()

MOST_SHOWN = 100

Shown = Annotated[int, Query(ge=0, le=MOST_SHOWN)]  # disagreements of each kind


@router.get("/")
def overview_page(workspace: TheWorkspace, worker: TheWorker) -> HTMLResponse:
    found = analysis.overview(workspace)
    statuses = {run.name: grading_status(workspace, run.name) for run in found.runs[:LATEST_RUNS]}
    standings = {run: standing_shown(workspace, run) for run, each in statuses.items() if not each.under_way}
    return page("overview.html", overview=found, statuses=statuses, standings=standings, pool=worker.judges)


@router.get("/review")
def review_page() -> FileResponse:
    return FileResponse(STATIC / "review.html")


@router.get("/upload")
def upload_page(worker: TheWorker) -> HTMLResponse:
    return page("upload.html", pool=worker.judges)


@router.get("/sample.jsonl")
def sample_file() -> Response:
    """The demo's replies without their labels, which must never mix with the user's."""
    lines = (
        each.item.model_dump_json(exclude={"labels"}, exclude_unset=True) for each in read_sample().items
    )
    return Response("\n".join(lines), media_type="application/jsonl")


@router.get("/rubric")
def rubric_page(
    workspace: TheWorkspace,
    worker: TheWorker,
    name: str = "",
    judge: str | None = None,
    version: str | None = None,
    shown: Shown = DISPUTES_SHOWN,
) -> HTMLResponse:
    found = analysis.analyse_one(workspace, name, judge=judge, version=version, shown=shown)
    return page(
        "rubric.html",
        analysis=found,
        more=min(4 * shown, MOST_SHOWN) if shown < MOST_SHOWN else 0,
        outdated={each: outdated_runs(workspace, name, each) for each in worker.judges.names},
    )


@router.get("/tune")
def tune_page(workspace: TheWorkspace, name: str = "") -> HTMLResponse:
    return page("tune.html", rubric=require_known([name], workspace.registry.names())[0])
