"""Items that the audit might ask for next, with what has been said of their content.

This is done here and not in SQL, where planning the one query took longer than all of this does.
"""

from __future__ import annotations

from collections import defaultdict
from dataclasses import dataclass, field

from .audit_order import ORDER, SETTLES
from .session import Session, numbers, one_of, texts


@dataclass(frozen=True)
class Candidate:
    item: int
    content: str
    audit_key: int
    rubrics: list[str]


@dataclass
class LabelState:
    """The labels on one content and rubric, by rater."""

    settled: bool = False
    reviewers: set[str] = field(default_factory=set)
    readings: list[str] = field(default_factory=list)  # a name for each blind one
    answers: dict[str, str] = field(default_factory=dict)  # the latest that was not given in hindsight

    @property
    def read_once(self) -> bool:
        return len(self.readings) == len(self.answers) == 1

    @property
    def tied(self) -> bool:
        failed = sum(choice in ("fail", "unsure") for choice in self.answers.values())
        return 0 < 2 * failed == len(self.answers)


def candidates(db: Session, among: list[int] | None, rubrics: list[str], run: str | None) -> list[Candidate]:
    """In audit order, each with those of `rubrics` that it is meant for. With no `among`, every item."""
    chosen = "$among IS NULL" if among is None else f"seq IN {numbers('among')}"
    sql = f"""SELECT seq, content, audit_key, list(rubric)
              FROM (FROM items WHERE {chosen} AND run = coalesce($run, run)) JOIN wanted ON item = seq
              WHERE {one_of("rubrics", "rubric")} GROUP BY seq, content, audit_key ORDER BY {ORDER}"""
    rows = db.rows(sql, among=among, rubrics=rubrics, run=run)
    return [Candidate(seq, content, key, sorted(names)) for seq, content, key, names in rows]


def said_of(db: Session, found: list[Candidate]) -> dict[tuple[str, str], LabelState]:
    """By content and rubric, where there is any label."""
    sql = f"""SELECT content, rubric, rater, choice, blind, declared, {SETTLES} FROM labels l
              WHERE content IN {texts("contents")} AND NOT (withdrawn OR echo) ORDER BY seq"""
    said: dict[tuple[str, str], LabelState] = defaultdict(LabelState)
    for content, rubric, rater, choice, blind, declared, settles in db.rows(
        sql, contents=[each.content for each in found]
    ):
        pair = said[content, rubric]
        pair.settled |= settles
        if declared or blind is not None:
            pair.reviewers.add(rater)
        if blind:
            pair.readings.append(rater)
        if settles and blind is not False:
            pair.answers[rater] = choice
    return dict(said)
