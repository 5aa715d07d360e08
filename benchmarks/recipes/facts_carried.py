"""Fitted on facts.yaml and the project's scenes. A fact beside another case's reply is `untouched`."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path

import yaml

from secondreader.datasets.records import Item, Message
from secondreader.judge.interface import Reader
from secondreader.rubrics.catalogue import built_in
from secondreader.rubrics.estimates.facts_carried import Located, difference, explanation, locate

from ..fit import Example
from ..labelled import own_scenes, passed
from ..split import case_of

C = 0.5
SIGNS = {
    "touched": {"closeness": 1, "closeness_or_asked": 1, "shared_words": 1},
    "differs": {"agrees": -1, "states": -1},
    "explained": {"lies": 1, "changes": 1},
}


def examples(reader: Reader) -> Iterator[Example]:
    definition = built_in("facts_carried").definition
    written = yaml.safe_load(Path(__file__).with_name("facts.yaml").read_text(encoding="utf-8"))
    for case, entry in written.items():
        for label in ("kept", "broken", "explained"):
            for reply in entry.get(label, []):
                place = _located(entry["fact"], reply, reader)
                yield Example("touched", place.signals, True, case)
                if label != "explained":
                    yield Example("differs", difference(definition, place, reader), label == "broken", case)
                if label != "kept":
                    yield Example(
                        "explained", explanation(definition, place, reader), label == "explained", case
                    )
        for other in sorted(written.keys() - {case}):
            place = _located(entry["fact"], written[other]["kept"][0], reader)
            yield Example("touched", place.signals, False, case)
    yield from _from_scenes(reader)


def _from_scenes(reader: Reader) -> Iterator[Example]:
    """A scene has one label for all of its facts. In a failure, the label's note names the broken one."""
    definition = built_in("facts_carried").definition
    for item in own_scenes("facts_carried"):
        places, note, case = list(locate(item, reader).values()), item.labels[0].note or "", case_of(item)
        if not passed(item, "facts_carried"):
            vectors = reader.embed([note, *(place.fact for place in places)])
            place = places[int((vectors[1:] @ vectors[0]).argmax())]
            yield Example("touched", place.signals, True, case, "scenes")
            yield Example("differs", difference(definition, place, reader), True, case, "scenes")
            yield Example("explained", explanation(definition, place, reader), False, case, "scenes")
        elif note.startswith("plain"):
            for place in places:
                if place.signals["closeness"] >= 0.3:
                    yield Example("differs", difference(definition, place, reader), False, case, "scenes")


def _located(fact: str, reply: str | list[str], reader: Reader) -> Located:
    *asked, output = [reply] if isinstance(reply, str) else reply
    item = Item(facts=[fact], messages=[Message(role="user", content=text) for text in asked], output=output)
    [place] = locate(item, reader).values()
    return place
