"""Routes for the service's health and cost, and for listing, stopping and deleting runs."""

from __future__ import annotations

from importlib.metadata import version

from fastapi import APIRouter, Request
from pydantic import BaseModel, Field

from ..datasets.errors import NoRoomError
from ..service import upkeep
from ..service.grading import spending
from ..service.grading.health import JudgeHealth
from ..service.grading.runs import RunState, all_runs
from ..service.grading.spending import Spending
from ..service.upkeep import Deleted
from ..store import jobs
from .problems import documented
from .state import TheWorker, TheWorkspace

VERSION = version("secondreader")

router = APIRouter(tags=["upkeep"])


class ServiceHealth(BaseModel):
    status: str
    version: str
    queue: jobs.Backlog = Field(description="The requests that are not yet graded, and their verdicts.")
    judges: list[JudgeHealth] | None = Field(description="Null for those who lack the service's token.")


class Runs(BaseModel):
    runs: list[RunState]


@router.get("/health", summary="200 when ready", responses=documented(503))
def health(request: Request, workspace: TheWorkspace, worker: TheWorker) -> ServiceHealth:
    if not workspace.store.has_room():
        raise NoRoomError("The database's disk is full, so nothing can be stored until 16 MB are free.")
    judges = worker.judges.health() if request.state.owner else None
    return ServiceHealth(
        status="ok", version=VERSION, queue=workspace.store.call(jobs.backlog), judges=judges
    )


@router.get("/v1/runs", summary="Every run, the latest first")
def get_runs(workspace: TheWorkspace) -> Runs:
    return Runs(runs=all_runs(workspace))


@router.post("/v1/runs/{id}/cancel", summary="Stop grading a run", responses=documented(404, 422))
def post_cancel_run(id: str, workspace: TheWorkspace) -> RunState:
    """What was graded is kept."""
    return upkeep.cancel_run(workspace, id)


@router.post(
    "/v1/runs/{id}/retry", status_code=202, summary="Grade what is ungraded", responses=documented(404, 422)
)
def post_retry(id: str, workspace: TheWorkspace, worker: TheWorker) -> RunState:
    state = upkeep.retry_run(workspace, id)
    worker.wake()
    return state


@router.delete("/v1/runs/{id}", summary="Delete a run for good", responses=documented(404, 422))
def delete_run(id: str, workspace: TheWorkspace) -> Deleted:
    return upkeep.delete_run(workspace, id)


@router.get("/v1/cost", summary="Tokens and cost by run, rubric and judge", responses=documented(404, 422))
def get_cost(workspace: TheWorkspace, run: str | None = None) -> Spending:
    return spending.spent(workspace, run)
