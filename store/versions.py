"""Rubric versions, and the graders made from them. Neither ever changes once stored."""

from __future__ import annotations

import json
from dataclasses import dataclass
from typing import Any, Literal

from ..datasets.digest import digest
from ..rubrics.definition import Definition
from .session import Session, body, now, reads, writes

Origin = Literal["built_in", "file"]


@dataclass(frozen=True)
class NewGrader:
    key: str
    definition: Definition
    origin: Origin
    judge: dict[str, Any]


@writes
def add_graders(db: Session, graders: list[NewGrader]) -> dict[str, str | None]:
    """Returns each grader's version as its server last reported it."""
    known = dict(db.rows("SELECT key, version FROM graders"))
    for grader in graders:
        wording = add_rubric_version(db, grader.definition, grader.origin)
        if grader.key not in known:
            known[grader.key] = None
            db.insert("graders", [{"key": grader.key, "wording": wording, "body": json.dumps(grader.judge)}])
    return {grader.key: known[grader.key] for grader in graders}


@writes
def add_rubric_version(db: Session, definition: Definition, origin: Origin) -> str:
    """A file that rewords a rubric spends every label given so far: its author has seen them."""
    wording = digest(definition.model_dump(mode="json", exclude_defaults=True))
    earlier = db.column("SELECT wording FROM rubric_versions WHERE rubric = $name", name=definition.name)
    if wording not in earlier:
        edited = origin == "file" and (earlier or definition.based_on == definition.name)
        row = {
            "seq": db.last_seq("rubric_versions") + 1,
            "wording": wording,
            "rubric": definition.name,
            "origin": origin,
            "spent_through": db.last_seq("labels") if edited else 0,
            "created_at": now(),
            "body": body(definition),
        }
        db.insert("rubric_versions", [row])
    return wording


@reads
def own_definitions(db: Session) -> list[Definition]:
    """The newest version of each rubric that came from a user's file."""
    sql = (
        "SELECT arg_max(body, seq) FROM rubric_versions WHERE origin = 'file' GROUP BY rubric ORDER BY rubric"
    )
    return [Definition.model_validate_json(text) for text in db.column(sql)]
