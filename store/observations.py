"""Reads rubrics' labels and verdicts as the records of `calibration/records.py`."""

from __future__ import annotations

import hashlib
from collections import defaultdict
from typing import Any

from ..calibration.records import (
    LARGE_CASE,
    DeclaredSample,
    GraderRecord,
    Observation,
    Rating,
    RubricRecord,
    Trait,
    VerdictSummary,
    join_conversations,
)
from ..rubrics.definition import MARK, case_mark
from .coverage_filter import TRAITS
from .grader_counts import grader_counts, histogram
from .session import Session, one_of, reads, texts

# An observation's key. `twin` numbers the copies of a content within a run, so the nth copy in one run is the
# same observation as the nth in another.
_KEY = "content || '/' || twin"
_LABELS = f"(FROM labels WHERE {one_of('rubrics', 'rubric')})"

_Grader = tuple[str, str | None]  # a rubric, and a grader's key
_Items = dict[int, tuple[Any, ...]]  # by seq, the columns of `_labelled_items`


@reads
def graded_rubrics(db: Session) -> list[str]:
    return sorted({each.rubric for each in grader_counts(db)})


@reads
def labelled_rubrics(db: Session) -> list[str]:
    return [rubric for (rubric,) in db.cached("SELECT DISTINCT rubric FROM labels ORDER BY rubric")]


@reads
def audited_rubrics(db: Session) -> list[str]:
    """The rubrics that have a label that could count toward a certificate, or ever had a certificate."""
    sql = """SELECT rubric FROM labels WHERE kind = 'human' AND (declared OR blind IS NOT NULL)
             UNION SELECT rubric FROM certificate_events"""
    return sorted(rubric for (rubric,) in db.cached(sql))


@reads
def rubric_record(db: Session, rubric: str, run: str | None = None) -> RubricRecord:
    return rubric_records(db, [rubric], run)[rubric]


@reads
def rubric_records(db: Session, rubrics: list[str], run: str | None = None) -> dict[str, RubricRecord]:
    """With `run`, only the labels and verdicts that were given in that run."""
    spent, marks = spent_by_grader(db, rubrics)
    items = _labelled_items(db, rubrics, run)
    observations, verdicts = _observations(db, rubrics, items, run), _verdicts(db, rubrics, items, marks)
    sql = f"SELECT rubric, list(content) FROM reached WHERE {one_of('rubrics', 'rubric')} GROUP BY rubric"
    reached, last_label = dict(db.rows(sql, rubrics=rubrics)), db.last_seq("labels")
    declared, large = _declared_samples(db, rubrics), _large_cases(db)
    records = {
        rubric: RubricRecord(
            rubric,
            observations[rubric],
            [],
            last_label,
            set(reached.get(rubric, ())),
            declared[rubric],
            large,
        )
        for rubric in rubrics
    }
    for counts in sorted(
        grader_counts(db, run), key=lambda counts: counts.judge
    ):  # each judge's newest version first
        if record := records.get(counts.rubric):
            judged = verdicts[counts.rubric, counts.version, counts.judge]
            incomplete = list({each.run for each in record.observations if each.key not in judged})
            record.graders.append(
                GraderRecord(
                    version=counts.version,
                    judge=counts.judge,
                    histogram=histogram(db, counts, run),
                    verdicts=judged,
                    runs=_graded_runs(db, counts.rubric, counts.version, counts.judge, incomplete)
                    if incomplete
                    else [],
                    spent_through=spent.get((counts.rubric, counts.grader), 0),
                    last_verdict=counts.last,
                    key=counts.grader,
                )
            )
    return records


@reads
def revisions(db: Session, rubrics: list[str]) -> dict[str, str]:
    """For each rubric, a cache key that changes whenever its evidence or its certificate events do."""
    counts = {
        "labels": "count(*), max(seq), count(*) FILTER (withdrawn), count(*) FILTER (echo)",
        "reached": "count(*)",
        "verdicts": "count(*), max(seq)",
        "certificate_events": "count(*)",
        "rubric_versions": "sum(spent_through), bit_xor(hash(body))",
    }
    found = {rubric: db.cached("SELECT count(*), max(seq) FROM items") for rubric in rubrics}
    for table, columns in counts.items():
        for row in db.cached(f"SELECT rubric, {columns} FROM {table} GROUP BY rubric"):
            found.get(row[0], []).append((table, *row))
    return {rubric: repr(rows) for rubric, rows in found.items()}


