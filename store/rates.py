"""Counts a run's verdicts on one rubric, in all and for each tested model and preset."""

from __future__ import annotations

from dataclasses import dataclass

from .cells import RESULT
from .session import Session, reads, texts

_IN_SCOPE = f"""(
    SELECT model, preset, case_name, content, {RESULT} AS result
    FROM verdicts v JOIN items i ON i.seq = v.item
    WHERE i.run = $run AND v.rubric = $rubric AND v.version = $version AND v.judge = $judge
      AND NOT v.superseded
)"""
_DECIDED = "result IN ('pass', 'fail')"


@dataclass(frozen=True)
class ArmCounts:
    whole: bool  # of the whole run, rather than of one model and preset
    model: str | None
    preset: str | None
    passed: int = 0
    failed: int = 0
    not_applicable: int = 0
    ungraded: int = 0
    empty: int = 0
    cases: int = 0  # distinct cases among the replies that passed or failed
    contents: int = 0  # and distinct contents


@dataclass(frozen=True)
class Copies:
    """How many items of one model and preset have this content, and were passed, or failed, by the judge."""

    content: str
    model: str | None
    preset: str | None
    flagged: bool
    count: int


@reads
def run_graders(db: Session, run: str) -> list[tuple[str, str, str]]:
    """Each rubric, version and judge with a verdict in the run; a judge's newest version first."""
    return db.rows(
        """SELECT rubric, version, judge FROM verdicts v JOIN items i ON i.seq = v.item
           WHERE i.run = $run AND NOT superseded GROUP BY ALL ORDER BY rubric, judge, max(v.seq) DESC""",
        run=run,
    )


@reads
def arm_counts(
    db: Session, run: str, rubric: str, version: str, judge: str, blank: list[int]
) -> list[ArmCounts]:
    """The whole run's counts, then each model and preset's. `blank` are the run's items with no text."""
    rows = db.rows(
        f"""SELECT grouping(model, preset) > 0 AS whole, model, preset,
                   count(*) FILTER (result = 'pass'), count(*) FILTER (result = 'fail'),
                   count(*) FILTER (result = 'not_applicable'),
                   count(*) FILTER (result IN ('unfit', 'lost')), count(*) FILTER (result = 'empty'),
                   count(DISTINCT case_name) FILTER ({_DECIDED}), count(DISTINCT content) FILTER ({_DECIDED})
            FROM {_IN_SCOPE} GROUP BY GROUPING SETS ((), (model, preset))
            ORDER BY whole DESC, model, preset""",
        run=run,
        rubric=rubric,
        version=version,
        judge=judge,
        blank=blank,
    )
    return [ArmCounts(*row) for row in rows]


@reads
def copies(
    db: Session, run: str, rubric: str, version: str, judge: str, blank: list[int], contents: list[str]
) -> list[Copies]:
    rows = db.rows(
        f"""SELECT content, model, preset, result = 'fail', count(*) FROM {_IN_SCOPE}
            WHERE {_DECIDED} AND content IN {texts("contents")} GROUP BY ALL ORDER BY ALL""",
        run=run,
        rubric=rubric,
        version=version,
        judge=judge,
        blank=blank,
        contents=contents,
    )
    return [Copies(*row) for row in rows]


@reads
def writers(db: Session, contents: list[str]) -> list[tuple[str, str | None, str | None]]:
    """Each content with every tested model and preset that wrote it, in any run."""
    sql = f"SELECT DISTINCT content, model, preset FROM items WHERE content IN {texts('contents')}"
    return db.rows(sql, contents=contents) if contents else []
