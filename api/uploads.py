"""The route that imports files, in any supported format."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Annotated, Any
from urllib.parse import quote

from fastapi import APIRouter, HTTPException, Request, Response
from fastapi.concurrency import run_in_threadpool
from pydantic import BaseModel, ConfigDict, Field, ValidationError, WithJsonSchema
from starlette.datastructures import FormData, UploadFile
from starlette.formparsers import MultiPartException, MultiPartParser

from ..datasets import memory
from ..datasets.decoding import decode
from ..datasets.errors import Fault, InputError, TooLargeError
from ..datasets.formats.base import Unmatched
from ..datasets.formats.choices import ImportOptions, choices_from
from ..datasets.formats.mapping import Mapping
from ..datasets.formats.reading import COMPANIONS, MAX_FILES, FileSummary, read_sources, require, should_open
from ..datasets.formats.source import Source
from ..datasets.validation import dotted, explain
from ..datasets.yaml_file import MAX_YAML_BYTES, YamlFile
from ..service.grading.grading import Grading
from ..service.items import importing
from ..service.items.dry_run import DryRun, dry_run
from ..service.items.matching import match
from ..service.workspace import Workspace
from .bodies import MAX_BODY_BYTES, media_type, within_limits
from .problems import documented
from .state import TheWorker, TheWorkspace
from .worker import Worker

MULTIPART = "multipart/form-data"

router = APIRouter(tags=["runs"])

_Files = list[Annotated[Any, WithJsonSchema({"type": "string", "format": "binary"})]]


class Upload(BaseModel):
    """The fields are the options of `secondreader import`. A file is always sent, never named."""

    model_config = ConfigDict(extra="forbid")

    file: _Files = Field(default=[], description="In any format that is read; a card or lorebook too.")
    in_folder: _Files = Field(default=[], description="A folder's files, each named by its path from there.")
    card: _Files = []
    lore: _Files = []
    persona: _Files = []
    preset: _Files = []
    mapping: _Files = Field(default=[], description="A saved mapping.")
    name: str | None = Field(default=None, description="The run; by default, named after the first file.")
    dry_run: bool = Field(default=False, description="Say what was found, and store nothing.")
    grade: bool = Field(default=False, description="Have it graded. Naming a rubric or judge does so too.")
    rubric: list[str] = []
    judge: str | None = Field(default=None, description="One that the service was started with.")
    audit: bool = False
    map: list[str] = Field(default=[], description="Each FIELD=PATH.")
    answer: list[str] = Field(default=[], description="Each WORD=MEANING.")
    cut: list[str] = []
    rater: str | None = None
    dates: str | None = None
    sheet: str | None = None
    user: str | None = None
    authors_note: str | None = None
    no_authors_note: bool = False
    no_lore: bool = False
    with_hidden: bool = False
    every_reply: bool = False
    format: str | None = None
    encoding: str | None = None


class Uploaded(BaseModel):
    id: str = Field(description="The run.")
    status: str = Field(description="`queued` if it is to be graded, and otherwise `stored`.")
    items: int
    new_items: int
    labels: int
    new_labels: int
    verdicts: int
    new_verdicts: int
    files: list[FileSummary]
    unmatched: list[Unmatched]
    warnings: list[str]


BODIES = (Upload,)
_FILE_FIELDS = ("file", "in_folder", "mapping", *COMPANIONS)


@router.post(
    "/v1/uploads",
    summary="Import files, or see what they hold",
    responses={
        202: {"model": Uploaded, "description": "Stored and queued"},
        **documented(409, 413, 415, 422),
    },
    openapi_extra={
        "requestBody": {
            "required": True,
            "content": {MULTIPART: {"schema": {"$ref": "#/components/schemas/Upload"}}},
        }
    },
)
async def post_upload(
    request: Request, response: Response, workspace: TheWorkspace, worker: TheWorker
) -> Uploaded | DryRun:
    """The answer comes once everything is on disk. Sending the same files again changes nothing."""
    form = await _form(request)
    try:
        answer = await run_in_threadpool(_accept, workspace, worker, _parsed(form, request))
    finally:
        await form.close()
    if isinstance(answer, Uploaded) and answer.items:
        response.headers["Location"] = f"/v1/runs/{quote(answer.id)}"
        response.status_code = 202 if answer.status == "queued" else 200
    return answer


async def _form(request: Request) -> FormData:
    if media_type(request) != MULTIPART:
        raise HTTPException(415, f"Send the files as {MULTIPART}, as curl -F file=@chat.jsonl does.")
    body = within_limits(request, MAX_BODY_BYTES)
    try:
        return await MultiPartParser(request.headers, body, max_files=MAX_FILES).parse()
    except (MultiPartException, ValueError) as error:
        raise InputError(Fault(f"is not a valid form: {getattr(error, 'message', error)}", "body")) from None


def _parsed(form: FormData, request: Request) -> Upload:
    """Reads options from the query too. Otherwise `?dry_run=true` would be ignored, and store the files."""
    given: dict[str, Any] = {}
    for name, value in (*request.query_params.multi_items(), *form.multi_items()):
        field = Upload.model_fields.get(name)
        if field and value != "" and isinstance(value, UploadFile) != (name in _FILE_FIELDS):
            message = "should be a file's content, not its name" if name in _FILE_FIELDS else "should be text"
            raise InputError(Fault(message, "body", field=name))
        if value != "" and field and field.default == []:
            given.setdefault(name, []).append(value)
        elif value != "":
            given[name] = value
    try:
        upload = Upload.model_validate(given)
    except ValidationError as error:
        mistakes = explain(error, list(Upload.model_fields))
        raise InputError(*(Fault(why, "body", field=dotted(at)) for at, why in mistakes)) from None
    if not any(getattr(upload, name) for name in ("file", "in_folder", *COMPANIONS)):
        raise InputError(Fault("is required", "body", field="file"))
    return upload


def _accept(workspace: Workspace, worker: Worker, upload: Upload) -> Uploaded | DryRun:
    reading = read_sources(_sources(upload), _choices(upload, workspace))
    matched = match(workspace.store, reading, upload.name)
    importing.check_run_name(matched.run)
    matched.check_audit(upload.audit)
    if upload.dry_run:
        return dry_run(workspace.registry, reading, matched, workspace.store)
    if matched.items and (upload.grade or upload.rubric or upload.judge):
        judge = worker.judges.get(upload.judge).judge
        grading = Grading.new(workspace, matched.run, judge, upload.rubric, owner="service")
        imported, status = grading.add(matched, audit=upload.audit), "queued"
        worker.wake()
    else:
        imported, status = importing.import_matched(workspace, reading, matched, audit=upload.audit), "stored"
    return Uploaded(
        **vars(imported),
        id=imported.run,
        status=status,
        files=reading.files,
        unmatched=matched.unmatched,
        warnings=matched.warnings,
    )


def _sources(upload: Upload) -> Iterator[Source]:
    for kind in (*COMPANIONS, "file"):
        for file in getattr(upload, kind):
            source = Source(_name(file), _content(file), encoding=upload.encoding)
            if kind != "file":
                require(source, kind)
            yield source
    for file in sorted(upload.in_folder, key=_name):
        folder, *below = _name(file).split("/")
        if should_open(below or [folder]):
            yield Source(_name(file), _content(file), encoding=upload.encoding, in_folder=folder or "upload")


def _content(file: UploadFile) -> bytes:
    if (file.size or 0) > memory.max_read_bytes():
        raise memory.too_large_error(_name(file))
    return file.file.read()


def _name(file: UploadFile) -> str:
    return (file.filename or "upload")[-500:]


def _choices(upload: Upload, workspace: Workspace) -> ImportOptions:
    saved: list[Mapping] = []
    for file in upload.mapping:
        if (file.size or 0) > MAX_YAML_BYTES:
            raise TooLargeError(Fault(f"is larger than the limit of {MAX_YAML_BYTES >> 20} MB", _name(file)))
        saved.append(YamlFile(decode(file.file.read(), place=_name(file)), _name(file)).parse(Mapping))
    return choices_from(upload, upload.map, saved, workspace.registry.names())
