"""Grades labelled items with a judge, and prints how well it agrees with the labels.

    python -m benchmarks.judge_quality FILE_OR_FOLDER... [--judge J] [--part dev|report|all] [--limit N]

Beside the judge stand the judges whose verdicts the file holds, and one that knows only the output's length,
on the same items. An ungraded item counts as wrong, `not_applicable` counts as a pass, and raters' ties are
left out. Intervals are 95%, by case. Saved is the most reading that `assist` could save. Sure is how many
were right, of the verdicts that would end a chain by default. Seconds are processor time for the embedded
judge, and time on the clock for others. GB is this process's peak so far, which leaves out any model whose
measurements were all on disk. For a file with no labels, it prints how many items each rubric flags.
"""

from __future__ import annotations

import argparse
import asyncio
import time
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from secondreader.datasets.errors import SecondReaderError
from secondreader.datasets.records import Item, Verdict
from secondreader.judge.embedded.judge import EmbeddedJudge
from secondreader.judge.factory import make_judge
from secondreader.judge.interface import Judge, Monitor
from secondreader.rubrics.catalogue import built_in, built_in_names
from secondreader.rubrics.grader import Grader
from secondreader.service.defaults import DEFAULT_DB
from secondreader.service.settings import load_settings

from .figures import COLUMNS, Graded, by_length, markdown, peak_memory, row
from .labelled import passed, read
from .reader_cache import CachedReader, cached_reader
from .split import case_of, in_part, sample


async def grade(items: Sequence[Item], grader: Grader) -> list[Verdict]:
    slots = asyncio.Semaphore(grader.judge.concurrency)

    async def one(item: Item) -> Verdict:
        async with slots:
            return await grader.grade(item)

    return await asyncio.gather(*map(one, items))


def beside_labels(items: Sequence[Item], rubric: str, verdicts: Sequence[Verdict | None]) -> list[Graded]:
    return [
        Graded(
            case_of(item), bool(passed(item, rubric)), *((v.outcome, v.p_pass) if v else ("ungraded", None))
        )
        for item, v in zip(items, verdicts, strict=True)
    ]


def rivals(items: Sequence[Item], rubric: str) -> dict[str, list[Graded]]:
    stored = [{v.judge: v for v in item.verdicts if v.rubric == rubric} for item in items]
    found = {
        judge: beside_labels(items, rubric, [each.get(judge) for each in stored])
        for judge in sorted({judge for each in stored for judge in each})
    }
    lengths = [(case_of(item), bool(passed(item, rubric)), len(item.output)) for item in items]
    return {**found, "length only": by_length(lengths)}


async def measure(options: argparse.Namespace, judge: Judge, reader: CachedReader | None) -> None:
    def clock() -> float:
        return time.process_time() + reader.seconds_saved if reader else time.perf_counter()

    header = ["Set", "Rubric", "Judge", *COLUMNS, "s an item", "GB"]
    print(markdown(*header), "|-" * len(header) + "|", sep="\n")
    flags: list[str] = []
    for path in files_in(options.paths):
        found = in_part(read(path), options.part)
        labelled = any(item.labels for item in found)
        for rubric in options.rubric or built_in_names():
            grader = Grader(built_in(rubric), judge)
            wanted = [item for item in found if not labelled or passed(item, rubric) is not None]
            items = sample(wanted, options.limit)
            if not items or not (labelled or options.rubric):
                continue
            started = clock()
            verdicts = await grade(items, grader)
            seconds = f"{(clock() - started) / len(items):.1f}"
            if not labelled:
                outcomes = sorted(Counter(verdict.outcome for verdict in verdicts).items())
                tally = ", ".join(f"{count} {outcome}" for outcome, count in outcomes)
                flags.append(f"{path.stem}, {rubric}, no labels: {tally}; {seconds} s an item")
                continue
            own = row(beside_labels(items, rubric, verdicts))
            print(markdown(path.stem, rubric, options.judge, *own, seconds, peak_memory()))
            for name, graded in rivals(items, rubric).items():
                print(markdown("", "", name, *row(graded), "", ""), flush=True)
    print("", *flags, sep="\n")
    await judge.aclose()


def files_in(paths: Sequence[Path]) -> list[Path]:
    files = [file for path in paths for file in (sorted(path.glob("*.jsonl")) if path.is_dir() else [path])]
    if not files:
        raise SystemExit("There are no .jsonl files there.")
    return files


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("paths", nargs="+", type=Path)
    parser.add_argument("--judge", default="embedded", help="as for `secondreader grade`")
    parser.add_argument(
        "--rubric", action="append", help="default: each that the file has labels for; needed if it has none"
    )
    parser.add_argument("--part", choices=["dev", "report", "all"], default="dev")
    parser.add_argument("--limit", type=int, help="a seeded sample of so many items for each file and rubric")
    parser.add_argument("--cache", type=Path, help="the folder that keeps measurements, and their times")
    options = parser.parse_args()
    try:
        if options.judge in ("embedded", "embedded:small"):
            size = "large" if options.judge == "embedded" else "small"
            reader = cached_reader(size, options.cache)
            asyncio.run(measure(options, EmbeddedJudge(size=size, measure_with=reader), reader))
            reader.close()
        else:
            judge = make_judge(options.judge, load_settings(DEFAULT_DB).judges, monitor=Monitor())
            asyncio.run(measure(options, judge, None))
    except (SecondReaderError, OSError) as error:
        raise SystemExit(str(error)) from None


if __name__ == "__main__":
    main()
