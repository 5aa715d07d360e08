"""Reads the labels that a run check rests on, and the verdicts that its result quotes."""

from __future__ import annotations

from collections import defaultdict
from dataclasses import dataclass

from ..calibration.records import Rating
from ..rubrics.definition import MARK
from .grader_counts import grader_counts
from .observations import spent_by_grader
from .session import Session, reads

_IN_RUN = "content IN (SELECT content FROM items WHERE run = $run)"


@dataclass(frozen=True)
class RunLabels:
    """People's labels on a run's replies, wherever they were given."""

    ratings: dict[str, dict[str, list[Rating]]]  # by content and rubric, oldest first
    spent: set[str]  # the content that was labelled before one of the graders was made


@reads
def begun(db: Session) -> set[str]:
    """The runs in which a person has read something through the check's own queue."""
    sql = """SELECT DISTINCT run FROM items WHERE seq IN (
                 SELECT item FROM labels WHERE queue = 'run' AND kind = 'human' AND NOT withdrawn
             )"""
    return {run for (run,) in db.cached(sql)}


@reads
def has_labels(db: Session, run: str) -> bool:
    return bool(db.value(f"SELECT true FROM labels WHERE {_IN_RUN} LIMIT 1", run=run))


@reads
def revisions(db: Session, run: str) -> tuple[str, str]:
    """Cache keys: one changes with the run's items and verdicts, the other with the labels on them."""
    own = "item IN (SELECT seq FROM items WHERE run = $run)"
    pool = f"""SELECT (SELECT (count(*), max(seq)) FROM items WHERE run = $run),
                      (SELECT count(*) FROM wanted WHERE {own}),
                      (SELECT (count(*), max(seq)) FROM verdicts WHERE {own}),
                      (SELECT max(seq) FROM activations), (SELECT max(seq) FROM sources),
                      (SELECT (sum(spent_through), bit_xor(hash(body))) FROM rubric_versions)"""
    labels = f"""SELECT count(*), max(seq), count(*) FILTER (withdrawn), count(*) FILTER (echo)
                 FROM labels WHERE {_IN_RUN}"""
    return repr(db.cached(pool, run=run)), repr(db.cached(labels, run=run))


@reads
def run_labels(db: Session, run: str, graders: list[tuple[str, str, str]]) -> RunLabels:
    """`graders` are the rubric, version and judge of each that is being checked."""
    sql = f"""SELECT content, rubric, seq, rater, kind, choice, declared, blind, note FROM labels
              WHERE kind = 'human' AND NOT (withdrawn OR echo) AND {_IN_RUN} ORDER BY seq"""
    ratings: dict[str, dict[str, list[Rating]]] = defaultdict(dict)
    for content, rubric, *rating in db.rows(sql, run=run):
        ratings[content].setdefault(rubric, []).append(Rating(*rating))
    if not ratings:
        return RunLabels({}, set())
    keys = {e.rubric: e.grader for e in grader_counts(db, run) if (e.rubric, e.version, e.judge) in graders}
    through, marks = spent_by_grader(db, list(keys))
    deleted = {
        row[:2]: row[2] for row in db.cached("SELECT rubric, content, min(label) FROM forgotten GROUP BY ALL")
    }
    spent = {
        content
        for content, own in ratings.items()
        for rubric in own.keys() & keys.keys()
        if deleted.get((rubric, content), own[rubric][0].seq) <= through.get((rubric, keys[rubric]), 0)
        or content[:MARK] in marks.get((rubric, keys[rubric]), ())
    }
    declared = """SELECT rubric, version, judge, content FROM verdicts v JOIN items i ON i.seq = v.item
                  WHERE spent AND run = $run"""
    spent.update(row[3] for row in db.cached(declared, run=run) if row[:3] in graders)
    return RunLabels(dict(ratings), spent)


@reads
def labelled(db: Session, run: str, rater: str) -> set[tuple[str, str]]:
    """Each (content, rubric) in the run that a person has labelled.

    If this rater's last answer in review was a model's, theirs count too, so that the queue moves on.
    """
    as_model = "SELECT arg_max(kind, seq) <> 'human' FROM labels WHERE rater = $rater AND ticket IS NOT NULL"
    sql = f"""SELECT DISTINCT content, rubric FROM labels
              WHERE (kind = 'human' OR rater = $rater AND ({as_model}))
                AND NOT (withdrawn OR echo) AND {_IN_RUN}"""
    return set(db.rows(sql, run=run, rater=rater))


@reads
def surest_flags(db: Session, run: str, rubric: str, version: str, judge: str) -> dict[int, int]:
    """By item, the seq of each failing verdict that this grader gave in the run, the surest first."""
    sql = """SELECT item, seq FROM verdicts
             WHERE outcome = 'fail' AND rubric = $rubric AND version = $version AND judge = $judge
               AND item IN (SELECT seq FROM items WHERE run = $run) ORDER BY p_pass, seq"""
    return dict(db.rows(sql, run=run, rubric=rubric, version=version, judge=judge))
