"""Raters' picks between two replies. They are kept by content, so every ranking of those replies has them."""

from __future__ import annotations

from collections import defaultdict

from ..datasets.records import PairOutcome, PairPick
from .session import Session, reads, texts, writes

OPPOSITE: dict[PairOutcome, PairOutcome] = {"won": "lost", "lost": "won", "tie": "tie"}


@writes
def add_picks(db: Session, given: list[tuple[str, PairPick]]) -> None:
    """Each is given with the content that it is about. A rater's first pick on a pair stands."""
    if not given:
        return
    sql = f"SELECT question, rater, content, against FROM picks WHERE content IN {texts('contents')}"
    known = set(db.rows(sql, contents=[min(content, pick.against) for content, pick in given]))
    last, rows = db.last_seq("picks"), []
    for content, pick in given:
        low, high = sorted((content, pick.against))
        if (key := (pick.question, pick.rater, low, high)) not in known:
            known.add(key)
            row = {"question": pick.question, "rater": pick.rater, "content": low, "against": high}
            outcome = pick.outcome if low == content else OPPOSITE[pick.outcome]
            at = pick.at and pick.at.replace(tzinfo=None)
            rows.append(row | {"seq": last + len(rows) + 1, "outcome": outcome, "picked_at": at})
    db.insert("picks", rows)


@writes
def withdraw(db: Session, seq: int) -> None:
    db.insert("high_marks", [{"name": "picks", "seq": db.last_seq("picks")}])
    db.rows("DELETE FROM picks WHERE seq = $seq", seq=seq)


@reads
def on_question(db: Session, question: str) -> list[tuple[int, str, str, str, PairOutcome]]:
    """Each one's seq, rater, content, the content that it was against, and outcome. Oldest first."""
    sql = "SELECT seq, rater, content, against, outcome FROM picks WHERE question = $question ORDER BY seq"
    return db.cached(sql, question=question)  # type: ignore[return-value]


@reads
def picks_of(db: Session, contents: list[str]) -> dict[str, list[PairPick]]:
    """By content. A pick is listed under both of its replies."""
    sql = f"""SELECT question, rater, content, against, outcome, picked_at FROM picks
              WHERE content IN {texts("contents")} OR against IN {texts("contents")} ORDER BY seq"""
    found: dict[str, list[PairPick]] = defaultdict(list)
    for question, rater, content, against, outcome, at in db.rows(sql, contents=contents):
        pick = PairPick(question=question, rater=rater, against=against, outcome=outcome, at=at)
        found[content].append(pick)
        found[against].append(pick.model_copy(update={"against": content, "outcome": OPPOSITE[outcome]}))
    return dict(found)
