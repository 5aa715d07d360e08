"""The calls and tokens that grading took."""

from __future__ import annotations

from dataclasses import dataclass

from ..datasets.records import Usage, Verdict
from .session import Session, reads, writes
from .verdicts import add_verdicts

_COUNTS = tuple(Usage.model_fields)


@dataclass(frozen=True)
class UsageBatch:
    """The calls that a job has made since it last saved."""

    batch: str  # a unique id, so that a repeated write counts once
    run: str
    judge: str
    lines: list[tuple[str, str, Usage]]  # (rubric, payee, usage); the payee is the judge that was called


@writes
def add_graded(
    db: Session, given: list[tuple[int, Verdict]], served: dict[str, str], usage: UsageBatch
) -> None:
    """Stores verdicts and their usage. Usage has its own table, since a repeated verdict is not stored."""
    if given:
        add_verdicts(db, given, served)
    still_there = db.cached("SELECT true FROM runs WHERE name = $run", run=usage.run)
    shared = {"batch": usage.batch, "run": usage.run if still_there else None, "judge": usage.judge}
    rows = ({"rubric": rubric, "payee": payee, **each.model_dump()} for rubric, payee, each in usage.lines)
    db.insert("calls", (shared | row for row in rows))


@reads
def usage_totals(db: Session, run: str | None) -> list[tuple[str, str, str, str, Usage]]:
    """By run, rubric, judge and payee: the member of a chain, or the fallback, that was called."""
    sums = ", ".join(f"sum({name})" for name in _COUNTS)
    rows = db.rows(
        f"""SELECT coalesce(run, '(deleted)'), rubric, judge, payee, {sums}
            FROM (SELECT DISTINCT * FROM calls WHERE $run IS NULL OR run = $run)
            GROUP BY ALL ORDER BY 1, 2, 3""",
        run=run,
    )
    return [(*row[:4], Usage(**dict(zip(_COUNTS, row[4:], strict=True)))) for row in rows]  # type: ignore[misc]
