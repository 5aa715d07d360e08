"""Reads one rubric's labels and verdicts in the form that calibration takes."""

from __future__ import annotations

import hashlib
from collections import defaultdict
from dataclasses import dataclass

from ..calibration.records import Judged, Observation, Rating, Stream
from ..rubrics.definition import MARK
from . import audit_order
from .covers import COVERABLE, SURENESS
from .session import Session, reads, texts

# The nth item with some content in one run is the same observation as the nth in another.
_KEY = "i.content || '/' || i.twin"


@dataclass(frozen=True)
class GraderRecord:
    """One grader version's showing on one rubric."""

    version: str
    judge: str
    stream: Stream
    verdicts: dict[str, Judged]  # on the labelled observations
    runs: list[str]  # that it has graded some of, but not all that is labelled
    spent_through: int
    last_verdict: int
    key: str | None  # None for an outside judge


@dataclass(frozen=True)
class RubricRecord:
    observations: list[Observation]
    graders: list[GraderRecord]
    last_label: int
    reached: set[str]


@reads
def graded_rubrics(db: Session) -> list[str]:
    return db.column("SELECT DISTINCT rubric FROM verdicts ORDER BY rubric")


@reads
def labelled_rubrics(db: Session) -> list[str]:
    return db.column("SELECT DISTINCT rubric FROM labels ORDER BY rubric")


@reads
def audited_rubrics(db: Session) -> list[str]:
    """Those with any label that could count toward a certificate."""
    return db.column(
        "SELECT DISTINCT rubric FROM labels WHERE kind = 'human' AND (declared OR blind IS NOT NULL)"
    )


@reads
def rubric_record(db: Session, rubric: str, run: str | None = None) -> RubricRecord:
    """With `run`, only the labels and verdicts that were given in that run."""
    scope = {"rubric": rubric, "run": run}
    spent, marks = {}, {}
    for key, through, tuned_on in db.rows(
        """SELECT key, spent_through, json_extract_string(r.body, '$.tuned_on[*]')
           FROM graders JOIN rubric_versions r USING (wording) WHERE r.rubric = $rubric""",
        rubric=rubric,
    ):
        spent[key], marks[key] = through, set(tuned_on or ())
    for key, mark in db.rows(_SPENT_ELSEWHERE, rubric=rubric) if marks else ():
        marks[key].add(mark)
    observations, verdicts = _observations(db, scope), _verdicts(db, scope, marks)
    graders: list[GraderRecord] = []
    for version, judge, grader, last, stream in _streams(db, scope):
        judged = verdicts[version, judge]
        gaps = list({each.run for each in observations if each.key not in judged})
        runs = _graded_runs(db, rubric, version, judge, gaps) if gaps else []
        graders.append(GraderRecord(version, judge, stream, judged, runs, spent.get(grader, 0), last, grader))
    return RubricRecord(observations, graders, db.last_seq("labels"), audit_order.reached(db, rubric))


def _streams(db: Session, scope: dict[str, str | None]) -> list[tuple[str, str, str | None, int, Stream]]:
    """Each judge's newest version first. Confidence is as `calibration.records.confidence` has it."""
    in_run = "item IN (SELECT seq FROM items WHERE run = $run)" if scope["run"] else "$run IS NULL"
    rows = db.rows(
        f"""SELECT version, judge, any_value(grader), max(last), sum(n), sum(ungraded),
                   list(sureness) FILTER (coverable > 0), list(coverable) FILTER (coverable > 0)
            FROM (
                SELECT version, judge, round({SURENESS}, 6) AS sureness, any_value(grader) AS grader,
                       max(seq) AS last, count(*) FILTER (NOT revoked) AS n,
                       count(*) FILTER ((outcome = 'ungraded' OR by_fallback) AND NOT revoked) AS ungraded,
                       count(*) FILTER ({COVERABLE}) AS coverable
                FROM verdicts v WHERE rubric = $rubric AND NOT superseded AND {in_run} GROUP BY 1, 2, 3
            ) GROUP BY 1, 2 ORDER BY judge, max(last) DESC""",
        **scope,
    )
    return [
        (
            version,
            judge,
            key,
            last,
            Stream(total, ungraded, list(zip(values or (), counts or (), strict=True))),
        )
        for version, judge, key, last, total, ungraded, values, counts in rows
    ]


