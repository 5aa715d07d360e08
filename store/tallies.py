"""What all of a grader's verdicts come to. These take a scan of the table, so they are remembered."""

from __future__ import annotations

from dataclasses import dataclass

from ..calibration.records import Stream
from .covers import CONFIDENCE, COVERABLE
from .session import Session


@dataclass(frozen=True)
class GraderCounts:
    rubric: str
    version: str
    judge: str
    grader: str | None
    last: int  # the seq of its latest verdict
    verdicts: int
    revoked: int
    ungraded: int  # or graded only by a fallback judge; of those not revoked


def tallies(db: Session, run: str | None = None) -> list[GraderCounts]:
    """The latest to grade first."""
    names = "rubric, version, judge"
    sql = f"""SELECT {names}, grader, last, verdicts, coalesce(revoked, 0), coalesce(ungraded, 0) FROM (
                  SELECT {names}, any_value(grader) AS grader, max(seq) AS last, count(*) AS verdicts
                  FROM {_standing(run)} GROUP BY ALL
              ) LEFT JOIN (
                  SELECT {names}, count(*) FILTER (revoked) AS revoked,
                         count(*) FILTER (NOT revoked) AS ungraded
                  FROM {_standing(run)} AND (outcome = 'ungraded' OR by_fallback OR revoked) GROUP BY ALL
              ) USING ({names}) ORDER BY last DESC"""
    return [GraderCounts(*row) for row in db.cached(sql, run=run)]


def stream(db: Session, tally: GraderCounts, run: str | None = None) -> Stream:
    """Confidence is as `calibration.records.confidence` has it."""
    sql = f"""SELECT round(sureness, 6), sum(verdicts)::BIGINT FROM (
                  SELECT {CONFIDENCE} AS sureness, count(*) AS verdicts FROM {_standing(run)}
                  AND rubric = $rubric AND version = $version AND judge = $judge AND {COVERABLE} GROUP BY 1
              ) GROUP BY 1 ORDER BY 1 DESC"""
    confidences = db.cached(sql, run=run, rubric=tally.rubric, version=tally.version, judge=tally.judge)
    return Stream(tally.verdicts - tally.revoked, tally.ungraded, confidences)


def _standing(run: str | None) -> str:
    in_run = "item IN (SELECT seq FROM items WHERE run = $run)" if run else "$run IS NULL"
    return f"verdicts v WHERE NOT superseded AND {in_run}"
