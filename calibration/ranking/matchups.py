"""Two contestants' pairs, and the test of whether one of them wins more than it loses.

A matchup's pairs are in a random order that is fixed before any is read, and goes round the cases. The
e-value bets on each case's mean score, so a case counts once however many rolls it has. While cases are being
added it is a martingale, and while their means are being refined it is a reverse martingale. Ville's
inequality bounds both, so it may be read after any pair, whatever decided which matchup went next.
"""

from __future__ import annotations

import math
from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal

# Whose scores count: the judge's, the rater's, or the judge's corrected by the rater's.
Basis = Literal["judge", "picks", "corrected"]

BAR = 40.0  # the e-value that proves a win: 1 in 20, shared between the two sides
FEWEST_CASES = 6  # with fewer, winning every pair does not reach it; picks take one more

# What an e-value is divided by when it is read before a matchup's last pair. For picks that is always, and
# the 2 pays for the two martingales. The judge can afford more, which leaves most of the risk to the picks.
_PICKS_DISCOUNT = 2
_UNFINISHED_DISCOUNT = 10

# Each stake and its weight in the mixture. Large stakes weigh most, since suites have few cases.
_STAKES = {0.1: 0.04, 0.25: 0.08, 0.5: 0.18, 0.75: 0.15, 1.0: 0.55}


def e_value(case_means: Collection[float]) -> float:
    """Evidence against a mean of 0 or less: Σ weight · Π (1 + stake · x), for x from −1 to 1."""
    return sum(weight * math.prod(1 + stake * x for x in case_means) for stake, weight in _STAKES.items())


def sureness(evidence: float) -> float:
    """One minus the two-sided p-value, rounded down. It is 0.95 at `BAR`, and never more than 0.99."""
    return min(math.floor(100 - 200 / max(evidence, 2)), 99) / 100


@dataclass(frozen=True)
class Matchup:
    """Scores are keyed by the pair's place in the order. 1 is a win for `sides[0]`, and −1 a loss."""

    sides: tuple[int, int]
    cases: Sequence[int]  # of each pair
    judged: Mapping[int, float] = field(default_factory=dict)
    picked: Mapping[int, float] = field(default_factory=dict)
    failed: Collection[int] = ()  # the pairs that the judge was asked about, and could not grade

    def evidence(self, basis: Basis, winner: int) -> float:
        """That `winner` is the better of the two. Once there are picks, only they are evidence."""
        return (self._by_judge if basis == "judge" else self._by_rater)[self.sides.index(winner)]

    def other(self, side: int) -> int:
        return self.sides[self.sides[0] == side]

    @cached_property
    def judge_means(self) -> dict[int, float]:
        return self._by_case(self.judged)

    @cached_property
    def pick_means(self) -> dict[int, float]:
        return self._by_case(self.picked)

    @cached_property
    def judge_means_where_picked(self) -> dict[int, float]:
        return self._by_case({at: self.judged[at] for at in self.picked if at in self.judged})

    @cached_property
    def _by_judge(self) -> tuple[float, ...]:
        finished = len(self.judged) + len(self.failed) == len(self.cases)
        return self._for_each_side(self.judged, self.failed, 1 if finished else _UNFINISHED_DISCOUNT)

    @cached_property
    def _by_rater(self) -> tuple[float, ...]:
        return self._for_each_side(self.picked, (), _PICKS_DISCOUNT)

    def _for_each_side(
        self, scores: Mapping[int, float], failed: Collection[int], discount: float
    ) -> tuple[float, ...]:
        """An ungraded pair counts against each side in turn, so a proof holds however it would have gone."""
        lost = dict.fromkeys(failed, -1.0)
        signed = ({at: sign * score for at, score in scores.items()} for sign in (1, -1))
        return tuple(e_value(self._by_case(own | lost).values()) / discount for own in signed)

    def _by_case(self, scores: Mapping[int, float]) -> dict[int, float]:
        grouped: dict[int, list[float]] = defaultdict(list)
        for at, score in scores.items():
            grouped[self.cases[at]].append(score)
        return {case: sum(own) / len(own) for case, own in grouped.items()}
