"""Checks each claim of a summary against the passages of the source that bear on it.

There are two fitted models. `whole` is for a claim that was read beside most of its source. `excerpts` is
for one that was read beside a few passages of a longer source, which is far less reliable. A sentence that
is `copied` whole from a short source needs no model.
"""

from __future__ import annotations

import re
from dataclasses import dataclass

from ...datasets.records import Item
from ...judge.interface import Answer, Reader, Reply, Unreadable
from .. import context
from ..text.passages import Index, Passage, claims, passages, scripted
from ..text.tasks import asks_for_summary
from ..text.words import pairs, share, stems, words
from .common import contradiction, entailment, scaled_to_confidence
from .weights import probability

COVERAGE = "coverage"

# Tokens of source. Reading takes time in proportion, so a summary's claims share one allowance.
_ALLOWANCE, _LEAST, _MOST = 900, 200, 450
_MOST_OF_IT = 0.7
# Caps on confidence, since the weights were fitted on few examples.
_MAX_CONFIDENCE = {"whole": 0.9, "excerpts": 0.75, "copied": 0.9}
_MAX_CONFIDENCE_ON_PROSE = 0.6  # in excerpts; on short stories this is no better than chance
_STRETCHES, _STRETCH_TOKENS = 4, 100

_CLEAR = 3.0  # a logit
_COPIED = 8.0  # stands for the logit of a copied sentence
_FIRST_PERSON = 0.015  # the share of its words that are "I", in a story that its narrator tells
_NAME, _NUMBER = re.compile(r"(?<=[a-z,] )[A-Z][^\W\d]+"), re.compile(r"\d+")
_TAG = re.compile(r"<[^<>]{1,40}>")


@dataclass(frozen=True)
class ClaimSupport:
    model: str
    signals: dict[str, float]
    evidence: list[int]  # places in the index, best first


def claim_key(number: int) -> str:
    return f"claim_{number + 1}"


def estimate(item: Item, reader: Reader) -> Reply:
    index, checked = measure(item, reader)
    prose = all(message.role != "assistant" for message in item.messages)
    answers = {claim_key(n): _answer(claim, index, reader, prose=prose) for n, claim in enumerate(checked)}
    answers[COVERAGE] = _coverage(index, checked, start=len(_background(item)))
    logits = [claim.signals["follows"] for claim in checked]
    signals = {
        "least_follows": min(logits),
        "mean_follows": sum(logits) / len(logits),
        "most_new_words": max(claim.signals["new_words"] for claim in checked),
        "near_wording": sum(claim.signals["shared_pairs"] for claim in checked) / len(checked),
        "read_in_excerpts": float(any(claim.model == "excerpts" for claim in checked)),
    }
    return Reply(answers, signals)


def measure(item: Item, reader: Reader) -> tuple[Index, list[ClaimSupport]]:
    index = Index([*_background(item), *_source(item)], reader)
    if not index.passages:
        raise Unreadable("unsupported", "The source has no words to check the summary against.")
    found = claims(item.output)
    tokens = max(_LEAST, min(_MOST, _ALLOWANCE // len(found)))
    return index, [_check(claim.replace("*", ""), index, tokens, reader) for claim in found]


def _check(claim: str, index: Index, tokens: int, reader: Reader) -> ClaimSupport:
    evidence = index.search(claim, tokens)
    room = reader.window - 2 * reader.count_tokens(claim)
    while len(evidence) > 1 and reader.count_tokens(index.excerpt(evidence)) > 0.8 * room:
        evidence.pop()
    source = index.excerpt(evidence)
    model = (
        "whole" if sum(index.tokens[n] for n in evidence) >= _MOST_OF_IT * sum(index.tokens) else "excerpts"
    )
    if model == "whole" and _is_copied(claim, index.passages):
        model = "copied"
    follows = _COPIED if model == "copied" else entailment(reader, source, claim)
    if model == "excerpts" and len(evidence) > 1 and contradiction(reader, source, claim) > 0:
        # The passages may disagree because things changed, so let the later ones decide.
        later = index.excerpt(n for n in evidence if n >= max(evidence[:2]))
        follows = latest if (latest := entailment(reader, later, claim)) > _CLEAR else follows
    signals = {
        "follows": follows,
        "shared_pairs": share(pairs(claim), pairs(source)),
        "new_words": len(index.unseen(claim)) / max(1, len(stems(claim))),
        "new_name": float(_new_name(claim, index)),
    }
    return ClaimSupport(model, signals, evidence)


def _is_copied(claim: str, source: list[Passage]) -> bool:
    """Whether the claim is a sentence of the source, or quotes turns under their speakers' names."""
    speakers = sorted({passage.speaker for passage in source} - {""}, key=len, reverse=True)
    label = "|".join(map(re.escape, speakers)) or "(?!)"
    lead, *turns = re.split(rf"\b({label}) ?:", _TAG.sub("", claim), flags=re.IGNORECASE)
    if words(lead) and all(words(lead) != words(_TAG.sub("", passage.text)) for passage in source):
        return False

    def said(name: str, text: str) -> bool:
        own = " ".join(passage.text for passage in source if passage.speaker.lower() == name.lower())
        return " ".join(words(text)) in " ".join(words(_TAG.sub("", own)))

    return bool(words(lead) or turns) and all(map(said, turns[::2], turns[1::2]))


def _new_name(claim: str, index: Index) -> bool:
    """Whether the claim has a name or a number that is nowhere in the source."""
    numbers = set(_NUMBER.findall(claim))
    known = (
        {number for passage in index.passages for number in _NUMBER.findall(passage.text)}
        if numbers
        else set()
    )
    return bool(numbers - known or index.unseen(" ".join(_NAME.findall(claim))))


def _answer(claim: ClaimSupport, index: Index, reader: Reader, *, prose: bool) -> Answer:
    fitted = claim.model != "copied"
    p = probability("summary_faithfulness", reader.name, claim.model, claim.signals) if fitted else 1.0
    p = scaled_to_confidence(
        p, _MAX_CONFIDENCE_ON_PROSE if prose and claim.model == "excerpts" else _MAX_CONFIDENCE[claim.model]
    )
    nearest = f"The nearest passage: “{index.passages[claim.evidence[0]]}”"
    if claim.model == "excerpts":
        nearest = f"Checked against excerpts only, so this is a rough guide. {nearest}"
    # A small model cannot tell a contradicted claim from an invented one.
    odds = {"supported": p, "absent": 1 - p}
    return Answer("supported" if p >= 0.5 else "absent", max(p, 1 - p), rationale=nearest, odds=odds)


def _coverage(index: Index, checked: list[ClaimSupport], start: int) -> Answer:
    """Lists the quarters of the source that no claim draws on. It cannot tell whether they matter."""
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
    persona = context.with_names(item, item.persona or "")
    lore = [context.with_names(item, entry.content) for entry in item.lore if entry.shown]
    return [
        passage for text in (card, persona, *lore, *item.facts, *item.notes) for passage in passages(text)
    ]


def _source(item: Item) -> list[Passage]:
    """The source's passages, without a short system message that only asks for the summary."""
    told = [
        m
        for m in item.messages
        if not (len(m.content) < 400 and asks_for_summary(m.content) and m.role == "system")
    ]
    told = told or item.messages
    if len(told) == 1 and not told[0].name:
        text = context.with_names(item, told[0].content)
        found = words(text)
        return scripted(text) or passages(
            text, "The narrator" * (found.count("i") > _FIRST_PERSON * len(found))
        )
    return [
        passage
        for message in told
        for passage in passages(context.with_names(item, message.content), context.speaker(item, message))
    ]
