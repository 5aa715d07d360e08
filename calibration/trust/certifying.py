"""Grants and revokes certificates, and decides what each covers: evidence in, events and coverage out.

Nothing here reads or writes anything. docs/statistics.md gives the rules in words.
"""

from __future__ import annotations

import math
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from itertools import chain
from statistics import fmean

from ..records import NAMED_TRAITS, GraderRecord, Policy, RubricRecord, Stream, Trait
from .audit import Audit, Unit, build_audit, not_drawn_at_random
from .certificate import Certificate, Coverage, Event, EventKind, Group, Support
from .decision import ACCEPT_ALL, Decision, decide, passing_cut, standing, within_limits
from .e_values import BAR
from .shares import labelled_units

CONTINUING_AUDIT = 0.10
OWN_SLACK = 2  # a group's own labels must rule out error rates of this many times the limits
_FEWEST_AUDIT_ERRORS = 3  # before a group's labels contradict the limits
_FEWEST_ERRORS = 10  # the same for labels from any queue, which may have been picked for being errors
_OUTSIZED = 5  # times the size of the audited cases
_WORTH_A_NEW_GRANT = 0.025  # of the reading; the cuts shift a little with every new verdict
_FALLS_SHORT = "the labels that the certificate was granted on are no longer enough"
_COVERS_NOTHING = "the labels no longer support any of the models, presets or languages that it covered"

_Key = tuple[Trait, str]
_Batch = tuple[str, bool]  # a run; what was added to it after the first grant is a batch of its own


@dataclass(frozen=True)
class Assessment:
    """Where one grader version stands on one rubric."""

    grader: GraderRecord
    audit: Audit
    decision: Decision  # the standing certificate's if there is one, even where today's evidence has dipped
    judges_tried: int
    certificate: Certificate | None
    coverage: Coverage | None
    groups: list[Group]  # each audited model, preset and language, and the cases that are not supported
    history: list[Event]
    stored_events: int  # the rest of `history` follows from the evidence, and is not stored yet
    audit_due: int  # labels that the continuing audit is behind by

    @property
    def revoked(self) -> str | None:
        return self.history[-1].cause if self.history else None


def assess(record: RubricRecord, events: Sequence[Event], policy: Policy, now: datetime) -> list[Assessment]:
    """One for each of the record's graders. `events` are the rubric's stored ones, oldest first."""
    graders = [_Grader(record, each, events, policy, now) for each in record.graders]
    for grader in graders:
        grader.withdraw_if_unsupported()
    # Counted before any revocation is shared, which would empty the audit of the graders that it reaches.
    seen = [(each.record.identity, each.audited_contents()) for each in graders]
    assessments: list[Assessment] = []
    for grader, (_, own) in zip(graders, seen, strict=True):
        grader.share_revocations(graders)
        tried = len({identity for identity, contents in seen if not own.isdisjoint(contents)}) or 1
        assessments.append(grader.conclude(tried))
    return assessments


def unproven(judge: str, policy: Policy) -> Assessment:
    """Of a version that has graded nothing yet."""
    grader = GraderRecord("", judge, Stream(0, 0, []), {})
    decision = decide(Audit(), Stream(1, 0, [(1.0, 1)]), policy)
    return Assessment(grader, Audit(), decision, 1, None, None, [], [], 0, 0)


def revocation(record: RubricRecord, grader: GraderRecord, cause: str, now: datetime) -> Event:
    """For a cause outside the labels. It also keeps the verdicts given so far from earning a certificate."""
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


