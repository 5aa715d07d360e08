"""Jobs that retune a rubric or try a hand edit."""

from __future__ import annotations

from typing import Literal

from pydantic import BaseModel, ConfigDict, Field
from pydantic.json_schema import SkipJsonSchema

from ..datasets.errors import Fault, NotFoundError
from ..rubrics.definition import Definition
from . import versions
from .jobs import HEARTBEAT_TIMEOUT
from .session import Session, now, reads, writes
from .versions import Part

Status = Literal["queued", "running", "done", "stopped", "cancelled"]


class Options(BaseModel):
    model_config = ConfigDict(extra="forbid")

    judge: str | None = None
    reflector: str | None = Field(default=None, description="The chat judge that rewrites the wording.")
    parts: list[Part] = Field(default=[], description="By default, the strictness and any wording.")
    max_calls: int | None = Field(default=None, ge=0, description="A hard cap on requests to chat models.")
    budget: float | None = Field(
        default=None, ge=0, allow_inf_nan=False, description="A hard cap, in dollars."
    )


class Result(BaseModel):
    accepted: bool
    before: float = Field(description="Balanced accuracy of the version that it started from.")
    after: float = Field(description="The candidate's, on the same items.")
    version: str = Field(description="The grader version that is active now.")
    candidate: int | None = Field(description="The new rubric version's number; null if none was found.")
    why: str
    learnt: str = Field(default="", description="What the new version learnt, in a sentence or two.")
    p: float
    tested_on: int
    fixed: int
    broken: int
    changed: list[Part]
    labels: int
    unusable: dict[str, int] = Field(description="Labelled items that were left out, by cause.")
    notes: list[str]


class Tuning(BaseModel):
    id: str
    rubric: str
    owner: SkipJsonSchema[Literal["service", "command"]]
    options: Options
    edit: Definition | None = Field(default=None, description="A hand edit to try, in place of a retune.")
    status: Status = "queued"
    step: str | None = None
    done: int = 0
    total: int = 0
    calls: int = 0
    dollars: float = 0.0
    message: str | None = None
    result: Result | None = None


@writes
def save(db: Session, tuning: Tuning) -> bool:
    """Returns whether the job has been cancelled. A job that has already ended is left unchanged."""
    values = {"id": tuning.id, "status": tuning.status, "updated_at": now(), "body": tuning.model_dump_json()}
    cancel = db.value("SELECT cancel FROM tunings WHERE id = $id", id=tuning.id)
    if cancel is None:
        row = {
            "seq": db.last_seq("tunings") + 1,
            "rubric": tuning.rubric,
            "owner": tuning.owner,
            "cancel": False,
        }
        db.insert("tunings", [values | row])
    else:
        db.rows(
            """UPDATE tunings SET status = $status, updated_at = $updated_at, body = $body
               WHERE id = $id AND status IN ('queued', 'running')""",
            **values,
        )
    return bool(cancel)


@writes
def conclude(
    db: Session,
    tuning: Tuning,
    candidate: Definition | None,
    parent: Definition,
    source: str,
    showing: versions.VersionEvidence,
) -> Tuning:
    """Stores the new version, its activation and the end of the job in one transaction."""
    if save(db, tuning.model_copy(update={"result": None})):
        tuning = tuning.model_copy(update={"status": "cancelled", "result": None})
    elif tuning.result:
        origin = "edited" if tuning.edit else "tuned"
        number = candidate and versions.add_version(
            db, candidate, origin, versions.wording_of(parent), showing
        )
        if candidate and tuning.result.accepted:
            versions.activate(db, candidate, source, showing.judge)
        result = tuning.result.model_copy(update={"candidate": number})
        tuning = tuning.model_copy(update={"status": "done", "result": result})
    save(db, tuning)
    return tuning


@writes
def cancel(db: Session, job: str) -> Tuning:
    db.rows("UPDATE tunings SET cancel = true WHERE id = $id", id=job)
    if (found := find(db, job)).status == "queued":
        save(db, found.model_copy(update={"status": "cancelled"}))
    return find(db, job)


@reads
def find(db: Session, job: str) -> Tuning:
    for found in _load(db, "id = $value", job):
        return found
    raise NotFoundError(Fault(f"there is no job {job!r}"))


@reads
def of_rubric(db: Session, rubric: str) -> list[Tuning]:
    return _load(db, "rubric = $value", rubric)


@reads
def unfinished(db: Session) -> list[Tuning]:
    """The service's queued and interrupted jobs, oldest first."""
    return _load(db, "owner = $value AND status IN ('queued', 'running')", "service")


def _load(db: Session, where: str, value: str) -> list[Tuning]:
    sql = f"""SELECT body, owner = 'command' AND status = 'running' AND updated_at < $silent
              FROM tunings WHERE {where} ORDER BY seq"""
    killed = {"status": "stopped", "message": "The command that was running it has ended."}
    return [
        Tuning.model_validate_json(text).model_copy(update=killed if silent else {})
        for text, silent in db.rows(sql, value=value, silent=now() - HEARTBEAT_TIMEOUT)
    ]
