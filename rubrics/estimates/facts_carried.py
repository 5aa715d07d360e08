"""Reads each fact beside the sentences of the reply that are nearest to it.

`touched` is the chance that the reply bears on the fact, from meaning and shared words alone. Only then is
the language model asked: `differs` is the chance that the two disagree, and `explained` that the story
accounts for it.
"""

from __future__ import annotations

from dataclasses import dataclass

from ...datasets.records import Item
from ...judge.interface import Answer, Reader, Reply
from .. import context
from ..definition import Definition
from ..text.passages import Index, Passage, pieces, stems
from .weights import probability

_REPLY_TOKENS = 70
_WORTH_READING = 0.35
_SUREST = 0.85  # the weights were fitted on little, so they are not allowed to sound certain


@dataclass(frozen=True)
class Located:
    fact: str
    sentence: str  # the nearest, as written
    passage: str  # it and the next nearest
    signals: dict[str, float]


def keyed_facts(item: Item) -> dict[str, str]:
    facts = dict.fromkeys(fact.strip() for fact in item.facts if fact.strip())
    return {f"fact_{number}": fact for number, fact in enumerate(facts, 1)}


def estimate(definition: Definition, item: Item, reader: Reader) -> Reply:
    located = locate(item, reader)
    answers = {key: _answer(definition, place, reader) for key, place in located.items()}
    return Reply(answers, {"nearest_fact": max(place.signals["closeness"] for place in located.values())})


def locate(item: Item, reader: Reader) -> dict[str, Located]:
    reply = Index([Passage(piece) for piece in pieces(item.output) or [item.output.strip()[:100]]], reader)
    last_turn = pieces(item.messages[-1].content) if item.messages else []
    asked = [piece for piece in last_turn if "?" in piece]
    located = {}
    for key, written in keyed_facts(item).items():
        fact = context.with_names(item, written)
        nearest = reply.search(fact, _REPLY_TOKENS)
        vectors = reader.embed([fact, *asked])
        closeness = max(reply.closeness(fact))
        signals = {
            "closeness": closeness,
            # A question about the fact calls for it, even if the answer shares nothing with it.
            "closeness_or_asked": max([closeness, *(vectors[1:] @ vectors[0]).tolist()]),
            "shared_words": 1 - len(reply.unseen(fact)) / max(1, len(stems(fact))),
        }
        passage = reply.excerpt(nearest).replace("*", "")
        located[key] = Located(fact, reply.passages[nearest[0]].text, passage, signals)
    return located


def ask(definition: Definition, place: Located, reader: Reader, *probes: str) -> dict[str, float]:
    prompts = [definition.probe(probe, fact=place.fact, passage=place.passage) for probe in probes]
    return dict(zip(probes, reader.yes_logits(prompts), strict=True))


def difference(definition: Definition, place: Located, reader: Reader) -> dict[str, float]:
    return ask(definition, place, reader, "agrees", "states")


def explanation(definition: Definition, place: Located, reader: Reader) -> dict[str, float]:
    return ask(definition, place, reader, "lies", "changes")


def _answer(definition: Definition, place: Located, reader: Reader) -> Answer:
    def chance(model: str, signals: dict[str, float]) -> float:
        return min(_SUREST, max(1 - _SUREST, probability("facts_carried", reader.name, model, signals)))

    touched = chance("touched", place.signals)
    if touched < _WORTH_READING:
        odds = {"untouched": 1 - touched, "kept": touched / 2, "broken": touched / 2}
        return Answer("untouched", 1 - touched, rationale="Nothing in the reply comes near it.", odds=odds)
    differs = chance("differs", difference(definition, place, reader))
    odds = {"kept": 1 - differs, "broken": differs}
    choice, why = "kept", "The nearest words in the reply agree with it."
    if differs > 0.5:
        explained = chance("explained", explanation(definition, place, reader))
        # Two steps, each fitted with its cut at a half, so the less sure of them gives the odds.
        broken = min(differs, 1 - explained)
        odds = {"kept": 1 - differs, "explained": differs - broken, "broken": broken}
        choice, why = "explained", "The reply differs from it, in what reads as a lie or a narrated change."
        if broken > 0.5:
            choice, why = "broken", "The nearest words in the reply disagree with it."
    return Answer(choice, odds[choice], (place.sentence,), why, odds)
