"""The public sets that retunes are measured on, each divided by case."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass

from secondreader.datasets.digest import digest
from secondreader.datasets.records import Item
from secondreader.tuning.optimisers.records import LabelledItem

from .labelled import passed, public
from .split import case_of, part_of, sample

LABELS = 60

# The rubric, and the most items of each class to choose settings on and to report on.
SETS: dict[str, tuple[str, int, int]] = {
    "dbdc3_en": ("relevance", 40, 80),
    "dbdc3_ja": ("relevance", 40, 80),
    "dialsummeval": ("summary_faithfulness", 35, 55),
    "lamp_quality": ("worth_reading", 45, 65),
    "characterbench_voice": ("character_voice", 0, 50),
    "pdnc_voice": ("character_voice", 0, 50),
}


@dataclass(frozen=True)
class Division:
    """No case is in two parts."""

    rubric: str
    labels: list[LabelledItem]  # what the user would have labelled, drawn without regard to class
    dev: list[LabelledItem]
    report: list[LabelledItem]


def divide(name: str) -> Division:
    rubric, most_dev, most_report = SETS[name]
    distinct = {item.content_key(): item for item in public(name) if passed(item, rubric) is not None}
    items = sample(list(distinct.values()), None)
    sizes = Counter(map(case_of, items))
    in_dev = {case_of(item) for item in items if part_of(item) == "dev"}
    wanted = max(LABELS, sum(sizes[case] for case in in_dev) // (2 if most_dev else 1))
    taken: set[str] = set()
    for case in sorted(sizes, key=lambda case: (case not in in_dev, digest("labels", case))):
        if sum(sizes[each] for each in taken) < wanted:
            taken.add(case)

    def labelled(item: Item) -> LabelledItem:
        return LabelledItem(item, item.content_key(), case_of(item), bool(passed(item, rubric)))

    def part(cases: set[str], most: int) -> list[LabelledItem]:
        found = [labelled(item) for item in items if case_of(item) in cases]
        kept = [each for side in (False, True) for each in [e for e in found if e.passed == side][:most]]
        return sorted(kept, key=lambda each: each.content)

    labels = [labelled(item) for item in items if case_of(item) in taken][:LABELS]
    return Division(
        rubric,
        sorted(labels, key=lambda each: each.content),
        part(in_dev - taken, most_dev),
        part(set(sizes) - in_dev - taken, most_report),
    )
