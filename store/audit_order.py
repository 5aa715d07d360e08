"""How far the random audit has come, and which verdicts people have been shown.

The order is a seeded shuffle fixed at import. The audit *reaches* an item once it and every item
before it are labelled, so labels from other queues cannot pick what a certificate rests on.

Items imported since the rubric last won or lost a certificate have an order of their own, which
comes first: they are the ones that show what the judge is like now.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection, Iterable

from .query_cache import Rows
from .session import Session, one_of, reads, texts, writes

ORDER = "audit_key"
UPCOMING = 50  # the next audit items of each rubric, whose verdicts no page shows

# A label settles an item for the audit only if we know how it was made.
SETTLES = "(l.kind = 'human' AND (l.declared OR l.blind IS NOT NULL) AND NOT l.withdrawn)"

_SETTLED = f"SELECT content FROM labels l WHERE rubric = $rubric AND {SETTLES}"
_WANTED = "SELECT item FROM wanted WHERE rubric = $rubric"
_LOOK_FIRST = 256  # items, before all are joined to `wanted`


def fresh_after(db: Session, rubrics: Iterable[str]) -> int:
    """No item up to this one is fresh on any of them."""
    marks = dict(db.cached("SELECT rubric, max(last_item) FROM certificate_events GROUP BY rubric"))
    return min((marks.get(rubric) or 0 for rubric in rubrics), default=0)


def advance(db: Session, rubrics: Collection[str]) -> None:
    """Kept as a table, so that a later import, which shuffles new items in, un-counts nothing."""
    if not rubrics:
        return
    sql = f"""SELECT rubric, content, seq, {ORDER} FROM (
                  SELECT rubric, content FROM labels l WHERE {one_of("rubrics", "rubric")} AND {SETTLES}
                  EXCEPT SELECT rubric, content FROM reached
              ) new JOIN items USING (content)
              SEMI JOIN wanted w ON w.item = seq AND w.rubric = new.rubric"""
    marks = {rubric: fresh_after(db, [rubric]) for rubric in rubrics}
    gaps: dict[tuple[str, bool], list[int]] = {}
    passed: dict[str, set[str]] = defaultdict(set)
    for rubric, content, seq, place in db.rows(sql, rubrics=list(rubrics)):
        fresh = seq > marks[rubric]
        if (rubric, fresh) not in gaps:
            gaps[rubric, fresh] = [row[1] for row in _unsettled(db, rubric, fresh, 1)]
        if all(place < gap for gap in gaps[rubric, fresh]):
            passed[rubric].add(content)
    for rubric, contents in passed.items():
        sql = f"INSERT INTO reached SELECT $rubric, * FROM {texts('contents')}"
        db.rows(sql, rubric=rubric, contents=sorted(contents))


def _unsettled(db: Session, rubric: str, fresh: bool, most: int) -> Rows:
    """The content and place of the first that the audit still lacks, of the fresh items or of the others."""
    items = f"""SELECT seq, content, {ORDER} FROM items
                WHERE seq {">" if fresh else "<="} $mark AND content NOT IN ({_SETTLED})"""
    rows: Rows = []
    for among in (f"{items} ORDER BY {ORDER} LIMIT {_LOOK_FIRST}", items):
        sql = f"SELECT content, {ORDER} FROM ({among}) WHERE seq IN ({_WANTED}) ORDER BY {ORDER} LIMIT {most}"
        if len(rows := db.rows(sql, rubric=rubric, mark=fresh_after(db, [rubric]))) == most:
            break
    return rows


@reads
def reached(db: Session, rubric: str) -> set[str]:
    return set(db.column("SELECT content FROM reached WHERE rubric = $rubric", rubric=rubric))


@reads
def upcoming(db: Session, rubric: str) -> set[str]:
    """The content that the audit is about to ask for, and whatever is open in someone's browser."""
    next_ones = _unsettled(db, rubric, True, UPCOMING)
    if len(next_ones) < UPCOMING and fresh_after(db, [rubric]):
        next_ones += _unsettled(db, rubric, False, UPCOMING - len(next_ones))
    being_read = """SELECT content FROM tickets
                    WHERE open AND queue <> 'disagreements' AND list_contains(rubrics, $rubric)"""
    return {*(row[0] for row in next_ones), *db.column(being_read, rubric=rubric)}


@reads
def under_way(db: Session, rubric: str) -> bool:
    sql = "SELECT true FROM tickets WHERE queue = 'audit' AND list_contains(rubrics, $rubric) LIMIT 1"
    return bool(db.value(sql, rubric=rubric))


@writes
def expose(db: Session, rubric: str, contents: list[str], rater: str | None = None) -> None:
    """Notes that these verdicts were shown: to one rater, or where anyone may have been looking."""
    sql = f"""SELECT content FROM exposures
              WHERE rubric = $rubric AND rater IS NOT DISTINCT FROM $rater
                AND content IN {texts("contents")}"""
    new = set(contents) - set(db.column(sql, rubric=rubric, rater=rater, contents=contents))
    db.insert("exposures", ({"rubric": rubric, "content": content, "rater": rater} for content in new))


def exposed(db: Session, content: str, rater: str) -> set[str]:
    """The rubrics on which this rater may have seen the item's verdict."""
    sql = "SELECT rubric FROM exposures WHERE content = $content AND coalesce(rater, $rater) = $rater"
    return set(db.column(sql, content=content, rater=rater))
