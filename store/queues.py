"""What each review queue holds next for a rater."""

from __future__ import annotations

import json
from collections import Counter
from dataclasses import dataclass, field
from datetime import timedelta
from itertools import chain, repeat

from . import shortlists
from .audit_order import ORDER, SETTLES, fresh_after
from .covers import Cover
from .session import Session, now, numbers, one_of, reads, texts
from .tallies import tallies

_LEASE = timedelta(minutes=5)  # for which others pass over an item that someone has open
_SHARED = 3  # in 16: about a fifth of a team's audit is read by two raters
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
    SELECT seq, run, content, {ORDER} FROM items WHERE seq IN {numbers("among")}
)"""
# Each (item, rubric) of the `few` that is in scope, with what has been said of its content.
_PAIRS = f"""
    , own AS (
        SELECT l.content, l.rubric, l.rater, bool_or({SETTLES}) AS settles,
               bool_or(l.declared OR l.blind IS NOT NULL) AS reviewed, count(*) FILTER (l.blind) AS readings,
               arg_max(l.choice, l.seq) FILTER ({SETTLES} AND l.blind IS NOT false) AS answer
        FROM labels l WHERE {one_of("rubrics", "l.rubric")} AND NOT (l.withdrawn OR l.echo)
          AND l.content IN (SELECT content FROM few) GROUP BY ALL
    ), said AS (
        SELECT content, rubric, bool_or(settles) AS settled,
               bool_or(reviewed AND rater = $rater) AS mine,
               sum(readings) = 1 AND count(answer) = 1 AS read_once,
               count(answer) > 1
                   AND 2 * count(*) FILTER (answer IN ('fail', 'unsure')) = count(answer) AS tied
        FROM own GROUP BY content, rubric
    ), pairs AS (
        SELECT i.seq, i.content, {ORDER}, w.rubric, coalesce(settled, false) AS settled,
               coalesce(mine, false) AS mine, coalesce(read_once, false) AS read_once,
               coalesce(tied, false) AS tied
        FROM few i JOIN wanted w ON w.item = i.seq
        LEFT JOIN said s ON s.content = i.content AND s.rubric = w.rubric
        WHERE {one_of("rubrics", "w.rubric")} AND NOT {one_of("skip", "i.content")}
          AND i.run = coalesce($run, i.run)
    )
"""
_UNSEEN = """p.content || p.rubric NOT IN (
    SELECT content || rubric FROM exposures WHERE coalesce(rater, $rater) = $rater
)"""
_MINE = "rater = $rater AND (declared OR blind IS NOT NULL)"  # a label that ends this rater's audit of a pair
_LABELLED = f"kind = 'human' OR {_MINE}"  # and one that takes it out of their uncovered queue


@reads
def next_in_audit(db: Session, ask: Ask) -> Pick | None:
    """Ties first, then what nobody has read, then what only others have. Never a verdict is consulted."""
    sql = f"""{_PAIRS}, ranked AS (
            SELECT *, CASE
                WHEN (tied OR $repeats AND read_once AND audit_key % 16 < {_SHARED}) AND {_UNSEEN}
                    THEN if(tied, 0, 1)
                WHEN settled THEN 4
                WHEN content IN (
                    SELECT content FROM tickets WHERE open AND rater <> $rater AND issued_at > $lease
                ) THEN 3
                ELSE 2 END AS rank
            FROM pairs p WHERE NOT mine
        )
        SELECT seq, content, list(rubric ORDER BY rubric),
               min(rank + if(seq > ($marks::JSON::MAP(VARCHAR, BIGINT))[rubric], 0, 0.5)) AS place FROM ranked
        GROUP BY seq, content, {ORDER} ORDER BY place, {ORDER} LIMIT 1"""
    marks = json.dumps({rubric: fresh_after(db, [rubric]) for rubric in ask.rubrics})
    values = {**_values(ask), "repeats": ask.repeats, "lease": now() - _LEASE, "marks": marks}
    # Each shortlist, with the worst place at which its best is sure to be the best of all.
    tries = chain(
        [(shortlists.read_by_others(db, ask.rubrics, ask.rater, repeats=ask.repeats), 1.5)],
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
    sql = f"""SELECT content, rubric FROM labels
              WHERE content IN {texts("contents")} AND NOT (withdrawn OR echo) AND ({_LABELLED})"""
    for rows, complete_to in shortlists.least_sure(db, ask.rubrics, covers, ask.run):
        read = set(db.rows(sql, contents=list({row[3] for row in rows}), rater=ask.rater))
        unread = [row for row in rows if row[3:] not in read and row[3] not in ask.skip]
        if unread and unread[0][:2] <= complete_to:
            item, content = unread[0][2:4]
            return Pick(item, content, sorted({row[4] for row in unread if row[2] == item}))
    return None


@reads
def waiting(db: Session, rater: str, covers: list[Cover]) -> dict[str, tuple[int, int]]:
    """For each rubric in use, how many items the audit and the uncovered queue hold for this rater."""

    def unread(pairs: str, read: str, **values: object) -> Counter[str]:
        counted = "SELECT rubric, count(DISTINCT content)"
        sql = f"{counted} FROM ({pairs}) JOIN items ON seq = item GROUP BY 1"
        whole = Counter(dict(db.remembered(sql, **values)))
        done = f"""WITH done AS MATERIALIZED (
                       SELECT rubric, content, i.seq AS item FROM labels JOIN items i USING (content)
                       WHERE NOT (withdrawn OR echo) AND ({read})
                   ), few AS MATERIALIZED (FROM ({pairs}) WHERE item IN (SELECT item FROM done))
                   {counted} FROM few JOIN done USING (item, rubric) GROUP BY 1"""
        return whole - Counter(dict(db.rows(done, rater=rater, **values)))

    certified = [cover for cover in covers if cover.languages]
    covered, rubrics = [cover.rubric for cover in certified], wanted_rubrics(db)
    audit, uncovered = unread("FROM wanted", _MINE), Counter[str]()
    if certified:
        pairs, values = shortlists.doubtful(db, covered, certified)
        uncovered = unread(pairs, _LABELLED, **values)
    if others := [rubric for rubric in rubrics if rubric not in covered]:
        everything = unread("FROM wanted", _LABELLED)
        uncovered += Counter({rubric: everything[rubric] for rubric in others})
    return {rubric: (audit[rubric], uncovered[rubric]) for rubric in rubrics}


@reads
def reconsidered(db: Session, rubric: str, rater: str) -> set[str]:
    """The content that this rater has been through in the disagreements queue."""
    sql = "SELECT rubric, content FROM labels WHERE rater = $rater AND queue = 'disagreements'"
    return {content for name, content in db.remembered(sql, rater=rater) if name == rubric}


@reads
def wanted_rubrics(db: Session) -> list[str]:
    return [rubric for rubric, _ in db.remembered(shortlists.WANTED)]


@reads
def current_graders(db: Session) -> list[tuple[str, str, str]]:
    """Each judge's newest version on each rubric, as (rubric, version, judge); the latest to grade first."""
    newest: dict[tuple[str, str], str] = {}
    for each in tallies(db):
        newest.setdefault((each.rubric, each.judge), each.version)
    return [(rubric, version, judge) for (rubric, judge), version in newest.items()]


def _values(ask: Ask) -> dict[str, object]:
    return {"rater": ask.rater, "rubrics": ask.rubrics, "skip": ask.skip, "run": ask.run}


def _pick(rows: list[tuple]) -> Pick | None:
    return Pick(*rows[0][:3]) if rows else None
