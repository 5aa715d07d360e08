"""Applies the standing certificates to verdicts."""

from __future__ import annotations

from collections.abc import Sequence

from ..calibration.trust.certificate import Certificate, Subject, covers
from ..datasets.records import Verdict
from ..store import certificates
from ..store.certificates import Event
from ..store.verdicts import StoredVerdict
from .certifying import history_of, standing_certificate
from .workspace import Workspace

Held = dict[tuple[str, str, str], tuple[Certificate, set[int]]]


def certificates_held(workspace: Workspace) -> Held:
    """By rubric, version and judge; each with the items of new tested models that must be read first."""
    return _held(workspace, workspace.store.call(certificates.events))


def _held(workspace: Workspace, events: Sequence[Event]) -> Held:
    held: Held = {}
    for key in {(event.rubric, event.version, event.judge) for event in events}:
        if certificate := standing_certificate(history_of(events, *key), workspace.policy(key[0])):
            held[key] = certificate, workspace.store.call(certificates.newcomers, key[0], certificate.models)
    return held


def with_review_flags(workspace: Workspace, stored: Sequence[StoredVerdict]) -> list[Verdict]:
    """`needs_review` is worked out on every read, so a revocation takes effect on old verdicts too."""
    events = workspace.store.call(certificates.events)
    held = _held(workspace, events)
    distrusted = {
        (event.rubric, event.version, event.judge): event.last_verdict
        for event in events
        if event.event == "revoked"
    }
    for each in stored:
        verdict = each.verdict
        key = verdict.rubric, verdict.version or "", verdict.judge
        verdict.needs_review = True
        verdict.revoked |= each.seq <= distrusted.get(key, 0)  # so that an export takes the revocation along
        if found := held.get(key):
            certificate, newcomers = found
            subject = Subject(
                verdict, each.seq, each.case, each.context, each.language, each.item in newcomers
            )
            verdict.needs_review = not covers(certificate, subject)
    return [each.verdict for each in stored]
