"""Rubric versions, the graders made from them, and which version is active. A wording never changes."""

from __future__ import annotations

import json
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any, Literal

from pydantic import BaseModel, Field

from ..datasets.digest import digest
from ..rubrics.definition import Definition
from .audit_order import SETTLES
from .session import Session, body, now, reads, writes
from .tallies import GraderCounts, tallies

Part = Literal["wording", "examples", "combiner"]  # of a rubric, that a retune may change
Origin = Literal["built_in", "file", "draft", "edited", "tuned"]


class VersionComparison(BaseModel):
    """Two versions on the same items. An ungraded verdict counts as wrong."""

    items: int
    units: int
    before: float = Field(description="Balanced accuracy.")
    after: float
    p: float = Field(description="The chance of so large a gain from a version that is no better.")
    fixed: list[str] = Field(description="The content of the items that were wrong and are now right.")
    broken: list[str]


class TrialResult(BaseModel):
    """How a version did against its parent."""

    judge: str
    comparison: VersionComparison
    method: Literal["held_out", "cross_fitted", "all_labels"]
    accepted: bool = Field(
        description="Whether it beat its parent on items that played no part in making it."
    )
    why: str
    changed: list[Part] = []
    trained_on: list[str] = []


@dataclass(frozen=True)
class StoredVersion:
    number: int
    wording: str
    origin: Origin
    parent: str | None
    created_at: datetime
    spent_through: int
    definition: Definition
    showing: TrialResult | None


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


def wording_of(definition: Definition) -> str:
    return digest(definition.model_dump(mode="json", exclude={"tuned_on"}, exclude_defaults=True))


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
def served(db: Session, grader: str) -> str | None:
    return db.value("SELECT version FROM graders WHERE key = $key", key=grader)


@writes
def add_source(db: Session, definition: Definition, origin: Origin, own_keys: str | None = None) -> None:
    """Notes a rubric as it was found in the package or in a file, or as it was drafted."""
    if origin == "built_in":
        add_version(db, definition, origin, None)
        return
    sql = "SELECT arg_max(wording, seq), arg_max_null(own_keys, seq) FROM sources WHERE rubric = $name"
    ((previous, previous_keys),), wording = db.rows(sql, name=definition.name), wording_of(definition)
    if own_keys and own_keys == previous_keys and wording != previous:
        _follow_its_built_in(db, definition, previous)
    add_version(db, definition, origin, previous)
    if wording != previous or own_keys not in (None, previous_keys):
        row = {"rubric": definition.name, "wording": wording, "own_keys": own_keys}
        db.insert("sources", [row | {"seq": db.last_seq("sources") + 1}])


def _follow_its_built_in(db: Session, definition: Definition, previous: str) -> None:
    """A release, and not the user, has reworded it: that spends no label, and sets no retune aside."""
    names = {"wording": wording_of(definition), "previous": previous}
    spent = db.value("SELECT spent_through FROM rubric_versions WHERE wording = $previous", previous=previous)
    add_version(db, definition, "file", previous, spent_through=spent)
    db.rows("UPDATE activations SET source = $wording WHERE source = $previous", **names)


@writes
def add_version(
    db: Session,
    definition: Definition,
    origin: Origin,
    parent: str | None,
    showing: TrialResult | None = None,
    spent_through: int | None = None,
) -> int:
    """Returns its number. Whatever rewords a rubric spends every label so far: its maker has seen them."""
    wording = wording_of(definition)
    earlier = db.column(
        "SELECT wording FROM rubric_versions WHERE rubric = $name ORDER BY seq", name=definition.name
    )
    if wording in earlier:
        if showing:
            _tried_again(db, definition, parent, showing)
        return earlier.index(wording) + 1
    first_of_its_own = origin == "file" and not earlier and definition.based_on != definition.name
    if spent_through is None:
        spent_through = 0 if origin == "built_in" or first_of_its_own else db.last_seq("labels")
    row = {
        "seq": db.last_seq("rubric_versions") + 1,
        "wording": wording,
        "rubric": definition.name,
        "origin": origin,
        "parent": parent,
        "spent_through": spent_through,
        "created_at": now(),
        "showing": showing and showing.model_dump_json(),
        "body": body(definition),
    }
    db.insert("rubric_versions", [row])
    return len(earlier) + 1


