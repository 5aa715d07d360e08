"""Joins a ranking's pairs to the verdicts and picks that they have."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from typing import Self

from ..calibration.ranking.matchups import Basis, Matchup
from ..calibration.ranking.tournament import Tournament
from ..store import picks, rankings
from ..store.rankings import PairVerdict, RankingJob
from ..store.store import Store
from .pairing import PairedRuns, RollPair, pairing_of

_SCORES = {"first": 1.0, "won": 1.0, "tie": 0.0, "second": -1.0, "lost": -1.0}


class JudgeScores:
    """What the judge has made of the pairs. It is kept between picks, which do not change it."""

    def __init__(self, pairing: PairedRuns, verdicts: Sequence[PairVerdict]) -> None:
        self._by_order: dict[tuple[str, str], PairVerdict] = {}
        for each in verdicts:
            if each.verdict or not self._by_order.get((each.first, each.second), each).verdict:
                self._by_order[each.first, each.second] = each
        self.scored = [(pair, score) for pair in pairing.to_read if (score := self.score(pair)) is not None]
        self.matchups = [self._matchup(sides, pairs) for sides, pairs in pairing.pairs.items()]

    def orders(self, pair: RollPair) -> tuple[PairVerdict | None, PairVerdict | None]:
        """The verdicts with `one` first, and with it second."""
        one, other = pair.contents
        return self._by_order.get((one, other)), self._by_order.get((other, one))

    def score(self, pair: RollPair) -> float | None:
        """The mean of both orders, so that a preference for a position cancels out."""
        ahead, behind = self.orders(pair)
        if ahead and ahead.verdict and behind and behind.verdict:
            return (_SCORES[ahead.verdict] - _SCORES[behind.verdict]) / 2
        return None

    def failure(self, pair: RollPair) -> PairVerdict | None:
        return next((each for each in self.orders(pair) if each and not each.verdict), None)

    def _matchup(self, sides: tuple[int, int], pairs: Sequence[RollPair]) -> Matchup:
        asked = [(at, pair) for at, pair in enumerate(pairs) if pair.foregone is None]
        judged = {at: score for at, pair in asked if (score := self.score(pair)) is not None}
        failed = {at for at, pair in asked if at not in judged and self.failure(pair)}
        judged |= _foregone(pairs, {*judged, *failed})
        return Matchup(sides, [pair.case for pair in pairs], judged, failed=failed)


@lru_cache(maxsize=2)
def _judge_scores(store: Store, pairing: PairedRuns, grader: str | None, _revision: object) -> JudgeScores:
    return JudgeScores(pairing, store.call(rankings.pair_verdicts, grader) if grader else [])


@dataclass(frozen=True)
class StoredPick:
    seq: int
    rater: str
    score: float  # for the pair's `one`


@dataclass(frozen=True)
class Scores:
    job: RankingJob
    pairing: PairedRuns
    judge: JudgeScores
    rater: str | None  # whose picks count; with None, anyone's
    all_picks: Sequence[tuple[tuple[str, str], StoredPick]]  # on these pairs, with their contents

    @classmethod
    def load(cls, store: Store, job: RankingJob, rater: str | None) -> Self:
        pairing = pairing_of(store, job.runs)
        judge = _judge_scores(store, pairing, job.grader, store.call(rankings.verdicts_revision))
        found = [
            (contents, StoredPick(seq, name, sign * _SCORES[outcome]))
            for seq, name, content, against, outcome in store.call(picks.on_question, job.question)
            for contents, sign in (((content, against), 1), ((against, content), -1))
            if contents in pairing.places
        ]
        return cls(job, pairing, judge, rater, found)

    def pick(self, pair: RollPair) -> StoredPick | None:
        return self._picks.get(pair.contents)

    def tournament(self, basis: Basis | None = None) -> Tournament:
        """By default, on the best basis that there is."""
        return Tournament(self.matchups, len(self.pairing.names), basis or self.basis)

    @property
    def basis(self) -> Basis:
        return self.basis_with_picks if self.picked else "judge"

    @property
    def basis_with_picks(self) -> Basis:
        return "corrected" if self.judge.scored else "picks"

    @cached_property
    def picked(self) -> list[tuple[RollPair, StoredPick]]:
        """Each pick once, oldest first."""
        places = ((self.pairing.places[contents][0], pick) for contents, pick in self._picks.items())
        return list(
            {pick.seq: (self.pairing.pairs[sides][at], pick) for (sides, at), pick in places}.values()
        )

    @cached_property
    def matchups(self) -> list[Matchup]:
        scores: dict[tuple[int, int], dict[int, float]] = defaultdict(dict)
        for contents, pick in self._picks.items():
            for sides, at in self.pairing.places[contents]:
                scores[sides][at] = pick.score
        for sides, pairs in self.pairing.pairs.items():
            scores[sides] |= _foregone(pairs, scores[sides])
        return [
            replace(each, picked=scores[each.sides]) if scores[each.sides] else each
            for each in self.judge.matchups
        ]

    @cached_property
    def _picks(self) -> Mapping[tuple[str, str], StoredPick]:
        return {contents: pick for contents, pick in self.all_picks if self.rater in (None, pick.rater)}


def _foregone(pairs: Sequence[RollPair], read: Collection[int]) -> dict[int, float]:
    """These count only as the order reaches them. Otherwise they would be overrepresented in the sample."""
    scores: dict[int, float] = {}
    for at, pair in enumerate(pairs):
        if pair.foregone is not None:
            scores[at] = pair.foregone
        elif at not in read:
            break
    return scores
