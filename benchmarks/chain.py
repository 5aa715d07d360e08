"""What a chain does at each `min_confidence`: the embedded judge, then one whose verdicts the file holds.

    python -m benchmarks.chain FILE --then JUDGE [--part dev|report|all] [--limit N]

The second judge is not called: its stored verdicts are replayed, on the labelled items that have one. Sure is
how many were right, of those that the embedded judge settled. The rest is as in `judge_quality`.
"""

from __future__ import annotations

import argparse
import asyncio
import math
from collections.abc import Iterator, Sequence
from contextlib import closing
from pathlib import Path

from secondreader.datasets.errors import SecondReaderError
from secondreader.judge.embedded.judge import EmbeddedJudge
from secondreader.rubrics.catalogue import built_in
from secondreader.rubrics.grader import Grader

from .figures import COLUMNS, Graded, markdown, right_when_sure, row
from .judge_quality import beside_labels, grade, rivals
from .labelled import passed, read
from .reader_cache import cached_reader
from .split import in_part, sample

HEADER = ["min_confidence", "Calls saved", "Sure", "Balanced accuracy", "Caught", "Cleared"]
_TRIED = {
    "the first alone": 0,
    **{str(cut): cut for cut in (0.6, 0.7, 0.8, 0.9)},
    "the second alone": math.inf,
}


def chained(first: Sequence[Graded], then: Sequence[Graded], cut: float) -> list[Graded]:
    return [own if own.ends_a_chain(cut) else other for own, other in zip(first, then, strict=True)]


def table(first: Sequence[Graded], then: Sequence[Graded]) -> Iterator[list[str]]:
    for name, cut in _TRIED.items():
        figures = dict(zip(COLUMNS, row(chained(first, then, cut) if cut else first), strict=True))
        saved = sum(each.ends_a_chain(cut) for each in first) / len(first)
        yield [name, f"{saved:.0%}", right_when_sure(first, cut), *(figures[key] for key in HEADER[3:])]


async def measure(options: argparse.Namespace) -> None:
    found = in_part(read(options.file), options.part)
    stored = [(item, v.rubric) for item in found for v in item.verdicts if v.judge == options.then]
    if not stored:
        known = ", ".join(sorted({v.judge for item in found for v in item.verdicts})) or "nobody"
        raise SystemExit(f"Those items hold no verdicts by {options.then}. They hold verdicts by {known}.")
    with closing(cached_reader("large")) as reader:
        judge = EmbeddedJudge(size="large", measure_with=reader)
        for rubric in sorted({name for _, name in stored}):
            wanted = [item for item, name in stored if name == rubric and passed(item, rubric) is not None]
            if items := sample(wanted, options.limit):
                first = beside_labels(items, rubric, await grade(items, Grader(built_in(rubric), judge)))
                rows = table(first, rivals(items, rubric)[options.then])
                print(rubric, "", markdown(*HEADER), "|-" * len(HEADER) + "|", sep="\n")
                print(*(markdown(*cells) for cells in rows), "", sep="\n")
        await judge.aclose()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("file", type=Path)
    parser.add_argument("--then", required=True, help="the second judge, as the file's verdicts name it")
    parser.add_argument("--part", choices=["dev", "report", "all"], default="dev")
    parser.add_argument("--limit", type=int, help="a seeded sample of so many items for each rubric")
    try:
        asyncio.run(measure(parser.parse_args()))
    except (SecondReaderError, OSError) as error:
        raise SystemExit(str(error)) from None


if __name__ == "__main__":
    main()