def _labelled_items(db: Session, rubrics: list[str], run: str | None) -> _Items:
    """Every item whose content has a label, with the fields of its `Observation`."""
    sql = f"""WITH own AS MATERIALIZED (
                  SELECT * EXCLUDE (body) FROM items
                  WHERE content IN (SELECT content FROM {_LABELS}) AND run = coalesce($run, run)
              )
              SELECT seq, {_KEY}, content, case_name, run, id, context, model, language, length, preset,
                     conversation, genre, {TRAITS["setup"]},
                     coalesce(from_json(parts -> 'messages', '[["BIGINT"]]'), [])
              FROM own LEFT JOIN contexts ON key = context"""
    rows = db.rows(sql, rubrics=rubrics, run=run)
    runs: dict[str, list[str]] = defaultdict(list)
    for row in rows:
        runs[row[2]].append(row[4])
    return {row[0]: (*row[1:], runs[row[2]]) for row in rows}


def _declared_samples(db: Session, rubrics: list[str]) -> dict[str, list[DeclaredSample]]:
    found: dict[str, list[DeclaredSample]] = defaultdict(list)
    labels = f"{_LABELS} WHERE declared AND kind = 'human' AND NOT (withdrawn OR echo)"
    if not db.cached(f"SELECT true FROM {labels} LIMIT 1", rubrics=rubrics):
        return found
    sql = f"""WITH drawn AS MATERIALIZED (SELECT DISTINCT rubric, content FROM {labels}),
              pools AS (SELECT DISTINCT rubric, run FROM drawn JOIN items USING (content)),
              replies AS (
                  SELECT rubric, run, judge, version, content, bool_or(outcome = 'fail') AS flagged
                  FROM verdicts v JOIN items i ON i.seq = v.item JOIN pools USING (rubric, run)
                  WHERE outcome <> 'ungraded' GROUP BY ALL
              )
              SELECT rubric, run, judge, version, count(*), count(*) FILTER (flagged), count(d.content),
                     count(d.content) FILTER (flagged)
              FROM replies LEFT JOIN drawn d USING (rubric, content) GROUP BY ALL ORDER BY ALL"""
    for rubric, *counts in db.cached(sql, rubrics=rubrics):
        found[rubric].append(DeclaredSample(*counts))
    return found


def _large_cases(db: Session) -> list[tuple[Trait, str, int]]:
    """The large cases and conversations. A case is sized within one run, a conversation across all."""
    sql = f"""SELECT 'case', case_name, max(size) FROM (
                  SELECT case_name, count(*) AS size FROM items GROUP BY run, case_name
              ) WHERE size >= {LARGE_CASE} GROUP BY case_name
              UNION ALL SELECT 'conversation', conversation, count(DISTINCT content) AS size FROM items
              WHERE conversation <> '' GROUP BY conversation HAVING size >= {LARGE_CASE}"""
    return db.cached(sql)


def spent_by_grader(db: Session, rubrics: list[str]) -> tuple[dict[_Grader, int], dict[_Grader, set[str]]]:
    """For each grader, the last label known when its wording was made, and hashes of what it was tuned on."""
    spent: dict[_Grader, int] = {}
    marks: dict[_Grader, set[str]] = {}
    sql = f"""SELECT r.rubric, key, spent_through, json_extract_string(r.body, '$.tuned_on[*]')
              FROM graders JOIN rubric_versions r USING (wording) WHERE {one_of("rubrics", "r.rubric")}"""
    for rubric, key, through, tuned_on in db.cached(sql, rubrics=rubrics):
        spent[rubric, key], marks[rubric, key] = through, set(tuned_on or ())
    for rubric, key, mark in db.cached(_SPENT_ELSEWHERE, rubrics=rubrics) if marks else ():
        marks[rubric, key].add(mark)
    return spent, marks


