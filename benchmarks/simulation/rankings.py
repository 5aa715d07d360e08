"""Simulates `rank`: how often it names a best contestant, rightly and wrongly. For docs/ranking.md.

    python -m benchmarks.simulation.rankings [--runs N] [equal|biased|power|picks|intervals ...]

A reply's quality is its contestant's strength, plus how well that contestant suits the case, plus the luck of
the roll. The judge and the rater each see it with noise of their own. The product's own code chooses the
pairs, and the result is looked at after each of the judge's rounds and after every pick.
"""

from __future__ import annotations

import argparse
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import chain, combinations, groupby
from statistics import NormalDist, fmean

import numpy as np

from secondreader.calibration.ranking.bradley_terry import strengths
from secondreader.calibration.ranking.matchups import Basis, Matchup
from secondreader.calibration.ranking.tournament import Tournament

_NOISE = 0.6  # of the judge and of the rater, which makes them agree on about 3 pairs in 4
_SUITS = 0.5  # the spread of how well a contestant suits a case


@dataclass(frozen=True)
class World:
    wins: Sequence[float]  # each contestant's chance of being picked over one of strength 0
    cases: int
    rolls: int = 3
    suits: float = _SUITS
    luck: float = 1.0
    noise: float = _NOISE
    favourite: float = 0.0  # what the judge adds to the last contestant's quality
    position: float = 0.0  # and to the reply that it reads first

    @property
    def spread(self) -> float:
        """Of the difference that the rater sees between two replies."""
        return (2 * (self.suits**2 + self.luck**2 + self.noise**2)) ** 0.5

    @property
    def means(self) -> list[float]:
        return [NormalDist(0, self.spread).inv_cdf(each) for each in self.wins]

    def win_rate(self, one: int) -> float:
        others = [mean for at, mean in enumerate(self.means) if at != one]
        return fmean(NormalDist(0, self.spread).cdf(self.means[one] - mean) for mean in others)


class Trial:
    """One run of a world, with every answer drawn ahead."""

    def __init__(self, world: World, seed: int) -> None:
        random, count = np.random.default_rng(seed), len(world.wins)
        shape = (count, world.cases, world.rolls)
        quality = np.array(world.means)[:, None, None] + world.luck * random.normal(size=shape)
        quality += world.suits * random.normal(size=(count, world.cases, 1))
        by_judge, by_rater = (quality + world.noise * random.normal(size=shape) for _ in range(2))
        by_judge[-1] += world.favourite
        self.count, self.calls = count, 0
        self.matchups: dict[tuple[int, int], Matchup] = {}
        self._answers: dict[tuple[int, int], tuple[list[float], list[float]]] = {}
        for one, other in combinations(range(count), 2):
            cases = random.permutation(world.cases)
            judged, picked = ((seen[one] - seen[other])[cases].T.ravel() for seen in (by_judge, by_rater))
            both_orders = (np.sign(judged + world.position) + np.sign(judged - world.position)) / 2
            self._answers[one, other] = both_orders.tolist(), np.sign(picked).tolist()
            self.matchups[one, other] = Matchup((one, other), cases.tolist() * world.rolls)

    def tournament(self, basis: Basis) -> Tournament:
        return Tournament(list(self.matchups.values()), self.count, basis)

    def judge(self) -> Iterator[Tournament]:
        """The tournament after each round."""
        tournament = self.tournament("judge")
        while wanted := tournament.to_judge():
            self.calls += 2 * len(wanted)
            for sides, group in groupby(wanted, key=lambda each: each[0].sides):
                old, new = self.matchups[sides], {at: self._answers[sides][0][at] for _, at in group}
                self.matchups[sides] = replace(old, judged={**old.judged, **new})
            yield (tournament := self.tournament("judge"))

    def pick(self, picks: int, basis: Basis) -> Iterator[Tournament]:
        """The tournament after each pick."""
        tournament = self.tournament(basis)
        for _ in range(picks):
            if not (old := tournament.to_pick()):
                return
            new = {len(old.picked): self._answers[old.sides][1][len(old.picked)]}
            self.matchups[old.sides] = replace(old, picked={**old.picked, **new})
            yield (tournament := self.tournament(basis))


def ever_named(world: World, seed: int, picks: int) -> set[int]:
    """Every contestant that was called the best at any look, by the judge or with picks."""
    trial = Trial(world, seed)
    looks = chain(trial.judge(), trial.pick(picks, "corrected"))
    return {best for each in looks if (best := each.best) is not None}


def ahead(chance: float, contestants: int) -> list[float]:
    return [chance, *[0.5] * (contestants - 1)]


def _table(title: str, columns: Sequence[object], rows: dict[str, Callable[..., str]]) -> None:
    print(f"\n| {title} | {' | '.join(map(str, columns))} |\n{'|-' * (len(columns) + 1)}|")
    for name, cell in rows.items():
        print(f"| {name} | {' | '.join(map(cell, columns))} |", flush=True)


