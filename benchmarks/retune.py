"""Retunes a judge on some cases' labels, and scores the result on other cases.

    python -m benchmarks.retune [SET...] [--judge J] [--reflector J] [--part P]... [--draws N] [--shuffles N]

The first draw is that of retune_sets.py. Further draws and shuffled labels need new calls only if wording or
examples are tuned. Judges are named as in secondreader.toml, and their answers are kept in --db.
"""

from __future__ import annotations

import argparse
import random
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import count, islice
from pathlib import Path
from statistics import fmean
from typing import get_args

from secondreader.datasets.errors import SecondReaderError
from secondreader.judge.interface import Monitor, TextGenerator, model_of
from secondreader.rubrics.catalogue import built_in
from secondreader.service.workspace import open_workspace
from secondreader.store.versions import Part
from secondreader.tuning.evaluator import Evaluator
from secondreader.tuning.optimisers.acceptance import balanced_accuracy
from secondreader.tuning.optimisers.records import LabelledItem, Retuned, Task
from secondreader.tuning.optimisers.retune import planned_calls, retune
from secondreader.tuning.optimisers.splitting import shortfall

from .retune_sets import LABELS, SETS, divide

HEADER = "| Set | Scored on | Calls | Changed | Accepted | Before | Candidate | Active | Gain |"

Items = Sequence[LabelledItem]


@dataclass(frozen=True)
class Bench:
    evaluator: Evaluator
    task: Task  # with the labels of the first draw
    scored: Items

    def retune(self, labelled: Items) -> Retuned:
        evaluator = self.evaluator
        return retune(replace(self.task, labelled=labelled), evaluator.grade, evaluator.reflect, Monitor())

    def draw(self, number: int, labels: int) -> tuple[Items, Items]:
        """The labels, and the items to score on. Later draws divide the same items afresh, by case."""
        if not number and labels == LABELS:
            return self.task.labelled, self.scored
        dice, items = random.Random(number), [*self.task.labelled, *self.scored]
        sizes = Counter(each.group for each in items)
        waiting, chosen = dice.sample(sorted(sizes), len(sizes)), set[str]()
        while len(chosen) < 5 or sum(sizes[group] for group in chosen) < labels:
            chosen.add(waiting.pop())
        pool = [each for each in items if each.group in chosen]
        return dice.sample(pool, labels), [each for each in items if each.group not in chosen]

    def row(self, draws: int, labels: int) -> tuple[str, float]:
        """A draw with too few labels of a class gains nothing."""
        scores: list[tuple[int, bool, float, float]] = []
        changed: Counter[str] = Counter()
        for number in range(draws):
            labelled, others = self.draw(number, labels)
            found = None if shortfall(labelled) else self.retune(labelled)
            both = self.task.current, found.candidate if found else self.task.current
            before, after = (100 * balanced_accuracy(others, self.evaluator.grade(e, others)) for e in both)
            scores.append((len(others), bool(found and found.accepted), before, after))
            changed[", ".join(found.changed if found else ())] += 1
        size, accepted, before, after = map(fmean, zip(*scores, strict=True))
        active = fmean(after if accepted else before for _, accepted, before, after in scores)
        calls = 0 if self.task.embedded else labels + sum(planned_calls(self.task))
        cells = [
            f"{size:.0f}",
            str(calls),
            max(changed, key=changed.__getitem__),
            f"{accepted * draws:.0f} of {draws}",
        ]
        cells += [*(f"{each:.1f}" for each in (before, after, active)), f"{active - before:+.1f}"]
        return " | ".join(cells), active - before

    def accepted_on_shuffled_labels(self, runs: int, labels: int) -> int:
        def shuffled(number: int) -> Items:
            labelled, _ = self.draw(number, labels)
            answers = random.Random(f"labels {number}").sample([each.passed for each in labelled], labels)
            return [
                replace(each, passed=passed, notes=()) for each, passed in zip(labelled, answers, strict=True)
            ]

        enough = (each for each in map(shuffled, count()) if not shortfall(each))
        return sum(self.retune(each).accepted for each in islice(enough, runs))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("sets", nargs="*", metavar="SET", help=f"default: {' '.join(SETS)}")
    parser.add_argument("--judge", default="embedded")
    parser.add_argument("--reflector", help="by default, the judge")
    parser.add_argument("--part", action="append", choices=get_args(Part), help="by default, as `tune`")
    parser.add_argument("--labels", type=int, default=LABELS)
    parser.add_argument("--draws", type=int, default=1, help="of labels, for each set")
    parser.add_argument("--shuffles", type=int, default=0, help="retunes on shuffled labels, for each set")
    parser.add_argument("--dev", action="store_true", help="score on the cases that settings are chosen on")
    parser.add_argument("--db", type=Path, default=Path("retune-benchmark.duckdb"))
    options = parser.parse_args()
    if unknown := set(options.sets) - set(SETS):
        parser.error(f"no set is called {', '.join(sorted(unknown))}")
    names = [name for name in options.sets or SETS if SETS[name][1] or not options.dev]
    gains, accepted = [], 0
    print(HEADER, "|-" * 9 + "|", sep="\n")
    try:
        with open_workspace(options.db) as workspace:
            judge = workspace.judge(options.judge, Monitor())
            reflector = workspace.judge(options.reflector or options.judge, Monitor())
            embedded = not isinstance(judge, TextGenerator)
            parts = options.part or (["strictness"] if embedded else ["wording", "strictness"])
            with Evaluator(workspace, judge, reflector) as evaluator:
                for name in names:
                    division = divide(name)
                    current = built_in(division.rubric).definition
                    task = Task(
                        current,
                        division.labels,
                        parts,
                        judge.name,
                        embedded,
                        judge.concurrency,
                        model=model_of(judge),
                    )
                    bench = Bench(evaluator, task, division.dev if options.dev else division.report)
                    cells, gain = bench.row(options.draws, options.labels)
                    gains.append(gain)
                    print(f"| {name} | {cells} |", flush=True)
                    accepted += bench.accepted_on_shuffled_labels(options.shuffles, options.labels)
    except (SecondReaderError, OSError) as error:
        raise SystemExit(str(error)) from None
    print(f"\nThe mean gain is {fmean(gains):+.1f} points.")
    if options.shuffles:
        print(f"On shuffled labels, {accepted} of {options.shuffles * len(names)} retunes were accepted.")


if __name__ == "__main__":
    main()
