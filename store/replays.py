"""The verdicts of rechecks. They are stored apart, and never replace the original verdicts."""

from __future__ import annotations

from ..datasets.records import Verdict
from .session import Session, body, writes


@writes
def add_replays(db: Session, recheck: str, given: list[tuple[int, Verdict]]) -> None:
    """Each new verdict is given with the seq of the original."""
    known = set(db.column("SELECT verdict FROM replays WHERE recheck = $recheck", recheck=recheck))
    rows = ({"recheck": recheck, "verdict": seq, "body": body(new)} for seq, new in given if seq not in known)
    db.insert("replays", rows)