def equal(runs: int) -> None:
    def row(wins: Sequence[float], **how: float) -> Callable[[int], str]:
        def cell(cases: int) -> str:
            world = replace(World(wins, cases), **how)
            seeds = range(runs * (5 if wins.count(0.5) == 2 else 1))  # two equals are the hardest test
            return f"{fmean(bool(ever_named(world, seed, 60)) for seed in seeds):.1%}"

        return cell

    rows = {f"{count} equal": row([0.5] * count) for count in (2, 3, 4, 8)}
    rows["2 equal, and 2 far behind"] = row([0.5, 0.5, 0.1, 0.1])
    rows["2 equal, one roll a case"] = row([0.5] * 2, rolls=1)
    rows["2 equal, each case always won by the same one"] = row([0.5] * 2, luck=0.0, noise=0.0)
    _table("A best at any look, by cases", (3, 6, 12, 50), rows)


def biased(runs: int) -> None:
    def only_position(cases: int) -> str:
        world = World(ahead(0.9, 3), cases, position=1e9)
        return f"{fmean(bool(ever_named(world, seed, 0)) for seed in range(runs)):.1%}"

    def favourite(picks: int) -> Callable[[int], str]:
        def named(trial: Trial) -> bool:
            looks = [*trial.judge()]
            return any(each.best is not None for each in (trial.pick(picks, "corrected") if picks else looks))

        def cell(cases: int) -> str:
            world = World([0.5, 0.5], cases, favourite=2)
            return f"{fmean(named(Trial(world, seed)) for seed in range(runs * (5 if picks else 1))):.1%}"

        return cell

    rows = {
        "The judge only prefers a position": only_position,
        "It favours one of 2 equals: no picks": favourite(0),
        "The same, at any of 60 picks": favourite(60),
    }
    _table("A best, by cases", (3, 6, 12, 50), rows)


def power(runs: int) -> None:
    def row(chance: float, count: int) -> Callable[[int], str]:
        def cell(cases: int) -> str:
            trials = [Trial(World(ahead(chance, count), cases), seed) for seed in range(runs)]
            found = fmean([*each.judge()][-1].best == 0 for each in trials)
            return f"{found:.0%} ({fmean(each.calls for each in trials):.0f})"

        return cell

    rows = {f"{p:.0%} of pairs, among {n}": row(p, n) for n in (2, 4) for p in (0.7, 0.8, 0.9)}
    _table("The judge proves one that wins (calls), by cases", (6, 12, 25, 50), rows)


def picks(runs: int) -> None:
    def row(chance: float, count: int) -> Callable[[str], str]:
        def cell(who: str) -> str:
            world = World(ahead(chance, count), 25, favourite=2 * ("biased" in who))
            ends: list[Tournament] = []
            for seed in range(runs):
                trial = Trial(world, seed)
                looks = [] if who == "30 picks alone" else [*trial.judge()]
                if "30" in who:
                    looks = [*trial.pick(30, "corrected" if looks else "picks")]
                ends.append(looks[-1])
            leads, proved = fmean(each.leader == 0 for each in ends), fmean(each.best == 0 for each in ends)
            return f"{leads:.0%} / {proved:.0%}"

        return cell

    columns = ("30 picks alone", "Fair judge", "Fair and 30 picks", "A biased judge", "A biased one and 30")
    rows = {f"{p:.0%} of pairs, among {n}": row(p, n) for n in (2, 4) for p in (0.7, 0.8, 0.9)}
    _table("Leads / is proved best, on 25 cases", columns, rows)


def intervals(runs: int) -> None:
    def row(wins: Sequence[float], basis: Basis, favourite: float = 0) -> Callable[[int], str]:
        def cell(cases: int) -> str:
            world, held = World(wins, cases, favourite=favourite), []
            for seed in range(runs):
                trial = Trial(world, seed)
                list(trial.judge() if basis != "picks" else ())
                list(trial.pick(30, basis) if basis != "judge" else ())
                found = strengths(list(trial.matchups.values()), len(wins), basis)
                held += [s.interval[0] <= world.win_rate(at) <= s.interval[1] for at, s in enumerate(found)]
            return f"{fmean(held):.0%}"

        return cell

    rows: dict[str, Callable[[int], str]] = {}
    for wins in ([0.7, 0.5], [0.75, 0.6, 0.5, 0.3]):
        rows[f"{len(wins)}, the judge"] = row(wins, "judge")
        rows[f"{len(wins)}, 30 picks"] = row(wins, "picks")
        rows[f"{len(wins)}, a biased judge and 30 picks"] = row(wins, "corrected", 2)
    _table("Intervals that hold the true win rate, by cases", (3, 12, 50), rows)


def main() -> None:
    tables = {each.__name__: each for each in (equal, biased, power, picks, intervals)}
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("tables", nargs="*", default=list(tables))
    parser.add_argument("--runs", type=int, default=100)
    given = parser.parse_args()
    for name in given.tables:
        tables[name](given.runs)


if __name__ == "__main__":
    main()
