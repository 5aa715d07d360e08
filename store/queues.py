"""What each review queue holds next for a rater."""

from __future__ import annotations

from dataclasses import dataclass, field
from datetime import timedelta
from itertools import chain, repeat

from pydantic_core import to_jsonable_python

from . import shortlists
from .audit_order import FRESH, ORDER, SETTLES, fresh_after
from .covers import COVERABLE, COVERS, REACHES, SURENESS, Cover
from .session import Session, now, numbers, reads, texts

_LEASE = timedelta(minutes=5)  # for which others pass over an item that someone has open
_SHARED_KEYS = "012"  # of sixteen first digits: about a fifth of a team's audit is read by two raters
_REPEAT_AFTER = 15  # readings, so that the first answer is no longer remembered


@dataclass(frozen=True)
class Ask:
    rater: str
    rubrics: list[str]
    skip: list[str] = field(default_factory=list)  # content that is already open for this rater
    run: str | None = None
    repeats: bool = False


@dataclass(frozen=True)
class Pick:
    item: int
    content: str
    rubrics: list[str]


_EVERY = "WITH few AS NOT MATERIALIZED (FROM items)"
_AMONG = f"""WITH few AS MATERIALIZED (
    SELECT seq, run, content, case_name, context, language, {ORDER} FROM items WHERE seq IN {numbers("among")}
)"""
# Each (item, rubric) of the `few` that is in scope, with what has been said of its content.
_PAIRS = f"""
    , own AS (
        SELECT i.content, l.rubric, l.rater, bool_or({SETTLES}) AS settles,
               bool_or(l.kind = 'human') AS human,
               bool_or(l.declared OR l.blind IS NOT NULL) AS reviewed, count(*) FILTER (l.blind) AS readings,
               arg_max(l.choice, l.seq) FILTER ({SETTLES} AND l.blind IS NOT false) AS answer
        FROM labels l JOIN items i ON i.seq = l.item
        WHERE l.rubric IN {texts("rubrics")} AND NOT (l.withdrawn OR l.echo)
          AND i.content IN (SELECT content FROM few) GROUP BY ALL
    ), said AS (
        SELECT content, rubric, bool_or(settles) AS settled, bool_or(human) AS labelled,
               bool_or(reviewed AND rater = $rater) AS mine,
               sum(readings) = 1 AND count(answer) = 1 AS read_once,
               count(answer) > 1
                   AND 2 * count(*) FILTER (answer IN ('fail', 'unsure')) = count(answer) AS tied
        FROM own GROUP BY content, rubric
    ), pairs AS (
        SELECT i.seq, i.content, i.case_name, i.context, i.language, {ORDER}, w.rubric, {FRESH} AS fresh,
               coalesce(settled, false) AS settled, coalesce(labelled, false) AS labelled,
               coalesce(mine, false) AS mine, coalesce(read_once, false) AS read_once,
               coalesce(tied, false) AS tied
        FROM few i JOIN wanted w ON w.item = i.seq
        LEFT JOIN said s ON s.content = i.content AND s.rubric = w.rubric
        WHERE w.rubric IN {texts("rubrics")} AND i.content NOT IN {texts("skip")}
          AND i.run = coalesce($run, i.run)
    )
"""
_UNSEEN = """NOT EXISTS (
    SELECT 1 FROM exposures e
    WHERE e.content = p.content AND e.rubric = p.rubric AND coalesce(e.rater, $rater) = $rater
)"""
_UNCOVERED = f"""(
    SELECT p.*, {SURENESS} AS sureness
    FROM pairs p LEFT JOIN {COVERS} c ON c.rubric = p.rubric
    LEFT JOIN (FROM verdicts WHERE NOT superseded AND item IN (SELECT seq FROM few)) v
        ON v.item = p.seq AND v.rubric = p.rubric AND v.version = c.version AND v.judge = c.judge
    WHERE NOT (labelled OR mine)
      AND NOT coalesce({COVERABLE} AND sureness >= c.cut - 1e-9 AND v.seq > c.after AND {REACHES}, false)
)"""


