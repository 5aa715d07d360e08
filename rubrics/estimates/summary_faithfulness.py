"""Checks each claim of a summary against the passages of the source that bear on it.

There are two fitted models. `whole` is for a claim that was read beside most of its source. `excerpts` is
for one that was read beside a few passages of a longer source, where the small model is far less reliable.
"""

from __future__ import annotations

import re
from dataclasses import dataclass

from ...datasets.records import Item
from ...judge.interface import Answer, Reader, Reply, Unreadable
from .. import context
from ..definition import Definition
from ..text.passages import Index, Passage, claims, passages, stems
from .weights import probability

COVERAGE = "coverage"

# Tokens of source. Reading takes time in proportion, so a summary's claims share one allowance.
_ALLOWANCE, _LEAST, _MOST = 800, 110, 600
_MOST_OF_IT = 0.7
# The weights were fitted on little, so they are not allowed to sound certain.
_SUREST = {"whole": 0.9, "excerpts": 0.7}
_STRETCHES, _STRETCH_TOKENS = 4, 100

# An order, at the start of a sentence: "do not summarise" and a stored "[Summary: …]" are none.
_REQUEST = re.compile(
    r"(?:^|[.!?:;\[(]|\b(?:please|(?:can|could|would) you|(?:task|job) is to)\b)[ \t*#-]{0,8}"
    r"(?:(?:now|then|briefly|please),? ){0,2}"
    r"(?:(?:summari[sz]e|recap(?!:)|sum (?:\w+ )?up|tl;?dr)\b"
    r"|(?:write|give|make|provide|create|produce|generate|update|i need|i want|i'd like)\b"
    r"(?:(?! not | never | no | without )[^.!?\n]){0,40}\b(?:summary|synopsis|recap)\b"
    r"|summary:\s*\Z)",
    re.IGNORECASE | re.MULTILINE,
)
_NAME_OR_NUMBER = re.compile(r"(?<=[a-z,] )[A-Z][a-z]+|\d+")


@dataclass(frozen=True)
class Checked:
    model: str
    signals: dict[str, float]
    evidence: list[int]  # places in the index, best first


def claim_key(number: int) -> str:
    return f"claim_{number + 1}"


def asks_for_summary(text: str) -> bool:
    return bool(_REQUEST.search(text))


def estimate(definition: Definition, item: Item, reader: Reader) -> Reply:
    index, checked = measure(definition, item, reader)
    answers = {claim_key(n): _answer(claim, index, reader) for n, claim in enumerate(checked)}
    answers[COVERAGE] = _coverage(index, checked, start=len(_background(item)))
    logits = [claim.signals["follows"] for claim in checked]
    signals = {
        "least_follows": min(logits),
        "mean_follows": sum(logits) / len(logits),
        "most_new_words": max(claim.signals["new_words"] for claim in checked),
        "read_in_excerpts": float(any(claim.model == "excerpts" for claim in checked)),
    }
    return Reply(answers, signals)


def measure(definition: Definition, item: Item, reader: Reader) -> tuple[Index, list[Checked]]:
    index = Index([*_background(item), *_source(item)], reader)
    if not index.passages:
        raise Unreadable("unsupported", "The source has no words to check the summary against.")
    found = claims(item.output)
    tokens = max(_LEAST, min(_MOST, _ALLOWANCE // len(found)))
    return index, [_check(definition, claim, index, tokens, reader) for claim in found]


def _check(definition: Definition, claim: str, index: Index, tokens: int, reader: Reader) -> Checked:
    evidence = index.search(claim, tokens)

    def prompt() -> str:
        return definition.probe("supported", source=index.excerpt(evidence), claim=claim.replace("*", ""))

    while len(evidence) > 1 and reader.count_tokens(prompt()) > reader.window:
        evidence.pop()
    signals = {
        "follows": reader.yes_logits([prompt()])[0],
        "closeness": max(index.closeness(claim)),
        "new_words": len(index.unseen(claim)) / max(1, len(stems(claim))),
        "new_name": float(bool(index.unseen(" ".join(_NAME_OR_NUMBER.findall(claim))))),
    }
    share = sum(index.tokens[n] for n in evidence) / sum(index.tokens)
    return Checked("whole" if share >= _MOST_OF_IT else "excerpts", signals, evidence)


def _answer(claim: Checked, index: Index, reader: Reader) -> Answer:
    surest = _SUREST[claim.model]
    p = 0.5 + (2 * surest - 1) * (
        probability("summary_faithfulness", reader.name, claim.model, claim.signals) - 0.5
    )
    nearest = f"The nearest passage: “{index.passages[claim.evidence[0]]}”"
    if claim.model == "excerpts":
        nearest = f"Checked against excerpts only, so this is a rough guide. {nearest}"
    # A small model cannot tell a contradicted claim from an invented one.
    odds = {"supported": p, "absent": 1 - p}
    return Answer("supported" if p >= 0.5 else "absent", max(p, 1 - p), rationale=nearest, odds=odds)


def _coverage(index: Index, checked: list[Checked], start: int) -> Answer:
    """Points to the quarters of the source that no claim draws on. Whether they matter, it cannot tell."""
    length = len(index.passages) - start
    used = {n for claim in checked for n in claim.evidence[:3]}
    lines = []
    for quarter in range(_STRETCHES):
        first, last = (start + length * edge // _STRETCHES for edge in (quarter, quarter + 1))
        if sum(index.tokens[first:last]) >= _STRETCH_TOKENS and used.isdisjoint(range(first, last)):
            vectors = index.vectors[first:last]
            typical = index.passages[first + int((vectors @ vectors.mean(axis=0)).argmax())]
            lines.append(f"Perhaps the part around “{typical}”, on which no claim seems to draw")
    return Answer("incomplete" if lines else "complete", 0.5, rationale="\n".join(lines))


def _background(item: Item) -> list[Passage]:
    card = context.with_names(item, item.character.description) if item.character else ""
    return [passage for text in (card, *item.facts) for passage in passages(text)]


def _source(item: Item) -> list[Passage]:
    """Without the request for a summary, where that is a short turn of its own."""
    told = [
        m
        for m in item.messages
        if not (len(m.content) < 400 and asks_for_summary(m.content) and m.role == "system")
    ]
    told = told or item.messages
    return [
        passage
        for message in told
        for passage in passages(
            context.with_names(item, message.content),
            context.speaker(item, message) if message.name or len(told) > 1 else "",
        )
    ]
