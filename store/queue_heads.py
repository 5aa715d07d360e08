"""Finds the first few items of each review queue, without joining every table.

Each generator yields a prefix of its order, then a longer one, until it has yielded all of it.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence

from .audit_order import IS_AUDIT_LABEL
from .coverage_filter import CONFIDENCE, GraderRef, is_by_grader, needs_review
from .grader_counts import grader_counts
from .query_cache import Rows
from .session import Session, numbers, one_of

ITEMS_PER_RUBRIC = "SELECT rubric, count(*) FROM wanted GROUP BY rubric ORDER BY rubric"

_FIRST, _GROWTH = 64, 32
_AUDIT_LABELS = f"labels l WHERE {one_of('rubrics', 'rubric')} AND {IS_AUDIT_LABEL}"


def read_by_others(db: Session, rubrics: list[str], rater: str, *, repeats: bool) -> list[int]:
    """Items that only other raters have audited: those they disagree on or, with `repeats`, all."""
    disputed = (
        f"SELECT content FROM {_AUDIT_LABELS} GROUP BY content, rubric HAVING min(choice) <> max(choice)"
    )
    if all(
        name == rater for (name,) in db.cached(f"SELECT DISTINCT rater FROM labels l WHERE {IS_AUDIT_LABEL}")
    ):
        return []
    sql = f"""SELECT DISTINCT item FROM {_AUDIT_LABELS} {"" if repeats else f"AND content IN ({disputed})"}
              GROUP BY item, rubric HAVING bool_and(rater <> $rater)"""
    return db.column(sql, rubrics=rubrics, rater=rater)


def unaudited(db: Session, rubrics: list[str], after: int) -> Iterator[list[int]]:
    """In audit order, the items after seq `after` that may lack an audit label on one of `rubrics`."""
    ((count, last),) = db.cached("SELECT count(*), coalesce(max(seq), 0) FROM items")
    assigned = dict(db.cached(ITEMS_PER_RUBRIC))
    audited = f"(SELECT DISTINCT item, rubric FROM {_AUDIT_LABELS})"
    if all(assigned.get(rubric) == count for rubric in rubrics):
        done = f"SELECT item FROM {audited} GROUP BY item HAVING count(*) = {len(rubrics)}"
    else:
        done = f"""SELECT w.item FROM wanted w LEFT JOIN {audited} s USING (item, rubric)
                   WHERE {one_of("rubrics", "w.rubric")} AND w.item IN (SELECT item FROM labels)
                   GROUP BY w.item HAVING count(*) = count(s.item)"""
    if after < last:
        sql = f"SELECT seq FROM items WHERE seq > $after AND seq NOT IN ({done}) ORDER BY audit_key"
        for rows, _ in _growing_prefixes(db.rows, sql, rubrics=rubrics, after=after):
            yield [row[0] for row in rows]


def least_confident(
    db: Session, rubrics: list[str], graders: Sequence[GraderRef], run: str | None
) -> Iterator[tuple[Rows, tuple[float, int]]]:
    """Rows of (confidence, tie-breaker, item, content, rubric) for the least confident uncovered verdicts.

    Each prefix comes with the (confidence, tie-breaker) up to which it is complete. No label is read, so the
    cached result survives new labels.
    """
    pairs, values = uncovered_sql(db, rubrics, graders)
    in_run = "item IN (SELECT seq FROM items WHERE run = $run)" if run else "$run IS NULL"
    first = f"SELECT confidence, hash(item), item FROM ({pairs}) WHERE {in_run} ORDER BY 1, 2"
    theirs = f"""SELECT confidence, hash(item), item, content, rubric FROM ({pairs}) JOIN items ON seq = item
                 WHERE item IN {numbers("among")} ORDER BY 1, 2"""
    for rows, whole in _growing_prefixes(db.cached, first, run=run, **values):
        among = [row[2] for row in rows]
        yield db.cached(theirs, among=among, **values), (2.0, 0) if whole else rows[-1][:2]


def uncovered_sql(
    db: Session, rubrics: list[str], graders: Sequence[GraderRef]
) -> tuple[str, dict[str, object]]:
    """SQL and its parameters for each `item` and `rubric` that needs review, with its confidence."""
    values: dict[str, object] = {}
    graded_by = [is_by_grader(grader, values) for grader in graders]
    current = f"(FROM verdicts v WHERE NOT superseded AND ({' OR '.join(['false', *graded_by])}))"
    selects = [
        f"""SELECT item, rubric, {CONFIDENCE} AS confidence FROM verdicts v
            WHERE NOT superseded AND {theirs} AND {needs_review(grader, values)}"""
        for grader, theirs in zip(graders, graded_by, strict=True)
    ]
    sql = " UNION ALL ".join(selects or ["SELECT item, rubric, 0 AS confidence FROM wanted WHERE false"])
    chosen = {(grader.rubric, grader.version, grader.judge) for grader in graders}
    graded = {e.rubric: e.verdicts for e in grader_counts(db) if (e.rubric, e.version, e.judge) in chosen}
    assigned = dict(db.cached(ITEMS_PER_RUBRIC))
    if lacking := [rubric for rubric in rubrics if assigned.get(rubric, 0) > graded.get(rubric, 0)]:
        values["lacking"] = lacking
        sql += f""" UNION ALL SELECT item, rubric, 0 FROM wanted ANTI JOIN {current} USING (item, rubric)
                    WHERE {one_of("lacking", "rubric")}"""
    return sql, values


def _growing_prefixes(ask: Callable[..., Rows], sql: str, **values: object) -> Iterator[tuple[Rows, bool]]:
    """Runs the query with a growing LIMIT. Yields its rows, and whether they are all of them."""
    size, whole = _FIRST, False
    while not whole:
        rows = ask(f"{sql} LIMIT {size}", **values)
        whole, size = len(rows) < size, size * _GROWTH
        yield rows, whole
