"""Grants and revokes certificates, and decides what each covers: evidence in, events and coverage out.

Nothing here reads or writes anything. docs/statistics.md gives the rules in words.
"""

from __future__ import annotations

import math
from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property, partial
from itertools import chain
from statistics import fmean

from ..records import (
    NAMED_TRAITS,
    SHARED_TRAITS,
    ConfidenceHistogram,
    GraderRecord,
    Policy,
    RubricRecord,
    Trait,
)
from .audit import Audit, LabelVerdictPair, build_audit, not_drawn_at_random
from .certificate import Certificate, Coverage, Event, EventKind, Group, Support
from .decision import ACCEPT_ALL, Decision, decide, passing_cut, replace_or_assist, within_limits
from .e_values import BAR

CONTINUING_AUDIT = 0.10  # the share of new verdicts to keep auditing after a grant
OWN_SLACK = 2  # a group's own labels must rule out error rates of this many times the limits
_FEWEST_AUDIT_ERRORS = 3  # a group is over a limit only with at least this many errors in the audit
_FEWEST_ERRORS = 10  # the same for labels from any queue, which may have been picked for being errors
_FEWEST_IN_RUN = 10  # audit labels, for a run to count as sampled
_OVERSIZED = 5  # a case is oversized at this many times the usual size of the audited ones
_LEAST_GAIN = 0.025  # in reading saved, for a new grant; the cuts shift a little with every new verdict
_FALLS_SHORT = "the labels that the certificate was granted on are no longer enough"
_COVERS_NOTHING = "the labels no longer support any of the models, presets or languages that it covered"

_GroupKey = tuple[Trait, str]
_Batch = tuple[str, bool]  # a run, and whether the verdict came after the first grant


@dataclass(frozen=True)
class GraderAssessment:
    """One grader version's audit, decision and certificate on one rubric."""

    grader: GraderRecord
    audit: Audit
    judges_tried: int
    certificate: Certificate | None
    coverage: Coverage | None
    history: list[Event]
    stored_events: int  # how much of `history` is stored; the rest was just derived from the evidence
    audit_due: int  # labels that the continuing audit is behind by
    # Only reports need these two, and an assessment is made after every label.
    find_decision: Callable[[], Decision]
    find_groups: Callable[[], list[Group]]

    @cached_property
    def decision(self) -> Decision:
        """As granted if there is a certificate, even if the evidence has dipped since."""
        return self.find_decision()

    @cached_property
    def groups(self) -> list[Group]:
        """Each audited model, preset and language, and the cases that are not supported."""
        return self.find_groups()

    @property
    def revoked(self) -> str | None:
        """Why its last certificate was revoked or lapsed, unless it has had another since."""
        return self.history[-1].cause if self.history else None


def assess(
    record: RubricRecord, events: Sequence[Event], policy: Policy, now: datetime
) -> list[GraderAssessment]:
    """Assesses each of the record's graders. `events` are the rubric's stored ones, oldest first."""
    graders = [_GraderHistory(record, each, events, policy, now) for each in record.graders]
    for grader in graders:
        grader.withdraw_if_unsupported()
    # Taken before revocations are shared between judge names, since a revocation empties the audit.
    audited = [(each.grader.identity, each.audited_contents()) for each in graders]
    assessments: list[GraderAssessment] = []
    for grader, (_, own) in zip(graders, audited, strict=True):
        grader.share_revocations(graders, events)
        tried = len({identity for identity, contents in audited if not own.isdisjoint(contents)}) or 1
        # A fitted line has two ways to be lucky: too lenient, and too strict. Each takes half of the risk.
        assessments.append(grader.conclude(max(tried, 2) if grader.grader.fitted_line else tried))
    return assessments


def empty_assessment(judge: str, policy: Policy) -> GraderAssessment:
    """The assessment of a version that has graded nothing yet."""
    grader = GraderRecord("", judge, ConfidenceHistogram(0, 0, []), {})
    decision = decide(Audit(), ConfidenceHistogram(1, 0, [(1.0, 1)]), policy)
    return GraderAssessment(grader, Audit(), 1, None, None, [], 0, 0, lambda: decision, list)