def _tried_again(db: Session, definition: Definition, parent: str | None, showing: TrialResult) -> None:
    """It is being chosen on these labels too, so it spends them, unless its verdicts already stand beside
    some that it has not spent: then it is among the graders tried, which raise each other's bar."""
    wording = wording_of(definition)
    db.rows(
        f"""UPDATE rubric_versions r SET spent_through = $through WHERE wording = $wording AND NOT EXISTS (
                SELECT 1 FROM graders g JOIN verdicts v ON v.grader = g.key JOIN items i ON i.seq = v.item
                JOIN labels l ON l.content = i.content AND l.rubric = v.rubric
                WHERE g.wording = $wording AND v.outcome <> 'ungraded' AND {SETTLES}
                  AND l.seq > r.spent_through
            )""",
        through=db.last_seq("labels"),
        wording=wording,
    )
    db.rows(
        """UPDATE rubric_versions SET parent = $parent, showing = $showing, body = $body
           WHERE wording = $wording AND origin IN ('tuned', 'edited')
             AND wording NOT IN (SELECT wording FROM graders)""",
        parent=parent,
        showing=showing.model_dump_json(),
        body=body(definition),
        wording=wording,
    )


@reads
def list_versions(db: Session, rubric: str) -> list[StoredVersion]:
    rows = db.rows(
        """SELECT wording, origin, parent, created_at, spent_through, body, showing
           FROM rubric_versions WHERE rubric = $rubric ORDER BY seq""",
        rubric=rubric,
    )
    return [
        StoredVersion(
            number,
            wording,
            origin,
            parent,
            created_at.replace(tzinfo=UTC),
            spent,
            Definition.model_validate_json(text),
            TrialResult.model_validate_json(showing) if showing else None,
        )
        for number, (wording, origin, parent, created_at, spent, text, showing) in enumerate(rows, 1)
    ]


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
        for _ in known:  # an edit that is tried again takes a new parent, so they may form a circle
            if origin not in ("tuned", "edited") or parent not in known:
                break
            _, origin, parent = known[parent]
        return GradedVersion(
            each.rubric, each.version, each.judge, wording, number, origin in ("file", "draft")
        )

    return list(map(described, tallies(db)))


@reads
def number_of(db: Session, rubric: str, wording: str) -> int:
    """Its number among the rubric's versions, or the one that it will get when it is first used."""
    sql = "SELECT wording FROM rubric_versions WHERE rubric = $rubric ORDER BY seq"
    return [*db.column(sql, rubric=rubric), wording].index(wording) + 1


@reads
def own_definitions(db: Session) -> list[Definition]:
    """Each of the user's own rubrics, as it was last given."""
    sql = """SELECT arg_max(v.body, s.seq) FROM sources s JOIN rubric_versions v USING (wording)
             GROUP BY s.rubric ORDER BY s.rubric"""
    return [Definition.model_validate_json(text) for (text,) in db.cached(sql)]


@reads
def active(db: Session, rubric: str, source: str, judge: str | None) -> Definition | None:
    """What stands in for `source`: for this judge, or with none, for the judge that was last given one."""
    sql = """SELECT v.body FROM activations a JOIN rubric_versions v USING (wording)
             WHERE a.rubric = $rubric AND source = $source AND judge = coalesce($judge, judge)
               AND NOT rolled_back ORDER BY a.seq DESC LIMIT 1"""
    rows = db.cached(sql, rubric=rubric, source=source, judge=judge)
    return Definition.model_validate_json(rows[0][0]) if rows else None


@reads
def noted_source(db: Session, rubric: str, own_keys: str) -> str | None:
    """The wording that the rubric's file had when it was last noted, if the file itself is unchanged."""
    sql = "SELECT arg_max(wording, seq), arg_max_null(own_keys, seq) FROM sources WHERE rubric = $rubric"
    ((wording, keys),) = db.cached(sql, rubric=rubric)
    return wording if keys == own_keys else None


@writes
def activate(db: Session, definition: Definition, source: str, judge: str) -> None:
    current = active(db, definition.name, source, judge)
    if current is None or wording_of(current) != wording_of(definition):
        row = {"seq": db.last_seq("activations") + 1, "rolled_back": False, "activated_at": now()}
        names = {
            "rubric": definition.name,
            "judge": judge,
            "source": source,
            "wording": wording_of(definition),
        }
        db.insert("activations", [row | names])


@writes
def roll_back(db: Session, definition: Definition, source: str, judge: str) -> None:
    """Takes back the latest activation, if it is still that of `definition`."""
    db.rows(
        """UPDATE activations SET rolled_back = true WHERE wording = $wording AND seq = (
               SELECT max(seq) FROM activations
               WHERE rubric = $rubric AND source = $source AND judge = $judge AND NOT rolled_back)""",
        rubric=definition.name,
        wording=wording_of(definition),
        source=source,
        judge=judge,
    )