def _graded_runs(db: Session, rubric: str, version: str, judge: str, among: list[str]) -> list[str]:
    sql = f"""SELECT DISTINCT run FROM items WHERE run IN {texts("among")} AND seq IN (
                  SELECT item FROM verdicts WHERE rubric = $rubric AND version = $version AND judge = $judge
              )"""
    values = {"rubric": rubric, "version": version, "judge": judge, "among": sorted(among)}
    return [run for (run,) in db.cached(sql, **values)]


# Imported items that count as spent for a user's wording: they helped to make it in the other database, or it
# did not grade them there, so that nothing shows otherwise.
_SPENT_ELSEWHERE = f"""
    WITH brought AS (
        SELECT v.rubric, i.content, v.body ->> 'wording' AS wording, v.spent
        FROM verdicts v JOIN items i ON i.seq = v.item
        WHERE {one_of("rubrics", "v.rubric")} AND v.imported AND v.grader IS NOT NULL
    )
    SELECT r.rubric, g.key, b.content[:{MARK}]
    FROM graders g JOIN rubric_versions r USING (wording) JOIN brought b ON b.rubric = r.rubric
    WHERE r.origin <> 'built_in' GROUP BY r.rubric, g.key, b.content
    HAVING coalesce(bool_or(b.spent) FILTER (starts_with(g.wording, b.wording)), true)
"""


def _observations(
    db: Session, rubrics: list[str], items: _Items, run: str | None
) -> dict[str, list[Observation]]:
    """The labelled items by rubric. Reimported labels (`echo`) count only when one run is asked for."""
    found: dict[str, dict[str, Observation]] = {rubric: {} for rubric in rubrics}
    sql = f"""SELECT rubric, item, seq, rater, kind, choice, declared, blind, note,
                     queue IS NOT DISTINCT FROM 'run' FROM {_LABELS}
              WHERE NOT withdrawn AND ($run IS NOT NULL OR NOT echo) ORDER BY seq"""
    for row in db.rows(sql, rubrics=rubrics, run=run):
        if item := items.get(row[1]):
            by_key, rating = found[row[0]], Rating(*row[2:])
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
    for by_key in found.values():
        join_conversations(by_key.values())
    return {rubric: list(by_key.values()) for rubric, by_key in found.items()}


def _verdicts(
    db: Session, rubrics: list[str], items: _Items, marks: dict[_Grader, set[str]]
) -> dict[tuple[str, str, str], dict[str, VerdictSummary]]:
    """Each grader's verdicts by observation. The first grade counts, so that grading again cannot help."""
    found: dict[tuple[str, str, str], dict[str, VerdictSummary]] = defaultdict(dict)
    # Grouped, because passing a string to Python costs several times as much as a number.
    columns = "rubric, version, judge, grader, outcome, spent, reason, by_fallback, revoked"
    sql = f"""WITH labelled AS MATERIALIZED (
                  SELECT l.rubric, i.seq AS item FROM {_LABELS} l JOIN items i USING (content)
              ), few AS MATERIALIZED (
                  SELECT {columns}, item, seq, p_pass FROM verdicts
                  WHERE item IN (SELECT item FROM labelled) AND NOT superseded
              )
              SELECT {columns}, list(item), list(seq), list(p_pass)
              FROM few SEMI JOIN labelled USING (item, rubric) GROUP BY ALL"""
    for (
        rubric,
        version,
        judge,
        grader,
        outcome,
        spent,
        reason,
        *flags,
        seqs_of_items,
        seqs,
        p_passes,
    ) in db.rows(sql, rubrics=rubrics):
        by_key, tuned_on = found[rubric, version, judge], marks.get((rubric, grader))
        for item, seq, p_pass in zip(map(items.get, seqs_of_items), seqs, p_passes, strict=True):
            if item and (
                (known := by_key.get(item[0])) is None
                or _precedence(outcome, seq) < _precedence(known.outcome, known.seq)
            ):
                tuned = bool(tuned_on) and not tuned_on.isdisjoint(
                    (item[0][:MARK], item[5][:MARK], case_mark(item[2]))
                )
                by_key[item[0]] = VerdictSummary(outcome, p_pass, spent or tuned, seq, reason, *flags)
    return found


def _precedence(outcome: str, seq: int) -> tuple[bool, int]:
    return outcome == "ungraded", seq
