"""Measures how often a judge prefers the same text of a pair as a person did, for docs/ranking.md.

    python -m benchmarks.pair_judge --judge J

A pair is two versions of one paragraph in `lamp_quality`, of which a writer passed one and failed the other.
The judge gets the default question of `rank`, in both orders.
"""

from __future__ import annotations

import argparse
import asyncio
from collections import Counter, defaultdict
from contextlib import aclosing

from secondreader.calibration.wilson import wilson
from secondreader.datasets.records import Item
from secondreader.judge.factory import make_judge
from secondreader.judge.interface import VERDICT, Judge, Monitor, Reply
from secondreader.ranking.question import DEFAULT_QUESTION, request_for
from secondreader.service.defaults import DEFAULT_DB
from secondreader.service.settings import load_settings

from .labelled import passed, public
from .split import in_part, sample

_SCORES = {"first": 1, "tie": 0, "second": -1}


def lamp_pairs(most: int) -> list[tuple[Item, Item]]:
    """The version that passed comes first."""
    by_case: dict[str | None, dict[bool | None, list[Item]]] = defaultdict(lambda: defaultdict(list))
    for item in in_part(public("lamp_quality"), "report"):
        by_case[item.case][passed(item, "worth_reading")].append(item)
    better = [each[True][0] for each in by_case.values() if len(each[True]) == len(each[False]) == 1]
    return [(item, by_case[item.case][False][0]) for item in sample(better, most)]


async def scores(judge: Judge, pairs: list[tuple[Item, Item]]) -> list[int | None]:
    slots = asyncio.Semaphore(judge.concurrency)

    async def score(first: Item, second: Item) -> int | None:
        async with slots:
            reply = await judge.answer(request_for(DEFAULT_QUESTION, first, second))
        return _SCORES[reply.answers[VERDICT].choice] if isinstance(reply, Reply) else None

    async with aclosing(judge):
        return await asyncio.gather(*(score(*pair) for pair in pairs))


async def both_orders(judges: list[Judge], pairs: list[tuple[Item, Item]]) -> list[tuple[int | None, ...]]:
    """For each pair, the score with the better text first, and then second. Each judge gets half of each."""
    mixed = [pair[::-1] if number % 2 else pair for number, pair in enumerate(pairs)]
    rounds = await asyncio.gather(scores(judges[0], mixed), scores(judges[1], [pair[::-1] for pair in mixed]))
    return [both[::-1] if number % 2 else both for number, both in enumerate(zip(*rounds, strict=True))]


def share(name: str, hits: int, of: int) -> None:
    low, high = wilson(hits / of, of)
    print(f"{name}: {hits} of {of}, {hits / of:.0%} ({low:.0%} to {high:.0%})")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--judge", required=True)
    parser.add_argument("--swapped", help="another judge for the second order, if the first would remember")
    parser.add_argument("--pairs", type=int, default=100)
    given = parser.parse_args()
    pairs = lamp_pairs(given.pairs)
    known, names = load_settings(DEFAULT_DB).judges, (given.judge, given.swapped or given.judge)
    answers = asyncio.run(both_orders([make_judge(name, known, monitor=Monitor()) for name in names], pairs))
    graded = [(p, a, b) for p, (a, b) in zip(pairs, answers, strict=True) if a is not None and b is not None]
    sided = [(pair, a > b) for pair, a, b in graded if a != b]
    calls = Counter(score for _, a, b in graded for score in (a, b))
    print(f"{len(pairs)} pairs, {len(pairs) - len(graded)} ungraded, {len(graded) - len(sided)} level")
    share("Agrees with the writer, where it took a side", sum(right for _, right in sided), len(sided))
    share("Changed sides with the order", sum(a == b != 0 for _, a, b in graded), len(graded))
    share("Calls that chose the first", calls[1], calls[1] + calls[-1])
    longer = [(len(good.output) > len(bad.output), right) for (good, bad), right in sided]
    share("It chose the longer", sum(was == right for was, right in longer), len(longer))
    share("The writer chose the longer", sum(was for was, _ in longer), len(longer))


if __name__ == "__main__":
    main()
