"""Graders, each a rubric version with a judge, and the grader versions that have verdicts."""

from __future__ import annotations

import json
from dataclasses import dataclass
from typing import Any

from ..rubrics.definition import Definition
from .grader_counts import GraderCounts, grader_counts
from .session import Session, reads, writes
from .versions import wording_of


@dataclass(frozen=True)
class GradedVersion:
    """A grader version that has verdicts. Only one that graded in this database has a wording."""

    rubric: str
    version: str
    judge: str
    wording: str | None = None
    number: int | None = None
    from_file: bool = False  # it is a user's own rubric, or was retuned or edited from one


@dataclass(frozen=True)
class NewGrader:
    key: str
    base: str
    definition: Definition
    judge: dict[str, Any]


@writes
def add_graders(db: Session, graders: list[NewGrader]) -> dict[str, str | None]:
    """Returns each grader's version as its server last reported it."""
    known = dict(db.rows("SELECT key, version FROM graders"))
    for grader in graders:
        if grader.key not in known:
            known[grader.key] = None
            row = {"key": grader.key, "base": grader.base, "wording": wording_of(grader.definition)}
            db.insert("graders", [row | {"body": json.dumps(grader.judge)}])
    return {grader.key: known[grader.key] for grader in graders}


@reads
def reported_version(db: Session, grader: str) -> str | None:
    """The grader's version, by the model that its server reported last."""
    return db.value("SELECT version FROM graders WHERE key = $key", key=grader)


@reads
def graded_versions(db: Session) -> list[GradedVersion]:
    """The latest to grade first."""
    sql = """SELECT wording, row_number() OVER (PARTITION BY rubric ORDER BY seq), origin, parent
             FROM rubric_versions"""
    known = {row[0]: row[1:] for row in db.cached(sql)}
    wordings = dict(db.cached("SELECT key, wording FROM graders"))

    def described(each: GraderCounts) -> GradedVersion:
        wording = wordings.get(each.grader)
        if wording not in known:
            return GradedVersion(each.rubric, each.version, each.judge)
        number, origin, parent = known[wording]
        for _ in known:  # bounded, because a retried edit gets a new parent, which can form a cycle
            if origin not in ("tuned", "edited") or parent not in known:
                break
            _, origin, parent = known[parent]
        return GradedVersion(
            each.rubric, each.version, each.judge, wording, number, origin in ("file", "draft")
        )

    return list(map(described, grader_counts(db)))
