"""Routes for blind review. Those that OpenAPI leaves out are the review page's own."""

from __future__ import annotations

from typing import Annotated

from fastapi import APIRouter, Depends, Query, Request
from fastapi.concurrency import run_in_threadpool

from ..datasets.records import Queue
from ..results.review_progress import CheckProgress, Progress, check_progress, review_progress
from ..service.previews import RubricCard
from ..service.review import exports, reviewing
from ..service.review.drafting import Draft, draft_rubric
from ..service.review.exports import ExportsRead
from ..service.review.records import Reading, Revealed, StillOpen, Unanswered
from .access import rater_named, require_own_tickets
from .bodies import JSON, openapi_body, parse_body, read_body
from .idempotency import do_not_replay
from .problems import documented
from .state import TheWorkspace

router = APIRouter(tags=["review"])


async def _rater(request: Request, rater: Annotated[str, Query(min_length=1, max_length=500)] = "me") -> str:
    return rater_named(request, rater)


Rater = Annotated[str, Depends(_rater)]


@router.get("/v1/review/next", summary="The next item to read", responses=documented(404, 422))
def get_next(
    workspace: TheWorkspace,
    rater: Rater,
    rubric: Annotated[list[str] | None, Query(description="By default, all. A run check asks all.")] = None,
    queue: Queue = "audit",
    run: Annotated[
        str | None, Query(description="For a run check, by default the latest. The audit spans every run.")
    ] = None,
    judge: Annotated[
        str | None, Query(description="Whose verdicts order the `uncovered` and `disagreements` queues.")
    ] = None,
    after: Annotated[list[str] | None, Query(max_length=200, include_in_schema=False)] = None,
    repeats: Annotated[bool, Query(description="Ask some items twice, to measure the raters.")] = False,
) -> Reading:
    """It holds no id, verdict, tested model, preset or label. The same ticket comes until it is answered."""
    unanswered = exports.unanswered_exports(workspace, rater)
    reading = reviewing.next_reading(
        workspace,
        rater=rater,
        rubrics=[name for name in rubric or () if name],
        queue=queue,
        run=run or None,
        judge=judge or None,
        after=after or (),
        repeats=repeats,
    )
    return reading.model_copy(update={"exports": unanswered})


@router.post(
    "/v1/review/exports",
    summary="Say which exported tables a rater has read",
    responses=documented(404, 413, 415, 422),
    openapi_extra=openapi_body(ExportsRead, {"read": [], "unread": [1]}),
)
async def post_exports(request: Request, workspace: TheWorkspace, rater: Rater) -> Unanswered:
    """Until a table is `unread`, that rater's labels on the verdicts in it are not blind."""
    given = parse_body(await read_body(request, JSON), ExportsRead)
    await run_in_threadpool(exports.record_answers, workspace, rater, given)
    return Unanswered(exports=await run_in_threadpool(exports.unanswered_exports, workspace, rater))


@router.get("/v1/review/progress", include_in_schema=False)
def get_progress(
    workspace: TheWorkspace, rater: Rater, judge: str | None = None, queue: Queue = "audit"
) -> Progress:
    return review_progress(workspace, rater=rater, judge=judge or None, queue=queue)


@router.get("/v1/review/check", include_in_schema=False)
def get_check(workspace: TheWorkspace, rater: Rater, run: str | None = None) -> CheckProgress | None:
    return check_progress(workspace, rater, run)


@router.get("/v1/review/open", include_in_schema=False)
def get_open(
    request: Request,
    workspace: TheWorkspace,
    rater: Rater,
    ticket: Annotated[list[str], Query(max_length=200)],
) -> StillOpen:
    """What may have changed since a page fetched these readings."""
    require_own_tickets(request, ticket)
    unanswered = exports.unanswered_exports(workspace, rater)
    return StillOpen(tickets=reviewing.still_needed(workspace, ticket), exports=unanswered)


@router.post("/v1/review/{ticket}/undo", include_in_schema=False)
def post_undo(ticket: str, request: Request, workspace: TheWorkspace) -> Reading:
    """Only a rater's latest, unrevealed answers can be withdrawn. Any other new answer is not blind."""
    require_own_tickets(request, [ticket])
    return reviewing.undo(workspace, ticket)


@router.post("/v1/review/{ticket}/reveal", include_in_schema=False)
def post_reveal(ticket: str, request: Request, workspace: TheWorkspace) -> Revealed:
    require_own_tickets(request, [ticket])
    do_not_replay(request)
    return reviewing.reveal(workspace, ticket)


@router.post("/v1/rubrics", status_code=201, include_in_schema=False)
async def post_draft(request: Request, workspace: TheWorkspace) -> RubricCard:
    draft = parse_body(await read_body(request, JSON), Draft)
    return await run_in_threadpool(draft_rubric, workspace, draft)
