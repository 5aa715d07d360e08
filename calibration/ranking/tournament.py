"""Who leads, how surely, and which pairs to read next."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import cached_property

from .bradley_terry import log_odds
from .matchups import BAR, Basis, Matchup, sureness

_JUDGE_STOPS_AT = 5 * BAR  # calls are cheap beside a person's time, so it goes on to 99%
_FIRST_ROUND = 8  # pairs of a matchup; each later round adds half as many again as it has


@dataclass(frozen=True)
class Tournament:
    matchups: Sequence[Matchup]
    contestants: int
    basis: Basis

    @cached_property
    def order(self) -> list[int]:
        """By strength. One that is proved to beat all the others comes first, whatever its strength."""
        fitted = log_odds(self.matchups, self.contestants, self.basis)
        return sorted(range(self.contestants), key=lambda each: (each != self.best, -fitted[each]))

    @property
    def leader(self) -> int:
        return self.order[0]

    @cached_property
    def best(self) -> int | None:
        """The contestant that is proved to beat every other one, head to head."""
        return next((each for each in range(self.contestants) if not self.unbeaten_by(each)), None)

    @property
    def sure(self) -> float:
        """How sure it is that the leader is the best, which is as sure as its weakest win."""
        return sureness(min(self.evidence(self.leader, rival) for rival in self.order[1:]))

    def evidence(self, winner: int, loser: int) -> float:
        matchup = self._between.get((winner, loser))
        return matchup.evidence(self.basis, winner) if matchup else 1.0

    def unbeaten_by(self, winner: int) -> list[int]:
        rivals = (each for each in range(self.contestants) if each != winner)
        return [rival for rival in rivals if self.evidence(winner, rival) < BAR]

    def to_judge(self, tried: Collection[tuple[tuple[int, int], int]] = ()) -> list[tuple[Matchup, int]]:
        """The judge's next round: more pairs wherever the order is open, and all that failed or were picked.

        The pairs in `tried`, each as a matchup's sides and a place, are not asked for again.
        """
        in_play = {*self._at_the_top(), *self._neighbours()}
        wanted: list[tuple[Matchup, int]] = []
        for each in self.matchups:
            places = {*each.failed, *each.picked} - set(each.judged)
            if each.sides in in_play and not self._settled(each, _JUDGE_STOPS_AT):
                fresh = [at for at in range(len(each.cases)) if not (at in each.judged or at in each.failed)]
                places.update(fresh[: max(_FIRST_ROUND, len(each.judged) // 2)])
            wanted += [(each, at) for at in sorted(places) if (each.sides, at) not in tried]
        return wanted

    def to_pick(self) -> Matchup | None:
        """The matchup of the rater's next pair. The leader's unsettled ones take turns, and then the rest."""
        left = [each for each in self.matchups if len(each.picked) < len(each.cases)]
        top = self._at_the_top() if len(left) > 1 else ()
        return min(
            left,
            key=lambda each: (self._settled(each, BAR), each.sides not in top, len(each.picked)),
            default=None,
        )

    def _settled(self, matchup: Matchup, bar: float) -> bool:
        return any(matchup.evidence(self.basis, side) >= bar for side in matchup.sides)

    def _at_the_top(self) -> set[tuple[int, int]]:
        """The matchups of the leader, and of any contestant that has beaten it."""
        top = {self.leader, *(each for each in self.order[1:] if self.evidence(each, self.leader) >= BAR)}
        return {each.sides for each in self.matchups if top.intersection(each.sides)}

    def _neighbours(self) -> set[tuple[int, int]]:
        """For each contestant, its matchups with the nearest above and below that share a case with it."""
        found: set[tuple[int, int]] = set()
        for at, one in enumerate(self.order):
            for others in (reversed(self.order[:at]), self.order[at + 1 :]):
                if nearest := next(filter(None, (self._between.get((one, each)) for each in others)), None):
                    found.add(nearest.sides)
        return found

    @cached_property
    def _between(self) -> dict[tuple[int, int], Matchup]:
        return {(side, each.other(side)): each for each in self.matchups for side in each.sides}
