"""What each review queue holds next for a rater."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import timedelta
from itertools import chain, repeat
from operator import itemgetter

from . import shortlists
from .audit_order import fresh_after
from .candidates import LabelState, candidates, said_of
from .covers import Cover
from .session import Session, now, reads, texts

_LEASE = timedelta(minutes=5)  # for which others pass over an item that someone has open
_SHARED = 3  # in 16: about a fifth of a team's audit is read by two raters
_REPEAT_AFTER = 15  # readings, so that the first answer is no longer remembered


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


_MINE = "rater = $rater AND (declared OR blind IS NOT NULL)"  # a label that ends this rater's audit of a pair
_LABELLED = f"kind = 'human' OR {_MINE}"  # and one that takes it out of their uncovered queue


@reads
def next_in_audit(db: Session, ask: QueueRequest) -> QueueEntry | None:
    """Ties first, then what nobody has read, then what only others have. Never a verdict is consulted."""
    # Each shortlist, with the worst place at which its best is sure to be the best of all.
    tries = chain(
        [(shortlists.read_by_others(db, ask.rubrics, ask.rater, repeats=ask.repeats), 1.5)],
        zip(shortlists.unsettled(db, ask.rubrics, fresh_after(db, ask.rubrics)), repeat(2)),
        zip(shortlists.unsettled(db, ask.rubrics, 0), repeat(2.5)),
        [(None, math.inf)],
    )
    for among, good_enough in tries:
        best = None if among == [] else min(_placed(db, ask, among), key=itemgetter(0), default=None)
        if best and best[0] <= good_enough:
            return best[1]
    return None


def _placed(db: Session, ask: QueueRequest, among: list[int] | None) -> Iterator[tuple[float, QueueEntry]]:
    """In audit order, each with the best place that any of its rubrics gives it."""
    found = candidates(db, among, ask.rubrics, ask.run)
    said, seen = said_of(db, found), _seen(db, ask.rater)
    sql = "SELECT content FROM tickets WHERE open AND rater <> $rater AND issued_at > $lease"
    leased = set(db.column(sql, rater=ask.rater, lease=now() - _LEASE))
    marks, nothing = {rubric: fresh_after(db, [rubric]) for rubric in ask.rubrics}, LabelState()
    for each in (each for each in found if each.content not in ask.skip):
        places: dict[str, float] = {}
        for rubric in each.rubrics:
            pair = said.get((each.content, rubric), nothing)
            if ask.rater in pair.reviewers:
                continue
            shared = ask.repeats and pair.read_once and each.audit_key % 16 < _SHARED
            if pair.answers and (pair.tied or shared) and (each.content, rubric) not in seen:
                rank = 0 if pair.tied else 1
            else:
                rank = 4 if pair.settled else 3 if each.content in leased else 2
            places[rubric] = rank if each.item > marks[rubric] else rank + 0.5
        if places:
            yield min(places.values()), QueueEntry(each.item, each.content, list(places))


@reads
def next_repeat(db: Session, ask: QueueRequest) -> QueueEntry | None:
    """An item that this rater read blind a while ago, to measure how well they agree with themselves."""
    among = db.column("SELECT DISTINCT item FROM labels WHERE rater = $rater AND blind", rater=ask.rater)
    sql = f"SELECT content FROM tickets WHERE rater = $rater ORDER BY seq DESC LIMIT {_REPEAT_AFTER}"
    too_soon = {*db.column(sql, rater=ask.rater), *ask.skip}
    found = [each for each in candidates(db, among, ask.rubrics, ask.run) if each.content not in too_soon]
    once = {key for key, pair in said_of(db, found).items() if pair.readings.count(ask.rater) == 1}
    once -= _seen(db, ask.rater)
    for each in sorted(found, key=lambda each: each.content):
        if rubrics := [rubric for rubric in each.rubrics if (each.content, rubric) in once]:
            return QueueEntry(each.item, each.content, rubrics)
    return None


@reads
def next_uncovered(db: Session, ask: QueueRequest, covers: list[Cover]) -> QueueEntry | None:
    sql = f"""SELECT content, rubric FROM labels
              WHERE content IN {texts("contents")} AND NOT (withdrawn OR echo) AND ({_LABELLED})"""
    for rows, complete_to in shortlists.least_sure(db, ask.rubrics, covers, ask.run):
        read = set(db.rows(sql, contents=list({row[3] for row in rows}), rater=ask.rater))
        unread = [row for row in rows if row[3:] not in read and row[3] not in ask.skip]
        if unread and unread[0][:2] <= complete_to:
            item, content = unread[0][2:4]
            return QueueEntry(item, content, sorted({row[4] for row in unread if row[2] == item}))
    return None


@reads
def waiting(db: Session, rater: str, covers: list[Cover]) -> dict[str, tuple[int, int]]:
    """For each rubric in use, how many items the audit and the uncovered queue hold for this rater."""

    def unread(pairs: str, read: str, **values: object) -> Counter[str]:
        counted = "SELECT rubric, count(DISTINCT content)"
        sql = f"{counted} FROM ({pairs}) JOIN items ON seq = item GROUP BY 1"
        whole = Counter(dict(db.cached(sql, **values)))
        done = f"""WITH done AS MATERIALIZED (
                       SELECT rubric, content, i.seq AS item FROM labels JOIN items i USING (content)
                       WHERE NOT (withdrawn OR echo) AND ({read})
                   ), few AS MATERIALIZED (FROM ({pairs}) WHERE item IN (SELECT item FROM done))
                   {counted} FROM few JOIN done USING (item, rubric) GROUP BY 1"""
        return whole - Counter(dict(db.rows(done, rater=rater, **values)))

    certified = [cover for cover in covers if cover.coverage]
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
    return {content for name, content in db.cached(sql, rater=rater) if name == rubric}


@reads
def wanted_rubrics(db: Session) -> list[str]:
    return [rubric for rubric, _ in db.cached(shortlists.WANTED)]


def _seen(db: Session, rater: str) -> set[tuple[str, str]]:
    """Each content and rubric whose verdict this rater may have been shown."""
    sql = "SELECT content, rubric FROM exposures WHERE coalesce(rater, $rater) = $rater"
    return set(db.cached(sql, rater=rater))