def revocation(record: RubricRecord, grader: GraderRecord, cause: str, now: datetime) -> Event:
    """An event that revokes the certificate, and bars the verdicts so far from earning another."""
    return _event(record, grader, "revoked", now, cause=cause)


def audit_of(record: RubricRecord, grader: GraderRecord, history: Sequence[Event], policy: Policy) -> Audit:
    last_label, last_verdict = _last_revocation(history)
    return build_audit(
        record.observations,
        grader.verdicts,
        claim=policy.claim,
        reached=record.reached,
        not_random={each.run for each in not_drawn_at_random(record.declared)},
        spent_through=grader.spent_through,
        revoked_at=last_label,
        verdicts_after=last_verdict,
        graded_runs=set(grader.runs),
    )


def drift(certificate: Certificate, later: Iterable[LabelVerdictPair]) -> str | None:
    """Why the audit labels given since the grant revoke it, if they do.

    One CUSUM for failures and one for passes weigh an error rate of twice the limit against the limit itself.
    """
    limits = {True: certificate.policy.miss, False: certificate.policy.false_flag}
    sums = {True: 0.0, False: 0.0}
    for pair in later:
        limit = limits[pair.failed]
        if pair.accepted_error(certificate.cut):
            sums[pair.failed] += math.log(2)
        elif pair.is_evidence:
            sums[pair.failed] = max(0.0, sums[pair.failed] + math.log((1 - 2 * limit) / (1 - limit)))
        if sums[pair.failed] >= math.log(BAR):
            fault = "missing failures" if pair.failed else "flagging good replies"
            return f"the continuing audit found the judge {fault} more often than its limit of {limit:.0%}"
    return None


