"""Decides whether a judge may replace review. docs/statistics.md gives the reasoning."""

from __future__ import annotations

import math
from bisect import bisect_left
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Literal

from pydantic import BaseModel

from ..records import Policy, Stream
from .audit import Audit, Unit, cluster_of
from .e_values import BAR, design_effect, log_evidence, upper_bound

DecisionName = Literal["replace", "assist", "need_labels", "manual"]

FEWEST_FAILURES = 10
MOST_UNGRADED = 0.05
LEAST_SAVING = 0.5
HORIZON = 1000  # further labels; a judge that needs more is not worth auditing
ACCEPT_ALL = 0.0


class Bound(BaseModel):
    """One class of the audit: the failures (errors are misses) or the passes (false flags)."""

    errors: int
    labels: int
    effective_labels: float
    at_most: float
    limit: float


class Decision(BaseModel):
    decision: DecisionName
    cut: float | None = None
    review_saved: float = 0.0
    labels_needed: int | None = None
    miss: Bound
    false_flag: Bound
    bar: float


@dataclass(frozen=True)
class _Tally:
    errors: int
    clusters: Sequence[int]
    limit: float

    @property
    def labels(self) -> int:
        return sum(self.clusters)

    def discounted(self) -> tuple[float, float]:
        effect = float(design_effect(self.clusters))
        return self.errors / effect, self.labels / effect

    def log_evidence(self) -> float:
        return float(log_evidence(*self.discounted(), self.limit))

    def bound(self, bar: float) -> Bound:
        errors, labels = self.discounted()
        return Bound(
            errors=self.errors,
            labels=self.labels,
            effective_labels=round(labels, 1),
            at_most=math.ceil(upper_bound(errors, labels, bar) * 1e4) / 1e4,
            limit=self.limit,
        )


def decide(audit: Audit, stream: Stream, policy: Policy, *, judges_tried: int = 1) -> Decision:
    """`judges_tried` on the same labels raises the bar, since the best of many is partly lucky."""
    bar = BAR * max(judges_tried, 1)
    cut = passing_cut(audit, stream, policy, bar)
    miss, false_flag = bounds(audit, policy, cut or ACCEPT_ALL, bar)
    if cut is not None:
        return Decision(
            decision=standing(cut, stream, audit),
            cut=cut,
            review_saved=stream.saved(cut),
            miss=miss,
            false_flag=false_flag,
            bar=bar,
        )
    needed = _labels_needed(audit, stream, policy, bar)
    decision = "manual" if needed is None else "need_labels"
    return Decision(decision=decision, labels_needed=needed, miss=miss, false_flag=false_flag, bar=bar)


def standing(cut: float, stream: Stream, audit: Audit) -> Literal["replace", "assist"]:
    """What a certified cut amounts to on this stream of verdicts."""
    return "replace" if cut == ACCEPT_ALL and not much_ungraded(stream, audit) else "assist"


def as_covered(decision: Decision, share: float) -> Decision:
    """A certificate's decision, given the share of its grader's verdicts that it covers."""
    most = decision.decision == "replace" and 1 - share <= MOST_UNGRADED + 1e-9
    return decision.model_copy(update={"decision": "replace" if most else "assist", "review_saved": share})


def much_ungraded(stream: Stream, audit: Audit) -> bool:
    """Where failures are rare, a judge can refuse most of them and still grade nearly every item."""
    return stream.ungraded > MOST_UNGRADED * stream.total or audit.failures_ungraded() > MOST_UNGRADED


def passing_cut(audit: Audit, stream: Stream, policy: Policy, bar: float = BAR) -> float | None:
    """The most permissive confidence cut at which both error rates are shown to be within limits.

    Errors only grow as the cut loosens, so one error budget covers every cut.
    """
    if audit.awaiting_verdict or len(audit.graded(failed=True)) < FEWEST_FAILURES:
        return None
    at = _tallies(audit, policy)
    return next((cut for cut in cuts(stream) if _clear(at(cut), bar)), None)


