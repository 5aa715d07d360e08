"""Grading that has been asked for, and how far it has come."""

from __future__ import annotations

from dataclasses import dataclass
from datetime import timedelta
from typing import Literal

from pydantic import BaseModel

from .session import Session, now, reads, writes

Status = Literal["queued", "grading", "done", "stopped"]

HEARTBEAT_SECONDS = 5
SILENCE = timedelta(seconds=6 * HEARTBEAT_SECONDS)


class Job(BaseModel):
    id: str
    run: str
    owner: Literal["service", "command"]  # the service resumes only its own
    judge: str
    rubrics: list[str] = []  # in place of the items' own
    items: list[int] | None = None  # None for the whole run
    total: int = 0


@dataclass(frozen=True)
class JobState:
    judge: str
    status: Status
    done: int
    total: int
    message: str | None


@writes
def add_job(db: Session, job: Job) -> None:
    if not db.value("SELECT true FROM jobs WHERE id = $id", id=job.id):
        row = {"seq": db.last_seq("jobs") + 1, "status": "queued", "done": 0, "updated_at": now()}
        db.insert("jobs", [{**job.model_dump(), **row, "body": job.model_dump_json()}])


@writes
def update_job(
    db: Session, job: str, status: Status, counts: tuple[int, int] | None = None, message: str | None = None
) -> None:
    done, total = counts or (None, None)
    db.rows(
        """UPDATE jobs SET status = $status, done = coalesce($done, done), total = coalesce($total, total),
                           message = $message, updated_at = $now WHERE id = $job""",
        job=job,
        status=status,
        done=done,
        total=total,
        message=message,
        now=now(),
    )


@writes
def requeue(db: Session) -> None:
    """For a service that is starting: whatever stopped its work may have been put right."""
    db.rows("UPDATE jobs SET status = 'queued', message = NULL WHERE owner = 'service' AND status <> 'done'")


@reads
def queued(db: Session, limit: int) -> list[Job]:
    """The oldest waiting job of each run that is not being graded."""
    sql = """
        SELECT arg_min(body, seq) FROM jobs WHERE owner = 'service' AND status IN ('queued', 'grading')
        GROUP BY run HAVING bool_and(status = 'queued') ORDER BY min(seq) LIMIT $limit
    """
    return [Job.model_validate_json(text) for text in db.column(sql, limit=limit)]


@reads
def job_states(db: Session, run: str, job: str | None = None) -> list[JobState]:
    """Oldest first. A command that was killed could not say so, and shows by its silence."""
    rows = db.rows(
        """SELECT body ->> 'judge', status, done, total, message, owner = 'command' AND updated_at < $silent
           FROM jobs WHERE run = $run AND id = coalesce($job, id) ORDER BY seq""",
        run=run,
        job=job,
        silent=now() - SILENCE,
    )
    return [
        JobState(judge, "stopped", done, total, "The command that was grading it has ended.")
        if silent and status in ("queued", "grading")
        else JobState(judge, status, done, total, message)
        for judge, status, done, total, message, silent in rows
    ]
