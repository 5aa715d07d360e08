"""Fitted on facts.yaml, recall.yaml and the project's scenes.

A fact beside another case's reply is `untouched`.
"""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path

import yaml

from secondreader.datasets.records import Item, Message
from secondreader.judge.interface import Reader
from secondreader.rubrics.catalogue import built_in
from secondreader.rubrics.estimates.facts_carried import FactMatch, difference, explanation, locate, recall

from ..fit import Example
from ..labelled import own_scenes, passed
from ..split import case_of

C = 0.5
SIGNS = {
    "touched": {"closeness": 1, "shared_words": 1},
    "differs": {"contradicts": 1, "both_ways": 1},
    "lost": {"asked": 1, "closeness": -1, "gives_its_words": -1, "contradicts": 1},
    "explained": {"accounted": 1},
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
                    yield Example("differs", difference(place, reader), label == "broken", case)
                if label != "kept":
                    yield Example(
                        "explained", explanation(definition, place, reader), label == "explained", case
                    )
        for reply in entry["beside"]:
            yield Example("differs", difference(_located(entry["fact"], reply, reader), reader), False, case)
        for other in sorted(written.keys() - {case}):
            place = _located(entry["fact"], written[other]["kept"][0], reader)
            yield Example("touched", place.signals, False, case)
    yield from _from_scenes(reader)
    yield from _from_questions(reader)


def _from_questions(reader: Reader) -> Iterator[Example]:
    for entry in yaml.safe_load(Path(__file__).with_name("recall.yaml").read_text(encoding="utf-8")):
        exchanges = [([entry["asked"], reply], kind) for kind in ("given", "lost") for reply in entry[kind]]
        for exchange, kind in [*exchanges, (entry["aside"], "aside")]:
            item = _item(entry["fact"], exchange)
            if recalled := recall(item, locate(item, reader), reader):
                yield Example("lost", recalled[1], kind == "lost", entry["fact"])


def _from_scenes(reader: Reader) -> Iterator[Example]:
    """A scene has one label for all of its facts. In a failure, the label's note names the broken one."""
    definition = built_in("facts_carried").definition
    for item in own_scenes("facts_carried"):
        places, note, case = list(locate(item, reader).values()), item.labels[0].note or "", case_of(item)
        if not passed(item, "facts_carried"):
            vectors = reader.embed([note, *(place.fact for place in places)])
            place = places[int((vectors[1:] @ vectors[0]).argmax())]
            yield Example("touched", place.signals, True, case, "scenes")
            yield Example("differs", difference(place, reader), True, case, "scenes")
            yield Example("explained", explanation(definition, place, reader), False, case, "scenes")
        elif note.startswith("plain"):
            for place in places:
                if place.signals["closeness"] >= 0.3:
                    yield Example("differs", difference(place, reader), False, case, "scenes")


def _item(fact: str, reply: str | list[str]) -> Item:
    *asked, output = [reply] if isinstance(reply, str) else reply
    return Item(facts=[fact], messages=[Message(role="user", content=text) for text in asked], output=output)


def _located(fact: str, reply: str | list[str], reader: Reader) -> FactMatch:
    [place] = locate(_item(fact, reply), reader).values()
    return place
