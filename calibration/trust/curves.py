"""The three curves of a judge's report. Each has a `reading`, a sentence on it. None decides anything."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from statistics import fmean
from typing import Literal

import numpy as np
from pydantic import BaseModel, Field

from ..records import ConfidenceHistogram, Policy
from ..words import count, percent
from .audit import Audit, LabelVerdictPair
from .decision import ACCEPT_ALL, FEWEST_FAILURES, bounds
from .shares import Share, share

_STEPS = 48
_BINS = 10
_FEWEST_FOR_ALL_BINS = 150  # items; with fewer, half as many bins are used
FEWEST_IN_BIN = 5


class BoundStep(BaseModel):
    labels: int
    miss: float
    false_flag: float


class BoundHistory(BaseModel):
    """The bounds that the audit showed as it grew."""

    steps: list[BoundStep]
    cut: float
    miss_limit: float
    false_flag_limit: float
    reading: str


class CutOption(BaseModel):
    cut: float
    saved: float
    missed: Share = Field(description="Failures that the judge passed with at least this confidence.")
    false_flags: Share | None


class Tradeoff(BaseModel):
    """What each confidence cut would save and cost."""

    choices: list[CutOption] = Field(description="From the strictest cut to accepting everything.")
    labels: Literal["audit", "all"]
    reading: str


class Bin(BaseModel):
    said: float = Field(description="The mean chance of failure that the judge gave these items.")
    failed: Share = Field(description="How many of them the raters failed.")


class Reliability(BaseModel):
    bins: list[Bin]
    left_out: int = Field(description="Items in bins too thin to draw.")
    reading: str


def progress(audit: Audit, policy: Policy, cut: float, bar: float) -> BoundHistory:
    """The bounds on both error rates after the first n audit labels, in the order that they were given."""
    total = len(audit.blind)
    steps: list[BoundStep] = []
    for n in sorted({round(at) for at in np.linspace(0, total, _STEPS + 1)}) if total else ():
        last = audit.blind[n - 1].seq if n else -1
        known = [pair for pair in audit.with_hindsight if pair.seq <= last or n == total]
        miss, flag = bounds(replace(audit, blind=audit.blind[:n], with_hindsight=known), policy, cut, bar)
        steps.append(BoundStep(labels=n, miss=miss.at_most, false_flag=flag.at_most))
    return BoundHistory(
        steps=steps,
        cut=cut,
        miss_limit=policy.miss,
        false_flag_limit=policy.false_flag,
        reading=_describe_progress(steps, policy),
    )


def tradeoff(
    audit: Audit,
    labelled: Sequence[LabelVerdictPair],
    histogram: ConfidenceHistogram,
    cut: float | None = None,
) -> Tradeoff:
    """The reading saved and the errors let through, at each confidence cut.

    It uses the audit once that holds enough failures, since labels from other queues are not a random sample.
    Until then it uses `labelled`, which is every labelled item. `cut` is the certificate's.
    """
    audited = [pair for pair in audit.blind if not pair.against_only]
    use_audit = sum(pair.failed for pair in audited) >= FEWEST_FAILURES
    failures, passes = (
        [pair for pair in (audited if use_audit else labelled) if pair.failed == f] for f in (True, False)
    )

    def errors(among: Sequence[LabelVerdictPair], at: float) -> Share:
        return share(sum(pair.accepted_error(at) for pair in among), among)

    choices = [
        CutOption(
            cut=at,
            saved=histogram.saved(at),
            missed=errors(failures, at),
            false_flags=errors(passes, at) if passes else None,
        )
        for at in (_cuts(histogram, cut) if failures else ())
    ]
    return Tradeoff(
        choices=choices, labels="audit" if use_audit else "all", reading=_describe_tradeoff(choices, cut)
    )


def reliability(labelled: Sequence[LabelVerdictPair]) -> Reliability:
    """The judge's predicted chance of failure against the raters' answers, in bins of equal width."""
    predicted = [
        (1 - pair.verdict.p_pass, pair)
        for pair in labelled
        if pair.verdict.p_pass is not None and pair.verdict.outcome in ("pass", "fail")
    ]
    width = _BINS if len(predicted) >= _FEWEST_FOR_ALL_BINS else _BINS // 2
    grouped: dict[int, list[tuple[float, LabelVerdictPair]]] = defaultdict(list)
    for chance, pair in predicted:
        grouped[min(int(round(chance * width, 6)), width - 1)].append((chance, pair))
    bins = [
        Bin(
            said=fmean(chance for chance, _ in group),
            failed=share(sum(pair.failed for _, pair in group), [pair for _, pair in group]),
        )
        for _, group in sorted(grouped.items())
        if len(group) >= FEWEST_IN_BIN
    ]
    if not labelled:
        reading = "No item has both a label and a grade yet."
    elif not predicted:
        reading = "This judge does not say how sure it is, so there is nothing to plot."
    elif not bins:
        reading = (
            f"With {count(len(predicted), 'labelled item')}, it is too early to check the judge's confidence."
        )
    else:
        reading = _describe_reliability([pair for _, pair in predicted])
    return Reliability(
        bins=bins, left_out=len(predicted) - sum(each.failed.of for each in bins), reading=reading
    )


def _cuts(histogram: ConfidenceHistogram, certified: float | None) -> list[float]:
    """The cuts that keep 5, 10, … 100% of verdicts, never splitting equal confidences."""
    values, kept = histogram.cumulative
    if not values:
        return []
    ends = np.searchsorted(np.array(kept) * 100, np.arange(5, 100, 5) * kept[-1])
    grid = {values[end] for end in ends} - {values[-1]}
    return sorted({*grid, ACCEPT_ALL, certified or ACCEPT_ALL}, reverse=True)


def _describe_progress(steps: Sequence[BoundStep], policy: Policy) -> str:
    if not steps:
        return "No label counts toward a certificate yet. The audit queue gives labels that do."
    last = steps[-1]
    after = f"After {count(last.labels, 'audit label')}"
    match last.miss <= policy.miss, last.false_flag <= policy.false_flag:
        case True, True:
            return f"{after}, both error rates are shown to be within their limits."
        case True, False:
            return f"{after}, misses are shown to be within their limit, but false flags are not."
        case False, True:
            return f"{after}, false flags are shown to be within their limit, but misses are not."
        case _:
            return f"{after}, neither error rate is shown to be within its limit."


def _describe_tradeoff(choices: Sequence[CutOption], cut: float | None) -> str:
    if not choices:
        return "Until a graded item is labelled as a failure, nothing shows what trusting the judge costs."

    def cost(choice: CutOption) -> str:
        return f"{choice.missed.count:,} of {count(choice.missed.of, 'failure')} through"

    everything = f"Accepting every verdict lets {cost(choices[-1])}"
    if len(choices) == 1:
        return (
            f"{everything}, and the judge is never surer of some than of others, so there is no middle way."
        )
    if cut == ACCEPT_ALL:
        return f"{everything} and saves {percent(choices[-1].saved)} of the reading."
    half = min(choices[:-1], key=lambda choice: abs(choice.saved - 0.5))
    some = next((choice for choice in choices if choice.cut == cut), half)
    return (
        f"{everything}; accepting only the surest {percent(some.saved)} lets {some.missed.count:,} through."
    )


def _describe_reliability(pairs: Sequence[LabelVerdictPair]) -> str:
    sure = fmean(pair.verdict.confidence for pair in pairs)
    right = share(sum(not pair.wrong for pair in pairs), pairs)
    low, high = right.interval
    if sure > high:
        finding = "it is surer than it should be"
    elif sure < low:
        finding = "it is right more often than it claims"
    else:
        finding = "these labels cannot tell the two apart" if high - low > 0.2 else "about what it claims"
    return f"On average the judge was {percent(sure)} sure and {percent(right.value)} right: {finding}."
