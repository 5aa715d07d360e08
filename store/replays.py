"""A recheck's verdicts. They are stored apart, and replace none."""

from __future__ import annotations

from ..datasets.records import Verdict
from .session import Session, body, writes


@writes
def add_replays(db: Session, recheck: str, given: list[tuple[int, Verdict]]) -> None:
    """Each is given with the seq of the verdict that it replays."""
    known = set(db.column("SELECT verdict FROM replays WHERE recheck = $recheck", recheck=recheck))
    rows = ({"recheck": recheck, "verdict": seq, "body": body(new)} for seq, new in given if seq not in known)
    db.insert("replays", rows)
