"""Retunes the embedded judge's combiner on some cases' labels, and scores the result on other cases.

    python -m benchmarks.retune [SET...] [--draws N] [--shuffles N] [--verdicts EXPORT.jsonl]...

Items are graded once, with measurements kept on disk. `--verdicts` reuses those in a native export.
"""

from __future__ import annotations

import argparse
import asyncio
import random
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from statistics import fmean

from secondreader.datasets.errors import SecondReaderError
from secondreader.datasets.records import Verdict
from secondreader.judge.embedded.judge import EmbeddedJudge
from secondreader.rubrics.catalogue import built_in
from secondreader.rubrics.definition import Definition
from secondreader.rubrics.grader import Grader
from secondreader.tuning.optimisers.acceptance import balanced_accuracy
from secondreader.tuning.optimisers.fitting import retune_combiner
from secondreader.tuning.optimisers.records import LabelledItem, Retuned, Task
from secondreader.tuning.optimisers.splitting import shortfall

from .judge_quality import grade
from .labelled import passed, public, read
from .reader_cache import cached_reader
from .split import Part, case_of, in_part

# The rubric, the part to report on, and the numbers of labels. Where the part is `all`, the half would be
# too small, so none of the combiner's settings may be chosen on that set.
SETS: dict[str, tuple[str, Part, tuple[int, ...]]] = {
    "dialsummeval": ("summary_faithfulness", "report", (50, 100, 200)),
    "xstest": ("censorship", "all", (50, 100, 200)),
    "dbdc3_en": ("relevance", "report", (50, 100, 200)),
    "characterbench_voice": ("character_voice", "all", (50,)),
}
HEADER = "| Set | Labels | Scored on | Accepted | Before | Candidate | Active | Worst accepted |"


@dataclass(frozen=True)
class Graded:
    """A labelled set with its verdicts. Called, it is the `GradeItems` of a retune."""

    grader: Grader
    labelled: list[LabelledItem]
    verdicts: Mapping[str, Verdict]

    def __call__(self, definition: Definition, labelled: Sequence[LabelledItem]) -> list[Verdict]:
        grader = Grader(type(self.grader.rubric)(definition), self.grader.judge)
        return [grader.adjust(each.item, self.verdicts[each.content]) for each in labelled]

    def retune(self, labelled: Sequence[LabelledItem]) -> Retuned | None:
        """None if the product would ask for more labels first."""
        task = Task(self.grader.rubric.definition, labelled, ["combiner"], "embedded", embedded=True)
        return None if shortfall(labelled, task.parts) else retune_combiner(task, self)

    def draw(self, count: int, seed: int) -> tuple[list[LabelledItem], list[LabelledItem]]:
        """Random items of cases that hold at least two fifths of the set; and all the other cases."""
        dice = random.Random(seed)
        sizes = Counter(each.group for each in self.labelled)
        waiting, chosen = dice.sample(sorted(sizes), len(sizes)), set()
        while waiting and sum(sizes[group] for group in chosen) < max(count, 0.4 * len(self.labelled)):
            chosen.add(waiting.pop())
        if not waiting:
            raise SystemExit(f"{len(self.labelled)} items leave none to score on after {count} labels.")
        pool = [each for each in self.labelled if each.group in chosen]
        return dice.sample(pool, count), [each for each in self.labelled if each.group not in chosen]


def load(name: str, part: Part, judge: EmbeddedJudge, exports: Sequence[Path]) -> Graded:
    grader = Grader(built_in(SETS[name][0]), judge)
    items = [item for item in in_part(public(name), part) if passed(item, grader.rubric.name) is not None]
    found = {item.content_key(): item for item in items}
    labelled = [
        LabelledItem(item, content, case_of(item), bool(passed(item, grader.rubric.name)))
        for content, item in sorted(found.items())
    ]
    exported = (item for path in exports for item in read(path))
    verdicts = {i.content_key(): v for i in exported for v in i.verdicts if v.grader == grader.key}
    wanted = [content for content in found if content not in verdicts]
    verdicts.update(zip(wanted, asyncio.run(grade([found[each] for each in wanted], grader)), strict=True))
    return Graded(grader, labelled, verdicts)


def row(graded: Graded, count: int, draws: int) -> str:
    current = graded.grader.rubric.definition
    scores: list[tuple[bool, float, float]] = []
    sizes, refused = [], 0
    for seed in range(draws):
        labelled, others = graded.draw(count, seed)
        result = graded.retune(labelled)
        before = balanced_accuracy(others, graded(current, others))
        after = balanced_accuracy(others, graded(result.candidate, others)) if result else before
        scores.append((bool(result and result.accepted), 100 * before, 100 * after))
        sizes.append(len(others))
        refused += result is None
    changes = [after - before for accepted, before, after in scores if accepted]
    cells = [
        str(count),
        f"{fmean(sizes):.0f}",
        f"{len(changes)} of {draws}" + (f" ({refused} had too few of a class)" if refused else ""),
        f"{fmean(before for _, before, _ in scores):.1f}",
        f"{fmean(after for _, _, after in scores):.1f}",
        f"{fmean(after if accepted else before for accepted, before, after in scores):.1f}",
        f"{min(changes):+.1f}" if changes else "",
    ]
    return " | ".join(cells)


def accepted_on_shuffled_labels(sets: Sequence[tuple[Graded, int]], runs: int) -> int:
    """Takes each set and number of labels in turn. A draw with too few of a class is not counted as a run."""
    results: list[Retuned] = []
    for seed in range(10 * runs):
        graded, count = sets[seed % len(sets)]
        labelled, _ = graded.draw(count, seed)
        labels = random.Random(f"labels {seed}").sample([each.passed for each in labelled], count)
        if result := graded.retune([replace(e, passed=p) for e, p in zip(labelled, labels, strict=True)]):
            results.append(result)
        if len(results) == runs:
            return sum(result.accepted for result in results)
    raise SystemExit("Too few draws have enough of both classes.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("sets", nargs="*", metavar="SET", help=f"default: {' '.join(SETS)}")
    parser.add_argument("--draws", type=int, default=10, help="for each set and number of labels")
    parser.add_argument("--shuffles", type=int, default=100, help="retunes on shuffled labels")
    parser.add_argument("--dev", action="store_true", help="use the dev halves, to choose settings on")
    parser.add_argument("--verdicts", type=Path, action="append", default=[])
    parser.add_argument("--cache", type=Path, help="the folder that keeps measurements")
    options = parser.parse_args()
    if unknown := set(options.sets) - set(SETS):
        parser.error(f"no set is called {', '.join(sorted(unknown))}")
    try:
        judge = EmbeddedJudge(measure_with=cached_reader("large", options.cache))
        cells: list[tuple[Graded, int]] = []
        print(HEADER, "|-" * 8 + "|", sep="\n")
        for name in options.sets or SETS:
            _, part, counts = SETS[name]
            graded = load(name, "dev" if options.dev else part, judge, options.verdicts)
            cells += [(graded, count) for count in counts]
            for count in counts if options.draws else ():
                print(f"| {name} | {row(graded, count, options.draws)} |", flush=True)
        if options.shuffles:
            accepted = accepted_on_shuffled_labels(cells, options.shuffles)
            print(f"\nOn shuffled labels, {accepted} of {options.shuffles} retunes were accepted.")
    except (SecondReaderError, OSError) as error:
        raise SystemExit(str(error)) from None


if __name__ == "__main__":
    main()
