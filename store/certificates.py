"""Certificate events: grants, lapses and revocations."""

from __future__ import annotations

from ..calibration.records import Claim
from ..calibration.trust.certificate import Event
from . import verdicts
from .session import Session, reads, writes

_IS_CERTIFIED = """SELECT arg_max(body ->> 'event', seq) = 'granted' FROM certificate_events
             WHERE rubric = $rubric AND version = $version AND judge = $judge"""


@writes
def add_event(db: Session, event: Event, *, after: int | None) -> None:
    """Does nothing unless the grader has exactly `after` events, since two processes may decide at once."""
    key = {"rubric": event.rubric, "version": event.version, "judge": event.judge}
    sql = """SELECT count(*) FROM certificate_events
             WHERE rubric = $rubric AND version = $version AND judge = $judge"""
    if after in (None, db.value(sql, **key)):
        row = {"seq": db.last_seq("certificate_events") + 1, "body": event.model_dump_json()}
        revoked = event.event == "revoked"
        first = revoked or not db.value(_IS_CERTIFIED, **key)
        # `distrusts` is the last verdict before a revocation. Items after `last_item` are audited first.
        marks = {
            "distrusts": event.last_verdict if revoked else 0,
            "last_item": db.last_seq("items") if first else None,
        }
        db.insert("certificate_events", [{**key, **row, **marks}])
        if revoked:
            verdicts.forget_trials(db, event.version)


@reads
def events(db: Session, rubric: str | None = None) -> list[Event]:
    sql = "SELECT body FROM certificate_events WHERE rubric = coalesce($rubric, rubric) ORDER BY seq"
    return [Event.model_validate_json(text) for (text,) in db.cached(sql, rubric=rubric)]


@reads
def default_claim(db: Session, rubric: str) -> Claim:
    """The claim to use where the settings give none.

    It is that of the rubric's latest certificate, so that an import cannot invalidate one. With no
    certificate, it is `these_cases` if most of the rubric's items were rolled from a suite.
    """
    granted = """SELECT body ->> '$.certificate.policy.claim' FROM certificate_events
                 WHERE rubric = $rubric AND (body ->> 'event') = 'granted' ORDER BY seq DESC LIMIT 1"""
    rolled = """SELECT avg(if(run IN (SELECT run FROM suite_runs), 1, 0)) > 0.5
                FROM wanted JOIN items ON seq = item WHERE rubric = $rubric"""
    for (claim,) in db.cached(granted, rubric=rubric):
        return claim
    mostly_rolled = (
        db.cached("SELECT true FROM suite_runs LIMIT 1") and db.cached(rolled, rubric=rubric)[0][0]
    )
    return "these_cases" if mostly_rolled else "new_cases"
