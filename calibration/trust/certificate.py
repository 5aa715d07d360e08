"""What a certificate claims, which verdicts it covers, and when it is lost."""

from __future__ import annotations

import math
from collections.abc import Iterable
from dataclasses import dataclass

from pydantic import BaseModel, Field

from ...datasets.records import Verdict
from ..records import Policy, Stream, confidence
from .audit import Audit, Unit
from .evidence import BAR
from .gate import Bound, Decision, within_limits

NEWCOMER_ITEMS = 20  # of a tested model that the certificate has not seen
CONTINUING_AUDIT = 0.10


class Certificate(BaseModel):
    policy: Policy
    cut: float = Field(description="Verdicts at least this confident are accepted.")
    miss: Bound
    false_flag: Bound
    bar: float
    labels: int
    cases: int
    frozen_cases: list[tuple[str, str]] = Field(description="Each case and its context, for `these_cases`.")
    languages: list[str]
    models: list[str | None] = Field(description="The tested models in the audit.")
    failure_rate: float = Field(description="In the audit; a pool seeded with weak rolls shows here.")
    verdicts: int = Field(description="How many the version had given when it was granted.")
    verdicts_after: int = Field(
        description="Verdicts up to this number precede a revocation, and are not covered."
    )
    runs: list[str] = Field(description="The runs whose labels it rests on.")


@dataclass(frozen=True)
class Subject:
    """What decides whether a certificate reaches a verdict."""

    verdict: Verdict
    seq: int
    case: str
    context: str
    language: str
    newcomer: bool  # among the first audit items of a tested model that the certificate has not seen


def certify(
    decision: Decision, audit: Audit, policy: Policy, stream: Stream | None = None, verdicts_after: int = 0
) -> Certificate | None:
    if decision.cut is None:
        return None
    # An item that the judge could not grade shows nothing of how it reads that case, language or model.
    seen = [unit.observation for unit in audit.blind if unit.verdict.graded]
    frozen = {(each.case, each.context) for each in seen} if policy.claim == "these_cases" else ()
    return Certificate(
        policy=policy,
        cut=decision.cut,
        miss=decision.miss,
        false_flag=decision.false_flag,
        bar=decision.bar,
        labels=len(audit.blind),
        cases=len({unit.observation.case for unit in audit.blind}),
        frozen_cases=sorted(frozen),
        languages=audit.languages(),
        models=sorted({each.model for each in seen}, key=str),
        failure_rate=round(sum(unit.failed for unit in audit.blind) / len(audit.blind), 4),
        verdicts=stream.total if stream else len(audit.blind),
        verdicts_after=verdicts_after,
        runs=sorted({unit.observation.run for unit in audit.blind}),
    )


def covers(certificate: Certificate, subject: Subject) -> bool:
    verdict = subject.verdict
    return (
        verdict.outcome != "ungraded"
        and not (verdict.unverified_quotes or verdict.by_fallback or verdict.revoked)
        and subject.seq > certificate.verdicts_after
        and not subject.newcomer
        and confidence(verdict.outcome, verdict.p_pass) >= certificate.cut
        and subject.language in certificate.languages
        and (
            certificate.policy.claim == "new_cases"
            or (subject.case, subject.context) in certificate.frozen_cases
        )
    )


def undermined(certificate: Certificate, audit: Audit, last_label: int, last_verdict: int) -> bool:
    """Whether labels that it was granted on have been changed or withdrawn, and what is left falls short."""

    def own(units: list[Unit]) -> list[Unit]:
        return [
            unit
            for unit in units
            if unit.observation.ratings[0].seq <= last_label and unit.verdict.seq <= last_verdict
        ]

    basis = Audit(own(audit.blind), own(audit.with_hindsight))
    changed = any(unit.seq > last_label for unit in basis.with_hindsight)
    if not changed and len(basis.blind) >= certificate.labels:
        return False
    terms = certificate.policy, certificate.cut, certificate.bar
    return not (within_limits(basis, *terms) or within_limits(audit, *terms))


def drift(certificate: Certificate, later: Iterable[Unit]) -> str | None:
    """Why the audit labels given since the grant revoke it, if they do.

    One CUSUM per class weighs an error rate of twice the limit against the limit itself.
    """
    limits = {True: certificate.policy.miss, False: certificate.policy.false_flag}
    sums = {True: 0.0, False: 0.0}
    for unit in later:
        limit = limits[unit.failed]
        if unit.accepted_error(certificate.cut):
            sums[unit.failed] += math.log(2)
        elif unit.verdict.graded and not unit.against_only:
            sums[unit.failed] = max(0.0, sums[unit.failed] + math.log((1 - 2 * limit) / (1 - limit)))
        if sums[unit.failed] >= math.log(BAR):
            fault = "missing failures" if unit.failed else "flagging good replies"
            return f"the continuing audit found the judge {fault} more often than its limit of {limit:.0%}"
    return None
