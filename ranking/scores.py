"""Joins a ranking's pairs to the verdicts and picks that they have."""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Self

from ..calibration.ranking.contest import Contest
from ..calibration.ranking.matchups import Basis, Matchup
from ..store import picks, rankings
from ..store.rankings import PairVerdict, RankingJob
from ..store.store import Store
from .pairing import Pairing, RollPair, pairing_of

_SCORES = {"first": 1.0, "won": 1.0, "tie": 0.0, "second": -1.0, "lost": -1.0}


@dataclass(frozen=True)
class StoredPick:
    seq: int
    score: float  # for the first content of its key


@dataclass(frozen=True)
class Scores:
    job: RankingJob
    pairing: Pairing
    verdicts: Mapping[tuple[str, str], PairVerdict]  # by the contents, in the order that the judge read them
    by_rater: Mapping[str, Mapping[tuple[str, str], StoredPick]]  # by the contents, in both orders
    rater: str | None  # whose picks count; with None, everyone's pairs are marked as picked

    @classmethod
    def load(cls, store: Store, job: RankingJob, rater: str | None) -> Self:
        verdicts: dict[tuple[str, str], PairVerdict] = {}
        for each in store.call(rankings.pair_verdicts, job.grader) if job.grader else ():
            if each.verdict or not verdicts.get((each.first, each.second), each).verdict:
                verdicts[each.first, each.second] = each
        by_rater: dict[str, dict[tuple[str, str], StoredPick]] = {}
        for seq, name, content, against, outcome in store.call(picks.on_question, job.question):
            own = by_rater.setdefault(name, {})
            own[content, against] = StoredPick(seq, _SCORES[outcome])
            own[against, content] = StoredPick(seq, -_SCORES[outcome])
        return cls(job, pairing_of(store, job.runs), verdicts, by_rater, rater)

    def orders(self, pair: RollPair) -> tuple[PairVerdict | None, PairVerdict | None]:
        """The judge's verdicts with `one` first, and with it second."""
        one, other = pair.one.content, pair.other.content
        return self.verdicts.get((one, other)), self.verdicts.get((other, one))

    def judged(self, pair: RollPair) -> float | None:
        """The mean of both orders, so that a preference for a position cancels out."""
        ahead, behind = self.orders(pair)
        if ahead and ahead.verdict and behind and behind.verdict:
            return (_SCORES[ahead.verdict] - _SCORES[behind.verdict]) / 2
        return None

    def failure(self, pair: RollPair) -> PairVerdict | None:
        return next((each for each in self.orders(pair) if each and not each.verdict), None)

    def pick(self, pair: RollPair) -> StoredPick | None:
        return self._picks.get((pair.one.content, pair.other.content))

    def raters(self) -> list[str]:
        """Everyone who has picked one of these pairs."""
        pairs = {(pair.one.content, pair.other.content) for pair in self.pairs}
        return [name for name, own in self.by_rater.items() if not pairs.isdisjoint(own)]

    def contest(self, basis: Basis | None = None) -> Contest:
        return Contest(self.matchups, len(self.pairing.names), basis or self.basis)

    @property
    def basis(self) -> Basis:
        if self.picks_made:
            return "corrected" if self.pairs_judged else "picks"
        return "judge"

    @cached_property
    def pairs(self) -> list[RollPair]:
        """Those that need reading, each once."""
        every = (pair for own in self.pairing.pairs.values() for pair in own if pair.foregone is None)
        return list({frozenset((pair.one.content, pair.other.content)): pair for pair in every}.values())

    @cached_property
    def picks_made(self) -> int:
        return sum(self.pick(pair) is not None for pair in self.pairs)

    @cached_property
    def pairs_judged(self) -> int:
        return sum(self.judged(pair) is not None for pair in self.pairs)

    @cached_property
    def matchups(self) -> list[Matchup]:
        return [self._matchup(sides, pairs) for sides, pairs in self.pairing.pairs.items()]

    @cached_property
    def _picks(self) -> Mapping[tuple[str, str], StoredPick]:
        if self.rater is None:
            return {key: pick for own in self.by_rater.values() for key, pick in own.items()}
        return self.by_rater.get(self.rater, {})

    def _matchup(self, sides: tuple[int, int], pairs: Sequence[RollPair]) -> Matchup:
        asked = [(at, pair) for at, pair in enumerate(pairs) if pair.foregone is None]
        judged = {at: score for at, pair in asked if (score := self.judged(pair)) is not None}
        failed = {at for at, pair in asked if at not in judged and self.failure(pair)}
        picked = {at: pick.score for at, pair in asked if (pick := self.pick(pair))}
        return Matchup(
            sides,
            [pair.case for pair in pairs],
            judged | _foregone(pairs, {*judged, *failed}) if self.job.grader else {},
            picked | _foregone(pairs, picked),
            failed,
        )


def _foregone(pairs: Sequence[RollPair], read: Collection[int]) -> dict[int, float]:
    """These count only as the order reaches them. Otherwise they would be overrepresented in the sample."""
    scores: dict[int, float] = {}
    for at, pair in enumerate(pairs):
        if pair.foregone is not None:
            scores[at] = pair.foregone
        elif at not in read:
            break
    return scores
