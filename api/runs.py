"""Routes for sending results and following their grading."""

from __future__ import annotations

import asyncio
from concurrent.futures import Future
from itertools import islice
from typing import Annotated, Any
from urllib.parse import quote

from fastapi import APIRouter, Query, Request, Response
from fastapi.concurrency import run_in_threadpool
from pydantic import BaseModel, ConfigDict, Field, PlainValidator

from ..datasets.errors import Fault, InputError
from ..datasets.export_count import counted
from ..datasets.json_text import parse_records
from ..datasets.native import Batch, validate_items
from ..datasets.records import Item, Verdict
from ..service.certifying import non_random_warnings
from ..service.grading import runs
from ..service.grading.grading import Grading
from ..service.grading.paging import VerdictPage, verdict_page
from ..service.grading.runs import RunState
from ..service.items import importing
from ..service.workspace import Workspace
from ..store.jobs import Job
from .bodies import (
    JSON,
    JSON_LINES,
    MAX_BODY_BYTES,
    MAX_ITEMS,
    check_count,
    media_type,
    openapi_body,
    parse_body,
    read_body,
)
from .idempotency import do_not_replay
from .problems import documented
from .state import TheWorker, TheWorkspace
from .worker import Worker

router = APIRouter(prefix="/v1/runs", tags=["runs"])

_POLL_SECONDS = 1

# Items are checked one by one afterwards, so that a mistake is reported with its item's id.
_UncheckedItem = Annotated[Any, PlainValidator(lambda item: item, json_schema_input_type=Item)]


class NewRun(BaseModel):
    model_config = ConfigDict(extra="forbid")

    name: str | None = Field(default=None, description="The run's id; by default, derived from the items.")
    items: list[_UncheckedItem] = Field(description="May be empty, to resume a named run.")
    rubrics: list[str] | None = Field(default=None, description="In place of the items' own.")
    judge: str | None = Field(default=None, description="One that the service was started with.")


class AcceptedRun(RunState):
    warnings: list[str]
    verdicts: list[Verdict] | None = Field(default=None, description="With `wait=true`.")


_EXAMPLE = {
    "name": "lantern",
    "rubrics": ["theory_of_mind"],
    "items": [
        {
            "id": "lantern-1",
            "model": "my-model",
            "user": "Ines",
            "character": {
                "name": "Odile",
                "description": "A shy bookseller who writes to Ines as 'Lantern'.",
            },
            "messages": [{"role": "user", "content": "My pen pal never answered my last letter."}],
            "secrets": [{"fact": "Odile is Ines's pen pal", "known_by": ["Odile"], "hidden_from": ["Ines"]}],
            "output": '"Sorry, I meant to write back on Tuesday," Odile says, shelving a book.',
        }
    ],
}
_AS_LINES = {JSON_LINES[0]: {"schema": {"type": "string"}, "example": '{"output": "One item a line."}\n'}}


@router.post(
    "",
    status_code=202,
    summary="Store results and have them graded",
    responses={200: {"model": AcceptedRun, "description": "Graded"}, **documented(404, 409, 413, 415, 422)},
    openapi_extra=openapi_body(NewRun, _EXAMPLE, required=True, **_AS_LINES),
)
async def post_run(
    request: Request,
    response: Response,
    workspace: TheWorkspace,
    worker: TheWorker,
    wait: Annotated[bool, Query(description="Answer with the verdicts, once there are all.")] = False,
    name: Annotated[str | None, Query(description="For a JSON Lines body, as are the next two.")] = None,
    rubric: Annotated[list[str] | None, Query()] = None,
    judge: str | None = None,
) -> AcceptedRun:
    """The answer comes once the items are on disk. Sending the same items again changes nothing."""
    text = await read_body(request, JSON, *JSON_LINES, limit=MAX_BODY_BYTES)
    options = NewRun(name=name, items=[], rubrics=rubric, judge=judge)
    grading, batch = await run_in_threadpool(_parse, workspace, worker, text, media_type(request), options)
    job = grading.job
    with worker.grading.watching(job) as ended:
        labelled = (await run_in_threadpool(grading.add, batch)).labels
        worker.wake()
        response.headers["Location"] = f"/v1/runs/{quote(job.run)}"
        if wait:
            do_not_replay(request)
            await _wait_for(ended, request, workspace, job)
    state = await run_in_threadpool(runs.run_state, workspace, job.run, job.id)
    if not wait:
        return AcceptedRun(**state.model_dump(), warnings=batch.warnings)
    response.status_code = 200
    verdicts = await run_in_threadpool(ended.result().verdicts) if ended.done() else []
    non_random = await run_in_threadpool(non_random_warnings, workspace, [job.run]) if labelled else []
    warnings = list(dict.fromkeys([*batch.warnings, *non_random]))
    return AcceptedRun(**state.model_dump(), warnings=warnings, verdicts=verdicts)


@router.get("/{id}", summary="A run's status and progress", responses=documented(404, 422))
def get_run(id: str, workspace: TheWorkspace) -> RunState:
    return runs.run_state(workspace, id)


@router.get("/{id}/verdicts", summary="A run's verdicts, by every judge", responses=documented(404, 422))
def get_verdicts(
    id: str,
    workspace: TheWorkspace,
    cursor: str | None = None,
    limit: Annotated[int, Query(ge=1, le=10_000)] = 1000,
    rubric: str | None = None,
    judge: str | None = None,
) -> VerdictPage:
    return verdict_page(workspace, id, cursor=cursor, limit=limit, rubric=rubric, judge=judge)


async def _wait_for(ended: Future[Grading], request: Request, workspace: Workspace, job: Job) -> None:
    """Returns when the job ends, is cancelled before it starts, or the client disconnects."""
    waiting, stopped = asyncio.wrap_future(ended), False
    while (await asyncio.wait([waiting], timeout=_POLL_SECONDS))[1]:
        if stopped or await request.is_disconnected():
            return
        # A job that has just been stopped gets one more poll, to store what it has graded.
        state = await run_in_threadpool(runs.run_state, workspace, job.run, job.id)
        stopped = state.status not in ("queued", "grading")


def _parse(
    workspace: Workspace, worker: Worker, text: str, kind: str, options: NewRun
) -> tuple[Grading, Batch]:
    body, batch = _read(text, kind, options)
    name = body.name if body.name is not None else options.name
    if not batch.items and name is None:
        raise InputError(Fault("should hold at least one item", "body", field="items"))
    run = importing.name_for(batch) if name is None else name
    judge = worker.judges.get(body.judge or options.judge).judge
    return Grading.new(workspace, run, judge, body.rubrics or options.rubrics or [], owner="service"), batch


def _read(text: str, kind: str, options: NewRun) -> tuple[NewRun, Batch]:
    if kind == JSON:
        body = parse_body(text, NewRun)
        return body, validate_items((f"items[{index}]", item) for index, item in enumerate(body.items))
    check_count(max(text.count("\n"), text.count("\r")), "lines")
    entries = counted(parse_records(text, "body").entries("items", unless="output"), "body")
    records = list(islice(entries, MAX_ITEMS + 1))
    check_count(len(records), "items")  # one line may hold a list of them
    if not records:
        raise InputError(Fault("holds no items", "body"))
    return options, validate_items(records)
