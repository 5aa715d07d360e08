"""Twins: pairs of replies, one sound and one faulty, that differ in one marked passage. See README.md."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

import yaml

from secondreader.datasets.records import Item, Label
from secondreader.rubrics.text.words import borrowed, words

_SLOT = re.compile(r"<<(\w+)>>")
_RUN = 3  # words in a row that show a sentence to be from the passage


@dataclass(frozen=True)
class Side:
    """One reply of a twin."""

    item: Item
    rubric: str
    fault: str | None = None
    passage: str = ""  # the faulty passage, if it is marked

    def marks(self, text: str) -> bool:
        """Whether `text` is mostly from the faulty passage, or holds most of it."""
        own, passage = words(text), words(self.passage)
        shared = sum(borrowed(own, passage, min(_RUN, max(1, len(own)))))
        return 2 * shared > min(len(own), len(passage))


def sides(part: Literal["fit", "report"], rubric: str | None = None) -> Iterator[Side]:
    for file in sorted(Path(__file__).with_name(part).glob("*.yaml")):
        for case in yaml.load(file.read_text(encoding="utf-8"), yaml.CSafeLoader):
            yield from (side for side in _sides(case) if rubric in (None, side.rubric))


def _sides(case: dict) -> Iterator[Side]:
    context = {
        key: case[key] for key in ("case", "user", "character", "messages", "secrets") if case.get(key)
    }
    sound = {slot: passage["twins"][0]["sound"] for slot, passage in case["passages"].items()}
    for slot, passage in case["passages"].items():
        rubric = passage["rubric"]
        for twin in passage["twins"]:
            for text, fault in ((twin["sound"], None), (twin["faulty"], twin["fault"])):
                output = _SLOT.sub(lambda found, texts=sound | {slot: text}: texts[found[1]], case["reply"])
                label = Label(rubric=rubric, passed=not fault, rater="model", kind="model", note=fault)
                item = Item.model_validate({**context, "output": output, "labels": [label]})
                yield Side(item, rubric, fault, text if fault else "")
