"""Loads a rubric's labelled items, with every grader's verdicts on them.

Certificates are looked at after each label and each job. So the last result is remembered, and only the
contents that have since gained an item, a label or a verdict are read again.
"""

from __future__ import annotations

import hashlib
from collections import defaultdict
from collections.abc import Container, Mapping
from dataclasses import dataclass, field, replace
from operator import le
from typing import Any

from ..calibration.records import Observation, Rating, VerdictSummary, join_conversations
from ..rubrics.definition import MARK, case_mark
from .coverage_filter import TRAITS
from .session import Session, numbers, one_of

LABELS = f"(FROM labels WHERE {one_of('rubrics', 'rubric')})"

GraderKey = tuple[str, str | None]  # a rubric, and a grader's key
_Marks = Mapping[GraderKey, set[str]]  # hashes of what each grader was tuned on
_Items = dict[int, tuple[Any, ...]]  # by seq, the columns of `_labelled_items`
_Verdicts = dict[tuple[str, str], dict[str, VerdictSummary]]  # by version and judge, then by observation

_TABLES = ("items", "labels", "verdicts")
# An observation's key. `twin` numbers the copies of a content within a run, so the nth copy in one run is the
# same observation as the nth in another.
_KEY = "content || '/' || twin"
# The labelled contents that have an item, a label or a verdict after these seqs.
_CHANGED = f"""
    SELECT content FROM {LABELS} WHERE seq > $labels UNION SELECT content FROM {LABELS} WHERE content IN (
        SELECT content FROM items WHERE seq > $items
        UNION ALL SELECT content FROM items WHERE seq IN (SELECT item FROM verdicts WHERE seq > $verdicts)
    )
"""


@dataclass(frozen=True)
class Labelled:
    """It is shared between callers, so nothing in it may be changed."""

    observations: list[Observation] = field(default_factory=list)  # in the order of their first labels
    verdicts: _Verdicts = field(default_factory=dict)
    marks: _Marks = field(default_factory=dict)
    through: tuple[int, ...] = (0,) * len(_TABLES)  # the last seq of each table, when it was loaded

    def updated(self, observations: dict[str, Observation], verdicts: _Verdicts) -> Labelled:
        """With these in place of the earlier ones that have the same keys."""
        if not observations:
            return self
        by_key = {each.key: each for each in self.observations} | observations
        judged = {grader: self.verdicts.get(grader, {}) | own for grader, own in verdicts.items()}
        return replace(
            self, observations=join_conversations([*by_key.values()]), verdicts=self.verdicts | judged
        )


def load_labelled(db: Session, rubrics: list[str], run: str | None, marks: _Marks) -> dict[str, Labelled]:
    """By rubric. With `run`, only the labels and verdicts that were given in that run."""
    if not rubrics:
        return {}
    now = tuple(map(db.last_seq, _TABLES))
    found: dict[str, Labelled] = {}
    for rubric in rubrics:
        own = {grader: each for grader, each in marks.items() if grader[0] == rubric}
        last = None if run else db.recall((Labelled, rubric), _TABLES)
        if not (last and last.marks == own and all(map(le, last.through, now))):
            last = Labelled(marks=own)
        found[rubric] = last
    since = {table: min(each.through[at] for each in found.values()) for at, table in enumerate(_TABLES)}
    if items := _labelled_items(db, rubrics, run, since):
        observations = _observations(db, rubrics, items, run)
        verdicts = _verdicts(db, observations, items, marks)
        found = {
            rubric: each.updated(observations[rubric], verdicts[rubric]) for rubric, each in found.items()
        }
    for rubric, each in () if run else found.items():
        db.remember((Labelled, rubric), replace(each, through=now))
    return found


