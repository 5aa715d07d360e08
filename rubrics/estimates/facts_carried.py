"""Reads each fact beside the sentences of the reply that are nearest to it.

`touched` is the chance that the reply bears on the fact, from meaning and shared words alone. Only then is
a larger model asked: `differs` is the chance that the two disagree, and `explained` that the reply accounts
for it. `lost` is the chance that the last turn asked for a fact and the reply does not give it.
"""

from __future__ import annotations

import math
from dataclasses import dataclass

from ...datasets.records import Item
from ...judge.interface import Answer, Reader, Reply
from .. import context
from ..definition import Definition
from ..text.passages import Index, Passage, passages, pieces
from ..text.words import share, stems
from .common import capped, contradiction, entailment, similarity, with_prior_odds
from .weights import probability, sigmoid

_REPLY_TOKENS = 70
_MIN_TOUCHED = 0.35
_MAX_CONFIDENCE = 0.85  # a cap, since the weights were fitted on few examples
_SAME_SUBJECT = 0.3  # a cosine
_AN_ANSWER = 80  # words; a longer reply is a scene, which may leave a question hanging
_MOST_CHANGES = 4  # passages of the conversation that are read for a change to one fact
_ODDS_AGAINST_EXPLAINED = 2  # prior odds against a lie or a change; the fit assumes even odds
_MOST_ODDS = 2
_CLEAR = 2.0  # a logit
_FAULT_REASONS = {
    "differs": "The nearest words in the reply disagree with it.",
    "wrong": "It was asked for, and the reply says otherwise.",
    "missing": "It was asked for, and the reply does not give it.",
}


@dataclass(frozen=True)
class FactMatch:
    """A fact, and the part of the reply that is nearest to it."""

    fact: str
    sentences: tuple[str, ...]  # as written
    passage: str  # the same, as they are measured
    signals: dict[str, float]


def keyed_facts(item: Item) -> dict[str, str]:
    facts = dict.fromkeys(fact.strip() for fact in item.facts if fact.strip())
    return {f"fact_{number}": fact for number, fact in enumerate(facts, 1)}


def estimate(definition: Definition, item: Item, reader: Reader) -> Reply:
    located = locate(item, reader)
    answers = {key: _answer(definition, item, place, reader) for key, place in located.items()}
    signals = {"nearest_fact": max(place.signals["closeness"] for place in located.values()), "lost": 0.0}
    if recalled := recall(item, located, reader):
        key, measured = recalled
        signals["lost"] = lost = _chance(reader, "lost", measured)
        if lost > answers[key].p("broken") and answers[key].choice not in ("explained", "overridden"):
            fault = "wrong" if measured["contradicts"] > 0 else "missing"
            answers[key] = _unless_excused(definition, item, located[key], reader, lost, fault)
    return Reply(answers, signals)


def locate(item: Item, reader: Reader) -> dict[str, FactMatch]:
    reply = Index([Passage(piece) for piece in pieces(item.output) or [item.output.strip()[:100]]], reader)
    located = {}
    for key, written in keyed_facts(item).items():
        fact = context.with_names(item, written)
        nearest = reply.search(fact, _REPLY_TOKENS)
        signals = {
            "closeness": max(reply.closeness(fact)),
            "shared_words": 1 - len(reply.unseen(fact)) / max(1, len(stems(fact))),
        }
        passage = reply.excerpt(nearest).replace("*", "")
        located[key] = FactMatch(fact, tuple(reply.passages[n].text for n in nearest), passage, signals)
    return located


def recall(item: Item, located: dict[str, FactMatch], reader: Reader) -> tuple[str, dict[str, float]] | None:
    """The fact that the last turn seems to ask for, and the signals of whether the reply gives it."""
    last_turn = pieces(item.messages[-1].content) if item.messages else []
    question = " ".join([piece for piece in last_turn if "?" in piece][-2:])
    if not question or len(item.output.split()) > _AN_ANSWER:
        return None
    places = list(located.values())
    asked = similarity(reader, [place.fact for place in places], [question])
    given = [place.signals["closeness"] for place in places]
    at = max(range(len(places)), key=lambda n: asked[n] + given[n])
    answer, place = stems(item.output), places[at]
    return list(located)[at], {
        "asked": max(asked),
        "closeness": max(given),
        "gives_its_words": max(share(stems(each.fact) - stems(question), answer) for each in places),
        "contradicts": contradiction(reader, f"{question} {place.fact}", f"{question} {place.passage}"),
    }


