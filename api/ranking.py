"""Routes and pages for ranking by pairs."""

from __future__ import annotations

import asyncio
from typing import Annotated

from fastapi import APIRouter, Query, Request, Response
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import FileResponse, HTMLResponse
from pydantic import BaseModel

from ..ranking import judging, picking
from ..ranking.picking import NewPick, PairToPick, PickToUndo
from ..ranking.question import DEFAULT_QUESTION
from ..ranking.records import NewRanking, Ranking
from ..ranking.result import ranking_result
from ..service.defaults import OWNER
from ..service.grading.spending import Spending
from ..store import items, jobs, rankings
from ..store.jobs import Status
from .bodies import JSON, openapi_body, parse_body, read_body
from .page_route import page, page_router
from .problems import documented
from .rendering import STATIC
from .review import Rater
from .state import TheWorker, TheWorkspace

router = APIRouter(tags=["ranking"])
pages = page_router()

BODIES = (NewRanking, NewPick, PickToUndo)

_POLL_SECONDS = 0.1

Whose = Annotated[str, Query(min_length=1, max_length=500, description="Whose picks count.")]


class ListedRanking(BaseModel):
    id: str
    runs: list[str]
    question: str
    judge: str | None
    status: Status


class Rankings(BaseModel):
    rankings: list[ListedRanking]


@router.post(
    "/v1/rankings",
    status_code=202,
    summary="Rank the models and presets of some runs",
    responses={200: {"description": "It has ended, or it is a dry run"}, **documented(404, 415, 422)},
    openapi_extra=openapi_body(NewRanking, {"runs": ["monday"]}),
)
async def post_ranking(
    request: Request,
    response: Response,
    workspace: TheWorkspace,
    worker: TheWorker,
    rater: Whose = OWNER,
    wait: Annotated[bool, Query(description="Answer only when the judge has finished.")] = False,
    dry_run: Annotated[bool, Query(description="Only say the most that it would cost.")] = False,
) -> Ranking | Spending:
    """The same runs, question and judge make the same ranking, and no pair is paid for twice."""
    store, asked = workspace.store, parse_body(await read_body(request, JSON), NewRanking)
    judge = None if asked.no_judge else worker.judges.get(asked.judge).judge
    job = await run_in_threadpool(judging.new_ranking, store, asked.runs, asked.question, judge, "service")
    if dry_run:
        response.status_code = 200
        return await run_in_threadpool(judging.estimate, workspace, job)
    job = await run_in_threadpool(store.call, rankings.start, job)
    worker.wake()
    while wait and job.active and not await request.is_disconnected():
        await asyncio.sleep(_POLL_SECONDS)
        job = await run_in_threadpool(store.call, rankings.find, job.id)
    response.status_code = 202 if job.active else 200
    response.headers["Location"] = f"/v1/rankings/{job.id}"
    return await run_in_threadpool(ranking_result, store, job.id, rater)


@router.get("/v1/rankings", summary="Every ranking, the latest first")
def get_rankings(workspace: TheWorkspace) -> Rankings:
    found = workspace.store.call(rankings.list_rankings)
    return Rankings(rankings=[ListedRanking(**vars(each)) for each in found])


@router.get("/v1/rankings/{id}", summary="A ranking's progress and result", responses=documented(404, 422))
def get_ranking(id: str, workspace: TheWorkspace, rater: Whose = OWNER) -> Ranking:
    return ranking_result(workspace.store, id, rater)


@router.post("/v1/rankings/{id}/cancel", summary="Stop the judge", responses=documented(404, 422))
def post_cancel_ranking(id: str, workspace: TheWorkspace, rater: Whose = OWNER) -> Ranking:
    store = workspace.store
    store.call(rankings.update, store.call(rankings.find, id).attempt, "stopped", jobs.CANCELLED)
    return ranking_result(store, id, rater)


@router.get("/v1/rankings/{id}/next", summary="The next pair to pick from", responses=documented(404, 422))
def get_next_pair(id: str, workspace: TheWorkspace, rater: Rater) -> PairToPick:
    return picking.next_pair(workspace.store, id, rater)


@router.post(
    "/v1/rankings/{id}/picks",
    summary="Pick from a pair, and get the next",
    responses=documented(404, 409, 415, 422),
    openapi_extra=openapi_body(NewPick, {"ticket": "5f1c", "pick": "first"}),
)
async def post_pick(id: str, request: Request, workspace: TheWorkspace, rater: Rater) -> PairToPick:
    given = parse_body(await read_body(request, JSON), NewPick)
    return await run_in_threadpool(picking.add_pick, workspace.store, id, rater, given)


@router.post(
    "/v1/rankings/{id}/undo",
    summary="Withdraw the latest pick, and get its pair again",
    responses=documented(404, 409, 415, 422),
    openapi_extra=openapi_body(PickToUndo, {"ticket": "5f1c"}),
)
async def post_undo_pick(id: str, request: Request, workspace: TheWorkspace, rater: Rater) -> PairToPick:
    given = parse_body(await read_body(request, JSON), PickToUndo)
    return await run_in_threadpool(picking.undo_pick, workspace.store, id, rater, given.ticket)


@pages.get("/rank")
def rankings_page(workspace: TheWorkspace, worker: TheWorker, run: str = "") -> HTMLResponse:
    runs = workspace.store.call(items.list_runs)
    return page(
        "rankings.html",
        runs=runs,
        chosen=run or (runs and runs[0].name),
        judges=worker.judges.writers,
        question=DEFAULT_QUESTION,
        rankings=get_rankings(workspace).rankings,
    )


@pages.get("/ranking")
def ranking_page(workspace: TheWorkspace, id: str = "", rater: Whose = OWNER) -> HTMLResponse:
    return page("ranking.html", result=ranking_result(workspace.store, id, rater))


@pages.get("/pick")
def pick_page() -> FileResponse:
    return FileResponse(STATIC / "pick.html")
