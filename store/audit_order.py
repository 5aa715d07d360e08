"""How far the random audit has come.

The audit order is a seeded shuffle that is fixed at import. The audit *reaches* an item once it and every
item before it are labelled, so labels from other queues cannot pick what a certificate rests on.

Items imported since the rubric last won or lost a certificate are *new*. They have their own order, which
comes first, because they show what the judge is like now.

A run check reads one run in the same order, so it reaches that run's items without waiting for other runs.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection, Iterable

from .query_cache import Rows
from .session import Session, numbers, one_of, reads, texts

UPCOMING = 50  # how many of each rubric's next audit items have their verdicts hidden

# SQL: label `l` counts as the audit's label for its item. It is from the review page, or declared.
IS_AUDIT_LABEL = "(l.kind = 'human' AND (l.declared OR l.blind IS NOT NULL) AND NOT l.withdrawn)"

_AUDITED = f"SELECT content FROM labels l WHERE rubric = $rubric AND {IS_AUDIT_LABEL}"
_ASSIGNED = "SELECT item FROM wanted WHERE rubric = $rubric"
_FIRST_TRY = 256  # items to look at before the whole table, which is slow to join


def last_old_item(db: Session, rubrics: Iterable[str]) -> int:
    """The seq after which items are new on at least one of these rubrics."""
    last_items = dict(db.cached("SELECT rubric, max(last_item) FROM certificate_events GROUP BY rubric"))
    return min((last_items.get(rubric) or 0 for rubric in rubrics), default=0)


def advance(db: Session, rubrics: Collection[str]) -> None:
    """Adds to `reached` what the audit has now reached.

    That is stored rather than derived, so that shuffling in a later import takes nothing back.
    """
    if not rubrics:
        return
    sql = f"""SELECT rubric, content, seq, audit_key FROM (
                  SELECT rubric, content FROM labels l
                  WHERE {one_of("rubrics", "rubric")} AND {IS_AUDIT_LABEL}
                  EXCEPT SELECT rubric, content FROM reached
              ) new JOIN items USING (content)
              SEMI JOIN wanted w ON w.item = seq AND w.rubric = new.rubric"""
    last_old = {rubric: last_old_item(db, [rubric]) for rubric in rubrics}
    first_unlabelled: dict[tuple[str, bool], list[int]] = {}  # its audit key, if there is one
    newly_reached: dict[str, set[str]] = defaultdict(set)
    for rubric, content, seq, audit_key in db.rows(sql, rubrics=list(rubrics)):
        is_new = seq > last_old[rubric]
        if (rubric, is_new) not in first_unlabelled:
            first_unlabelled[rubric, is_new] = [row[1] for row in _next_unaudited(db, rubric, is_new, 1)]
        if all(audit_key < gap for gap in first_unlabelled[rubric, is_new]):
            newly_reached[rubric].add(content)
    for rubric, contents in newly_reached.items():
        sql = f"INSERT INTO reached SELECT $rubric, * FROM {texts('contents')}"
        db.rows(sql, rubric=rubric, contents=sorted(contents))


def advance_in_runs(db: Session, items: list[int]) -> None:
    """As `advance`, within each run that holds one of `items`. No check asks about an empty reply."""
    if not items:
        return
    sql = f"""INSERT INTO reached WITH own AS MATERIALIZED (
                  SELECT seq AS item, run, content, audit_key FROM items
                  WHERE run IN (SELECT run FROM items WHERE seq IN {numbers("items")})
                    AND NOT regexp_full_match(if(length < 100, body ->> 'output', '.'), '\\s*')
              ), due AS (
                  SELECT run, rubric, content, audit_key, l.audited IS NOT NULL AS audited
                  FROM own JOIN wanted USING (item)
                  LEFT JOIN (
                      SELECT DISTINCT rubric, content, true AS audited FROM labels l WHERE {IS_AUDIT_LABEL}
                  ) l USING (rubric, content)
                  WHERE item NOT IN (SELECT item FROM verdicts WHERE reason = 'empty_output')
              )
              (
                  SELECT rubric, content FROM due
                  QUALIFY bool_and(audited) OVER (PARTITION BY run, rubric ORDER BY audit_key)
              ) EXCEPT SELECT rubric, content FROM reached"""
    db.rows(sql, items=items)


def _next_unaudited(db: Session, rubric: str, new_items: bool, most: int) -> Rows:
    """The content and audit key of the first items with no audit label, among the new or the old."""
    items = f"""SELECT seq, content, audit_key FROM items
                WHERE seq {">" if new_items else "<="} $mark AND content NOT IN ({_AUDITED})"""
    rows: Rows = []
    for among in (f"{items} ORDER BY audit_key LIMIT {_FIRST_TRY}", items):
        sql = f"""SELECT content, audit_key FROM ({among}) WHERE seq IN ({_ASSIGNED})
                  ORDER BY audit_key LIMIT {most}"""
        if len(rows := db.rows(sql, rubric=rubric, mark=last_old_item(db, [rubric]))) == most:
            break
    return rows


@reads
def reached(db: Session, rubric: str) -> set[str]:
    return set(db.column("SELECT content FROM reached WHERE rubric = $rubric", rubric=rubric))


@reads
def upcoming(db: Session, rubric: str) -> set[str]:
    """The content that the audit is about to ask for, and whatever a rater has open."""
    next_ones = _next_unaudited(db, rubric, True, UPCOMING)
    if len(next_ones) < UPCOMING and last_old_item(db, [rubric]):
        next_ones += _next_unaudited(db, rubric, False, UPCOMING - len(next_ones))
    being_read = """SELECT content FROM tickets
                    WHERE open AND queue <> 'disagreements' AND list_contains(rubrics, $rubric)"""
    return {*(row[0] for row in next_ones), *db.column(being_read, rubric=rubric)}


@reads
def has_started(db: Session, rubric: str) -> bool:
    """Whether the audit or a run check has ever handed out an item on this rubric."""
    sql = """SELECT true FROM tickets WHERE queue IN ('audit', 'run') AND list_contains(rubrics, $rubric)
             LIMIT 1"""
    return bool(db.value(sql, rubric=rubric))


@reads
def audited(db: Session, rubric: str) -> set[str]:
    """The content that the audit has a label on."""
    return set(
        db.column(f"SELECT content FROM labels l WHERE rubric = $rubric AND {IS_AUDIT_LABEL}", rubric=rubric)
    )
