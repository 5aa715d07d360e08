"""Loads the items that the audit might ask for next, and their labels.

They are combined in Python, because DuckDB took longer to plan the equivalent query.
"""

from __future__ import annotations

from collections import defaultdict
from dataclasses import dataclass, field

from .audit_order import IS_AUDIT_LABEL
from .session import Session, numbers, one_of, texts


@dataclass(frozen=True)
class Candidate:
    item: int
    content: str
    audit_key: int
    rubrics: list[str]


@dataclass
class LabelState:
    """Who has labelled one content on one rubric, and how."""

    audited: bool = False
    reviewers: set[str] = field(default_factory=set)  # raters who are not to be asked again
    blind_raters: list[str] = field(default_factory=list)  # the rater of each blind label
    answers: dict[str, str] = field(default_factory=dict)  # each rater's latest, except in hindsight

    @property
    def read_once(self) -> bool:
        return len(self.blind_raters) == len(self.answers) == 1

    @property
    def tied(self) -> bool:
        failed = sum(choice in ("fail", "unsure") for choice in self.answers.values())
        return 0 < 2 * failed == len(self.answers)


def candidates(db: Session, among: list[int] | None, rubrics: list[str], run: str | None) -> list[Candidate]:
    """In audit order, each with those of `rubrics` that are assigned to it. With no `among`, every item."""
    chosen = "$among IS NULL" if among is None else f"seq IN {numbers('among')}"
    sql = f"""SELECT seq, content, audit_key, list(rubric)
              FROM (FROM items WHERE {chosen} AND run = coalesce($run, run)) JOIN wanted ON item = seq
              WHERE {one_of("rubrics", "rubric")} GROUP BY seq, content, audit_key ORDER BY audit_key"""
    rows = db.rows(sql, among=among, rubrics=rubrics, run=run)
    return [Candidate(seq, content, key, sorted(names)) for seq, content, key, names in rows]


def label_states(db: Session, found: list[Candidate]) -> dict[tuple[str, str], LabelState]:
    """By content and rubric, for those that have any label."""
    sql = f"""SELECT content, rubric, rater, choice, blind, declared, {IS_AUDIT_LABEL} FROM labels l
              WHERE content IN {texts("contents")} AND NOT (withdrawn OR echo) ORDER BY seq"""
    states: dict[tuple[str, str], LabelState] = defaultdict(LabelState)
    for content, rubric, rater, choice, blind, declared, is_audit_label in db.rows(
        sql, contents=[each.content for each in found]
    ):
        state = states[content, rubric]
        state.audited |= is_audit_label
        if declared or blind is not None:
            state.reviewers.add(rater)
        if blind:
            state.blind_raters.append(rater)
        if is_audit_label and blind is not False:
            state.answers[rater] = choice
    return dict(states)
