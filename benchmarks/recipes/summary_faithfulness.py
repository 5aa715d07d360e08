"""`whole` is fitted on claims.yaml, and `excerpts` on the project's scenes and 40 of StorySumm's dev half.

Those are labelled by summary, so each is represented by its weakest claim, which is what decides a verdict.
"""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path

import yaml

from secondreader.datasets.records import Item, Message
from secondreader.judge.interface import Reader
from secondreader.rubrics.catalogue import built_in
from secondreader.rubrics.estimates.summary_faithfulness import measure

from ..fit import Example
from ..labelled import own_scenes, passed, public
from ..split import case_of, in_part, sample

NAME = "summary_faithfulness"
C = {"whole": 0.3, "excerpts": 0.3}
_SIGNS = {"follows": 1, "closeness": 1, "new_words": -1, "new_name": -1}
SIGNS = {"whole": _SIGNS, "excerpts": _SIGNS}


def examples(reader: Reader) -> Iterator[Example]:
    definition = built_in(NAME).definition
    written = yaml.safe_load(Path(__file__).with_name("claims.yaml").read_text(encoding="utf-8"))
    for case, entry in written.items():
        source = [Message(role="user", content=entry["source"])]
        for label in ("supported", "unsupported"):
            for claim in entry[label]:
                _, [checked] = measure(definition, Item(messages=source, output=claim), reader)
                yield Example("whole", checked.signals, label == "supported", case)
    stories = sample(in_part(public("storysumm"), "dev"), 40)
    for name, items in {"scenes": own_scenes(NAME), "storysumm": stories}.items():
        for item in items:
            _, claims = measure(definition, item, reader)
            weakest = min(claims, key=lambda claim: claim.signals["follows"])
            yield Example("excerpts", weakest.signals, bool(passed(item, NAME)), case_of(item), name)