class _Grader:
    """One grader version's history, as the evidence adds to it."""

    def __init__(
        self,
        rubric: RubricRecord,
        record: GraderRecord,
        events: Iterable[Event],
        policy: Policy,
        now: datetime,
    ) -> None:
        self.rubric, self.record, self.policy, self.now = rubric, record, policy, now
        self.history = [
            each for each in events if (each.version, each.judge) == (record.version, record.judge)
        ]
        self.stored_events = len(self.history)
        self.audit = audit_of(rubric, record, self.history, policy)
        self.scope: _Scope | None = None  # of the standing certificate

    def audited_contents(self) -> set[str]:
        return {unit.observation.content for unit in self.audit.blind if unit.verdict.graded}

    def withdraw_if_unsupported(self) -> None:
        if not (grants := self._grants()):
            return
        grant, held = grants[-1]
        scope = self._scope(held.cut, held.bar, grant)
        # Errors on a group that was never covered say nothing against the certificate.
        later = (unit for unit in self.audit.with_hindsight if _after(unit, grants[0][0]))
        watched = scope.vouched_for(later)
        drifts = (drift(each, (unit for unit in watched if _after(unit, event))) for event, each in grants)
        if cause := next(filter(None, drifts), None):
            self._add(revocation(self.rubric, self.record, cause, self.now))
        elif not scope.within_limits():
            self._add(_event(self.rubric, self.record, "lapsed", self.now, cause=_FALLS_SHORT))
        elif not scope.coverage:
            self._add(_event(self.rubric, self.record, "lapsed", self.now, cause=_COVERS_NOTHING))
        else:
            self.scope = scope

    def share_revocations(self, graders: Iterable[_Grader]) -> None:
        """A judge that is revoked under one name is revoked under all."""
        kin = (each for each in graders if each.record.identity == self.record.identity)
        revocations = (event for each in kin for event in each.history if event.event == "revoked")
        latest = max(revocations, key=lambda event: event.position, default=None)
        if latest and latest.position > _last_revocation(self.history):
            self._add(latest.model_copy(update={"judge": self.record.judge}))

    def conclude(self, judges_tried: int) -> Assessment:
        stream, scope = self.record.stream, self.scope
        if scope is None or self._can_loosen(scope.cut, BAR * judges_tried):
            decision = decide(self.audit, stream, self.policy, judges_tried=judges_tried)
            earned = self._scope(decision.cut or ACCEPT_ALL, decision.bar, None)
            if decision.cut is not None and earned.coverage and (scope is None or earned.spans(scope)):
                certificate = _certificate(decision, self.audit, self.policy, stream, earned.coverage)
                self._add(_event(self.rubric, self.record, "granted", self.now, certificate=certificate))
                scope = earned
            elif scope is None:
                return self._assessment(_uncertified(decision, self.audit), judges_tried, None, earned)
        held = self._grants()[-1][1]
        return self._assessment(_as_granted(held, stream, self.audit), judges_tried, held, scope)

    def _assessment(
        self, decision: Decision, judges_tried: int, held: Certificate | None, scope: _Scope
    ) -> Assessment:
        return Assessment(
            grader=self.record,
            audit=self.audit,
            decision=decision,
            judges_tried=judges_tried,
            certificate=held,
            coverage=scope.coverage if held else None,
            groups=scope.groups(),
            history=self.history,
            stored_events=self.stored_events,
            audit_due=self._audit_due(),
        )

    def _add(self, event: Event) -> None:
        self.history.append(event)
        if event.event == "revoked":
            self.audit, self.scope = audit_of(self.rubric, self.record, self.history, self.policy), None

    def _grants(self) -> list[tuple[Event, Certificate]]:
        """Those since the last revocation or lapse that make today's claim within today's limits."""
        grants: list[tuple[Event, Certificate]] = []
        terms = self.policy.model_dump(exclude={"reason"})
        for event in self.history:
            if event.certificate is None:
                grants = []
            elif event.certificate.policy.model_dump(exclude={"reason"}) == terms:
                grants.append((event, event.certificate))
        return grants

    def _scope(self, cut: float, bar: float, grant: Event | None) -> _Scope:
        first = next((event for event, _ in self._grants()), None)
        return _Scope(self, cut, bar, grant, first)

    def _can_loosen(self, held: float, bar: float) -> bool:
        stream = self.record.stream
        if held == ACCEPT_ALL or (earned := passing_cut(self.audit, stream, self.policy, bar)) is None:
            return False
        return earned == ACCEPT_ALL or stream.saved(earned) - stream.saved(held) >= _WORTH_A_NEW_GRANT

    def _audit_due(self) -> int:
        for grant, certificate in self._grants()[:1]:
            owed = math.ceil(CONTINUING_AUDIT * (self.record.stream.total - certificate.verdicts))
            return max(0, owed - sum(unit.verdict.seq > grant.last_verdict for unit in self.audit.blind))
        return 0


