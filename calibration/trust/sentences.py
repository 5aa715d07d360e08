"""The figures and the decision, in words that need no statistics."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from ..records import Policy, Stream
from ..words import count
from .agreement import Agreement
from .audit import Audit, Exclusion, Unit
from .certificate import Certificate
from .gate import ACCEPT_ALL, FEWEST_FAILURES, HORIZON, MOST_UNGRADED, Decision, much_ungraded

_WHY_EXCLUDED: dict[Exclusion, str] = {
    "not_human": "only people's labels can certify a judge",
    "not_audited": (
        "they are not from the blind, random audit that `secondreader serve` runs (if you gave them blind,"
        " on items drawn at random, import them with --audit)"
    ),
    "not_blind": "the verdict may have been in view, so they can only count against the judge",
    "spent": "they were known when this version of the rubric was written",
    "before_revocation": "they or their verdicts precede the revocation; grade new items, and audit those",
    "not_applicable": "the raters found that the rubric does not apply",
    "judge_failed": "the call to the judge failed; grade them again",
}


@dataclass(frozen=True)
class Situation:
    figures: Agreement
    decision: Decision
    audit: Audit
    policy: Policy
    stream: Stream
    certificate: Certificate | None = None
    judges_tried: int = 1
    revoked: str | None = None
    audit_due: int = 0
    labelled: Sequence[Unit] = ()  # all that is in `figures`


def promise(decision: Decision) -> str | None:
    """What a certificate lets the user do."""
    bounds = (
        f"at most {_rounded_up(decision.miss.at_most)} of failures get past"
        f" and at most {_rounded_up(decision.false_flag.at_most)} of good replies are wrongly flagged"
    )
    if decision.decision == "replace":
        return f"You can stop reading these: {bounds}."
    if decision.decision == "assist":
        return f"Read only the {1 - decision.review_saved:.0%} that are marked for review: then {bounds}."
    return None


def headline(situation: Situation) -> str:
    figures = situation.figures
    failures, passes = figures.caught + figures.missed, figures.cleared + figures.false_flags
    if promised := promise(situation.decision):
        if over := _far_over(situation):
            return f"{promised} But over all your labels it {over}: read on until the audit explains that."
        return promised
    if situation.revoked:
        return f"Go back to reading these yourself: {situation.revoked}."
    if not figures.n:
        if figures.ungraded:
            return "Keep reading these yourself: the judge could not grade what you labelled."
        return "Keep reading these yourself: there are no labels to check the judge against yet."
    if not failures:
        return "No failures labelled yet, so nothing shows that the judge can catch one. Keep reading."
    if not figures.caught:
        return f"0 of {count(failures, 'failure')} caught: keep reading these yourself."
    flagged = f"wrongly flagged {figures.false_flags} of {count(passes, 'good reply', 'good replies')}"
    if figures.missed:
        also = f" and {flagged}" if figures.false_flags else ""
        missed = f"missed {figures.missed} of {count(failures, 'failure')}"
        return f"Keep reading these yourself: the judge {missed}{also}."
    caught = f"the judge caught {figures.caught} of {count(failures, 'failure')}"
    if not passes:
        return f"No passes labelled yet: {caught}, but so would one that fails everything. Keep reading."
    if figures.false_flags:
        return f"Keep reading these yourself: {caught}, but {flagged}."
    return f"Keep reading for now: {caught} with no false flag, but that is not yet proof."


def advice(situation: Situation) -> list[str]:
    """What stands between the judge and a certificate, or what its certificate does not cover."""
    if situation.certificate:
        return list(_on_certificate(situation, situation.certificate))
    return list(_on_audit(situation))


def about(number: int) -> int:
    """A forecast is rough, and should not look otherwise."""
    step = 1 if number <= 10 else 5 if number <= 100 else 10
    return math.ceil(number / step) * step


def _on_certificate(situation: Situation, certificate: Certificate) -> Iterator[str]:
    covered = "new cases like those audited"
    if certificate.policy.claim == "these_cases":
        covered = f"further rolls of the {count(certificate.cases, 'case')} audited"
    yield (
        f"It covers {covered} (language: {', '.join(certificate.languages)}), and rests on"
        f" {count(certificate.labels, 'audited item')}."
        " A judge that is over a limit gets this far at most 1 time in 20."
    )
    if certificate.cut != ACCEPT_ALL:
        yield f"Verdicts with a confidence under {certificate.cut:.2f} are marked for review."
    if much_ungraded(situation.stream, situation.audit):
        yield f"Over {MOST_UNGRADED:.0%} of items, or of failures, went ungraded. Those are yours to read."
    due = f" ({count(situation.audit_due, 'label')} due)" if situation.audit_due else ""
    yield (
        f"Keep auditing a random tenth{due}. That catches a judge that drifts only slowly, and one that is"
        " just over a limit hardly at all, so also run `secondreader recheck` now and then."
    )


def _on_audit(situation: Situation) -> Iterator[str]:
    audit, decision = situation.audit, situation.decision
    failures = len(audit.graded(failed=True))
    for cause, number in audit.excluded.items():
        items = count(number, "item")
        yield f"The labels on {items} do not count toward a certificate: {_WHY_EXCLUDED[cause]}."
    if decision.labels_needed is None:
        yield f"Even {HORIZON:,} more labels are unlikely to certify it. Try another judge, or other wording."
    elif audit.awaiting_verdict:
        items = count(audit.awaiting_verdict, "audited item")
        yield f"Nothing is certified until this version has a verdict on {items} that it has not graded."
    elif not audit.blind and _far_over(situation):
        yield "On these labels the judge is over a limit, so an audit is unlikely to let it replace you."
    elif not audit.blind:
        yield (
            f"A first guess is that certifying takes {about(decision.labels_needed)} blind labels on randomly"
            " drawn items: fewer if the judge is very good, more if failures are rare."
        )
    elif failures >= FEWEST_FAILURES and not audit.languages():
        yield "No one language holds a fifth of both the failures and the passes in the audit."
    elif failures >= FEWEST_FAILURES:
        needed = count(about(decision.labels_needed), "more audit label")
        yield f"At this rate, about {needed} would certify it."
    else:
        yield (
            f"The audit holds {count(failures, 'failure')} that the judge graded, and needs at least"
            f" {FEWEST_FAILURES}; expect about {count(about(decision.labels_needed), 'more label')}."
            " If failures are rare, add a weaker model or a hotter preset to the pool."
        )
    if audit.blind:
        yield from _on_sample(situation)


def _far_over(situation: Situation) -> str | None:
    """What all the labels, audited or not, show of the verdicts that are or would be accepted."""
    for failed, limit in ((True, situation.policy.miss), (False, situation.policy.false_flag)):
        among = [unit for unit in situation.labelled if unit.failed == failed]
        wrong = sum(unit.accepted_error(situation.decision.cut or ACCEPT_ALL) for unit in among)
        if wrong >= FEWEST_FAILURES and wrong > limit * len(among):
            fault = "missed {} of {} failures" if failed else "wrongly flagged {} of {} good replies"
            return fault.format(wrong, len(among))
    return None


def _on_sample(situation: Situation) -> Iterator[str]:
    units = situation.audit.blind
    if not situation.decision.false_flag.labels:
        yield "The audit holds no good replies, and needs some to show that the judge does not flag them."
    cases = len({unit.observation.case for unit in units})
    if situation.policy.claim == "new_cases" and len(units) >= 2 * cases:
        yield (
            f"These {len(units):,} labels come from {count(cases, 'case')}. Rolls of one case say little"
            " about new ones, so further labels should come from new cases. If you only ever roll these"
            ' cases, set claim = "these_cases" for this rubric in secondreader.toml.'
        )
    if situation.judges_tried > 1:
        yield f"{situation.judges_tried} graders were tried on these labels, so each must clear a higher bar."


def _rounded_up(share: float) -> str:
    return f"{math.ceil(round(share * 100, 6))}%"