class _GraderHistory:
    """One grader version's certificate events, extended with those that the evidence calls for."""

    def __init__(
        self,
        evidence: RubricRecord,
        grader: GraderRecord,
        events: Iterable[Event],
        policy: Policy,
        now: datetime,
    ) -> None:
        self.evidence, self.grader, self.policy, self.now = evidence, grader, policy, now
        self.history = [
            each for each in events if (each.version, each.judge) == (grader.version, grader.judge)
        ]
        self.stored_events = len(self.history)
        self.audit = audit_of(evidence, grader, self.history, policy)
        self.support: _GroupSupport | None = None  # of the current certificate

    def audited_contents(self) -> set[str]:
        return {pair.observation.content for pair in self.audit.blind if pair.verdict.graded}

    def withdraw_if_unsupported(self) -> None:
        """Revokes the current certificate if the judge has drifted, or lapses it if its evidence is gone."""
        if not (grants := self._grants()):
            return
        grant, certificate = grants[-1]
        support = self._group_support(certificate.cut, certificate.bar, grant)
        # Errors on a group that was never covered say nothing against the certificate.
        watched = support.in_supported_groups(_after(self.audit.with_hindsight, grants[0][0]))
        drifts = (drift(each, _after(watched, event)) for event, each in grants)
        if cause := next(filter(None, drifts), None):
            self._add(revocation(self.evidence, self.grader, cause, self.now))
        elif not support.within_limits():
            self._add(_event(self.evidence, self.grader, "lapsed", self.now, cause=_FALLS_SHORT))
        elif not support.coverage:
            self._add(_event(self.evidence, self.grader, "lapsed", self.now, cause=_COVERS_NOTHING))
        else:
            self.support = support

    def share_revocations(self, graders: Iterable[_GraderHistory], stored: Iterable[Event]) -> None:
        """A judge that is revoked under one name, strictness or combiner is revoked under all."""
        histories = [each.history for each in graders if each.grader.answers == self.grader.answers]
        # The unadjusted version is not among the graders once its runs are deleted.
        unadjusted = (event for event in stored if event.version == self.grader.unadjusted)
        revocations = (event for event in chain(*histories, unadjusted) if event.event == "revoked")
        latest = max(revocations, key=lambda event: event.position, default=None)
        if latest and latest.position > _last_revocation(self.history):
            self._add(latest.model_copy(update={"version": self.grader.version, "judge": self.grader.judge}))

    def conclude(self, judges_tried: int) -> GraderAssessment:
        """Grants a certificate if one is earned, or a looser one that covers no less, and sums up."""
        audit, histogram, support, bar = self.audit, self.grader.histogram, self.support, BAR * judges_tried
        decided = partial(decide, audit, histogram, self.policy, judges_tried=judges_tried)
        cut = (
            None if support and support.cut == ACCEPT_ALL else passing_cut(audit, histogram, self.policy, bar)
        )
        if cut is not None and (support is None or self._is_worth_a_grant(cut, support.cut)):
            earned = self._group_support(cut, bar, None)
            if earned.coverage and (support is None or earned.covers_all_of(support)):
                certificate = _certificate(decided(), audit, self.policy, histogram, earned.coverage)
                self._add(_event(self.evidence, self.grader, "granted", self.now, certificate=certificate))
                support = earned
        held = support and self._grants()[-1][1]
        return GraderAssessment(
            grader=self.grader,
            audit=audit,
            judges_tried=judges_tried,
            certificate=held,
            coverage=support and support.coverage,
            history=self.history,
            stored_events=self.stored_events,
            audit_due=self._audit_due(),
            find_decision=lambda: (
                _as_granted(held, histogram, audit) if held else _as_need_labels(decided(), audit)
            ),
            find_groups=lambda: (support or self._group_support(cut or ACCEPT_ALL, bar, None)).groups(),
        )

    def _add(self, event: Event) -> None:
        self.history.append(event)
        if event.event == "revoked":
            self.audit, self.support = audit_of(self.evidence, self.grader, self.history, self.policy), None

    def _grants(self) -> list[tuple[Event, Certificate]]:
        """The grants since the last revocation or lapse that have today's claim and limits."""
        grants: list[tuple[Event, Certificate]] = []
        terms = self.policy.model_dump(exclude={"reason"})
        for event in self.history:
            if event.certificate is None:
                grants = []
            elif event.certificate.policy.model_dump(exclude={"reason"}) == terms:
                grants.append((event, event.certificate))
        return grants

    def _group_support(self, cut: float, bar: float, grant: Event | None) -> _GroupSupport:
        first = next((event for event, _ in self._grants()), None)
        return _GroupSupport(self, cut, bar, grant, first)

    def _is_worth_a_grant(self, cut: float, current: float) -> bool:
        """Whether `cut` saves enough more reading than the current certificate's."""
        histogram = self.grader.histogram
        return cut == ACCEPT_ALL or histogram.saved(cut) - histogram.saved(current) >= _LEAST_GAIN

    def _audit_due(self) -> int:
        for grant, certificate in self._grants()[:1]:
            last = grant.last_verdict
            required = math.ceil(CONTINUING_AUDIT * (self.grader.histogram.total - certificate.verdicts))
            return max(0, required - sum([pair.verdict.seq > last for pair in self.audit.blind]))
        return 0


