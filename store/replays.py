"""The verdicts of rechecks. They are stored apart, and never replace the original verdicts."""

from __future__ import annotations

from datetime import datetime

from ..calibration.release.causes import Replayed
from ..datasets.records import Verdict
from .session import Session, body, reads, writes


@writes
def add_replays(db: Session, recheck: str, given: list[tuple[int, Verdict]]) -> None:
    """Each new verdict is given with the seq of the original."""
    known = set(db.column("SELECT verdict FROM replays WHERE recheck = $recheck", recheck=recheck))
    rows = ({"recheck": recheck, "verdict": seq, "body": body(new)} for seq, new in given if seq not in known)
    db.insert("replays", rows)


@reads
def replayed(db: Session, rubric: str, version: str) -> list[Replayed]:
    """The latest replay of each of this grader version's verdicts, where both passed or failed."""
    rows = db.rows(
        """SELECT v.outcome, r.body ->> 'outcome' AS again, r.body ->> 'at' AS moment
           FROM replays r JOIN verdicts v ON v.seq = r.verdict
           WHERE v.rubric = $rubric AND v.version = $version AND moment IS NOT NULL
             AND v.outcome IN ('pass', 'fail') AND again IN ('pass', 'fail')
           QUALIFY row_number() OVER (PARTITION BY r.verdict ORDER BY moment DESC) = 1""",
        rubric=rubric,
        version=version,
    )
    return [
        Replayed(then == "pass", now == "pass", datetime.fromisoformat(at).replace(tzinfo=None))
        for then, now, at in rows
    ]
