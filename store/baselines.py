"""Pinned baselines, and the release gate's result for each run."""

from __future__ import annotations

from dataclasses import dataclass
from datetime import datetime
from typing import Literal

from ..calibration.release.comparison import GateResult, Status
from .items import require_run
from .session import Session, now, reads, writes
from .suites import suite_of


@dataclass(frozen=True)
class RelatedRun:
    """A run of the same suite or, where either has none, with a case in common."""

    run: str
    created_at: datetime
    same_model: bool  # whether they share a tested model
    pin: int  # higher if it was pinned later; 0 if it is not pinned
    status: Status | None  # as last compared


@writes
def set_pin(db: Session, run: str, pinned: bool) -> None:
    require_run(db, run)
    db.insert("pins", [{"seq": db.last_seq("pins") + 1, "run": run, "pinned": pinned, "changed_at": now()}])


@writes
def add_comparison(db: Session, comparison: GateResult) -> None:
    text = comparison.model_dump_json()
    if text != _latest(db, comparison.run):
        row = {"seq": db.last_seq("comparisons") + 1, "run": comparison.run, "status": comparison.status}
        db.insert("comparisons", [row | {"compared_at": now(), "body": text}])


@reads
def last_comparison(db: Session, run: str) -> GateResult | None:
    text = _latest(db, run)
    return GateResult.model_validate_json(text) if text else None


@reads
def gate_statuses(db: Session) -> dict[str, Status | Literal["pinned"]]:
    """For each run, `pinned` or else its colour at its last comparison."""
    colours = db.rows("SELECT run, arg_max(status, seq) FROM comparisons GROUP BY run")
    pinned = db.rows("SELECT run, 'pinned' FROM pins GROUP BY run HAVING arg_max(pinned, seq)")
    return dict([*colours, *pinned])


@reads
def related_runs(db: Session, run: str) -> list[RelatedRun]:
    """The runs that can be compared with this one, itself included, oldest first."""
    require_run(db, run)
    suite = suite_of(db, run)
    rows = db.rows(
        """WITH cells AS (
               SELECT DISTINCT run, coalesce(model, '') AS model,
                      coalesce(if(case_name LIKE 'case-%', body ->> 'conversation', NULL), case_name) AS name
               FROM items
           ), kin AS (
               SELECT run, bool_or(name IN (SELECT name FROM cells WHERE run = $run)) AS same_case,
                      bool_or(model IN (SELECT model FROM cells WHERE run = $run)) AS same_model
               FROM cells GROUP BY run
           )
           SELECT run, created_at, same_model, coalesce(pin, 0), status FROM kin JOIN runs ON name = run
           LEFT JOIN (SELECT run, arg_max(suite, seq) AS suite FROM suite_runs GROUP BY run) USING (run)
           LEFT JOIN (SELECT run, arg_max(if(pinned, seq, 0), seq) AS pin FROM pins GROUP BY run) USING (run)
           LEFT JOIN (SELECT run, arg_max(status, seq) AS status FROM comparisons GROUP BY run) USING (run)
           WHERE coalesce(suite = $suite, same_case) ORDER BY created_at, run""",
        run=run,
        suite=suite and suite.suite,
    )
    return [RelatedRun(*row) for row in rows]


@reads
def last_roll_if_empty(db: Session) -> str | None:
    """The run that was rolled last, if it has no items."""
    return db.value(
        """SELECT run FROM (SELECT run FROM suite_runs ORDER BY seq DESC LIMIT 1)
           WHERE run NOT IN (SELECT run FROM items)"""
    )


def _latest(db: Session, run: str) -> str | None:
    return db.value("SELECT body FROM comparisons WHERE run = $run ORDER BY seq DESC LIMIT 1", run=run)