class _GroupSupport:
    """Which groups of replies (by model, preset, language and so on) a certificate's evidence supports.

    A group is covered when all three hold:

    1. The runs that hold it are within the limits on their own labels, so older runs cannot carry it.
    2. Its own labels rule out twice the limits, so the other groups cannot carry it.
    3. Its own labels are not over a limit.

    The first two may hold either today or at the grant, since a certificate survives a dip in the evidence.

    Small groups are spared the second, since the audit averages over them. A case or conversation must meet
    only the third, unless it is oversized. A setup, or a case under `these_cases`, must also have an audit
    label, and must meet the first if it was added after the grant.
    """

    def __init__(
        self, owner: _GraderHistory, cut: float, bar: float, grant: Event | None, first_grant: Event | None
    ) -> None:
        """`grant` is the current certificate's event, and `first_grant` the earliest that still holds."""
        self.cut, self._bar, self._grant = cut, bar, grant
        self._granted_at = first_grant.last_verdict if first_grant else math.inf
        self._audit, self._policy = owner.audit, owner.policy
        case_traits: tuple[Trait, ...] = ("context",) if self._policy.claim == "these_cases" else ()
        # A value of these traits is covered only if it was audited.
        self._allowlisted = (*SHARED_TRAITS, *case_traits)
        self._all_batches = frozenset(map(self._batch, self._audit.blind))
        self._batch_results: dict[frozenset[_Batch], bool] = {}
        audited, oversized = self._audit.with_hindsight, self._oversized(owner.evidence.large_cases)
        self._pairs_by_group = _by_group(audited, self._allowlisted, set(oversized))
        self._supported = {key: self._has_enough_evidence(key) for key in [*self._pairs_by_group, *oversized]}
        self._excluded = self._groups_to_exclude(audited, _FEWEST_AUDIT_ERRORS)
        after = _last_revocation(owner.history)[1]
        if len(owner.evidence.observations) > len(self._audit.blind):
            from .shares import labelled_pairs  # late, since it loads numpy and grading imports this module

            labelled = labelled_pairs(owner.evidence.by_people, owner.grader.verdicts)
            trusted = [pair for pair in labelled if not pair.verdict.precedes_revocation(after)]
            self._excluded |= self._groups_to_exclude(trusted, _FEWEST_ERRORS)
        if cases := self._excluded - self._pairs_by_group.keys():
            self._pairs_by_group |= _by_group(audited, (), cases)
        self.coverage = self._coverage(
            after, first_grant.last_verdict if first_grant else owner.grader.last_verdict
        )

    def within_limits(self) -> bool:
        return self._batches_pass(self._all_batches)

    def in_supported_groups(self, pairs: Sequence[LabelVerdictPair]) -> list[LabelVerdictPair]:
        groups = _by_group(pairs, self._allowlisted, self._supported)
        lacking = {key for key in groups if not self._is_supported(key)}
        return [pair for pair in pairs if not lacking or lacking.isdisjoint(pair.observation.traits)]

    def covers_all_of(self, other: _GroupSupport) -> bool:
        """Whether it covers every group that `other` does."""
        keys = (key for key in other._supported if other._status(key) == "supported")
        return all(self._status(key) == "supported" for key in keys)

    def groups(self) -> list[Group]:
        """The groups to report: every model, preset, language and genre, and others that are not covered."""
        found: list[Group] = []
        for key in sorted({*self._supported, *self._excluded}):
            status, pairs = self._status(key), self._pairs_by_group.get(key, [])
            if key[0] in NAMED_TRAITS or (key[0] != "context" and status != "supported"):
                failures, passes = ([pair for pair in pairs if pair.failed == each] for each in (True, False))
                found.append(
                    Group(
                        trait=key[0],
                        name=key[1],
                        failures=len(failures),
                        missed=len(self._errors(failures)),
                        passes=len(passes),
                        false_flags=len(self._errors(passes)),
                        support=status,
                    )
                )
        return found

    def _is_supported(self, key: _GroupKey) -> bool:
        return self._supported.get(key, key[0] not in self._allowlisted)

    def _status(self, key: _GroupKey) -> Support:
        if key in self._excluded:
            return "over_limit"
        return "supported" if self._is_supported(key) else "too_few_labels"

    def _coverage(self, after: int, granted_at: int) -> Coverage | None:
        only: dict[Trait, list[str]] = {trait: [] for trait in self._allowlisted}
        never: dict[Trait, list[str]] = {}
        for trait, name in sorted({*self._supported, *self._excluded}):
            covered = self._status((trait, name)) == "supported"
            if trait in only and covered:
                only[trait].append(name)
            elif trait not in only and not covered:
                never.setdefault(trait, []).append(name)
        if not all(only.values()):
            return None
        # The audit queue samples every stored run, and the continuing audit every later one. Run checks
        # sample only the runs that the user chose.
        if not any(rating.in_run_check for pair in self._audit.blind for rating in pair.observation.ratings):
            return Coverage(self.cut, after, only, never)
        labels = Counter(run for pair in self._audit.blind for run in set(pair.observation.runs))
        sampled = sorted(run for run, count in labels.items() if count >= _FEWEST_IN_RUN)
        return Coverage(self.cut, after, only, never, granted_at, sampled)

    def _has_enough_evidence(self, key: _GroupKey) -> bool:
        """The first two conditions."""
        pairs = [pair for pair in self._pairs_by_group.get(key, ()) if pair.is_evidence]
        if len(pairs) == len(self._audit.with_hindsight):
            return bool(pairs) and self.within_limits()
        batches = frozenset(map(self._batch, pairs))
        if key[0] in ("setup", "context"):
            return any(not later for _, later in batches) or self._batches_pass(batches)
        if len({pair.failed for pair in pairs}) < 2 or not self._batches_pass(batches):
            return False
        policy = self._policy
        slack = {"miss": OWN_SLACK * policy.miss, "false_flag": OWN_SLACK * policy.false_flag}
        own = self._audit.where(lambda pair: key in pair.observation.traits and pair.verdict.graded)
        return self._passes(own, policy.model_copy(update=slack), BAR)

    def _batch(self, pair: LabelVerdictPair) -> _Batch:
        return pair.observation.run, pair.verdict.seq > self._granted_at

    def _batches_pass(self, batches: frozenset[_Batch]) -> bool:
        if batches not in self._batch_results:
            whole = batches == self._all_batches
            audit = self._audit if whole else self._audit.where(lambda pair: self._batch(pair) in batches)
            self._batch_results[batches] = self._passes(audit, self._policy, self._bar)
        return self._batch_results[batches]

    def _passes(self, audit: Audit, policy: Policy, bar: float) -> bool:
        """Whether `audit` is within the limits today, or was on the labels that existed at the grant."""
        if within_limits(audit, policy, self.cut, bar):
            return True
        grant = self._grant
        return bool(grant) and within_limits(
            audit.where(lambda pair: _known_at(pair, grant)), policy, self.cut, bar
        )

    def _oversized(self, sizes: Mapping[_GroupKey, int]) -> list[_GroupKey]:
        """Cases and conversations far larger than the audited ones. One could outweigh the whole audit."""
        if not (sizes and self._audit.blind):
            return []
        usual = fmean(max(sizes.get(key, 0) for key in pair.observation.traits) for pair in self._audit.blind)
        return [key for key, size in sizes.items() if size > _OVERSIZED * usual]

    def _groups_to_exclude(self, pairs: Sequence[LabelVerdictPair], fewest: int) -> set[_GroupKey]:
        """The third condition. Errors in a group that is already excluded do not count against others.

        Otherwise a bad model would also exclude the language that it shares with a good one. So the smallest
        groups are excluded first.
        """
        suspects = self._groups_over_a_limit(pairs, fewest)
        over = {key for key in suspects if key[0] not in self._allowlisted or not self._is_supported(key)}
        pairs = self.in_supported_groups(pairs) if suspects - over else []
        while found := self._groups_over_a_limit(pairs, fewest) & (suspects - over):
            sizes = Counter(chain.from_iterable(pair.observation.traits for pair in pairs))
            smallest = min(sizes[key] for key in found)
            over.update(key for key in found if sizes[key] == smallest)
            left_out = {key for key in over if key[0] in self._allowlisted}
            pairs = [pair for pair in pairs if left_out.isdisjoint(pair.observation.traits)]
        return over

    def _groups_over_a_limit(self, pairs: Sequence[LabelVerdictPair], fewest: int) -> set[_GroupKey]:
        over: set[_GroupKey] = set()
        for failed, limit in ((True, self._policy.miss), (False, self._policy.false_flag)):
            among = [pair for pair in pairs if pair.failed == failed]
            errors = Counter(key for pair in self._errors(among) for key in pair.observation.traits)
            if suspect := {key for key, count in errors.items() if count >= fewest and key[0] != "context"}:
                labels = _by_group(among, (), suspect)
                over.update(key for key in suspect if errors[key] > limit * len(labels[key]))
        return over

    def _errors(self, pairs: Iterable[LabelVerdictPair]) -> list[LabelVerdictPair]:
        return [pair for pair in pairs if pair.wrong and pair.accepted_error(self.cut)]


