"""Grades labelled items with a judge, and prints how well it agrees with the labels.

    python -m benchmarks.judge_quality FILE... [--judge J] [--part dev|report|all] [--limit N]

An ungraded item counts as wrong, `not_applicable` counts as a pass, and raters' ties are left out.
"""

from __future__ import annotations

import argparse
import asyncio
import math
import time
from collections.abc import Sequence
from pathlib import Path

from sklearn.metrics import roc_auc_score

from secondreader.datasets.errors import SecondReaderError
from secondreader.datasets.records import Item, Verdict
from secondreader.judge.embedded.judge import EmbeddedJudge
from secondreader.judge.factory import make_judge
from secondreader.judge.interface import Judge, Monitor
from secondreader.rubrics.catalogue import built_in, built_in_names
from secondreader.rubrics.grader import Grader

from .labelled import passed, read
from .reader_cache import CachedReader, cached_reader
from .split import in_part, sample


def figures(labels: Sequence[bool], verdicts: Sequence[Verdict]) -> str:
    right = {True: ("pass", "not_applicable"), False: ("fail",)}
    pairs = list(zip(labels, verdicts, strict=True))
    hits = {side: [v.outcome in right[side] for label, v in pairs if label == side] for side in right}
    counts = (
        f"n {len(pairs)}, caught {sum(hits[False])} of {len(hits[False])}, "
        f"cleared {sum(hits[True])} of {len(hits[True])}, "
        f"ungraded {sum(v.outcome == 'ungraded' for v in verdicts)}, "
        f"not applicable {sum(v.outcome == 'not_applicable' for v in verdicts)}"
    )
    if not all(hits.values()):
        return counts
    balanced = sum(sum(side) / len(side) for side in hits.values()) / 2
    # Agresti and Caffo's adjustment. It treats items as independent, so rolls of one case make it too narrow.
    adjusted = [((sum(side) + 1) / (len(side) + 2), len(side) + 2) for side in hits.values()]
    margin = 1.96 * math.sqrt(sum(p * (1 - p) / n for p, n in adjusted)) / 2
    auroc = roc_auc_score(labels, [0.5 if v.p_pass is None else v.p_pass for v in verdicts])
    return f"balanced accuracy {balanced:.2f} ± {margin:.2f}, AUROC {auroc:.2f}, {counts}"


async def grade(items: Sequence[Item], grader: Grader) -> list[Verdict]:
    slots = asyncio.Semaphore(grader.judge.concurrency)

    async def one(item: Item) -> Verdict:
        async with slots:
            return await grader.grade(item)

    return await asyncio.gather(*map(one, items))


async def measure(options: argparse.Namespace, judge: Judge, reader: CachedReader | None) -> None:
    def clock() -> float:
        return time.perf_counter() + (reader.seconds_saved if reader else 0)

    for path in options.files:
        found = in_part(read(path), options.part)
        for rubric in options.rubric or built_in_names():
            items = sample([item for item in found if passed(item, rubric) is not None], options.limit)
            if items:
                started = clock()
                verdicts = await grade(items, Grader(built_in(rubric), judge))
                seconds = (clock() - started) / len(items)
                row = figures([bool(passed(item, rubric)) for item in items], verdicts)
                print(f"{path.stem} ({options.part}), {rubric}: {row}, {seconds:.1f} s an item", flush=True)
    await judge.aclose()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("files", nargs="+", type=Path)
    parser.add_argument("--judge", default="embedded")
    parser.add_argument("--size", choices=["large", "small"], default="large", help="of the embedded judge")
    parser.add_argument("--rubric", action="append", help="default: each that the file has labels for")
    parser.add_argument("--part", choices=["dev", "report", "all"], default="dev")
    parser.add_argument("--limit", type=int, help="a seeded sample of so many items for each file and rubric")
    parser.add_argument("--cache", type=Path, help="the folder that keeps measurements, and their times")
    options = parser.parse_args()
    try:
        if options.judge == "embedded":
            reader = cached_reader(options.size, options.cache)
            asyncio.run(measure(options, EmbeddedJudge(size=options.size, measure_with=reader), reader))
            reader.close()
        else:
            asyncio.run(measure(options, make_judge(options.judge, {}, monitor=Monitor()), None))
    except (SecondReaderError, OSError) as error:
        raise SystemExit(str(error)) from None


if __name__ == "__main__":
    main()
