"""`whole` is fitted on claims.yaml, `excerpts` on the project's scenes, and `long` on the twins.

The scenes are labelled by summary, so each is represented by its weakest claim, which decides a verdict.
"""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path

import yaml

from secondreader.datasets.records import Item, Message
from secondreader.judge.interface import Reader
from secondreader.rubrics.estimates.summary_faithfulness import measure_long, measure_short, source_of
from secondreader.rubrics.text.passages import claims

from ..fit import Example
from ..labelled import own_scenes, passed
from ..split import case_of
from ..twins import sides

NAME = "summary_faithfulness"
C = 0.3
_SIGNS = {"follows": 1, "shared_pairs": 1, "new_words": -1, "new_name": -1}
SIGNS = dict.fromkeys(("whole", "excerpts"), _SIGNS) | {"long": {"parts": -1}}


def examples(reader: Reader) -> Iterator[Example]:
    written = yaml.safe_load(Path(__file__).with_name("claims.yaml").read_text(encoding="utf-8"))
    for case, entry in written.items():
        source = [Message(role="user", content=entry["source"])]
        for label in ("supported", "unsupported"):
            for claim in entry[label]:
                [checked] = measure_short(
                    [claim], source_of(Item(messages=source, output=claim), reader), reader
                )
                if checked.model != "copied":
                    yield Example("whole", checked.signals, label == "supported", case)
    for item in own_scenes(NAME):
        checked = measure_short(claims(item.output), source_of(item, reader), reader)
        weakest = min(checked, key=lambda claim: claim.signals["follows"])
        yield Example("excerpts", weakest.signals, bool(passed(item, NAME)), case_of(item))
    for side in sides("fit", NAME):
        yield Example.of(
            "long", measure_long(claims(side.item.output), source_of(side.item, reader), reader), side
        )