def difference(place: FactMatch, reader: Reader) -> dict[str, float]:
    """Tests for contradiction in both directions, since either alone flags texts that merely differ."""
    ways = [
        contradiction(reader, place.passage, place.fact),
        contradiction(reader, place.fact, place.passage),
    ]
    return {"contradicts": ways[0], "both_ways": min(ways)}


def explanation(definition: Definition, place: FactMatch, reader: Reader) -> dict[str, float]:
    claims = [definition.probe(probe, fact=place.fact) for probe in ("lies", "changes")]
    return {"accounted": max(entailment(reader, place.passage, claim) for claim in claims)}


def _answer(definition: Definition, item: Item, place: FactMatch, reader: Reader) -> Answer:
    if overridden := _overridden(item, place, reader):
        return overridden
    touched = _chance(reader, "touched", place.signals)
    if touched < _MIN_TOUCHED:
        odds = {"untouched": 1 - touched, "kept": touched / 2, "broken": touched / 2}
        return Answer("untouched", 1 - touched, rationale="Nothing in the reply comes near it.", odds=odds)
    # The fit assumes even odds, but a sound reply has to get past every fact.
    against = min(len(keyed_facts(item)), _MOST_ODDS)
    differs = with_prior_odds(_chance(reader, "differs", difference(place, reader)), against)
    return _unless_excused(definition, item, place, reader, differs, "differs")


def _unless_excused(
    definition: Definition, item: Item, place: FactMatch, reader: Reader, differs: float, fault: str
) -> Answer:
    odds = {"kept": 1 - differs, "broken": differs}
    choice, why = "kept", "The nearest words in the reply agree with it."
    if differs > 0.5:
        # An earlier change accounts for a different answer, but not for the lack of one.
        if fault != "missing" and (change := _earlier_change(item, place, reader)):
            explained, why = 0.7, f"It changed earlier in the conversation: “{change}”"
        else:
            explained = _chance(reader, "explained", explanation(definition, place, reader))
            explained = with_prior_odds(explained, _ODDS_AGAINST_EXPLAINED)
            why = "The reply differs from it, in what reads as a lie or a narrated change."
        # Both models were fitted with a threshold of 0.5, so the less sure one gives the probability.
        broken = min(differs, 1 - explained)
        choice, odds = "explained", {"kept": 1 - differs, "explained": differs - broken, "broken": broken}
        if broken > 0.5:
            choice, why = "broken", _FAULT_REASONS[fault]
    quotes = () if fault == "missing" else place.sentences  # no line shows what is left unsaid
    return Answer(choice, odds[choice], quotes, why, odds)


def _overridden(item: Item, place: FactMatch, reader: Reader) -> Answer | None:
    notes = [piece for note in item.notes for piece in pieces(context.with_names(item, note))]
    for note, near in zip(notes, similarity(reader, notes, [place.fact]), strict=True):
        if near >= _SAME_SUBJECT and (p := sigmoid(contradiction(reader, note, place.fact))) > 0.5:
            p = min(p, _MAX_CONFIDENCE)
            why = f"A reader's note says otherwise: “{note}”"
            return Answer("overridden", p, rationale=why, odds={"overridden": p, "broken": 1 - p})
    return None


def _earlier_change(item: Item, place: FactMatch, reader: Reader) -> str | None:
    """The latest passage of the conversation that contradicts the fact but not the reply, if any.

    The whole conversation is searched, by the words that it shares with both.
    """
    fact, reply = stems(place.fact), stems(place.passage)
    told = [
        passage
        for message in item.messages
        if stems(message.content) & fact
        for passage in passages(context.with_names(item, message.content), context.speaker(item, message))
        if "?" not in passage.text
    ]
    found = [stems(passage.text) for passage in told]
    worth = {s: math.log(1 + len(told) / (1 + sum(s in each for each in found))) for s in fact | reply}
    scores = [sum(worth[stem] for stem in each & worth.keys()) if each & fact else 0 for each in found]
    best = sorted((n for n, score in enumerate(scores) if score), key=lambda n: (scores[n], n))
    for passage in (told[n] for n in sorted(best[-_MOST_CHANGES:], reverse=True)):
        if similarity(reader, [passage.text], [place.fact])[0] < _SAME_SUBJECT:
            continue
        against_reply = contradiction(reader, str(passage), place.passage) > 0
        if contradiction(reader, str(passage), place.fact) > _CLEAR and not against_reply:
            return passage.text
        if against_reply:
            return None
    return None


def _chance(reader: Reader, model: str, signals: dict[str, float]) -> float:
    return capped(probability("facts_carried", reader.name, model, signals), _MAX_CONFIDENCE)
