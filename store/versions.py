"""Rubric versions, and which one is active for each judge.

A version is identified by its *wording*, a hash of its definition. A rubric's *source* is what its file says,
or `built_in`. An activation makes a judge grade with another version in place of a source.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Literal

from pydantic import BaseModel, Field

from ..datasets.digest import digest
from ..rubrics.definition import Definition
from .audit_order import IS_AUDIT_LABEL
from .session import Session, body, now, reads, writes

Part = Literal["wording", "examples", "strictness", "combiner"]  # what a retune may change
Origin = Literal["built_in", "file", "draft", "edited", "tuned"]


def spends_labels(changed: Sequence[Part]) -> bool:
    """Moving the line alone spends none. It raises the bar of a certificate or a run check instead."""
    return list(changed) != ["strictness"]


class VersionComparison(BaseModel):
    """Two versions on the same items. An ungraded verdict counts as wrong."""

    items: int
    units: int
    before: float = Field(description="Balanced accuracy.")
    after: float
    p: float = Field(description="The chance of so large a gain from a version that is no better.")
    fixed: list[str] = Field(description="The content of the items that were wrong and are now right.")
    broken: list[str]


class VersionEvidence(BaseModel):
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
    learnt: str = ""


@dataclass(frozen=True)
class StoredVersion:
    number: int
    wording: str
    origin: Origin
    parent: str | None
    created_at: datetime
    spent_through: int
    definition: Definition
    showing: VersionEvidence | None  # how it did against its parent


def wording_of(definition: Definition) -> str:
    """The hash that identifies a rubric version."""
    return digest(definition.model_dump(mode="json", exclude={"tuned_on"}, exclude_defaults=True))


@writes
def add_source(db: Session, definition: Definition, origin: Origin, own_keys: str | None = None) -> None:
    """Records a rubric as it is in the package or in a file, or as it was drafted.

    For a file that is based on a built-in rubric, `own_keys` is a hash of what the file itself says.
    """
    if origin == "built_in":
        add_version(db, definition, origin, None)
        return
    sql = "SELECT arg_max(wording, seq), arg_max_null(own_keys, seq) FROM sources WHERE rubric = $name"
    ((previous, previous_keys),), wording = db.rows(sql, name=definition.name), wording_of(definition)
    if own_keys and own_keys == previous_keys and wording != previous:
        _follow_reworded_built_in(db, definition, previous)
    add_version(db, definition, origin, previous)
    if wording != previous or own_keys not in (None, previous_keys):
        row = {"rubric": definition.name, "wording": wording, "own_keys": own_keys}
        db.insert("sources", [row | {"seq": db.last_seq("sources") + 1}])


def _follow_reworded_built_in(db: Session, definition: Definition, previous: str) -> None:
    """A release reworded the built-in under an unchanged file: no label is spent, and activations stay."""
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
    showing: VersionEvidence | None = None,
    spent_through: int | None = None,
) -> int:
    """Returns its number. A new wording spends every label so far, since its author may have seen them."""
    wording = wording_of(definition)
    earlier = db.column(
        "SELECT wording FROM rubric_versions WHERE rubric = $name ORDER BY seq", name=definition.name
    )
    if wording in earlier:
        if showing and spends_labels(showing.changed):
            _record_repeated_trial(db, definition, parent, showing)
        return earlier.index(wording) + 1
    first_of_new_rubric = origin == "file" and not earlier and definition.based_on != definition.name
    if showing and not spends_labels(showing.changed):
        sql = "SELECT spent_through FROM rubric_versions WHERE wording = $parent"
        spent_through = db.value(sql, parent=parent)
    if spent_through is None:
        spent_through = 0 if origin == "built_in" or first_of_new_rubric else db.last_seq("labels")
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


def _record_repeated_trial(
    db: Session, definition: Definition, parent: str | None, showing: VersionEvidence
) -> None:
    """A version that is tried again is being chosen on today's labels, so it spends them.

    The exception is one that already has verdicts on unspent audit labels. It counts among the graders tried
    instead, which raises the bar for all of them.
    """
    wording = wording_of(definition)
    db.rows(
        f"""UPDATE rubric_versions r SET spent_through = $through WHERE wording = $wording AND NOT EXISTS (
                SELECT 1 FROM graders g JOIN verdicts v ON v.grader = g.key JOIN items i ON i.seq = v.item
                JOIN labels l ON l.content = i.content AND l.rubric = v.rubric
                WHERE g.wording = $wording AND v.outcome <> 'ungraded' AND {IS_AUDIT_LABEL}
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
            VersionEvidence.model_validate_json(showing) if showing else None,
        )
        for number, (wording, origin, parent, created_at, spent, text, showing) in enumerate(rows, 1)
    ]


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
    """The version that is activated in place of `source`: for `judge` or, with None, for any judge."""
    sql = """SELECT v.body FROM activations a JOIN rubric_versions v USING (wording)
             WHERE a.rubric = $rubric AND source = $source AND judge = coalesce($judge, judge)
               AND NOT rolled_back ORDER BY a.seq DESC LIMIT 1"""
    rows = db.cached(sql, rubric=rubric, source=source, judge=judge)
    return Definition.model_validate_json(rows[0][0]) if rows else None


@reads
def noted_source(db: Session, rubric: str, own_keys: str) -> str | None:
    """The wording that was last recorded for the rubric's file, if the file itself is unchanged."""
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
    """Undoes the latest activation, if it is still that of `definition`."""
    db.rows(
        """UPDATE activations SET rolled_back = true WHERE wording = $wording AND seq = (
               SELECT max(seq) FROM activations
               WHERE rubric = $rubric AND source = $source AND judge = $judge AND NOT rolled_back)""",
        rubric=definition.name,
        wording=wording_of(definition),
        source=source,
        judge=judge,
    )