def _labelled_items(db: Session, rubrics: list[str], run: str | None, since: dict[str, int]) -> _Items:
    """Every item of the labelled contents that have changed, with the fields of its `Observation`."""
    sql = f"""WITH own AS MATERIALIZED (
                  SELECT * EXCLUDE (body) FROM items
                  WHERE content IN ({_CHANGED}) AND run = coalesce($run, run)
              )
              SELECT seq, {_KEY}, content, case_name, run, id, context, model, language, length, preset,
                     conversation, genre, {TRAITS["setup"]},
                     coalesce(from_json(parts -> 'messages', '[["BIGINT"]]'), [])
              FROM own LEFT JOIN contexts ON key = context ORDER BY seq"""
    rows = db.rows(sql, rubrics=rubrics, run=run, **since)
    runs: dict[str, list[str]] = defaultdict(list)
    for row in rows:
        runs[row[2]].append(row[4])
    return {row[0]: (*row[1:], runs[row[2]]) for row in rows}


def _observations(
    db: Session, rubrics: list[str], items: _Items, run: str | None
) -> dict[str, dict[str, Observation]]:
    """By rubric and key. Reimported labels (`echo`) count only when one run is asked for."""
    found: dict[str, dict[str, Observation]] = {rubric: {} for rubric in rubrics}
    sql = f"""SELECT rubric, item, seq, rater, kind, choice, declared, blind, note,
                     queue IS NOT DISTINCT FROM 'run' FROM {LABELS}
              WHERE item IN {numbers("items")} AND NOT withdrawn AND ($run IS NOT NULL OR NOT echo)
              ORDER BY seq"""
    for row in db.rows(sql, rubrics=rubrics, items=list(items), run=run):
        by_key, item, rating = found[row[0]], items[row[1]], Rating(*row[2:])
        if known := by_key.get(item[0]):
            known.ratings = [*known.ratings, rating]
        else:
            key, content, case, *details = item
            by_key[key] = Observation(key, content, case, [rating], *details)
    # `forgotten` keeps hashes of deleted items that had labels, so that importing them again cannot unspend
    # them.
    sql = f"SELECT rubric, {{0}}, min(label) FROM forgotten WHERE {one_of('rubrics', 'rubric')} GROUP BY ALL"
    contents, cases = (
        {row[:2]: row[2] for row in db.cached(sql.format(by), rubrics=rubrics)}
        for by in ("content", "case_hash")
    )
    for rubric in {rubric for rubric, _ in contents}:
        for each in found[rubric].values():
            hashed = hashlib.md5(each.case.encode(), usedforsecurity=False).hexdigest()
            each.deleted_label_seq = contents.get((rubric, each.content), 0)
            each.deleted_case_label_seq = cases.get((rubric, hashed), 0)
    return found


def _verdicts(
    db: Session, keys: Mapping[str, Container[str]], items: _Items, marks: _Marks
) -> dict[str, _Verdicts]:
    """On each rubric's observations, by `keys`. The first grade counts, so that grading again cannot help."""
    found: dict[str, _Verdicts] = {rubric: {} for rubric in keys}
    # Grouped, because passing a string to Python costs several times as much as a number.
    sql = f"""SELECT rubric, version, judge, grader, outcome, spent, reason, by_fallback, revoked,
                     list(item), list(seq), list(p_pass)
              FROM verdicts WHERE item IN {numbers("items")} AND {one_of("rubrics", "rubric")}
              AND NOT superseded GROUP BY ALL"""
    for rubric, version, judge, grader, outcome, spent, *rest, seqs_of_items, seqs, p_passes in db.rows(
        sql, rubrics=list(keys), items=list(items)
    ):
        by_key, tuned_on = found[rubric].setdefault((version, judge), {}), marks.get((rubric, grader))
        for item, seq, p_pass in zip(map(items.__getitem__, seqs_of_items), seqs, p_passes, strict=True):
            known = by_key.get(item[0])
            if item[0] in keys[rubric] and (
                known is None or _precedence(outcome, seq) < _precedence(known.outcome, known.seq)
            ):
                tuned = bool(tuned_on) and not tuned_on.isdisjoint(
                    (item[0][:MARK], item[5][:MARK], case_mark(item[2]))
                )
                by_key[item[0]] = VerdictSummary(outcome, p_pass, spent or tuned, seq, *rest)
    return found


def _precedence(outcome: str, seq: int) -> tuple[bool, int]:
    return outcome == "ungraded", seq