def _by_group(
    pairs: Sequence[LabelVerdictPair], traits: Collection[Trait], keys: Collection[_GroupKey]
) -> dict[_GroupKey, list[LabelVerdictPair]]:
    """Groups the pairs by every value of `traits`, and also by each of `keys`."""
    groups: dict[_GroupKey, list[LabelVerdictPair]] = defaultdict(list)

    def add(members: list[LabelVerdictPair], own: Iterable[_GroupKey]) -> None:
        for key in own:
            if key[0] in traits or key in keys:
                groups[key] += members

    # Thousands of pairs have the same shared traits, so they are added together.
    alike: dict[tuple[str, ...], list[LabelVerdictPair]] = defaultdict(list)
    for pair in pairs:
        alike[pair.observation.shared].append(pair)
    for shared, members in alike.items():
        add(members, zip(SHARED_TRAITS, shared, strict=True))
    if {*traits, *(trait for trait, _ in keys)}.difference(SHARED_TRAITS):
        for pair in pairs:
            add([pair], pair.observation.traits[len(SHARED_TRAITS) :])
    return dict(groups)


def _known_at(pair: LabelVerdictPair, event: Event) -> bool:
    return pair.observation.ratings[0].seq <= event.last_label and pair.verdict.seq <= event.last_verdict


