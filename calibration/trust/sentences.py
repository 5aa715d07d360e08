"""Puts a judge's figures and decision into sentences for the report."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from ..records import NAMED_TRAITS, Policy
from ..words import count
from .agreement import Agreement
from .audit import Audit, Exclusion, LabelVerdictPair
from .certificate import Certificate, Group, Support
from .certifying import GraderAssessment
from .decision import ACCEPT_ALL, FEWEST_FAILURES, HORIZON, MOST_UNGRADED, Decision, too_many_ungraded
from .strictness import JUDGES_OWN, plainly_better_line

SUPPORT_WORDS: dict[Support, str] = {
    "supported": "support the judge",
    "too_few_labels": "too few",
    "over_limit": "over a limit",
}
_MOST_NAMES = 4  # groups in one sentence
_WHY_EXCLUDED: dict[Exclusion, str] = {
    "not_human": "only people's labels can certify a judge",
    "not_audited": (
        "they are not from the blind, random audit on the review page (if you gave them blind,"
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
class ReportFacts:
    """What `headline` and `advice` need to know about one row of the report."""

    figures: Agreement
    decision: Decision
    assessment: GraderAssessment
    policy: Policy
    groups: Sequence[Group]
    labelled: Sequence[LabelVerdictPair]  # every item that `figures` counts
    verdicts: int  # in the runs that are reported on
    number: int | None  # of the rubric's version
    current: bool  # whether this is the judge's active version
    rubric: str

    @property
    def audit(self) -> Audit:
        return self.assessment.audit

    @property
    def left_out(self) -> list[Group]:
        return [each for each in self.groups if each.support != "supported"]


def guarantee(decision: Decision) -> str | None:
    """The sentence that says what a certificate lets the user do. None if there is no certificate."""
    bounds = (
        f"at most {_rounded_up(decision.miss.at_most)} of failures get past"
        f" and at most {_rounded_up(decision.false_flag.at_most)} of good replies are wrongly flagged"
    )
    if decision.decision == "replace":
        return f"You can stop reading these: {bounds}."
    if decision.decision == "assist":
        return f"Read only the {1 - decision.review_saved:.0%} that are marked for review: then {bounds}."
    return None


def headline(facts: ReportFacts) -> str:
    figures = facts.figures
    failures, passes = figures.caught + figures.missed, figures.cleared + figures.false_flags
    if facts.number and not facts.verdicts:
        return f"Keep reading these yourself: version {facts.number} is active, and has graded none of them."
    if guaranteed := guarantee(facts.decision):
        if not facts.current:
            return "This version is certified, but is not the active one. Only its own verdicts are covered."
        left_out = [each.title for each in facts.left_out]
        return f"{guaranteed} Not covered: {_some_of(left_out)}." if left_out else guaranteed
    if facts.assessment.revoked:
        return f"Go back to reading these yourself: {facts.assessment.revoked}."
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


def advice(facts: ReportFacts) -> list[str]:
    """What stands between the judge and a certificate, or what its certificate does not cover."""
    if facts.number and not facts.verdicts:
        return ["Grade your runs again, so that it has verdicts to set beside your labels."]
    if certificate := facts.assessment.certificate:
        return list(_certificate_advice(facts, certificate))
    return [*_strictness_advice(facts), *_audit_advice(facts)]


def groups_to_show(groups: Sequence[Group]) -> list[Group]:
    """Leaves out an audit's only model, preset, language or genre, whose row would repeat the totals."""
    traits = Counter(each.trait for each in groups)
    return [each for each in groups if traits[each.trait] > 1 or each.trait not in NAMED_TRAITS]


def rounded_forecast(number: int) -> int:
    """Rounds a forecast of labels up, so that it does not look exact."""
    step = 1 if number <= 10 else 5 if number <= 100 else 10
    return math.ceil(number / step) * step


def _certificate_advice(facts: ReportFacts, certificate: Certificate) -> Iterator[str]:
    covered = "new cases like those audited"
    if certificate.policy.claim == "these_cases":
        covered = f"further rolls of the {count(certificate.cases, 'case')} audited"
    yield (
        f"It covers {covered}, from the models and presets that the labels support, and rests on"
        f" {count(certificate.labels, 'audited item')}."
        " A judge that is over a limit gets this far at most 1 time in 20."
    )
    yield from _group_advice(facts)
    if certificate.cut != ACCEPT_ALL:
        yield f"Verdicts with a confidence under {certificate.cut:.2f} are marked for review."
    if too_many_ungraded(facts.assessment.grader.histogram, facts.audit):
        yield f"Over {MOST_UNGRADED:.0%} of items, or of failures, went ungraded. Those are yours to read."
    due = f" ({count(labels, 'label')} due)" if (labels := facts.assessment.audit_due) else ""
    yield (
        f"Keep auditing a random tenth{due}. That catches a judge that drifts only slowly, and one that is"
        " just over a limit hardly at all, so also run `secondreader recheck` now and then."
    )


