"""The figures and the decision, in words that need no statistics."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from ..records import NAMED_TRAITS, Policy
from ..words import count
from .agreement import Agreement
from .audit import Audit, Exclusion, Unit
from .certificate import Certificate, Group, Support
from .certifying import Assessment
from .decision import ACCEPT_ALL, FEWEST_FAILURES, HORIZON, MOST_UNGRADED, Decision, much_ungraded

SUPPORT: dict[Support, str] = {
    "supported": "support the judge",
    "too_few_labels": "too few",
    "over_limit": "over a limit",
}
_NAMED = 4  # groups in one sentence
_WHY_EXCLUDED: dict[Exclusion, str] = {
    "not_human": "only people's labels can certify a judge",
    "not_audited": (
        "they are not from the blind, random audit that `secondreader serve` runs (if you gave them blind,"
        " on items drawn at random, import them with --audit)"
    ),
    "not_random": (
        "they were declared a random draw, but a random draw from their run would not hold that share of"
        " flagged items"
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
    assessed: Assessment
    policy: Policy
    groups: Sequence[Group]
    labelled: Sequence[Unit]  # all that is in `figures`
    verdicts: int  # in the runs that are reported on
    number: int | None  # of the rubric's version
    current: bool

    @property
    def audit(self) -> Audit:
        return self.assessed.audit

    @property
    def left_out(self) -> list[Group]:
        return [each for each in self.groups if each.support != "supported"]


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
    if situation.number and not situation.verdicts:
        return (
            f"Keep reading these yourself: version {situation.number} is active, and has graded none of them."
        )
    if promised := promise(situation.decision):
        if not situation.current:
            return "This version is certified, but is not the active one. Only its own verdicts are covered."
        left_out = [each.title for each in situation.left_out]
        return f"{promised} Not covered: {_some_of(left_out)}." if left_out else promised
    if situation.assessed.revoked:
        return f"Go back to reading these yourself: {situation.assessed.revoked}."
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
    if situation.number and not situation.verdicts:
        return ["Run `secondreader grade` again, so that it has verdicts to set beside your labels."]
    if certificate := situation.assessed.certificate:
        return list(_on_certificate(situation, certificate))
    return list(_on_audit(situation))


def telling(groups: Sequence[Group]) -> list[Group]:
    """Those worth a row. The only model, preset or language of an audit would repeat the whole."""
    traits = Counter(each.trait for each in groups)
    return [each for each in groups if traits[each.trait] > 1 or each.trait not in NAMED_TRAITS]


def about(number: int) -> int:
    """A forecast is rough, and should not look otherwise."""
    step = 1 if number <= 10 else 5 if number <= 100 else 10
    return math.ceil(number / step) * step


def _on_certificate(situation: Situation, certificate: Certificate) -> Iterator[str]:
    covered = "new cases like those audited"
    if certificate.policy.claim == "these_cases":
        covered = f"further rolls of the {count(certificate.cases, 'case')} audited"
    yield (
        f"It covers {covered}, from the models and presets that the labels support, and rests on"
        f" {count(certificate.labels, 'audited item')}."
        " A judge that is over a limit gets this far at most 1 time in 20."
    )
    yield from _on_groups(situation)
    if certificate.cut != ACCEPT_ALL:
        yield f"Verdicts with a confidence under {certificate.cut:.2f} are marked for review."
    if much_ungraded(situation.assessed.grader.stream, situation.audit):
        yield f"Over {MOST_UNGRADED:.0%} of items, or of failures, went ungraded. Those are yours to read."
    due = f" ({count(labels, 'label')} due)" if (labels := situation.assessed.audit_due) else ""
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
    elif failures >= FEWEST_FAILURES and all(
        b.at_most <= b.limit for b in (decision.miss, decision.false_flag)
    ):
        yield "The audit as a whole is within the limits, but a certificate on it would cover nothing yet."
        yield from _on_groups(situation)
    elif failures >= FEWEST_FAILURES:
        needed = count(about(decision.labels_needed), "more audit label")
        yield f"At this rate, about {needed} would certify it."
    else:
        yield (
            f"The audit holds {count(failures, 'failure')} that the judge graded, and needs at least"
            f" {FEWEST_FAILURES}; expect about {count(about(decision.labels_needed), 'more label')}."
            " They must come from the models and presets that you want covered."
        )
    if audit.blind:
        yield from _on_sample(situation)


def _on_groups(situation: Situation) -> Iterator[str]:
    if over := [each.title for each in situation.left_out if each.support == "over_limit"]:
        yield f"Your labels show the judge over a limit on {_some_of(over)}. Those are yours to read."
    unproven = [each for each in situation.left_out if each.support == "too_few_labels"]
    if large := [each.title for each in unproven if each.trait in ("case", "conversation")]:
        yield f"The audited cases are all much smaller than {_some_of(large)}. Audit more of that size."
    if unseen := [each.title for each in unproven if each.trait == "setup"]:
        yield f"The audit that earned it did not hold {_some_of(unseen)}. Audit the runs that do."
    if few := [each.title for each in unproven if each.trait in NAMED_TRAITS]:
        yield (
            f"There are too few audit labels on {_some_of(few)}. Each needs about five failures of its own,"
            " and the runs that hold it need as many as earn a certificate."
        )


def _some_of(names: Sequence[str]) -> str:
    more = len(names) - _NAMED
    return ", ".join(names[:_NAMED]) + (f" and {more:,} more" if more > 0 else "")


def _far_over(situation: Situation) -> bool:
    """Whether all the labels, audited or not, put the judge over a limit."""
    for failed, limit in ((True, situation.policy.miss), (False, situation.policy.false_flag)):
        among = [unit for unit in situation.labelled if unit.failed == failed]
        wrong = sum(unit.wrong for unit in among)
        if wrong >= FEWEST_FAILURES and wrong > limit * len(among):
            return True
    return False


def _on_sample(situation: Situation) -> Iterator[str]:
    units = situation.audit.blind
    if not situation.decision.false_flag.labels:
        yield "The audit holds no good replies, and needs some to show that the judge does not flag them."
    cases = len({unit.observation.cluster for unit in units})
    chats = {name for unit in units if (name := unit.observation.conversation)}
    if chats and len(units) >= 2 * cases:
        yield (
            f"These {len(units):,} labels come from {count(len(chats), 'conversation')}. The turns of one"
            " conversation count as little more than one label, so further labels should come from others."
        )
    elif situation.policy.claim == "new_cases" and len(units) >= 2 * cases:
        yield (
            f"These {len(units):,} labels come from {count(cases, 'case')}. Rolls of one case say little"
            " about new ones, so further labels should come from new cases. If you only ever roll these"
            ' cases, set claim = "these_cases" for this rubric in secondreader.toml.'
        )
    if (tried := situation.assessed.judges_tried) > 1:
        yield f"{tried} graders were tried on these labels, so each must clear a higher bar."


def _rounded_up(share: float) -> str:
    return f"{math.ceil(round(share * 100, 6))}%"
