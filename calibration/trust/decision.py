"""Decides whether a judge may replace review. docs/statistics.md gives the reasoning."""

from __future__ import annotations

import math
from bisect import bisect_left
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Literal

from pydantic import BaseModel

from ..records import ConfidenceHistogram, Policy
from .audit import Audit, LabelVerdictPair, cluster_of
from .e_values import BAR, design_effect, log_evidence, upper_bound

DecisionName = Literal["replace", "assist", "need_labels", "manual"]

FEWEST_FAILURES = 10
MOST_UNGRADED = 0.05  # the largest share of verdicts that `replace` may leave to a person
LEAST_SAVING = 0.5  # the share of reading that a cut must save
HORIZON = 1000  # further labels; a judge that needs more is not worth auditing
ACCEPT_ALL = 0.0  # the cut that accepts every verdict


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
class _ErrorCounts:
    errors: int
    clusters: Sequence[int]  # the number of labels in each
    limit: float

    @property
    def labels(self) -> int:
        return sum(self.clusters)

    def discounted(self) -> tuple[float, float]:
        """The errors and the labels, each divided by the design effect."""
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


def decide(
    audit: Audit, histogram: ConfidenceHistogram, policy: Policy, *, judges_tried: int = 1
) -> Decision:
    """`judges_tried` on the same labels raises the bar, since the best of many is partly lucky."""
    bar = BAR * max(judges_tried, 1)
    cut = passing_cut(audit, histogram, policy, bar)
    miss, false_flag = bounds(audit, policy, cut or ACCEPT_ALL, bar)
    if cut is not None:
        return Decision(
            decision=replace_or_assist(cut, histogram, audit),
            cut=cut,
            review_saved=histogram.saved(cut),
            miss=miss,
            false_flag=false_flag,
            bar=bar,
        )
    needed = _labels_needed(audit, histogram, policy, bar)
    decision = "manual" if needed is None else "need_labels"
    return Decision(decision=decision, labels_needed=needed, miss=miss, false_flag=false_flag, bar=bar)


def replace_or_assist(
    cut: float, histogram: ConfidenceHistogram, audit: Audit
) -> Literal["replace", "assist"]:
    """The decision that a certified cut earns."""
    return "replace" if cut == ACCEPT_ALL and not too_many_ungraded(histogram, audit) else "assist"


def with_covered_share(decision: Decision, share: float) -> Decision:
    """A certificate's decision, given the share of its grader's verdicts that it covers."""
    most = decision.decision == "replace" and 1 - share <= MOST_UNGRADED + 1e-9
    return decision.model_copy(update={"decision": "replace" if most else "assist", "review_saved": share})


def too_many_ungraded(histogram: ConfidenceHistogram, audit: Audit) -> bool:
    """Failures count apart: if they are rare, a judge can refuse most and still grade nearly everything."""
    return histogram.ungraded > MOST_UNGRADED * histogram.total or audit.failures_ungraded() > MOST_UNGRADED


def passing_cut(
    audit: Audit, histogram: ConfidenceHistogram, policy: Policy, bar: float = BAR
) -> float | None:
    """The loosest confidence cut at which both error rates are shown to be within their limits.

    Errors only grow as the cut loosens, so testing every cut needs no correction for multiple tests.
    """
    if audit.awaiting_verdict or len(audit.graded(failed=True)) < FEWEST_FAILURES:
        return None
    at = _counts_by_cut(audit, policy)
    return next((cut for cut in cuts(histogram) if _reach_bar(at(cut), bar)), None)


def within_limits(audit: Audit, policy: Policy, cut: float, bar: float) -> bool:
    return _reach_bar(_counts_by_cut(audit, policy)(cut), bar)


def cuts(histogram: ConfidenceHistogram) -> list[float]:
    """Cuts that keep 100, 95, … 50% of verdicts, from the confidences alone; the loosest first."""
    values, kept = histogram.cumulative
    if not values:
        return []
    ends = [bisect_left(kept, share * kept[-1], key=lambda count: count * 100) for share in range(50, 100, 5)]
    grid = {values[end] for end in ends} - {values[-1]}
    return [cut for cut in sorted({ACCEPT_ALL, *grid}) if histogram.saved(cut) >= LEAST_SAVING]


def bounds(audit: Audit, policy: Policy, cut: float, bar: float) -> tuple[Bound, Bound]:
    """Upper bounds on the miss rate and the false-flag rate, when verdicts are accepted at `cut`."""
    miss, false_flag = _counts_by_cut(audit, policy)(cut)
    return miss.bound(bar), false_flag.bound(bar)


def _counts_by_cut(audit: Audit, policy: Policy) -> Callable[[float], list[_ErrorCounts]]:
    """A function from a cut to the counts for failures and for passes.

    Each is taken from the blind labels or from those with hindsight, whichever is worse for the judge.
    """
    same = audit.with_hindsight == audit.blind
    samples = [audit.blind] if same else [audit.with_hindsight, audit.blind]
    classes = [[_class_counts_by_cut(pairs, policy, failed) for pairs in samples] for failed in (True, False)]
    return lambda cut: [min((at(cut) for at in each), key=_ErrorCounts.log_evidence) for each in classes]


def _class_counts_by_cut(
    pairs: Sequence[LabelVerdictPair], policy: Policy, failed: bool
) -> Callable[[float], _ErrorCounts]:
    """Counts the labels only once, since only the errors differ from cut to cut."""
    own = [pair for pair in pairs if pair.failed == failed]
    wrong = [pair for pair in own if pair.wrong]
    always = Counter([cluster_of(pair.observation, policy.claim) for pair in own if not pair.against_only])

    def at(cut: float) -> _ErrorCounts:
        errors = [pair for pair in wrong if pair.accepted_error(cut)]
        clusters = always.copy()
        clusters.update(cluster_of(pair.observation, policy.claim) for pair in errors if pair.against_only)
        return _ErrorCounts(
            len(errors), list(clusters.values()), policy.miss if failed else policy.false_flag
        )

    return at


def _reach_bar(both_classes: Sequence[_ErrorCounts], bar: float) -> bool:
    return all(counts.log_evidence() >= math.log(bar) for counts in both_classes)


def _labels_needed(audit: Audit, histogram: ConfidenceHistogram, policy: Policy, bar: float) -> int | None:
    """A rough forecast of how many more labels would certify the judge, if they come from new cases."""
    import numpy as np

    at = _counts_by_cut(audit, policy)
    failures, passes = (counts.labels for counts in at(ACCEPT_ALL))
    failure_rate = (failures + 1) / (failures + passes + 2)
    further = np.arange(1, HORIZON + 1)
    graded = len(audit.graded(failed=True))
    enough_failures = graded + further * failure_rate * (graded + 1) / (failures + 1) >= FEWEST_FAILURES
    certified = np.zeros(HORIZON, dtype=bool)
    for cut in cuts(histogram):
        clear = enough_failures.copy()
        for counts, share in zip(at(cut), (failure_rate, 1 - failure_rate), strict=True):
            added = further * share
            errors = counts.errors + added * (counts.errors + counts.limit) / (counts.labels + 3)
            effect = design_effect(counts.clusters, added)
            clear &= log_evidence(
                errors / effect, (counts.labels + added) / effect, counts.limit
            ) >= math.log(bar)
        certified |= clear
    if certified.any():
        return int(further[certified.argmax()])
    # With so few failures seen, it is too early to give up on the judge.
    return math.ceil((FEWEST_FAILURES - failures) / failure_rate) if failures < FEWEST_FAILURES else None
