"""The few items among which a queue's next one is likely to be, found without joining every table.

Each generator yields the start of an order, then a longer start, until it has yielded the whole.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from pydantic_core import to_jsonable_python

from .audit_order import ORDER, SETTLES
from .covers import COVERABLE, COVERS, REACHES, SURENESS, Cover
from .session import Session, texts

_FIRST, _GROWTH = 64, 32


def read_by_others(db: Session, rubrics: list[str], rater: str) -> list[int]:
    sql = f"""SELECT DISTINCT item FROM labels l WHERE rubric IN {texts("rubrics")} AND {SETTLES}
              GROUP BY item, rubric HAVING bool_and(rater <> $rater)"""
    return db.column(sql, rubrics=rubrics, rater=rater)


def unsettled(db: Session, rubrics: list[str], after: int) -> Iterator[list[int]]:
    """In audit order, the items past `after` that are not known to be settled on all of `rubrics`."""
    sql = f"""SELECT seq FROM items WHERE seq > $after AND seq NOT IN (
                  SELECT item FROM labels l WHERE rubric IN {texts("rubrics")} AND {SETTLES}
                  GROUP BY item HAVING count(DISTINCT rubric) = {len(rubrics)}
              ) ORDER BY {ORDER}"""
    return ([row[0] for row in rows] for rows, _ in _longer(db, sql, rubrics=rubrics, after=after))


def least_sure(
    db: Session, rubrics: list[str], covers: Sequence[Cover]
) -> Iterator[tuple[list[int], tuple[float, int]]]:
    """The items whose verdicts may be uncovered, the least sure first, after those that have none.

    With them comes the place in that order up to which nothing has been left out.
    """
    values: dict[str, object] = {}
    theirs, doubtful = ["false"], ["false"]
    for at, cover in enumerate(covers):
        values |= {f"rubric{at}": cover.rubric, f"version{at}": cover.version, f"judge{at}": cover.judge}
        theirs.append(f"rubric = $rubric{at} AND version = $version{at} AND judge = $judge{at}")
        doubtful.append(f"rubric = $rubric{at} AND (sureness < {cover.cut:f} OR seq <= {cover.after:d})")
    current = f"(FROM verdicts WHERE NOT superseded AND ({' OR '.join(theirs)}))"
    graded = dict(db.rows(f"SELECT rubric, count(*) FROM {current} GROUP BY 1", **values))
    wanted = dict(db.rows("SELECT rubric, count(*) FROM wanted GROUP BY 1"))
    values["covers"] = to_jsonable_python([cover for cover in covers if cover.languages])
    sql = f"""SELECT item, {SURENESS} AS sureness FROM {current} v
              WHERE {" OR ".join(doubtful)} OR NOT ({COVERABLE})
                 OR item IN (SELECT p.seq FROM items p, {COVERS} c WHERE NOT ({REACHES}))"""
    if lacking := [rubric for rubric in rubrics if wanted.get(rubric, 0) > graded.get(rubric, 0)]:
        values["lacking"] = lacking
        sql += f""" UNION ALL SELECT item, 0 FROM wanted ANTI JOIN {current} USING (item, rubric)
                    WHERE rubric IN {texts("lacking")}"""
    for rows, whole in _longer(db, f"SELECT item, sureness, hash(item) FROM ({sql}) ORDER BY 2, 3", **values):
        yield list({row[0] for row in rows}), (2.0, 0) if whole else rows[-1][1:]


def _longer(db: Session, sql: str, **values: object) -> Iterator[tuple[list[tuple], bool]]:
    size, whole = _FIRST, False
    while not whole:
        rows = db.rows(f"{sql} LIMIT {size}", **values)
        whole, size = len(rows) < size, size * _GROWTH
        yield rows, whole
