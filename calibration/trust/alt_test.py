"""The Alternative Annotator Test (Calderon, Reichart and Dror, 2025).

It is only reported, and certifies nothing: where failures are rare, a judge that passes everything wins it.
"""

from __future__ import annotations

import math
from collections import Counter, defaultdict
from collections.abc import Hashable, Mapping, Sequence
from statistics import fmean, stdev

from pydantic import BaseModel, Field

EPSILON = 0.1  # the strictest allowance that the authors suggest
FEWEST_ITEMS = 30
_LEVEL = 0.05


class Contest(BaseModel):
    rater: str
    items: int
    advantage: float = Field(description="The share of items on which the judge did at least as well.")
    p: float
    won: bool


class AltTest(BaseModel):
    epsilon: float
    winning_rate: float | None = Field(description="The share of raters whom the judge could stand in for.")
    advantage: float | None
    contests: list[Contest]
    skipped: int = Field(description="Raters with too few items that another rater labelled too.")
    undefined: str | None = None


def alt_test(
    raters: Mapping[str, Mapping[str, Hashable]], judge: Mapping[str, Hashable], *, epsilon: float = EPSILON
) -> AltTest:
    """Leaves out each rater in turn, and scores them and the judge by accuracy against the others.

    An item counts +1 if the rater wins and −1 if the judge does. The judge beats a rater if a t-test
    shows the mean to be under `epsilon`, with the Benjamini-Yekutieli correction at 5%.
    """
    votes: dict[str, Counter[Hashable]] = defaultdict(Counter)
    for answers in raters.values():
        for item, answer in answers.items():
            votes[item][answer] += 1
    margins: dict[str, list[int]] = {}
    for rater, answers in raters.items():
        scores = [
            _margin(votes[item] - Counter([answer]), answer, judge[item])
            for item, answer in answers.items()
            if item in judge and votes[item].total() > 1
        ]
        if len(scores) >= FEWEST_ITEMS:
            margins[rater] = scores
    ps = [_p_below(scores, epsilon) for scores in margins.values()]
    threshold = _rejection_threshold(ps)
    contests = [
        Contest(
            rater=rater,
            items=len(scores),
            advantage=fmean(score <= 0 for score in scores),
            p=p,
            won=p <= threshold,
        )
        for (rater, scores), p in zip(margins.items(), ps, strict=True)
    ]
    too_few = f"No rater has {FEWEST_ITEMS} graded items that another rater labelled too"
    return AltTest(
        epsilon=epsilon,
        winning_rate=fmean(each.won for each in contests) if contests else None,
        advantage=fmean(each.advantage for each in contests) if contests else None,
        contests=contests,
        skipped=len(raters) - len(contests),
        undefined=None if contests else too_few,
    )


def _margin(others: Counter[Hashable], rater: Hashable, judge: Hashable) -> int:
    """+1 if more of the other raters agree with the rater than with the judge, −1 if fewer, else 0."""
    return (others[rater] > others[judge]) - (others[rater] < others[judge])


def _p_below(scores: Sequence[int], epsilon: float) -> float:
    """The one-sided t-test's p-value for the mean score being under `epsilon`."""
    from scipy.special import stdtr

    mean, spread = fmean(scores), stdev(scores)
    if not spread:
        return float(mean >= epsilon)
    return float(stdtr(len(scores) - 1, (mean - epsilon) / spread * math.sqrt(len(scores))))


def _rejection_threshold(ps: Sequence[float]) -> float:
    """The largest p that Benjamini-Yekutieli rejects, or −1."""
    scale = len(ps) * sum(1 / rank for rank in range(1, len(ps) + 1))
    return max((p for rank, p in enumerate(sorted(ps), 1) if p <= _LEVEL * rank / scale), default=-1.0)