class _Scope:
    """Which groups of replies resemble a certificate's evidence. One rule serves every trait.

    A group is covered when all three hold:

    1. The labels from the runs that hold it show the limits, so a newcomer borrows nothing from older runs.
    2. Its own labels rule out twice the limits, so the groups beside it cannot carry it.
    3. Its own labels are not over a limit.

    The first two may hold today or at the grant, since a certificate stands through a dip. Smaller groups
    are what the audit averages over, and are spared the second: a case or conversation answers only to the
    third, and a setup, or a case under `these_cases`, must also have been audited, and if it is new answers
    to the first.
    """

    def __init__(
        self, grader: _Grader, cut: float, bar: float, grant: Event | None, first: Event | None
    ) -> None:
        """`grant` is that of the standing certificate, and `first` the one that it began with."""
        self.cut, self._bar, self._grant, self._first = cut, bar, grant, first
        self._audit, self._policy = grader.audit, grader.policy
        frozen: tuple[Trait, ...] = ("context",) if self._policy.claim == "these_cases" else ()
        self._listed = (*NAMED_TRAITS, "setup", *frozen)  # a value that was not audited is not covered
        self._all_batches = frozenset(map(self._batch, self._audit.blind))
        self._passing: dict[frozenset[_Batch], bool] = {}
        audited, outsized = self._audit.with_hindsight, self._outsized(grader.rubric.large_cases)
        self._own = _by_group(audited, self._listed, set(outsized))
        self._supported = {key: self._supports(key) for key in [*self._own, *outsized]}
        self._over = self._contradicted(audited, _FEWEST_AUDIT_ERRORS)
        after = _last_revocation(grader.history)[1]
        if len(grader.rubric.observations) > len(self._audit.blind):
            labelled = labelled_units(grader.rubric.by_people, grader.record.verdicts)
            trusted = [unit for unit in labelled if not unit.verdict.precedes_revocation(after)]
            self._over |= self._contradicted(trusted, _FEWEST_ERRORS)
        if cases := self._over - self._own.keys():
            self._own |= _by_group(audited, (), cases)
        self.coverage = self._coverage(after)

    def within_limits(self) -> bool:
        return self._batches_pass(self._all_batches)

    def vouched_for(self, units: Iterable[Unit]) -> list[Unit]:
        return [unit for unit in units if all(map(self._is_supported, unit.observation.traits))]

    def spans(self, other: _Scope) -> bool:
        """Whether it covers every group that `other` does."""
        keys = (key for key in other._supported if other._support(key) == "supported")
        return all(self._support(key) == "supported" for key in keys)

    def groups(self) -> list[Group]:
        found: list[Group] = []
        for key in sorted({*self._supported, *self._over}):
            support, units = self._support(key), self._own.get(key, [])
            if key[0] in NAMED_TRAITS or (key[0] != "context" and support != "supported"):
                failures, passes = ([unit for unit in units if unit.failed == each] for each in (True, False))
                found.append(
                    Group(
                        trait=key[0],
                        name=key[1],
                        failures=len(failures),
                        missed=self._errors(failures),
                        passes=len(passes),
                        false_flags=self._errors(passes),
                        support=support,
                    )
                )
        return found

    def _is_supported(self, key: _Key) -> bool:
        return self._supported.get(key, key[0] not in self._listed)

    def _support(self, key: _Key) -> Support:
        if key in self._over:
            return "over_limit"
        return "supported" if self._is_supported(key) else "too_few_labels"

    def _coverage(self, after: int) -> Coverage | None:
        only: dict[Trait, list[str]] = {trait: [] for trait in self._listed}
        never: dict[Trait, list[str]] = {}
        for trait, name in sorted({*self._supported, *self._over}):
            covered = self._support((trait, name)) == "supported"
            if trait in only and covered:
                only[trait].append(name)
            elif trait not in only and not covered:
                never.setdefault(trait, []).append(name)
        return Coverage(self.cut, after, only, never) if all(only.values()) else None

    def _supports(self, key: _Key) -> bool:
        # An item that the judge could not grade shows nothing of how it reads that group.
        units = [unit for unit in self._own.get(key, ()) if unit.verdict.graded and not unit.against_only]
        if len(units) == len(self._audit.with_hindsight):
            return bool(units) and self.within_limits()
        batches = frozenset(map(self._batch, units))
        if key[0] in ("setup", "context"):
            return any(not later for _, later in batches) or self._batches_pass(batches)
        if len({unit.failed for unit in units}) < 2 or not self._batches_pass(batches):
            return False
        policy = self._policy
        slack = {"miss": OWN_SLACK * policy.miss, "false_flag": OWN_SLACK * policy.false_flag}
        own = self._audit.where(lambda unit: key in unit.observation.traits and unit.verdict.graded)
        return self._passes(own, policy.model_copy(update=slack), BAR)

    def _batch(self, unit: Unit) -> _Batch:
        return unit.observation.run, bool(self._first and unit.verdict.seq > self._first.last_verdict)

    def _batches_pass(self, batches: frozenset[_Batch]) -> bool:
        if batches not in self._passing:
            whole = batches == self._all_batches
            audit = self._audit if whole else self._audit.where(lambda unit: self._batch(unit) in batches)
            self._passing[batches] = self._passes(audit, self._policy, self._bar)
        return self._passing[batches]

    def _passes(self, audit: Audit, policy: Policy, bar: float) -> bool:
        """Today, or on the labels that were there at the grant."""
        if within_limits(audit, policy, self.cut, bar):
            return True
        grant = self._grant
        return bool(grant) and within_limits(
            audit.where(lambda u: _known_at(u, grant)), policy, self.cut, bar
        )

    def _outsized(self, sizes: Mapping[_Key, int]) -> list[_Key]:
        """Cases and conversations far larger than the audited ones. One could outweigh the whole audit."""
        if not (sizes and self._audit.blind):
            return []
        usual = fmean(max(sizes.get(key, 0) for key in unit.observation.traits) for unit in self._audit.blind)
        return [key for key, size in sizes.items() if size > _OUTSIZED * usual]

    def _contradicted(self, units: Sequence[Unit], fewest: int) -> set[_Key]:
        """The groups that are over a limit. One is not blamed for replies that another already leaves out.

        Otherwise a bad model would take with it the language that it shares with a good one.
        """
        suspects = self._over_a_limit(units, fewest)
        over = {key for key in suspects if key[0] not in self._listed or not self._is_supported(key)}
        units = self.vouched_for(units) if suspects - over else []
        while found := self._over_a_limit(units, fewest) & (suspects - over):
            sizes = Counter(chain.from_iterable(unit.observation.traits for unit in units))
            smallest = min(sizes[key] for key in found)
            over.update(key for key in found if sizes[key] == smallest)
            left_out = {key for key in over if key[0] in self._listed}
            units = [unit for unit in units if left_out.isdisjoint(unit.observation.traits)]
        return over

    def _over_a_limit(self, units: Sequence[Unit], fewest: int) -> set[_Key]:
        over: set[_Key] = set()
        for failed, limit in ((True, self._policy.miss), (False, self._policy.false_flag)):
            among = [unit for unit in units if unit.failed == failed]
            errors = Counter(key for u in among if u.accepted_error(self.cut) for key in u.observation.traits)
            if suspect := [key for key, count in errors.items() if count >= fewest and key[0] != "context"]:
                labels = Counter(chain.from_iterable(unit.observation.traits for unit in among))
                over.update(key for key in suspect if errors[key] > limit * labels[key])
        return over

    def _errors(self, units: Iterable[Unit]) -> int:
        return sum(unit.accepted_error(self.cut) for unit in units)


