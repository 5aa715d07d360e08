"""Which runs were rolled from a suite."""

from __future__ import annotations

from ..datasets.errors import ConflictError, Fault
from ..datasets.thresholds import SuiteRun
from .session import Session, body, reads, writes


@writes
def record_suite(db: Session, record: SuiteRun) -> None:
    """It may be called before the run has any item. A later record replaces the thresholds."""
    known = suite_of(db, record.run)
    if known and known.suite != record.suite:
        message = f"run {record.run!r} was rolled from the suite {known.suite!r}. Name another run"
        raise ConflictError(Fault(message, field="run"))
    if known != record:
        row = {"seq": db.last_seq("suite_runs") + 1, "run": record.run, "suite": record.suite}
        db.insert("suite_runs", [row | {"body": body(record)}])


@reads
def suite_of(db: Session, run: str) -> SuiteRun | None:
    text = db.value("SELECT body FROM suite_runs WHERE run = $run ORDER BY seq DESC LIMIT 1", run=run)
    return SuiteRun.model_validate_json(text) if text else None


@reads
def suite_runs(db: Session, suite: str) -> list[str]:
    """Oldest first."""
    return db.column(
        "SELECT run FROM suite_runs WHERE suite = $suite GROUP BY run ORDER BY min(seq)", suite=suite
    )
