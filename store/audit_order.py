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
from itertools import takewhile

from .query_cache import Rows
from .session import Session, numbers, one_of, reads

UPCOMING = 50  # how many of each rubric's next audit items have their verdicts hidden

# SQL: label `l` counts as the audit's label for its item. It is from the review page, or declared.
IS_AUDIT_LABEL = "(l.kind = 'human' AND (l.declared OR l.blind IS NOT NULL) AND NOT l.withdrawn)"

# Each rubric's first contents in one run's order.
_FIRST_IN_RUN = """
    SELECT rubric, min_by(content, audit_key, {}) FROM (
        SELECT rubric, content, min(audit_key) AS audit_key FROM items JOIN wanted ON item = seq
        WHERE run = $run AND NOT regexp_full_match(if(length < 100, body ->> 'output', '.'), '\\s*')
          AND item NOT IN (SELECT item FROM verdicts WHERE reason = 'empty_output') GROUP BY ALL
    ) GROUP BY rubric
"""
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
    # By the order that they are in: the last old item, and whether they come after it.
    waiting: dict[tuple[int, bool], list[tuple[str, str, int]]] = defaultdict(list)
    for rubric, content, seq, audit_key in db.rows(sql, rubrics=list(rubrics)):
        waiting[last_old[rubric], seq > last_old[rubric]].append((rubric, content, audit_key))
    newly_reached: set[tuple[str, str]] = set()
    for (mark, is_new), own in waiting.items():
        gaps = _next_unaudited(db, sorted({rubric for rubric, _, _ in own}), mark, is_new, 1)
        newly_reached.update(each[:2] for each in own if all(each[2] < gap for _, gap in gaps[each[0]]))
    _reach(db, sorted(newly_reached))


def advance_in_runs(db: Session, items: list[int]) -> None:
    """As `advance`, within each run that holds one of `items`. No check asks about an empty reply."""
    sql = f"SELECT DISTINCT run FROM items WHERE seq IN {numbers('items')}"
    for run in db.column(sql, items=items) if items else ():
        sql = f"""SELECT l.rubric, l.content, r.content IS NOT NULL
                  FROM labels l LEFT JOIN reached r USING (rubric, content)
                  WHERE {IS_AUDIT_LABEL} AND l.content IN (SELECT content FROM items WHERE run = $run)"""
        is_reached = {(rubric, content): known for rubric, content, known in db.rows(sql, run=run)}
        # More than are labelled, in steps that keep the query cached from one label to the next.
        most = max(_FIRST_TRY, 1 << len(is_reached).bit_length())
        read: list[tuple[str, str]] = []
        for rubric, contents in db.cached(_FIRST_IN_RUN.format(most), run=run):
            read += takewhile(is_reached.__contains__, ((rubric, content) for content in contents))
        _reach(db, [each for each in read if not is_reached[each]])


def _reach(db: Session, pairs: Iterable[tuple[str, str]]) -> None:
    db.insert("reached", ({"rubric": rubric, "content": content} for rubric, content in pairs))


def _next_unaudited(db: Session, rubrics: list[str], mark: int, is_new: bool, most: int) -> dict[str, Rows]:
    """By rubric, the content and audit key of the first unaudited items, after `mark` or up to it."""
    audited = f"(FROM labels l WHERE {one_of('rubrics', 'rubric')} AND {IS_AUDIT_LABEL})"
    items = f"""SELECT seq, content, audit_key FROM items
                WHERE seq {">" if is_new else "<="} $mark AND content NOT IN (
                    SELECT content FROM {audited} GROUP BY content HAVING count(DISTINCT rubric) = $count
                )"""
    head = f"{items} ORDER BY audit_key LIMIT {_FIRST_TRY}"
    found: dict[str, Rows] = defaultdict(list)
    # Rubrics are usually audited together, so that one query serves them all.
    together = [(rubrics, head)] if len(rubrics) > 1 else []
    for names, among in [*together, *(([name], sql) for name in rubrics for sql in (head, items))]:
        if len(found[names[0]]) < most:
            sql = f"""SELECT rubric, min_by((content, audit_key), audit_key, {most}) FROM (
                          FROM ({among}) JOIN wanted ON item = seq WHERE {one_of("rubrics", "rubric")}
                      ) ANTI JOIN {audited} USING (rubric, content) GROUP BY rubric"""
            found.update(db.rows(sql, rubrics=names, count=len(names), mark=mark))
    return found


@reads
def reached(db: Session, rubric: str) -> set[str]:
    return set(db.column("SELECT content FROM reached WHERE rubric = $rubric", rubric=rubric))


@reads
def upcoming(db: Session, rubric: str) -> set[str]:
    """The content that the audit is about to ask for, and whatever a rater has open."""
    mark = last_old_item(db, [rubric])
    next_ones = _next_unaudited(db, [rubric], mark, True, UPCOMING)[rubric]
    if len(next_ones) < UPCOMING and mark:
        next_ones += _next_unaudited(db, [rubric], mark, False, UPCOMING - len(next_ones))[rubric]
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
