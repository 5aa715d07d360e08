"""Routes for retuning a rubric, and for its versions."""

from __future__ import annotations

from typing import Annotated

from fastapi import APIRouter, Query, Request, Response
from fastapi.concurrency import run_in_threadpool
from pydantic import BaseModel, ConfigDict, Field

from ..datasets.yaml_file import MAX_YAML_BYTES
from ..judge.interface import Monitor
from ..rubrics.definition import Definition
from ..service.registry import require_known
from ..service.workspace import Workspace
from ..store import tunings
from ..store.tunings import Options, Tuning
from ..tuning import retuning, versioning
from ..tuning.retuning import TuningEstimate
from ..tuning.versioning import VersionDetail, Versions
from .bodies import JSON, openapi_body, parse_body, read_body
from .problems import documented
from .state import TheWorker, TheWorkspace
from .worker import Worker

router = APIRouter(tags=["tuning and versions"])


class Edit(BaseModel):
    model_config = ConfigDict(extra="forbid")

    yaml: str = Field(max_length=MAX_YAML_BYTES, description="The whole rubric file.")
    judge: str | None = None


class Judges(BaseModel):
    judges: list[str] = Field(description="The first is the default.")
    reflectors: list[str] = Field(description="Those that can rewrite wording.")


BODIES = (Options, Edit)


@router.get("/v1/judges", summary="The judges that this service offers")
def get_judges(worker: TheWorker) -> Judges:
    return Judges(judges=worker.judges.names, reflectors=worker.judges.writers)


@router.post(
    "/v1/rubrics/{name}/tune",
    status_code=202,
    summary="Retune a rubric from its labels",
    responses={200: {"model": TuningEstimate, "description": "A dry run"}, **documented(404, 415, 422)},
    openapi_extra=openapi_body(Options, {"parts": ["strictness"]}, required=False),
)
async def post_tune(
    name: str,
    request: Request,
    response: Response,
    workspace: TheWorkspace,
    worker: TheWorker,
    dry_run: Annotated[bool, Query(description="Only say what it would cost.")] = False,
) -> Tuning | TuningEstimate:
    """The result becomes active only if it beats the current version on items that it never saw."""
    options = parse_body(await read_body(request, JSON, optional=True) or "{}", Options)
    job = await run_in_threadpool(_job, workspace, worker, name, options)
    if dry_run:
        response.status_code = 200
        return await run_in_threadpool(retuning.estimate, workspace, job)
    return await run_in_threadpool(_start, workspace, worker, job, response)


@router.post(
    "/v1/rubrics/{name}/try",
    status_code=202,
    summary="Try a hand edit on the labelled items",
    responses=documented(404, 415, 422),
    openapi_extra=openapi_body(
        Edit, {"yaml": "name: stays_civil\nquestion: Does the speaker stay polite?\n"}
    ),
)
async def post_try(
    name: str, request: Request, response: Response, workspace: TheWorkspace, worker: TheWorker
) -> Tuning:
    """It is kept as a version, and not activated."""
    text = await read_body(request, JSON, limit=2 * MAX_YAML_BYTES)

    def start() -> Tuning:
        body = parse_body(text, Edit)
        edit = versioning.parse_edit(body.yaml, "yaml", _known(workspace, name))
        return _start(
            workspace, worker, _job(workspace, worker, name, Options(judge=body.judge), edit), response
        )

    return await run_in_threadpool(start)


@router.get("/v1/jobs/{id}", summary="A retune's progress and result", responses=documented(404, 422))
def get_job(id: str, workspace: TheWorkspace) -> Tuning:
    return workspace.store.call(tunings.find, id)


@router.post("/v1/jobs/{id}/cancel", summary="Stop a retune", responses=documented(404, 422))
def post_cancel(id: str, workspace: TheWorkspace) -> Tuning:
    return workspace.store.call(tunings.cancel, id)


@router.get("/v1/rubrics/{name}/versions", summary="A rubric's versions", responses=documented(404, 422))
def get_versions(name: str, workspace: TheWorkspace, worker: TheWorker, judge: str | None = None) -> Versions:
    return versioning.list_versions(workspace, _known(workspace, name), worker.judges.resolve_name(judge))


@router.get(
    "/v1/rubrics/{name}/versions/{number}", summary="What a version changed", responses=documented(404, 422)
)
def get_version(
    name: str,
    number: int,
    workspace: TheWorkspace,
    worker: TheWorker,
    judge: str | None = None,
    for_a_person: Annotated[bool, Query(include_in_schema=False)] = False,  # the page holds items back
) -> VersionDetail:
    rubric, judge = _known(workspace, name), worker.judges.resolve_name(judge)
    return versioning.version_detail(workspace, rubric, number, judge, for_a_person=for_a_person)


@router.post(
    "/v1/rubrics/{name}/versions/{number}/activate",
    summary="Grade with this version",
    responses=documented(404, 422),
)
def post_activate(
    name: str, number: int, workspace: TheWorkspace, worker: TheWorker, judge: str | None = None
) -> Versions:
    return versioning.activate(workspace, _known(workspace, name), number, worker.judges.resolve_name(judge))


@router.post(
    "/v1/rubrics/{name}/roll-back", summary="Undo the last activation", responses=documented(404, 422)
)
def post_roll_back(
    name: str, workspace: TheWorkspace, worker: TheWorker, judge: str | None = None
) -> Versions:
    return versioning.roll_back(workspace, _known(workspace, name), worker.judges.resolve_name(judge))


def _known(workspace: Workspace, name: str) -> str:
    return require_known([name], workspace.registry.names())[0]


def _job(
    workspace: Workspace, worker: Worker, name: str, options: Options, edit: Definition | None = None
) -> Tuning:
    reflector = options.reflector and worker.judges.resolve_name(options.reflector, field="reflector")
    options = options.model_copy(
        update={"judge": worker.judges.resolve_name(options.judge), "reflector": reflector}
    )
    return retuning.new_tuning(workspace, _known(workspace, name), options, "service", edit)


def _start(workspace: Workspace, worker: Worker, job: Tuning, response: Response) -> Tuning:
    setup = retuning.set_up(workspace, job, Monitor())
    retuning.require_labels(job, setup, setup.labels)
    workspace.store.call(tunings.save, job)
    worker.wake()
    response.headers["Location"] = f"/v1/jobs/{job.id}"
    return job
