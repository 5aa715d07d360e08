"""Looks at the evidence, and stores the grants and revocations that follow from it."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime

from ..calibration.records import Policy, Stream
from ..calibration.trust.audit import Audit, Unit, build_audit
from ..calibration.trust.certificate import (
    CONTINUING_AUDIT,
    NEWCOMER_ITEMS,
    Certificate,
    certify,
    drift,
    undermined,
)
from ..calibration.trust.gate import ACCEPT_ALL, Decision, decide, standing
from ..store import certificates, observations
from ..store.certificates import Event, EventKind
from ..store.observations import GraderRecord, RubricRecord
from .workspace import Workspace

_WORTH_A_NEW_GRANT = 0.025  # of the reading; the cuts shift a little with every new verdict
_NEW_CASE_LABELS = 10  # before a certificate for frozen cases takes in another
_LAPSED = "labels that the certificate rested on were changed, and the rest are not yet enough"


@dataclass(frozen=True)
class Assessment:
    grader: GraderRecord
    audit: Audit
    decision: Decision  # the standing certificate's if there is one, even where today's evidence has dipped
    judges_tried: int
    certificate: Certificate | None
    history: list[Event]
    audit_due: int  # labels that the continuing audit is behind by

    @property
    def revoked(self) -> str | None:
        return self.history[-1].cause if self.history else None


def refresh(workspace: Workspace, rubrics: Collection[str] | None = None) -> None:
    """Called when labels or verdicts have arrived."""
    call = workspace.store.call
    audited = [name for name in call(observations.audited_rubrics) if rubrics is None or name in rubrics]
    for rubric, record in call(observations.rubric_records, audited).items() if audited else ():
        assess(workspace, rubric, record)


def assess(workspace: Workspace, rubric: str, record: RubricRecord) -> list[Assessment]:
    policy = workspace.policy(rubric)
    events = workspace.store.call(certificates.events, rubric)
    histories = [history_of(events, rubric, grader.version, grader.judge) for grader in record.graders]
    stored = [len(history) for history in histories]
    pairs = list(zip(record.graders, histories, strict=True))
    audits = [audit_of(record, *pair, policy) for pair in pairs]
    graded = [
        (_identity(grader), {u.observation.content for u in audit.blind if u.verdict.graded})
        for grader, audit in zip(record.graders, audits, strict=True)
    ]
    for (grader, history), audit in zip(pairs, audits, strict=True):
        if cause := _drift(history, audit, policy):
            history.append(_event(rubric, grader, record, "revoked", cause=cause))
        elif _undermined(history, audit, policy):
            history.append(_event(rubric, grader, record, "lapsed", cause=_LAPSED))
    _share_revocations(pairs)
    assessments: list[Assessment] = []
    for (grader, history), audit, known, (_, own) in zip(pairs, audits, stored, graded, strict=True):
        tried = len({version for version, contents in graded if not own.isdisjoint(contents)}) or 1
        if len(history) > known:
            audit = audit_of(record, grader, history, policy)
        decision = decide(audit, grader.stream, policy, judges_tried=tried)
        today = certify(decision, audit, policy, grader.stream, _last_revocation(history)[1])
        if earned := _improvement(standing_certificate(history, policy), today, grader, audit):
            history.append(_event(rubric, grader, record, "granted", certificate=earned))
        for count, event in enumerate(history[known:], known):
            workspace.store.call(certificates.add_event, event, after=count)
        certificate = standing_certificate(history, policy)
        decision = _as_granted(certificate, grader.stream, audit) if certificate else decision
        due = _audit_due(history, audit, policy, grader.stream)
        assessments.append(Assessment(grader, audit, decision, tried, certificate, history, due))
    return assessments


def revoke(workspace: Workspace, rubric: str, record: RubricRecord, assessed: Assessment, cause: str) -> None:
    """Also where no certificate stands, so that the verdicts given so far cannot earn one."""
    event = _event(rubric, assessed.grader, record, "revoked", cause=cause)
    workspace.store.call(certificates.add_event, event, after=None)
    assess(workspace, rubric, record)


def _identity(grader: GraderRecord) -> str | tuple[str, str]:
    """Our own judge is the same under any name. An outside judge's version means nothing without its name."""
    return grader.version if grader.key else (grader.judge, grader.version)


def _share_revocations(pairs: Sequence[tuple[GraderRecord, list[Event]]]) -> None:
    for grader, history in pairs:
        kin = (e for other, events in pairs if _identity(other) == _identity(grader) for e in events)
        latest = max((e for e in kin if e.event == "revoked"), key=_marks, default=None)
        if latest and _marks(latest) > _last_revocation(history):
            history.append(latest.model_copy(update={"judge": grader.judge}))


