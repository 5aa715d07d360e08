"""A rater labels a pool, and the product decides on a certificate after every label."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime
from functools import cache

import numpy as np

from secondreader.calibration.records import (
    LARGE_CASE,
    ConfidenceHistogram,
    GraderRecord,
    Observation,
    Policy,
    Rating,
    RubricRecord,
    VerdictSummary,
    join_conversations,
)
from secondreader.calibration.trust.audit import Audit
from secondreader.calibration.trust.certificate import Event
from secondreader.calibration.trust.certifying import GraderAssessment, assess, audit_of
from secondreader.calibration.trust.decision import ACCEPT_ALL, cuts, decide, passing_cut
from secondreader.calibration.trust.e_values import design_effect, log_evidence

from .pools import Flags, Indices, Pool

LABELS = 500
_NOW = datetime(2000, 1, 1, tzinfo=UTC)


@dataclass(frozen=True)
class Rater:
    labelled: Indices  # the items, in the order in which they are labelled
    counted: Indices  # the items, in the order in which they come to count
    reached: Indices  # how many of those count after each label


def auditor(labels: int = LABELS) -> Rater:
    return Rater(np.arange(labels), np.arange(labels), np.arange(1, labels + 1))


def case_by_case(pool: Pool, labels: int = LABELS) -> Rater:
    """Takes one item from each case before any second, however many rolls a case has."""
    order = np.argsort(_earlier(pool.case), kind="stable")[:labels]
    return Rater(order, order, np.arange(1, labels + 1))


def _earlier(cases: Indices) -> np.ndarray:
    """For each item, how many of its case come before it."""
    order = np.argsort(cases, kind="stable")
    earlier = np.empty(len(cases))
    earlier[order] = np.arange(len(cases)) - np.searchsorted(cases[order], cases[order])
    return earlier


def two_queues(pool: Pool, labels: int = LABELS, *, safeguard: bool) -> Rater:
    """Alternates between the audit and the least-sure queue, blind in both."""
    size = len(pool.failed)
    queues = iter(range(size)), iter(np.argsort(pool.confidence, kind="stable").tolist())
    done: dict[int, None] = {}
    reached = [0]
    for turn in range(labels):
        done[next(item for item in queues[turn % 2] if item not in done)] = None
        gap = reached[-1]
        while gap in done:
            gap += 1
        reached.append(gap)
    labelled = np.array(list(done))
    if safeguard:
        return Rater(labelled, np.arange(reached[-1]), np.array(reached[1:]))
    return Rater(labelled, labelled, np.arange(1, labels + 1))


@dataclass(frozen=True)
class Trial:
    pool: Pool
    rater: Rater
    sought: Callable[[float], bool] = lambda cut: cut == ACCEPT_ALL  # true up to some cut, false beyond
    policy: Policy = field(default_factory=Policy)
    judges_tried: int = 1

    def record(self, labels: int) -> RubricRecord:
        """The evidence after so many labels, as the store would give it."""
        pool, items = self.pool, self.rater.labelled[:labels]
        observations: list[Observation] = []
        verdicts: dict[str, VerdictSummary] = {}
        columns = (items, pool.case[items], pool.failed[items], pool.flagged[items], pool.confidence[items])
        for seq, (item, case, failed, flagged, sure) in enumerate(
            zip(*(c.tolist() for c in columns), strict=True), 1
        ):
            rating = Rating(seq, "me", "human", "fail" if failed else "pass", blind=True)
            names = {trait: str(values[item]) for trait, values in pool.names.items()}
            names["setup"] = names.get("model", "") + names.get("preset", "")
            observations.append(Observation(str(item), str(item), str(case), [rating], **names))
            verdicts[str(item)] = (
                VerdictSummary("fail", 1 - sure) if flagged else VerdictSummary("pass", sure)
            )
        observations = join_conversations(observations)
        reached = set(map(str, self.rater.counted[: self.rater.reached[labels - 1]].tolist()))
        grader = GraderRecord("version", "judge", pool.histogram(), verdicts)
        cases, sizes = np.unique(pool.case, return_counts=True)
        large = [("case", str(c), int(n)) for c, n in zip(cases, sizes, strict=True) if n >= LARGE_CASE]
        return RubricRecord("rubric", observations, [grader], labels, reached, large=large)

    def audit(self, labels: int) -> Audit:
        record = self.record(labels)
        return audit_of(record, record.graders[0], [], self.policy)

    def assessments(self, start: int, events: Sequence[Event] = ()) -> Iterator[tuple[int, GraderAssessment]]:
        """The product's whole decision after every label from `start` on, with its history carried along."""
        whole = self.record(len(self.rater.labelled))
        for labels in range(start, len(self.rater.labelled) + 1):
            record = replace(whole, observations=whole.observations[:labels], last_label=labels)
            (found,) = assess(record, events, self.policy, _NOW)
            events = found.history
            yield labels, found

    def first_grant(self, *, shortcut: bool = True) -> int | None:
        """After how many labels a sought cut is first certified, if it ever is."""
        histogram, bar = self.pool.histogram(), _bar(self.judges_tried)
        worth_a_look = self.hopeful(histogram, bar) if shortcut else np.ones(len(self.rater.labelled))
        for labels in (np.flatnonzero(worth_a_look) + 1).tolist():
            cut = passing_cut(self.audit(labels), histogram, self.policy, bar)
            if cut is not None and self.sought(cut):
                return labels
        return None

    def hopeful(self, histogram: ConfidenceHistogram, bar: float) -> Flags:
        """The looks at which both classes' evidence reaches the bar at the strictest sought cut.

        A looser cut has the same labels and no fewer errors, so no other look can certify one.
        """
        strictest = max(filter(self.sought, cuts(histogram)), default=None)
        if strictest is None:
            return np.zeros(len(self.rater.reached), dtype=bool)
        pool, items = self.pool, self.rater.counted
        errors = (pool.failed != pool.flagged)[items] & (pool.confidence[items] >= strictest)
        hopeful = np.ones(len(items), dtype=bool)
        for side, limit in (
            (pool.failed[items], self.policy.miss),
            (~pool.failed[items], self.policy.false_flag),
        ):
            labels = np.arange(1, side.sum() + 1)
            effect = self._effects(pool.names.get("conversation", pool.case)[items][side])
            evidence = log_evidence(errors[side].cumsum() / effect, labels / effect, limit)
            hopeful &= np.append(False, evidence >= math.log(bar) - 1e-9)[side.cumsum()]
        return hopeful[self.rater.reached - 1]

    def _effects(self, cases: Indices) -> np.ndarray | float:
        """The design effect after each label. It depends only on Σn²/Σn, and is linear in that."""
        if self.policy.claim == "these_cases":
            return 1.0
        mean_size = (2 * _earlier(cases) + 1).cumsum() / np.arange(1, len(cases) + 1)
        return 1 + (design_effect([2]) - 1) * (mean_size - 1)


@cache
def _bar(judges_tried: int) -> float:
    return decide(Audit(), ConfidenceHistogram(1, 0, [(0.5, 1)]), Policy(), judges_tried=judges_tried).bar