def _after(pairs: Iterable[LabelVerdictPair], event: Event) -> list[LabelVerdictPair]:
    label, verdict = event.position
    return [pair for pair in pairs if pair.seq > label or pair.verdict.seq > verdict]


def _last_revocation(history: Sequence[Event]) -> tuple[int, int]:
    """The last label and the last verdict before it."""
    return max((event.position for event in history if event.event == "revoked"), default=(0, 0))


def _certificate(
    decision: Decision, audit: Audit, policy: Policy, histogram: ConfidenceHistogram, coverage: Coverage
) -> Certificate:
    return Certificate(
        policy=policy,
        cut=coverage.cut,
        miss=decision.miss,
        false_flag=decision.false_flag,
        bar=decision.bar,
        labels=len(audit.blind),
        cases=len({pair.observation.cluster for pair in audit.blind}),
        languages=coverage.only["language"],
        models=[name or None for name in coverage.only["model"]],
        failure_rate=round(sum(pair.failed for pair in audit.blind) / len(audit.blind), 4),
        verdicts=histogram.total,
        verdicts_after=coverage.after,
        runs=sorted({pair.observation.run for pair in audit.blind}),
    )


def _as_granted(certificate: Certificate, histogram: ConfidenceHistogram, audit: Audit) -> Decision:
    return Decision(
        decision=replace_or_assist(certificate.cut, histogram, audit),
        cut=certificate.cut,
        review_saved=histogram.saved(certificate.cut),
        miss=certificate.miss,
        false_flag=certificate.false_flag,
        bar=certificate.bar,
    )


def _as_need_labels(decision: Decision, audit: Audit) -> Decision:
    """For an audit that passes as a whole but supports no group. Half as many labels again is a guess."""
    if decision.cut is None:
        return decision
    changes = {"decision": "need_labels", "cut": None, "review_saved": 0.0}
    return decision.model_copy(update=changes | {"labels_needed": len(audit.blind) // 2})


def _event(
    rubric: RubricRecord,
    grader: GraderRecord,
    kind: EventKind,
    now: datetime,
    *,
    certificate: Certificate | None = None,
    cause: str | None = None,
) -> Event:
    return Event(
        rubric=rubric.name,
        version=grader.version,
        judge=grader.judge,
        event=kind,
        at=now,
        last_label=rubric.last_label,
        last_verdict=max(each.last_verdict for each in rubric.graders if each.answers == grader.answers),
        certificate=certificate,
        cause=cause,
    )
