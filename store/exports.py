"""Exports of verdicts as tables, and whether each rater has read them.

A rater who may have read a verdict in one can no longer label its item blind.
"""

from __future__ import annotations

from dataclasses import dataclass
from datetime import UTC, datetime

from ..datasets.errors import Fault, NotFoundError
from .session import Session, now, reads, writes


@dataclass(frozen=True)
class Export:
    id: int
    run: str | None  # None if it has been deleted
    at: datetime


@writes
def add_export(db: Session, run: str) -> None:
    seq = db.last_seq("exports") + 1
    sql = """INSERT INTO exported SELECT DISTINCT $seq, v.rubric, i.content
             FROM verdicts v JOIN items i ON i.seq = v.item WHERE i.run = $run AND v.outcome <> 'ungraded'"""
    if db.value(sql, seq=seq, run=run):
        db.insert("exports", [{"seq": seq, "run": run, "exported_at": now()}])


@writes
def record_answers(db: Session, rater: str, read: list[int], unread: list[int]) -> None:
    if unknown := {*read, *unread} - set(db.column("SELECT seq FROM exports")):
        raise NotFoundError(Fault(f"there is no export {min(unknown)}", "body"))
    rows = ({"export": seq, "rater": rater, "has_read": seq in read} for seq in {*read, *unread})
    db.insert("export_answers", rows)


@reads
def unanswered(db: Session, rater: str) -> list[Export]:
    """The exports of which this rater has not yet said whether they read them."""
    sql = """SELECT seq, run, exported_at FROM exports
             WHERE seq NOT IN (SELECT export FROM export_answers WHERE rater = $rater) ORDER BY seq"""
    return [Export(seq, run, at.replace(tzinfo=UTC)) for seq, run, at in db.cached(sql, rater=rater)]


def exposed(db: Session, content: str, rater: str) -> set[str]:
    """The rubrics whose verdict on this content is in an export that the rater may have read."""
    denied = "SELECT export FROM export_answers WHERE rater = $rater GROUP BY 1 HAVING NOT bool_or(has_read)"
    if not db.cached(f"SELECT true FROM exports WHERE seq NOT IN ({denied}) LIMIT 1", rater=rater):
        return set()
    sql = f"SELECT rubric FROM exported WHERE content = $content AND export NOT IN ({denied})"
    return set(db.column(sql, content=content, rater=rater))
