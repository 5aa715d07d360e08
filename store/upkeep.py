"""Backing the database up, and deleting a run from it."""

from __future__ import annotations

import json
from pathlib import Path

import duckdb

from ..datasets.errors import ConflictError, Fault
from ..datasets.whole_files import draft_of, unwritable
from . import labels
from .session import Session, erases, numbers, reads

_TABLES_WITH_SEQ = (
    "items",
    "verdicts",
    "labels",
    "tickets",
    "parts",
    "jobs",
    "suite_runs",
    "pins",
    "comparisons",
    "picks",
    "pair_verdicts",
)
_OF_A_PAIR = (
    ("picks", "content"),
    ("picks", "against"),
    ("pair_verdicts", "first"),
    ("pair_verdicts", "second"),
)
_OF_THE_RUN = "(SELECT seq FROM items WHERE run = $run)"


@reads
def back_up(db: Session, path: Path, like: Path) -> None:
    """Copies the database to `path`, with the permissions of `like`. The file appears only once whole."""
    if path.exists():
        raise ConflictError(Fault("exists already, and a backup overwrites nothing", place=str(path)))
    try:
        with draft_of(path, like=like) as draft:
            db.copy_to(draft)
    except (OSError, duckdb.IOException, duckdb.TransactionException) as error:
        raise unwritable(path, str(error).partition("\n")[0].rpartition(": ")[2]) from error


@reads
def contents_of(db: Session, run: str) -> set[str]:
    return set(db.column("SELECT content FROM items WHERE run = $run", run=run))


@erases
def delete_run(db: Session, run: str) -> None:
    """Deletes a run with its labels, verdicts and rankings, and whatever else no other run shares.

    `high_marks` keeps each table's last seq, so that none is used again. `forgotten` keeps hashes of the
    labelled items, so that they are still spent if they are imported again.
    """
    db.insert("high_marks", [{"name": table, "seq": db.last_seq(table)} for table in _TABLES_WITH_SEQ])
    db.rows(
        """INSERT INTO forgotten SELECT rubric, l.content, md5(case_name), min(l.seq)
           FROM labels l JOIN items i ON i.seq = l.item WHERE run = $run AND NOT withdrawn GROUP BY ALL""",
        run=run,
    )
    db.rows(
        f"DELETE FROM replays WHERE verdict IN (SELECT seq FROM verdicts WHERE item IN {_OF_THE_RUN})",
        run=run,
    )
    for table in ("wanted", "verdicts", "labels", "tickets"):
        db.rows(f"DELETE FROM {table} WHERE item IN {_OF_THE_RUN}", run=run)
    for table in ("items", "jobs", "suite_runs", "pins", "comparisons"):
        db.rows(f"DELETE FROM {table} WHERE run = $run", run=run)
    for table in ("calls", "exports"):  # costs and exposures outlive the run
        db.rows(f"UPDATE {table} SET run = NULL WHERE run = $run", run=run)
    db.rows("DELETE FROM runs WHERE name = $run", run=run)
    for table in ("reached", "exposures", "trials"):
        db.rows(f"DELETE FROM {table} WHERE content NOT IN (SELECT content FROM items)")
    db.rows("DELETE FROM rankings WHERE list_contains(runs, $run)", run=run)
    for table, column in _OF_A_PAIR:
        db.rows(f"DELETE FROM {table} WHERE {column} NOT IN (SELECT content FROM items)")
    db.rows("DELETE FROM contexts WHERE key NOT IN (SELECT context FROM items)")
    for table in ("reflections", "answers"):  # caches that may quote any item
        db.rows(f"DELETE FROM {table}")
    _delete_unused_parts(db)
    labels.remark_reimported(db)


def _delete_unused_parts(db: Session) -> None:
    layouts = map(json.loads, db.column("SELECT parts FROM contexts WHERE parts IS NOT NULL"))
    used = {tuple(span) for layout in layouts for field in layout.values() for span in field}
    unused: list[int] = []
    last_used = 0
    for first, last in [*sorted(used), (db.last_seq("parts") + 1, 0)]:
        unused += range(last_used + 1, first)
        last_used = max(last_used, last)
    db.rows(f"DELETE FROM parts WHERE seq IN {numbers('unused')}", unused=unused)
