"""Picks a rater's next item in each review queue."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import timedelta
from itertools import chain, repeat
from operator import itemgetter

from . import queue_heads
from .audit_order import last_old_item
from .candidates import LabelState, candidates, label_states
from .coverage_filter import GraderRef
from .session import Session, now, reads, texts

_LEASE = timedelta(minutes=5)  # for so long, other raters skip an item that someone has open
_DOUBLE_READ = 3  # of every 16 items: about a fifth of a team's audit is read by two raters
_REPEAT_AFTER = 15  # readings before an item may be repeated, so that the first answer is forgotten


@dataclass(frozen=True)
class QueueRequest:
    rater: str
    rubrics: list[str]
    skip: list[str] = field(default_factory=list)  # content that is already open for this rater
    run: str | None = None
    repeats: bool = False


@dataclass(frozen=True)
class QueueEntry:
    item: int
    content: str
    rubrics: list[str]


# SQL for a label that takes its item out of this rater's audit queue.
_AUDITED_BY_RATER = "rater = $rater AND (declared OR blind IS NOT NULL)"
_REVIEWED = f"kind = 'human' OR {_AUDITED_BY_RATER}"  # and out of their uncovered queue


@reads
def next_in_audit(db: Session, request: QueueRequest) -> QueueEntry | None:
    """Ties first, then what nobody has read, then what only others have. It never looks at a verdict."""
    # Growing sets of candidates. If a set's best rank is within its limit, no item outside it is better.
    tries = chain(
        [(queue_heads.read_by_others(db, request.rubrics, request.rater, repeats=request.repeats), 1.5)],
        zip(queue_heads.unaudited(db, request.rubrics, last_old_item(db, request.rubrics)), repeat(2)),
        zip(queue_heads.unaudited(db, request.rubrics, 0), repeat(2.5)),
        [(None, math.inf)],
    )
    for among, limit in tries:
        best = None if among == [] else min(_ranked(db, request, among), key=itemgetter(0), default=None)
        if best and best[0] <= limit:
            return best[1]
    return None


def _ranked(
    db: Session, request: QueueRequest, among: list[int] | None
) -> Iterator[tuple[float, QueueEntry]]:
    """The candidates in audit order, each with its best rank on any rubric. Lower comes first.

    0 is a tie, 1 is due a second rater, 2 is unread, 3 is open for another rater, and 4 is already audited.
    An item from before the last certificate event ranks 0.5 later.
    """
    found = candidates(db, among, request.rubrics, request.run)
    states, seen = label_states(db, found), _exposed_to(db, request.rater)
    leased = open_for_others(db, request.rater)
    last_old, unlabelled = {rubric: last_old_item(db, [rubric]) for rubric in request.rubrics}, LabelState()
    for each in (each for each in found if each.content not in request.skip):
        ranks: dict[str, float] = {}
        for rubric in each.rubrics:
            state = states.get((each.content, rubric), unlabelled)
            if request.rater in state.reviewers:
                continue
            shared = request.repeats and state.read_once and each.audit_key % 16 < _DOUBLE_READ
            if state.answers and (state.tied or shared) and (each.content, rubric) not in seen:
                rank = 0 if state.tied else 1
            else:
                rank = 4 if state.audited else 3 if each.content in leased else 2
            ranks[rubric] = rank if each.item > last_old[rubric] else rank + 0.5
        if ranks:
            yield min(ranks.values()), QueueEntry(each.item, each.content, list(ranks))


@reads
def open_for_others(db: Session, rater: str) -> set[str]:
    """The content that another rater has opened in the last few minutes."""
    sql = "SELECT content FROM tickets WHERE open AND rater <> $rater AND issued_at > $lease"
    return set(db.column(sql, rater=rater, lease=now() - _LEASE))


@reads
def next_repeat(db: Session, request: QueueRequest) -> QueueEntry | None:
    """An item that this rater read blind a while ago, to measure how well they agree with themselves."""
    among = db.column("SELECT DISTINCT item FROM labels WHERE rater = $rater AND blind", rater=request.rater)
    sql = f"SELECT content FROM tickets WHERE rater = $rater ORDER BY seq DESC LIMIT {_REPEAT_AFTER}"
    too_soon = {*db.column(sql, rater=request.rater), *request.skip}
    found = [
        each for each in candidates(db, among, request.rubrics, request.run) if each.content not in too_soon
    ]
    once = {
        key for key, state in label_states(db, found).items() if state.blind_raters.count(request.rater) == 1
    }
    once -= _exposed_to(db, request.rater)
    for each in sorted(found, key=lambda each: each.content):
        if rubrics := [rubric for rubric in each.rubrics if (each.content, rubric) in once]:
            return QueueEntry(each.item, each.content, rubrics)
    return None


@reads
def next_uncovered(db: Session, request: QueueRequest, graders: list[GraderRef]) -> QueueEntry | None:
    """The least confident item that needs review, and that no person has labelled."""
    sql = f"""SELECT content, rubric FROM labels
              WHERE content IN {texts("contents")} AND NOT (withdrawn OR echo) AND ({_REVIEWED})"""
    for rows, complete_to in queue_heads.least_confident(db, request.rubrics, graders, request.run):
        read = set(db.rows(sql, contents=list({row[3] for row in rows}), rater=request.rater))
        unread = [row for row in rows if row[3:] not in read and row[3] not in request.skip]
        if unread and unread[0][:2] <= complete_to:
            item, content = unread[0][2:4]
            return QueueEntry(item, content, sorted({row[4] for row in unread if row[2] == item}))
    return None


@reads
def is_uncovered(db: Session, item: int, rubrics: list[str], graders: list[GraderRef]) -> bool:
    """Whether the item needs review on any of these rubrics."""
    pairs, values = queue_heads.uncovered_sql(db, rubrics, graders)
    return bool(db.value(f"SELECT true FROM ({pairs}) WHERE item = $item LIMIT 1", item=item, **values))


@reads
def why_uncovered(db: Session, rater: str, grader: GraderRef) -> dict[str, int]:
    """Counts what this rater's uncovered queue holds on one rubric, by cause."""
    pairs, values = queue_heads.uncovered_sql(db, [grader.rubric], [grader])
    cut, other = (grader.coverage.cut, "outside") if grader.coverage else (0, "unchecked")
    read = f"SELECT content FROM labels WHERE rubric = $rubric AND NOT (withdrawn OR echo) AND ({_REVIEWED})"
    sql = f"""SELECT if(sure = 0, 'ungraded', if(sure < $cut - 1e-9, 'unsure', $other)), count(*) FROM (
                  SELECT min(confidence) AS sure FROM ({pairs}) JOIN items ON seq = item
                  WHERE content NOT IN ({read}) GROUP BY content
              ) GROUP BY 1"""
    return dict(db.rows(sql, rubric=grader.rubric, rater=rater, cut=cut, other=other, **values))


