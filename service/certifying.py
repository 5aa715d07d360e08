"""Looks at the evidence, stores the grants and revocations that follow, and applies them to verdicts."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime

from ..calibration.audit import Audit, build_audit
from ..calibration.certificate import NEWCOMER_ITEMS, Certificate, Subject, certify, covers, drift
from ..calibration.gate import ACCEPT_ALL, Decision, decide
from ..calibration.records import Policy
from ..datasets.records import Verdict
from ..store import certificates, observations
from ..store.certificates import Event
from ..store.observations import GraderRecord, RubricRecord
from ..store.verdicts import StoredVerdict
from .workspace import Workspace

_WORTH_A_NEW_GRANT = 0.025  # of the reading; the cuts shift a little with every new verdict


@dataclass(frozen=True)
class Assessment:
    grader: GraderRecord
    audit: Audit
    decision: Decision  # on today's labels; a standing certificate outranks it
    judges_tried: int
    certificate: Certificate | None
    history: list[Event]


def refresh(workspace: Workspace) -> None:
    """Called when labels or verdicts have arrived."""
    for rubric in workspace.store.call(observations.audited_rubrics):
        assess(workspace, rubric, workspace.store.call(observations.rubric_record, rubric))


def assess(workspace: Workspace, rubric: str, record: RubricRecord) -> list[Assessment]:
    policy = workspace.settings.policy(rubric)
    events = workspace.store.call(certificates.events, rubric)
    histories = [_history(events, rubric, grader.version, grader.judge) for grader in record.graders]
    audits = [_audit(record, *pair, policy) for pair in zip(record.graders, histories, strict=True)]
    graded = [
        (
            grader.version,
            {unit.observation.content for unit in audit.blind if unit.verdict.outcome != "ungraded"},
        )
        for grader, audit in zip(record.graders, audits, strict=True)
    ]
    assessments: list[Assessment] = []
    for grader, history, audit, (_, own) in zip(record.graders, histories, audits, graded, strict=True):
        tried = len({version for version, contents in graded if not own.isdisjoint(contents)}) or 1
        stored = len(history)
        if cause := _drift(history, audit, policy):
            history.append(_event(rubric, grader, record, cause=cause))
            audit = _audit(record, grader, history, policy)
        decision = decide(audit, grader.stream, policy, judges_tried=tried)
        held = _standing(history, policy)
        if earned := _improvement(held, certify(decision, audit, policy), grader, audit):
            history.append(_event(rubric, grader, record, certificate=earned))
        for count, event in enumerate(history[stored:], stored):
            workspace.store.call(certificates.add_event, event, after=count)
        assessments.append(Assessment(grader, audit, decision, tried, earned or held, history))
    return assessments


def with_review_flags(workspace: Workspace, stored: Sequence[StoredVerdict]) -> list[Verdict]:
    """`needs_review` is worked out on every read, so a revocation takes effect on old verdicts too."""
    events = workspace.store.call(certificates.events)
    held: dict[tuple[str, str | None, str], tuple[Certificate, set[int]]] = {}
    for rubric, version, judge in {(event.rubric, event.version, event.judge) for event in events}:
        if certificate := _standing(
            _history(events, rubric, version, judge), workspace.settings.policy(rubric)
        ):
            newcomers = workspace.store.call(certificates.newcomers, rubric, certificate.models)
            held[rubric, version, judge] = certificate, newcomers
    for each in stored:
        verdict = each.verdict
        verdict.needs_review = True
        if found := held.get((verdict.rubric, verdict.version, verdict.judge)):
            certificate, newcomers = found
            subject = Subject(
                verdict.outcome,
                verdict.p_pass,
                verdict.unverified_quotes,
                each.case,
                each.context,
                each.language,
                each.item in newcomers,
            )
            verdict.needs_review = not covers(certificate, subject)
    return [each.verdict for each in stored]


def _history(events: Iterable[Event], rubric: str, version: str, judge: str) -> list[Event]:
    return [each for each in events if (each.rubric, each.version, each.judge) == (rubric, version, judge)]


def _grants(history: Sequence[Event], policy: Policy) -> list[tuple[Event, Certificate]]:
    """Those since the last revocation that make today's claim within today's limits."""
    grants: list[tuple[Event, Certificate]] = []
    for event in history:
        if event.certificate is None:
            grants = []
        elif event.certificate.policy.model_dump(exclude={"reason"}) == policy.model_dump(exclude={"reason"}):
            grants.append((event, event.certificate))
    return grants


def _standing(history: Sequence[Event], policy: Policy) -> Certificate | None:
    grants = _grants(history, policy)
    return grants[-1][1] if grants else None


def _audit(record: RubricRecord, grader: GraderRecord, history: Sequence[Event], policy: Policy) -> Audit:
    return build_audit(
        record.observations,
        grader.verdicts,
        claim=policy.claim,
        spent_through=grader.spent_through,
        revoked_at=max((event.last_label for event in history if event.event == "revoked"), default=0),
        graded_runs=set(grader.runs),
    )


def _drift(history: Sequence[Event], audit: Audit, policy: Policy) -> str | None:
    for event, certificate in _grants(history, policy):
        since = (
            u for u in audit.with_hindsight if u.seq > event.last_label or u.verdict.seq > event.last_verdict
        )
        if cause := drift(certificate, since):
            return cause
    return None


def _improvement(
    held: Certificate | None, earned: Certificate | None, grader: GraderRecord, audit: Audit
) -> Certificate | None:
    """The certificate that today's labels earn, if it covers more than the one held."""
    if earned is None or held is None:
        return earned
    gain = grader.stream.saved(earned.cut) - grader.stream.saved(held.cut)
    looser = gain >= _WORTH_A_NEW_GRANT or earned.cut == ACCEPT_ALL != held.cut
    wider = set(earned.frozen_cases) - set(held.frozen_cases) or set(earned.languages) - set(held.languages)
    if not (looser or (wider and earned.cut <= held.cut)):
        return None
    audited = Counter(unit.observation.model for unit in audit.blind)
    models = [model for model in earned.models if model in held.models or audited[model] >= NEWCOMER_ITEMS]
    return earned.model_copy(update={"models": models})


def _event(
    rubric: str,
    grader: GraderRecord,
    record: RubricRecord,
    *,
    certificate: Certificate | None = None,
    cause: str | None = None,
) -> Event:
    return Event(
        rubric=rubric,
        version=grader.version,
        judge=grader.judge,
        event="granted" if certificate else "revoked",
        at=datetime.now(UTC),
        last_label=record.last_label,
        last_verdict=grader.last_verdict,
        certificate=certificate,
        cause=cause,
    )