@reads
def next_in_audit(db: Session, ask: Ask) -> Pick | None:
    """Ties first, then what nobody has read, then what only others have. Never a verdict is consulted."""
    sql = f"""{_PAIRS}, ranked AS (
            SELECT *, CASE
                WHEN tied AND {_UNSEEN} THEN 0
                WHEN $repeats AND read_once AND contains('{_SHARED_KEYS}', audit_key[-1]) AND {_UNSEEN} THEN 1
                WHEN settled THEN 4
                WHEN content IN (
                    SELECT content FROM tickets WHERE open AND rater <> $rater AND issued_at > $lease
                ) THEN 3
                ELSE 2 END AS rank
            FROM pairs p WHERE NOT mine
        )
        SELECT seq, content, list(rubric ORDER BY rubric), min(rank + if(fresh, 0, 0.5)) AS place FROM ranked
        GROUP BY seq, content, {ORDER} ORDER BY place, {ORDER} LIMIT 1"""
    values = {**_values(ask), "repeats": ask.repeats, "lease": now() - _LEASE}
    # Each shortlist, with the worst place at which its best is sure to be the best of all.
    tries = chain(
        [(shortlists.read_by_others(db, ask.rubrics, ask.rater), 1.5)],
        zip(shortlists.unsettled(db, ask.rubrics, fresh_after(db, ask.rubrics)), repeat(2)),
        zip(shortlists.unsettled(db, ask.rubrics, 0), repeat(2.5)),
    )
    for among, good_enough in tries:
        rows = db.rows(_AMONG + sql, among=among, **values) if among else []
        if rows and rows[0][3] <= good_enough:
            return _pick(rows)
    return _pick(db.rows(_EVERY + sql, **values))


@reads
def next_repeat(db: Session, ask: Ask) -> Pick | None:
    """An item that this rater read blind a while ago, to measure how well they agree with themselves."""
    sql = f"""{_AMONG}{_PAIRS}
        SELECT seq, p.content, list(p.rubric ORDER BY p.rubric) FROM pairs p
        JOIN own o ON o.content = p.content AND o.rubric = p.rubric AND o.rater = $rater
        WHERE o.readings = 1 AND {_UNSEEN} AND p.content NOT IN (
            SELECT content FROM tickets WHERE rater = $rater ORDER BY seq DESC LIMIT {_REPEAT_AFTER}
        ) GROUP BY seq, p.content ORDER BY p.content LIMIT 1"""
    among = db.column("SELECT DISTINCT item FROM labels WHERE rater = $rater AND blind", rater=ask.rater)
    return _pick(db.rows(sql, among=among, **_values(ask)))


@reads
def next_uncovered(db: Session, ask: Ask, covers: list[Cover]) -> Pick | None:
    sql = f"""{_AMONG}{_PAIRS}
              SELECT seq, content, list(rubric ORDER BY rubric), min(sureness), hash(seq) FROM {_UNCOVERED}
              GROUP BY seq, content ORDER BY 4, 5 LIMIT 1"""
    for among, complete_to in shortlists.least_sure(db, ask.rubrics, covers):
        rows = db.rows(sql, among=among, **_values(ask), covers=to_jsonable_python(covers))
        if rows and rows[0][3:] <= complete_to:
            return _pick(rows)
    return None


@reads
def waiting(db: Session, ask: Ask, covers: list[Cover]) -> dict[str, tuple[int, int]]:
    """For each rubric, how many items the audit and the uncovered queue hold for this rater."""
    counted = "SELECT rubric, count(DISTINCT content)"
    audit = dict(db.rows(f"{_EVERY}{_PAIRS} {counted} FROM pairs WHERE NOT mine GROUP BY 1", **_values(ask)))
    sql = f"{_EVERY}{_PAIRS} {counted} FROM {_UNCOVERED} GROUP BY 1"
    uncovered = dict(db.rows(sql, **_values(ask), covers=to_jsonable_python(covers)))
    return {rubric: (audit.get(rubric, 0), uncovered.get(rubric, 0)) for rubric in ask.rubrics}


@reads
def reconsidered(db: Session, rubric: str, rater: str) -> set[str]:
    """The content that this rater has been through in the disagreements queue."""
    sql = """SELECT content FROM labels l JOIN items i ON i.seq = l.item
             WHERE l.rubric = $rubric AND l.rater = $rater AND l.queue = 'disagreements'"""
    return set(db.column(sql, rubric=rubric, rater=rater))


@reads
def wanted_rubrics(db: Session) -> list[str]:
    return db.column("SELECT DISTINCT rubric FROM wanted ORDER BY rubric")


@reads
def current_graders(db: Session) -> list[tuple[str, str, str]]:
    """Each judge's newest version on each rubric, as (rubric, version, judge); the latest to grade first."""
    sql = """SELECT rubric, arg_max(version, seq), judge FROM verdicts
             GROUP BY rubric, judge ORDER BY max(seq) DESC"""
    return db.rows(sql)


def _values(ask: Ask) -> dict[str, object]:
    return {"rater": ask.rater, "rubrics": ask.rubrics, "skip": ask.skip, "run": ask.run}


def _pick(rows: list[tuple]) -> Pick | None:
    return Pick(*rows[0][:3]) if rows else None
