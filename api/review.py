"""Routes for blind review."""

from __future__ import annotations

from pathlib import Path
from typing import Annotated

from fastapi import APIRouter, Depends, Query, Request
from fastapi.responses import FileResponse

from ..datasets.records import Queue
from ..service.review import reviewing
from ..service.review.progress import review_progress
from ..service.review.records import Progress, Reading, Revealed
from .problems import documented
from .state import TheWorkspace

STATIC = Path(__file__).with_name("static")

router = APIRouter(tags=["review"])


async def _rater(request: Request, rater: Annotated[str, Query(min_length=1, max_length=500)] = "me") -> str:
    """A rater's token names them, whatever the request says."""
    return request.state.rater or rater


Rater = Annotated[str, Depends(_rater)]


@router.get("/review", include_in_schema=False)
def review_page() -> FileResponse:
    return FileResponse(STATIC / "review.html")


@router.get("/v1/review/next", summary="The next item to read", responses=documented(404, 422))
def get_next(
    workspace: TheWorkspace,
    rater: Rater,
    rubric: Annotated[list[str] | None, Query(description="By default, all.")] = None,
    queue: Queue = "audit",
    run: Annotated[str | None, Query(description="The audit always spans every run.")] = None,
    judge: Annotated[str | None, Query(description="Whose verdicts order the other two queues.")] = None,
    after: Annotated[list[str] | None, Query(max_length=20, description="Open tickets to read past.")] = None,
    repeats: Annotated[bool, Query(description="Ask some items twice, to measure the raters.")] = False,
) -> Reading:
    """It holds no id, verdict, tested model, preset or label. The same ticket comes until it is answered."""
    return reviewing.next_reading(
        workspace,
        rater=rater,
        rubrics=[name for name in rubric or () if name],
        queue=queue,
        run=run or None,
        judge=judge or None,
        after=after or (),
        repeats=repeats,
    )


@router.get(
    "/v1/review/progress", summary="How far each rubric is from a decision", responses=documented(422)
)
def get_progress(workspace: TheWorkspace, rater: Rater, judge: str | None = None) -> Progress:
    return review_progress(workspace, rater=rater, judge=judge or None)


@router.post("/v1/review/{ticket}/undo", summary="Answer an item anew", responses=documented(404, 422))
def post_undo(ticket: str, workspace: TheWorkspace) -> Reading:
    """Only a rater's latest, unrevealed answers can be withdrawn. Any other new answer is not blind."""
    return reviewing.undo(workspace, ticket)


@router.post(
    "/v1/review/{ticket}/reveal", summary="A labelled item's verdicts", responses=documented(404, 409, 422)
)
def post_reveal(ticket: str, workspace: TheWorkspace) -> Revealed:
    return reviewing.reveal(workspace, ticket)