def _strictness_advice(facts: ReportFacts) -> Iterator[str]:
    grader = facts.assessment.grader
    scored = [
        (pair.verdict.p_pass, not pair.failed)
        for pair in facts.labelled
        if pair.verdict.p_pass is not None
        and pair.verdict.outcome in ("pass", "fail")
        and not pair.verdict.spent
    ]
    if facts.current and grader.key and (line := plainly_better_line(scored)):
        yield (
            f"The judge is {'more lenient' if line > JUDGES_OWN else 'stricter'} than you. To move its line"
            " to yours, retune its strictness"
            f" (`secondreader tune {facts.rubric} --part strictness --judge {grader.judge}`)."
            " That makes no call and spends no label."
        )


def _audit_advice(facts: ReportFacts) -> Iterator[str]:
    audit, decision = facts.audit, facts.decision
    failures = len(audit.graded(failed=True))
    for cause, number in audit.excluded.items():
        items = count(number, "item")
        yield f"The labels on {items} do not count toward a certificate: {_WHY_EXCLUDED[cause]}."
    if decision.labels_needed is None:
        yield f"Even {HORIZON:,} more labels are unlikely to certify it. Try another judge, or other wording."
    elif audit.awaiting_verdict:
        items = count(audit.awaiting_verdict, "audited item")
        yield f"Nothing is certified until this version has a verdict on {items} that it has not graded."
    elif not audit.blind and _over_a_limit_on_all_labels(facts):
        yield "On these labels the judge is over a limit, so an audit is unlikely to let it replace you."
    elif not audit.blind:
        yield (
            f"A first guess is that certifying takes {rounded_forecast(decision.labels_needed)} blind labels"
            " on randomly drawn items: fewer if the judge is very good, more if failures are rare."
        )
    elif failures >= FEWEST_FAILURES and all(
        b.at_most <= b.limit for b in (decision.miss, decision.false_flag)
    ):
        yield "The audit as a whole is within the limits, but a certificate on it would cover nothing yet."
        yield from _group_advice(facts)
    elif failures >= FEWEST_FAILURES:
        needed = count(rounded_forecast(decision.labels_needed), "more audit label")
        yield f"At this rate, about {needed} would certify it."
    else:
        yield (
            f"The audit holds {count(failures, 'failure')} that the judge graded, and needs at least"
            f" {FEWEST_FAILURES}; expect about"
            f" {count(rounded_forecast(decision.labels_needed), 'more label')}."
            " They must come from the models and presets that you want covered."
        )
    if audit.blind:
        yield from _sample_advice(facts)


def _group_advice(facts: ReportFacts) -> Iterator[str]:
    if over := [each.title for each in facts.left_out if each.support == "over_limit"]:
        yield f"Your labels show the judge over a limit on {_some_of(over)}. Those are yours to read."
    unproven = [each for each in facts.left_out if each.support == "too_few_labels"]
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
    more = len(names) - _MOST_NAMES
    return ", ".join(names[:_MOST_NAMES]) + (f" and {more:,} more" if more > 0 else "")


def _over_a_limit_on_all_labels(facts: ReportFacts) -> bool:
    for failed, limit in ((True, facts.policy.miss), (False, facts.policy.false_flag)):
        among = [pair for pair in facts.labelled if pair.failed == failed]
        wrong = sum(pair.wrong for pair in among)
        if wrong >= FEWEST_FAILURES and wrong > limit * len(among):
            return True
    return False


def _sample_advice(facts: ReportFacts) -> Iterator[str]:
    pairs = facts.audit.blind
    if not facts.decision.false_flag.labels:
        yield "The audit holds no good replies, and needs some to show that the judge does not flag them."
    cases = len({pair.observation.cluster for pair in pairs})
    turns = [name for pair in pairs if (name := pair.observation.conversation)]
    if 2 * len(turns) > len(pairs) >= 2 * cases:
        which = "These" if len(turns) == len(pairs) else f"{len(turns):,} of these"
        yield (
            f"{which} {len(pairs):,} labels come from {count(len(set(turns)), 'conversation')}. The turns of"
            " one conversation count as little more than one label, so further labels should come from"
            " others."
        )
    elif facts.policy.claim == "new_cases" and len(pairs) >= 2 * cases:
        yield (
            f"These {len(pairs):,} labels come from {count(cases, 'case')}. Rolls of one case say little"
            " about new ones, so further labels should come from new cases. If you only ever roll these"
            ' cases, set claim = "these_cases" for this rubric in secondreader.toml.'
        )
    if (tried := facts.assessment.judges_tried) > 1:
        yield f"{tried} graders were tried on these labels, so each must clear a higher bar."


def _rounded_up(share: float) -> str:
    return f"{math.ceil(round(share * 100, 6))}%"
