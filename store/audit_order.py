"""How far the random audit has come, and which verdicts people have been shown.

The order is a seeded shuffle fixed at import. The audit *reaches* an item once it and every item
before it are labelled, so labels from other queues cannot pick what a certificate rests on.

Items imported since the rubric last won or lost a certificate have an order of their own, which
comes first: they are the ones that show what the judge is like now.
"""

from __future__ import annotations

from collections.abc import Iterable

from .session import Session, reads, texts, writes

ORDER = "audit_round, audit_key"
UPCOMING = 50  # the next audit items of each rubric, whose verdicts no page shows

# A label settles an item for the audit only if we know how it was made.
SETTLES = "(l.kind = 'human' AND (l.declared OR l.blind IS NOT NULL) AND NOT l.withdrawn)"

FRESH = "i.seq > (SELECT coalesce(max(last_item), 0) FROM certificate_events e WHERE e.rubric = w.rubric)"

_POOL = f"""(
    SELECT i.content, {ORDER}, {FRESH} AS fresh, i.content IN (
        SELECT content FROM labels l JOIN items ON items.seq = l.item WHERE l.rubric = $rubric AND {SETTLES}
    ) AS settled
    FROM items i JOIN wanted w ON w.item = i.seq WHERE w.rubric = $rubric
)"""


def fresh_after(db: Session, rubrics: Iterable[str]) -> int:
    """No item up to this one is fresh on any of them."""
    marks = dict(db.rows("SELECT rubric, max(last_item) FROM certificate_events GROUP BY rubric"))
    return min((marks.get(rubric) or 0 for rubric in rubrics), default=0)


def advance(db: Session, rubrics: Iterable[str]) -> None:
    """Kept as a table, so that a later import, which shuffles new items in, un-counts nothing."""
    for rubric in rubrics:
        db.rows(
            f"""INSERT INTO reached
                WITH pool AS {_POOL}, gaps AS (
                    SELECT fresh, min(({ORDER})) FILTER (NOT settled) AS gap FROM pool GROUP BY fresh
                )
                SELECT DISTINCT $rubric, content FROM pool JOIN gaps USING (fresh)
                WHERE settled AND (gap IS NULL OR ({ORDER}) < gap)
                  AND content NOT IN (SELECT content FROM reached WHERE rubric = $rubric)""",
            rubric=rubric,
        )


@reads
def reached(db: Session, rubric: str) -> set[str]:
    return set(db.column("SELECT content FROM reached WHERE rubric = $rubric", rubric=rubric))


@reads
def upcoming(db: Session, rubric: str) -> set[str]:
    """The content that the audit is about to ask for, and whatever is open in someone's browser."""
    next_ones = f"SELECT content FROM {_POOL} WHERE NOT settled ORDER BY fresh DESC, {ORDER} LIMIT {UPCOMING}"
    being_read = """SELECT content FROM tickets
                    WHERE open AND queue <> 'disagreements' AND list_contains(rubrics, $rubric)"""
    return {*db.column(next_ones, rubric=rubric), *db.column(being_read, rubric=rubric)}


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
