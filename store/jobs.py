"""Grading jobs and their progress."""

from __future__ import annotations

from dataclasses import dataclass
from datetime import timedelta
from typing import Literal

from pydantic import BaseModel

from .session import Session, now, reads, writes

Status = Literal["queued", "grading", "done", "stopped"]

HEARTBEAT_SECONDS = 2
HEARTBEAT_TIMEOUT = timedelta(seconds=30)
CANCELLED = "It was cancelled."


class Job(BaseModel):
    id: str
    run: str
    owner: Literal["service", "command"]  # the service resumes only its own
    judge: str
    rubrics: list[str] = []  # in place of the items' own
    where_assigned: bool = False  # each of `rubrics` is only for the items that already have it
    items: list[int] | None = None  # None for the whole run
    total: int = 0


@dataclass(frozen=True)
class JobState:
    status: Status
    done: int
    total: int
    message: str | None


@dataclass(frozen=True)
class Backlog:
    jobs: int
    verdicts: int


@writes
def add_job(db: Session, job: Job) -> None:
    if not db.value("SELECT true FROM jobs WHERE id = $id", id=job.id):
        row = {"seq": db.last_seq("jobs") + 1, "status": "queued", "done": 0, "cancelled": False}
        db.insert("jobs", [{**job.model_dump(), **row, "updated_at": now(), "body": job.model_dump_json()}])


@writes
def update_job(
    db: Session, job: str, status: Status, counts: tuple[int, int] | None = None, message: str | None = None
) -> bool:
    """Also serves as the job's heartbeat. Returns False if the job was cancelled or deleted."""
    done, total = counts or (None, None)
    return bool(
        db.value(
            """UPDATE jobs SET status = if(cancelled, status, $status),
                   message = if(cancelled, message, $message),
                   done = coalesce($done, done), total = coalesce($total, total), updated_at = $now
               WHERE id = $job RETURNING NOT cancelled""",
            job=job,
            status=status,
            done=done,
            total=total,
            message=message,
            now=now(),
        )
    )


@writes
def cancel(db: Session, run: str) -> None:
    """Cancels a run's jobs and rankings. The process that is grading it stops at its next heartbeat."""
    sql = """UPDATE jobs SET cancelled = true, status = 'stopped', message = $message
             WHERE run = $run AND status <> 'done'"""
    db.rows(sql, run=run, message=CANCELLED)
    sql = """UPDATE rankings SET status = 'stopped', message = $message
             WHERE list_contains(runs, $run) AND status IN ('queued', 'grading')"""
    db.rows(sql, run=run, message=CANCELLED)


@writes
def retry(db: Session, run: str) -> int:
    """Queues the service's jobs on a run again. They grade only what has no verdict, or a failed one."""
    # They get new ids, so that a cancelled job that is still running stops, and does not run beside its
    # retry.
    sql = """UPDATE jobs SET status = 'queued', cancelled = false, message = NULL,
                 id = md5(id), body = json_merge_patch(body, json_object('id', md5(id)))
             WHERE run = $run AND owner = 'service' AND status <> 'grading' RETURNING seq"""
    return len(db.rows(sql, run=run))


@writes
def requeue(db: Session) -> None:
    """Queues the service's unfinished jobs again when it starts, since the cause may have been fixed."""
    db.rows(
        """UPDATE jobs SET status = 'queued', message = NULL
           WHERE owner = 'service' AND status <> 'done' AND NOT cancelled"""
    )


@reads
def backlog(db: Session) -> Backlog:
    sql = """SELECT count(*), coalesce(sum(greatest(total - done, 0)), 0) FROM jobs
             WHERE owner = 'service' AND status IN ('queued', 'grading')"""
    return Backlog(*db.rows(sql)[0])


@reads
def queued(db: Session, limit: int) -> list[Job]:
    """The oldest waiting job of each run that is not being graded."""
    sql = """
        SELECT arg_min(body, seq) FROM jobs WHERE owner = 'service' AND status IN ('queued', 'grading')
        GROUP BY run HAVING bool_and(status = 'queued') ORDER BY min(seq) LIMIT $limit
    """
    return [Job.model_validate_json(text) for text in db.column(sql, limit=limit)]


@reads
def latest_job(db: Session, run: str) -> Job | None:
    body = db.value("SELECT arg_max(body, seq) FROM jobs WHERE run = $run", run=run)
    return Job.model_validate_json(body) if body else None


@reads
def job_states(db: Session, run: str, job: str | None = None) -> list[JobState]:
    """Oldest first. A command's job with no recent heartbeat counts as stopped: it was killed."""
    rows = db.rows(
        """SELECT status, done, total, message, owner = 'command' AND updated_at < $silent
           FROM jobs WHERE run = $run AND id = coalesce($job, id) ORDER BY seq""",
        run=run,
        job=job,
        silent=now() - HEARTBEAT_TIMEOUT,
    )
    return [
        JobState("stopped", done, total, "The command that was grading it has ended.")
        if silent and status in ("queued", "grading")
        else JobState(status, done, total, message)
        for status, done, total, message, silent in rows
    ]