def _graded_runs(db: Session, rubric: str, version: str, judge: str, among: list[str]) -> list[str]:
    sql = f"""SELECT DISTINCT run FROM items WHERE run IN {texts("among")} AND seq IN (
                  SELECT item FROM verdicts WHERE rubric = $rubric AND version = $version AND judge = $judge
              )"""
    return db.column(sql, rubric=rubric, version=version, judge=judge, among=among)


# Items from another database that a user's wording was not graded on there, or that went into making it.
_SPENT_ELSEWHERE = f"""
    WITH brought AS (
        SELECT i.content, v.body ->> 'wording' AS wording, v.spent
        FROM verdicts v JOIN items i ON i.seq = v.item
        WHERE v.rubric = $rubric AND v.imported AND v.grader IS NOT NULL
    )
    SELECT g.key, b.content[:{MARK}] FROM graders g JOIN rubric_versions r USING (wording), brought b
    WHERE r.rubric = $rubric AND r.origin <> 'built_in' GROUP BY g.key, b.content
    HAVING coalesce(bool_or(b.spent) FILTER (starts_with(g.wording, b.wording)), true)
"""
_IN_SCOPE = """
    verdicts v JOIN items i ON i.seq = v.item
    WHERE v.rubric = $rubric AND NOT v.superseded AND i.run = coalesce($run, i.run)
"""


def _observations(db: Session, scope: dict[str, str | None]) -> list[Observation]:
    found: dict[str, tuple[tuple, list[Rating]]] = {}
    for row in db.rows(
        f"""SELECT {_KEY}, i.content, i.case_name, i.run, i.id, i.context, i.model, i.language, i.length,
                   l.seq, l.rater, l.kind, l.choice, l.declared, l.blind, l.note
            FROM labels l JOIN items i ON i.seq = l.item
            WHERE l.rubric = $rubric AND NOT l.withdrawn AND coalesce(i.run = $run, NOT l.echo)
            ORDER BY l.seq""",
        **scope,
    ):
        found.setdefault(row[0], (row[:9], []))[1].append(Rating(*row[9:]))
    sql = "SELECT {0}, min(label) FROM forgotten WHERE rubric = $rubric GROUP BY {0}"
    contents, cases = (
        dict(db.rows(sql.format(by), rubric=scope["rubric"])) for by in ("content", "case_hash")
    )

    def forgotten(content: str, case: str) -> dict[str, int]:
        if not contents:
            return {}
        hashed = hashlib.md5(case.encode(), usedforsecurity=False).hexdigest()
        return {"deleted_label": contents.get(content, 0), "deleted_label_of_case": cases.get(hashed, 0)}

    return [
        Observation(key, content, case, ratings, *rest, **forgotten(content, case))
        for (key, content, case, *rest), ratings in found.values()
    ]


def _verdicts(
    db: Session, scope: dict[str, str | None], marks: dict[str, set[str]]
) -> dict[tuple[str, str], dict[str, Judged]]:
    """Where runs differ on one observation the first grade stands, so that grading again cannot help."""
    found: dict[tuple[str, str], dict[str, Judged]] = defaultdict(dict)
    for version, judge, key, context, grader, outcome, p_pass, spent, *rest in db.rows(
        f"""SELECT version, judge, {_KEY}, i.context, grader, outcome, p_pass, spent,
                   v.seq, reason, by_fallback, revoked
            FROM {_IN_SCOPE} AND i.content IN (
                SELECT content FROM labels l JOIN items ON items.seq = l.item WHERE l.rubric = $rubric
            ) ORDER BY outcome = 'ungraded' DESC, v.seq DESC""",
        **scope,
    ):
        tuned_on = marks.get(grader, ())
        spent = spent or key[:MARK] in tuned_on or context[:MARK] in tuned_on
        found[version, judge][key] = Judged(outcome, p_pass, spent, *rest)
    return found
