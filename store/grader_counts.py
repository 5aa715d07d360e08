"""Counts over all of each grader's verdicts. They scan the whole table, so they are cached."""

from __future__ import annotations

from dataclasses import dataclass

from ..calibration.records import ConfidenceHistogram
from .coverage_filter import CONFIDENCE, COVERABLE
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
    ungraded: int  # of those not revoked; it includes those that only a fallback judge graded


def grader_counts(db: Session, run: str | None = None) -> list[GraderCounts]:
    """One for each rubric, version and judge, the latest to grade first."""
    names = "rubric, version, judge"
    sql = f"""SELECT {names}, grader, last, verdicts, coalesce(revoked, 0), coalesce(ungraded, 0) FROM (
                  SELECT {names}, any_value(grader) AS grader, max(seq) AS last, count(*) AS verdicts
                  FROM {_not_superseded(run)} GROUP BY ALL
              ) LEFT JOIN (
                  SELECT {names}, count(*) FILTER (revoked) AS revoked,
                         count(*) FILTER (NOT revoked) AS ungraded
                  FROM {_not_superseded(run)} AND (outcome = 'ungraded' OR by_fallback OR revoked)
                  GROUP BY ALL
              ) USING ({names}) ORDER BY last DESC"""
    return [GraderCounts(*row) for row in db.cached(sql, run=run)]


def histogram(db: Session, counts: GraderCounts, run: str | None = None) -> ConfidenceHistogram:
    """How many of the grader's verdicts have each confidence."""
    sql = f"""SELECT round(confidence, 6), sum(verdicts)::BIGINT FROM (
                  SELECT {CONFIDENCE} AS confidence, count(*) AS verdicts FROM {_not_superseded(run)}
                  AND rubric = $rubric AND version = $version AND judge = $judge AND {COVERABLE} GROUP BY 1
              ) GROUP BY 1 ORDER BY 1 DESC"""
    confidences = db.cached(sql, run=run, rubric=counts.rubric, version=counts.version, judge=counts.judge)
    return ConfidenceHistogram(counts.verdicts - counts.revoked, counts.ungraded, confidences)


def _not_superseded(run: str | None) -> str:
    in_run = "item IN (SELECT seq FROM items WHERE run = $run)" if run else "$run IS NULL"
    return f"verdicts v WHERE NOT superseded AND {in_run}"