def history_of(events: Iterable[Event], rubric: str, version: str, judge: str) -> list[Event]:
    return [each for each in events if (each.rubric, each.version, each.judge) == (rubric, version, judge)]


def standing_certificate(history: Sequence[Event], policy: Policy) -> Certificate | None:
    grants = _grants(history, policy)
    return grants[-1][1] if grants else None


def _grants(history: Sequence[Event], policy: Policy) -> list[tuple[Event, Certificate]]:
    """Those since the last revocation that make today's claim within today's limits."""
    grants: list[tuple[Event, Certificate]] = []
    for event in history:
        if event.certificate is None:
            grants = []
        elif event.certificate.policy.model_dump(exclude={"reason"}) == policy.model_dump(exclude={"reason"}):
            grants.append((event, event.certificate))
    return grants


def _last_revocation(history: Sequence[Event]) -> tuple[int, int]:
    """The last label and the last verdict before it."""
    return max((_marks(event) for event in history if event.event == "revoked"), default=(0, 0))


def _marks(event: Event) -> tuple[int, int]:
    return event.last_label, event.last_verdict


def audit_of(record: RubricRecord, grader: GraderRecord, history: Sequence[Event], policy: Policy) -> Audit:
    last_label, last_verdict = _last_revocation(history)
    return build_audit(
        record.observations,
        grader.verdicts,
        claim=policy.claim,
        reached=record.reached,
        spent_through=grader.spent_through,
        revoked_at=last_label,
        verdicts_after=last_verdict,
        graded_runs=set(grader.runs),
    )


def _since(grant: Event, units: Iterable[Unit]) -> list[Unit]:
    return [unit for unit in units if unit.seq > grant.last_label or unit.verdict.seq > grant.last_verdict]


def _drift(history: Sequence[Event], audit: Audit, policy: Policy) -> str | None:
    causes = (drift(held, _since(grant, audit.with_hindsight)) for grant, held in _grants(history, policy))
    return next(filter(None, causes), None)


def _undermined(history: Sequence[Event], audit: Audit, policy: Policy) -> bool:
    return any(undermined(held, audit, *_marks(grant)) for grant, held in _grants(history, policy)[-1:])


def _audit_due(history: Sequence[Event], audit: Audit, policy: Policy, stream: Stream) -> int:
    for grant, certificate in _grants(history, policy)[:1]:
        owed = math.ceil(CONTINUING_AUDIT * (stream.total - certificate.verdicts))
        return max(0, owed - sum(unit.verdict.seq > grant.last_verdict for unit in audit.blind))
    return 0


def _as_granted(certificate: Certificate, stream: Stream, audit: Audit) -> Decision:
    return Decision(
        decision=standing(certificate.cut, stream, audit),
        cut=certificate.cut,
        review_saved=stream.saved(certificate.cut),
        miss=certificate.miss,
        false_flag=certificate.false_flag,
        bar=certificate.bar,
    )


def _improvement(
    held: Certificate | None, earned: Certificate | None, grader: GraderRecord, audit: Audit
) -> Certificate | None:
    """The certificate that today's labels earn, if it covers more than the one held."""
    if earned is None or held is None:
        return earned
    models = Counter(unit.observation.model for unit in audit.blind)
    cases = Counter((unit.observation.case, unit.observation.context) for unit in audit.blind)
    # A newcomer needs labels of its own: it cannot ride on those that earned the certificate.
    earned = earned.model_copy(
        update={
            "models": [m for m in earned.models if m in held.models or models[m] >= NEWCOMER_ITEMS],
            "frozen_cases": [
                c for c in earned.frozen_cases if c in held.frozen_cases or cases[c] >= _NEW_CASE_LABELS
            ],
        }
    )
    gain = grader.stream.saved(earned.cut) - grader.stream.saved(held.cut)
    looser = gain >= _WORTH_A_NEW_GRANT or earned.cut == ACCEPT_ALL != held.cut
    wider = set(earned.frozen_cases) - set(held.frozen_cases) or set(earned.languages) - set(held.languages)
    return earned if looser or (wider and earned.cut <= held.cut) else None


def _event(
    rubric: str,
    grader: GraderRecord,
    record: RubricRecord,
    kind: EventKind,
    *,
    certificate: Certificate | None = None,
    cause: str | None = None,
) -> Event:
    return Event(
        rubric=rubric,
        version=grader.version,
        judge=grader.judge,
        event=kind,
        at=datetime.now(UTC),
        last_label=record.last_label,
        last_verdict=max(e.last_verdict for e in record.graders if _identity(e) == _identity(grader)),
        certificate=certificate,
        cause=cause,
    )