@reads
def waiting(db: Session, rater: str, graders: list[GraderRef]) -> dict[str, tuple[int, int]]:
    """For each rubric in use, how many items the audit and the uncovered queue hold for this rater."""

    def unread(pairs: str, read: str, **values: object) -> Counter[str]:
        # Few items are copies, and only those need their content compared.
        sql = f"""WITH copies AS MATERIALIZED (
                      SELECT seq AS item, content FROM items
                      WHERE content IN (SELECT content FROM items GROUP BY content HAVING count(*) > 1)
                  )
                  SELECT rubric, count(*) - count(content) + count(DISTINCT content)
                  FROM ({pairs}) LEFT JOIN copies USING (item) GROUP BY 1"""
        whole = Counter(dict(db.cached(sql, **values)))
        done = f"""WITH done AS MATERIALIZED (
                       SELECT rubric, content, i.seq AS item FROM labels JOIN items i USING (content)
                       WHERE NOT (withdrawn OR echo) AND ({read})
                   ), few AS MATERIALIZED (FROM ({pairs}) WHERE item IN (SELECT item FROM done))
                   SELECT rubric, count(DISTINCT content)
                   FROM few JOIN done USING (item, rubric) GROUP BY 1"""
        return whole - Counter(dict(db.rows(done, rater=rater, **values)))

    certified = [each for each in graders if each.spares_any]
    covered, rubrics = [grader.rubric for grader in certified], rubrics_in_use(db)
    audit, uncovered = unread("FROM wanted", _AUDITED_BY_RATER), Counter[str]()
    if certified:
        pairs, values = queue_heads.uncovered_sql(db, covered, certified)
        uncovered = unread(pairs, _REVIEWED, **values)
    if others := [rubric for rubric in rubrics if rubric not in covered]:
        everything = unread("FROM wanted", _REVIEWED)
        uncovered += Counter({rubric: everything[rubric] for rubric in others})
    return {rubric: (audit[rubric], uncovered[rubric]) for rubric in rubrics}


@reads
def reconsidered(db: Session, rubric: str, rater: str) -> set[str]:
    """The content that this rater has been through in the disagreements queue."""
    sql = "SELECT rubric, content FROM labels WHERE rater = $rater AND queue = 'disagreements'"
    return {content for name, content in db.cached(sql, rater=rater) if name == rubric}


@reads
def rubrics_in_use(db: Session) -> list[str]:
    """Those that are assigned to any item."""
    return [rubric for rubric, _ in db.cached(queue_heads.ITEMS_PER_RUBRIC)]


def _exposed_to(db: Session, rater: str) -> set[tuple[str, str]]:
    """Each (content, rubric) whose verdict this rater may have been shown."""
    sql = "SELECT content, rubric FROM exposures WHERE coalesce(rater, $rater) = $rater"
    return set(db.cached(sql, rater=rater))
