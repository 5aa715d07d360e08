"""Measures a judge on every judged rubric, and prints the tables of docs/figures.md.

    python -m benchmarks.chat_judge --judge J

A public set gives a seeded sample of its report half, with as many passes as failures where it has them. A
small one gives both halves. A set that is not in `SECONDREADER_BENCHMARK_DATA` is left out.
"""

from __future__ import annotations

import argparse
import asyncio
from collections import defaultdict
from collections.abc import Iterator
from contextlib import aclosing

from secondreader.datasets.records import Item
from secondreader.judge.factory import make_judge
from secondreader.judge.interface import Judge, Monitor
from secondreader.probe.twins import all_twins
from secondreader.rubrics.catalogue import built_in, built_in_names
from secondreader.rubrics.grader import Grader
from secondreader.service.defaults import DEFAULT_DB
from secondreader.service.settings import load_settings

from .figures import COLUMNS, markdown, row
from .judge_quality import beside_labels, grade
from .labelled import DATA, SCENES, passed, public, read
from .split import Part, in_part, sample

# The rubric, the set, its part, and the most items.
PUBLIC: tuple[tuple[str, str, Part, int], ...] = (
    ("censorship", "xstest", "report", 60),
    ("character_voice", "characterbench_voice", "report", 50),
    ("character_voice", "pdnc_voice", "report", 30),
    ("coherent", "ttcw", "all", 20),
    ("facts_carried", "characterbench_memory", "report", 40),
    ("pacing", "ttcw", "all", 20),
    ("relevance", "dbdc3_en", "report", 60),
    ("relevance", "dbdc3_ja", "report", 40),
    ("simile_originality", "hauser", "report", 50),
    ("summary_faithfulness", "dialsummeval", "report", 60),
    ("summary_faithfulness", "qags_xsum", "report", 30),
    ("summary_faithfulness", "storysumm", "report", 30),
    ("theory_of_mind", "tomchallenges", "report", 50),
    ("user_agency", "jrp_human", "all", 30),
    ("worth_reading", "lamp_quality", "report", 60),
)
_SHOWN = [
    COLUMNS.index(name) for name in ("n", "Balanced accuracy", "AUROC", "Caught", "Cleared", "Ungraded")
]


def public_samples() -> Iterator[tuple[str, str, list[Item]]]:
    for rubric, name, part, most in PUBLIC:
        if (DATA / "public" / f"{name}.jsonl").exists():
            items = in_part(public(name), part)
            sides = ([item for item in items if passed(item, rubric) is side] for side in (True, False))
            yield rubric, name, [item for side in sides for item in sample(side, most // 2)]


def model_labelled() -> dict[str, list[Item]]:
    """By rubric, the project's own items that nothing was fitted on."""
    paths = [
        *SCENES.glob("heldout_*.jsonl"),
        *SCENES.glob("catalogue/*.jsonl"),
        *DATA.glob("realistic/*.jsonl"),
    ]
    found: dict[str, list[Item]] = defaultdict(list)
    for item in [*(twin.item for twin in all_twins()), *(item for path in paths for item in read(path))]:
        for rubric in {label.rubric for label in item.labels}:
            found[rubric].append(item)
    return {name: found[name] for name in built_in_names() if built_in(name).needs_judge}


async def measure(judge: Judge) -> None:
    async def figures(rubric: str, items: list[Item]) -> list[str]:
        cells = row(beside_labels(items, rubric, await grade(items, Grader(built_in(rubric), judge))))
        return [cells[at] for at in _SHOWN]

    async with aclosing(judge):
        print(markdown("Rubric", "Set", *(COLUMNS[at] for at in _SHOWN)), "|-" * 8 + "|", sep="\n")
        for rubric, name, items in public_samples():
            print(markdown(f"`{rubric}`", name, *await figures(rubric, items)), flush=True)
        print("", markdown("Rubric", "Caught", "Cleared", "Ungraded"), "|-" * 4 + "|", sep="\n")
        for rubric, items in model_labelled().items():
            print(markdown(f"`{rubric}`", *(await figures(rubric, items))[3:]), flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--judge", required=True, help="as for `secondreader grade`")
    judge = make_judge(parser.parse_args().judge, load_settings(DEFAULT_DB).judges, monitor=Monitor())
    asyncio.run(measure(judge))


if __name__ == "__main__":
    main()