def _by_group(
    units: Iterable[Unit], traits: Collection[Trait], keys: Collection[_Key]
) -> dict[_Key, list[Unit]]:
    """For every value of `traits`, and for `keys` besides."""
    groups: dict[_Key, list[Unit]] = defaultdict(list)
    for unit in units:
        for key in unit.observation.traits:
            if key[0] in traits or key in keys:
                groups[key].append(unit)
    return dict(groups)


def _known_at(unit: Unit, event: Event) -> bool:
    return unit.observation.ratings[0].seq <= event.last_label and unit.verdict.seq <= event.last_verdict


def _after(unit: Unit, event: Event) -> bool:
    return unit.seq > event.last_label or unit.verdict.seq > event.last_verdict


def _last_revocation(history: Sequence[Event]) -> tuple[int, int]:
    """The last label and the last verdict before it."""
    return max((event.position for event in history if event.event == "revoked"), default=(0, 0))


def _certificate(
    decision: Decision, audit: Audit, policy: Policy, stream: Stream, coverage: Coverage
) -> Certificate:
    return Certificate(
        policy=policy,
        cut=coverage.cut,
        miss=decision.miss,
        false_flag=decision.false_flag,
        bar=decision.bar,
        labels=len(audit.blind),
        cases=len({unit.observation.cluster for unit in audit.blind}),
        languages=coverage.only["language"],
        models=[name or None for name in coverage.only["model"]],
        failure_rate=round(sum(unit.failed for unit in audit.blind) / len(audit.blind), 4),
        verdicts=stream.total,
        verdicts_after=coverage.after,
        runs=sorted({unit.observation.run for unit in audit.blind}),
    )


def _as_granted(certificate: Certificate, stream: Stream, audit: Audit) -> Decision:
    return Decision(
        decision=standing(certificate.cut, stream, audit),
        cut=certificate.cut,
        review_saved=stream.saved(certificate.cut),
        miss=certificate.miss,
        false_flag=certificate.false_flag,
        bar=certificate.bar,
    )


def _uncertified(decision: Decision, audit: Audit) -> Decision:
    """Where the audit as a whole passes but supports no group, half as many labels again is a first guess."""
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
        last_verdict=max(each.last_verdict for each in rubric.graders if each.identity == grader.identity),
        certificate=certificate,
        cause=cause,
    )
