"""Reads rubrics' labels and verdicts as the records of `calibration/records.py`."""

from __future__ import annotations

from collections import defaultdict

from ..calibration.records import (
    LARGE_CASE,
    DeclaredSample,
    GraderRecord,
    RubricRecord,
    Trait,
)
from ..rubrics.adjusting import OWN_P, version_of
from ..rubrics.definition import MARK
from .grader_counts import GraderCounts, grader_counts, histogram
from .labelled import LABELS, GraderKey, load_labelled
from .session import Session, one_of, reads, texts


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
    labelled = load_labelled(db, rubrics, run, marks)
    # As one text, because passing many strings to Python is slow.
    sql = "SELECT string_agg(content, ' ') FROM reached WHERE rubric = $rubric"
    reached = {rubric: (db.cached(sql, rubric=rubric)[0][0] or "").split() for rubric in rubrics}
    last_label = db.last_seq("labels")
    declared, large = _declared_samples(db, rubrics), _large_cases(db)
    lines = fitted_lines(db)
    records = {
        rubric: RubricRecord(
            rubric,
            labelled[rubric].observations,
            [],
            last_label,
            set(reached[rubric]),
            declared[rubric],
            large,
        )
        for rubric in rubrics
    }
    for counts in sorted(
        grader_counts(db, run), key=lambda counts: counts.judge
    ):  # each judge's newest version first
        if record := records.get(counts.rubric):
            judged = labelled[counts.rubric].verdicts.get((counts.version, counts.judge), {})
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
                    fitted_line=counts.grader in lines,
                    unadjusted=_unadjusted_version(db, counts),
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


def _declared_samples(db: Session, rubrics: list[str]) -> dict[str, list[DeclaredSample]]:
    found: dict[str, list[DeclaredSample]] = defaultdict(list)
    labels = f"{LABELS} WHERE declared AND kind = 'human' AND NOT (withdrawn OR echo)"
    ((count, last),) = db.cached(f"SELECT count(*), max(seq) FROM {labels}", rubrics=rubrics)
    if not count:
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
    # Unlike the query cache, this outlives the labels that are not declared.
    key = sql, *rubrics, count, last, db.last_seq("items"), db.last_seq("verdicts")
    if (rows := db.recall(key, ("labels", "items", "verdicts"))) is None:
        db.remember(key, rows := db.rows(sql, rubrics=rubrics))
    for rubric, *counts in rows:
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


def spent_by_grader(
    db: Session, rubrics: list[str]
) -> tuple[dict[GraderKey, int], dict[GraderKey, set[str]]]:
    """For each grader, the last label known when its wording was made, and hashes of what it was tuned on."""
    spent: dict[GraderKey, int] = {}
    marks: dict[GraderKey, set[str]] = {}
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


def _unadjusted_version(db: Session, counts: GraderCounts) -> str | None:
    """For a grader with a strictness or combiner, the version that the same model has without it."""
    base = dict(db.cached("SELECT key, base FROM graders WHERE key <> base")).get(counts.grader)
    sql = """SELECT body ->> 'judged_by' FROM verdicts
             WHERE version = $version AND outcome <> 'ungraded' AND NOT by_fallback LIMIT 1"""
    models = db.cached(sql, version=counts.version) if base else []
    return version_of(base, models[0][0]) if models else None


def fitted_lines(db: Session) -> set[str]:
    """The graders whose strictness may have been fitted on labels that it did not spend.

    Where only its verdicts were imported, nothing tells a strictness from a combiner, so both are taken.
    """
    sql = f"""SELECT key FROM graders JOIN rubric_versions r USING (wording)
              WHERE json_exists(r.body, '$.combiner.threshold')
                AND coalesce(json_array_length(showing, '$.changed'), 0) < 2
              UNION SELECT grader FROM verdicts
              WHERE imported AND grader IS NOT NULL AND contains(body, '"{OWN_P}"')
                AND grader NOT IN (SELECT key FROM graders)"""
    return {key for (key,) in db.cached(sql)}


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
