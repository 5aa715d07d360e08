"""The few items among which a queue's next one is likely to be, found without joining every table.

Each generator yields the start of an order, then a longer start, until it has yielded the whole.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence

from .audit_order import ORDER, SETTLES
from .covers import CONFIDENCE, Cover, by_grader, is_covered
from .query_cache import Rows
from .session import Session, numbers, one_of
from .tallies import tallies

WANTED = "SELECT rubric, count(*) FROM wanted GROUP BY rubric ORDER BY rubric"

_FIRST, _GROWTH = 64, 32
_SETTLING = f"labels l WHERE {one_of('rubrics', 'rubric')} AND {SETTLES}"


def read_by_others(db: Session, rubrics: list[str], rater: str, *, repeats: bool) -> list[int]:
    """Those that may be ties, and with `repeats` the rest too."""
    disputed = f"SELECT content FROM {_SETTLING} GROUP BY content, rubric HAVING min(choice) <> max(choice)"
    if all(name == rater for (name,) in db.cached(f"SELECT DISTINCT rater FROM labels l WHERE {SETTLES}")):
        return []
    sql = f"""SELECT DISTINCT item FROM {_SETTLING} {"" if repeats else f"AND content IN ({disputed})"}
              GROUP BY item, rubric HAVING bool_and(rater <> $rater)"""
    return db.column(sql, rubrics=rubrics, rater=rater)


def unsettled(db: Session, rubrics: list[str], after: int) -> Iterator[list[int]]:
    """In audit order, the items past `after` that are not known to be settled on all their `rubrics`."""
    ((count, last),) = db.cached("SELECT count(*), coalesce(max(seq), 0) FROM items")
    wanted = dict(db.cached(WANTED))
    settled = f"(SELECT DISTINCT item, rubric FROM {_SETTLING})"
    if all(wanted.get(rubric) == count for rubric in rubrics):
        done = f"SELECT item FROM {settled} GROUP BY item HAVING count(*) = {len(rubrics)}"
    else:
        done = f"""SELECT w.item FROM wanted w LEFT JOIN {settled} s USING (item, rubric)
                   WHERE {one_of("rubrics", "w.rubric")} AND w.item IN (SELECT item FROM labels)
                   GROUP BY w.item HAVING count(*) = count(s.item)"""
    if after < last:
        sql = f"SELECT seq FROM items WHERE seq > $after AND seq NOT IN ({done}) ORDER BY {ORDER}"
        for rows, _ in _longer(db.rows, sql, rubrics=rubrics, after=after):
            yield [row[0] for row in rows]


def least_sure(
    db: Session, rubrics: list[str], covers: Sequence[Cover], run: str | None
) -> Iterator[tuple[Rows, tuple[float, int]]]:
    """For the least sure items, each uncovered verdict's sureness, tie-breaker, item, content and rubric.

    With them comes the place in that order up to which nothing has been left out. No label is
    consulted, so a reading does not make the next one search the verdicts again.
    """
    pairs, values = doubtful(db, rubrics, covers)
    in_run = "item IN (SELECT seq FROM items WHERE run = $run)" if run else "$run IS NULL"
    first = f"SELECT sureness, hash(item), item FROM ({pairs}) WHERE {in_run} ORDER BY 1, 2"
    theirs = f"""SELECT sureness, hash(item), item, content, rubric FROM ({pairs}) JOIN items ON seq = item
                 WHERE item IN {numbers("among")} ORDER BY 1, 2"""
    for rows, whole in _longer(db.cached, first, run=run, **values):
        among = [row[2] for row in rows]
        yield db.cached(theirs, among=among, **values), (2.0, 0) if whole else rows[-1][:2]


def doubtful(db: Session, rubrics: list[str], covers: Sequence[Cover]) -> tuple[str, dict[str, object]]:
    """SQL and its values, for each `item`, `rubric` and `sureness` that is not covered."""
    values: dict[str, object] = {}
    graded_by = [by_grader(cover, values) for cover in covers]
    current = f"(FROM verdicts v WHERE NOT superseded AND ({' OR '.join(['false', *graded_by])}))"
    selects = [
        f"""SELECT item, rubric, {CONFIDENCE} AS sureness FROM verdicts v
            WHERE NOT superseded AND {theirs} AND NOT {is_covered(cover.coverage, values)}"""
        for cover, theirs in zip(covers, graded_by, strict=True)
    ]
    sql = " UNION ALL ".join(selects or ["SELECT item, rubric, 0 AS sureness FROM wanted WHERE false"])
    chosen = {(cover.rubric, cover.version, cover.judge) for cover in covers}
    graded = {e.rubric: e.verdicts for e in tallies(db) if (e.rubric, e.version, e.judge) in chosen}
    wanted = dict(db.cached(WANTED))
    if lacking := [rubric for rubric in rubrics if wanted.get(rubric, 0) > graded.get(rubric, 0)]:
        values["lacking"] = lacking
        sql += f""" UNION ALL SELECT item, rubric, 0 FROM wanted ANTI JOIN {current} USING (item, rubric)
                    WHERE {one_of("lacking", "rubric")}"""
    return sql, values


def _longer(ask: Callable[..., Rows], sql: str, **values: object) -> Iterator[tuple[Rows, bool]]:
    size, whole = _FIRST, False
    while not whole:
        rows = ask(f"{sql} LIMIT {size}", **values)
        whole, size = len(rows) < size, size * _GROWTH
        yield rows, whole