def within_limits(audit: Audit, policy: Policy, cut: float, bar: float) -> bool:
    return _clear(_tallies(audit, policy)(cut), bar)


def cuts(stream: Stream) -> list[float]:
    """Cuts that keep 100, 95, … 50% of verdicts, from the confidences alone; the loosest first."""
    values, kept = stream.surest_first
    if not values:
        return []
    ends = [bisect_left(kept, share * kept[-1], key=lambda count: count * 100) for share in range(50, 100, 5)]
    grid = {values[end] for end in ends} - {values[-1]}
    return [cut for cut in sorted({ACCEPT_ALL, *grid}) if stream.saved(cut) >= LEAST_SAVING]


def bounds(audit: Audit, policy: Policy, cut: float, bar: float) -> tuple[Bound, Bound]:
    """The miss rate and false-flag rate that accepting verdicts at `cut` is shown to stay under."""
    miss, false_flag = _tallies(audit, policy)(cut)
    return miss.bound(bar), false_flag.bound(bar)


def _tallies(audit: Audit, policy: Policy) -> Callable[[float], list[_Tally]]:
    """For any cut, the failures' tally and the passes', each the worse of blind and with hindsight."""
    same = audit.with_hindsight == audit.blind
    samples = [audit.blind] if same else [audit.with_hindsight, audit.blind]
    classes = [[_tally(units, policy, failed) for units in samples] for failed in (True, False)]
    return lambda cut: [min((at(cut) for at in each), key=_Tally.log_evidence) for each in classes]


def _tally(units: Sequence[Unit], policy: Policy, failed: bool) -> Callable[[float], _Tally]:
    """The labels are gone through once, since only the errors differ from cut to cut."""
    own = [unit for unit in units if unit.failed == failed]
    wrong = [unit for unit in own if unit.wrong]
    always = Counter([cluster_of(unit.observation, policy.claim) for unit in own if not unit.against_only])

    def at(cut: float) -> _Tally:
        errors = [unit for unit in wrong if unit.accepted_error(cut)]
        clusters = always.copy()
        clusters.update(cluster_of(unit.observation, policy.claim) for unit in errors if unit.against_only)
        return _Tally(len(errors), list(clusters.values()), policy.miss if failed else policy.false_flag)

    return at


def _clear(tallies: Sequence[_Tally], bar: float) -> bool:
    return all(tally.log_evidence() >= math.log(bar) for tally in tallies)


def _labels_needed(audit: Audit, stream: Stream, policy: Policy, bar: float) -> int | None:
    """A rough forecast, taking further labels to come from cases not yet audited."""
    import numpy as np

    at = _tallies(audit, policy)
    failures, passes = (tally.labels for tally in at(ACCEPT_ALL))
    failure_rate = (failures + 1) / (failures + passes + 2)
    further = np.arange(1, HORIZON + 1)
    graded = len(audit.graded(failed=True))
    enough_failures = graded + further * failure_rate * (graded + 1) / (failures + 1) >= FEWEST_FAILURES
    certified = np.zeros(HORIZON, dtype=bool)
    for cut in cuts(stream):
        clear = enough_failures.copy()
        for tally, share in zip(at(cut), (failure_rate, 1 - failure_rate), strict=True):
            added = further * share
            errors = tally.errors + added * (tally.errors + tally.limit) / (tally.labels + 3)
            effect = design_effect(tally.clusters, added)
            clear &= log_evidence(errors / effect, (tally.labels + added) / effect, tally.limit) >= math.log(
                bar
            )
        certified |= clear
    if certified.any():
        return int(further[certified.argmax()])
    # With so few failures seen, it is too early to give up on the judge.
    return math.ceil((FEWEST_FAILURES - failures) / failure_rate) if failures < FEWEST_FAILURES else None
