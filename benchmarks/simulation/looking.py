"""A rater labels a pool, and the product's gate is consulted after every label."""

from __future__ import annotations

import math
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cache

import numpy as np

from secondreader.calibration.records import Judged, Observation, Policy, Rating, Stream
from secondreader.calibration.trust.audit import Audit, build_audit
from secondreader.calibration.trust.evidence import design_effect, log_evidence
from secondreader.calibration.trust.gate import ACCEPT_ALL, cuts, decide, passing_cut

from .pools import Flags, Indices, Pool

LABELS = 500


@dataclass(frozen=True)
class Rater:
    labelled: Indices  # the items, in the order in which they are labelled
    counted: Indices  # the items, in the order in which they come to count
    reached: Indices  # how many of those count after each label


def auditor(labels: int = LABELS) -> Rater:
    return Rater(np.arange(labels), np.arange(labels), np.arange(1, labels + 1))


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

    def audit(self, labels: int) -> Audit:
        pool, items = self.pool, self.rater.labelled[:labels]
        observations: list[Observation] = []
        verdicts: dict[str, Judged] = {}
        columns = (items, pool.case[items], pool.failed[items], pool.flagged[items], pool.confidence[items])
        for seq, (item, case, failed, flagged, sure) in enumerate(
            zip(*(c.tolist() for c in columns), strict=True), 1
        ):
            rating = Rating(seq, "me", "human", "fail" if failed else "pass", blind=True)
            observations.append(Observation(str(item), str(item), str(case), [rating]))
            verdicts[str(item)] = Judged("fail", 1 - sure) if flagged else Judged("pass", sure)
        reached = set(map(str, self.rater.counted[: self.rater.reached[labels - 1]].tolist()))
        return build_audit(observations, verdicts, claim=self.policy.claim, reached=reached)

    def first_grant(self, *, shortcut: bool = True) -> int | None:
        """After how many labels the gate first certifies a sought cut, if it ever does."""
        stream, bar = self.pool.stream(), _bar(self.judges_tried)
        worth_a_look = self._hopeful(stream, bar) if shortcut else np.ones(len(self.rater.labelled))
        for labels in (np.flatnonzero(worth_a_look) + 1).tolist():
            cut = passing_cut(self.audit(labels), stream, self.policy, bar)
            if cut is not None and self.sought(cut):
                return labels
        return None

    def _hopeful(self, stream: Stream, bar: float) -> Flags:
        """The looks at which both classes' evidence reaches the bar at the strictest sought cut.

        A looser cut has the same labels and no fewer errors, so no other look can certify one.
        """
        strictest = max(filter(self.sought, cuts(stream)), default=None)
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
            effect = self._effects(pool.case[items][side])
            evidence = log_evidence(errors[side].cumsum() / effect, labels / effect, limit)
            hopeful &= np.append(False, evidence >= math.log(bar) - 1e-9)[side.cumsum()]
        return hopeful[self.rater.reached - 1]

    def _effects(self, cases: Indices) -> np.ndarray | float:
        """The design effect after each label. It depends only on Σn²/Σn, and is linear in that."""
        if self.policy.claim == "these_cases":
            return 1.0
        order = np.argsort(cases, kind="stable")
        earlier = np.empty(len(cases))
        earlier[order] = np.arange(len(cases)) - np.searchsorted(cases[order], cases[order])
        mean_size = (2 * earlier + 1).cumsum() / np.arange(1, len(cases) + 1)
        return 1 + (design_effect([2]) - 1) * (mean_size - 1)


@cache
def _bar(judges_tried: int) -> float:
    return decide(Audit(), Stream(1, 0, [(0.5, 1)]), Policy(), judges_tried=judges_tried).bar
