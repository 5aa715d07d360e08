"""Checks each claim of a summary against the passages of the source that bear on it.

In a short summary, `whole` weighs a claim that was read beside most of its source, and `excerpts` one that
was read beside a few passages. A sentence that is `copied` whole from a short source needs no model. In a
long summary of a chat, the head `long` scores each claim beside the stretch of the chat that it tells of.
"""

from __future__ import annotations

import math
import re
from dataclasses import dataclass

from ...datasets.records import Item
from ...judge.interface import ALWAYS, Answer, Reader, Reply, Unreadable
from .. import context
from ..text.passages import Index, Passage, claims, passages, scripted
from ..text.tasks import asks_for_summary
from ..text.words import pairs, share, stems, words
from .common import contradiction, entailment, scaled_to_confidence
from .heads import SURE, chances
from .weights import Measured, fitted_model, probability

COVERAGE = "coverage"

# Tokens of source. Reading takes time in proportion, so a summary's claims share one allowance.
_ALLOWANCE, _LEAST, _MOST = 900, 200, 450
_MOST_OF_IT = 0.7
_LONG = 5  # claims
_STRETCH, _WIDER, _SCATTERED = 150, 380, 60  # tokens
_LONG_PROSE = (
    "The embedded judge is no better than chance on a long summary of an article or a prose story."
    " Use a chat judge for this item."
)
# Caps on confidence, since the weights were fitted on few examples.
_MAX_CONFIDENCE = {"whole": 0.9, "excerpts": 0.75, "copied": 0.9}
_MAX_CONFIDENCE_ON_PROSE = 0.6  # in excerpts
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
    index, found = source_of(item, reader), claims(item.output)
    if is_long(found, index):
        return _estimate_long(item, found, index, reader)
    checked = measure_short(found, index, reader)
    prose = all(message.role != "assistant" for message in item.messages)
    answers = {claim_key(n): _answer(claim, index, reader, prose=prose) for n, claim in enumerate(checked)}
    answers[COVERAGE] = _coverage(index, [claim.evidence for claim in checked], start=len(_background(item)))
    logits = [claim.signals["follows"] for claim in checked]
    signals = {
        "least_follows": min(logits),
        "mean_follows": sum(logits) / len(logits),
        "most_new_words": max(claim.signals["new_words"] for claim in checked),
        "near_wording": sum(claim.signals["shared_pairs"] for claim in checked) / len(checked),
        "read_in_excerpts": float(any(claim.model == "excerpts" for claim in checked)),
    }
    # It beats chance on short articles, and has not been shown to on longer prose.
    return Reply(answers, signals, guess_below=ALWAYS if prose and sum(index.tokens) > reader.window else 0)


def source_of(item: Item, reader: Reader) -> Index:
    index = Index([*_background(item), *_source(item)], reader)
    if not index.passages:
        raise Unreadable("unsupported", "The source has no words to check the summary against.")
    return index


def is_long(found: list[str], index: Index) -> bool:
    """Whether the summary has many claims, and a source that is too long to read beside each."""
    return len(found) >= _LONG and _MOST_OF_IT * sum(index.tokens) > _LEAST


def measure_short(found: list[str], index: Index, reader: Reader) -> list[ClaimSupport]:
    tokens = max(_LEAST, min(_MOST, _ALLOWANCE // len(found)))
    return [_check(claim.replace("*", ""), index, tokens, reader) for claim in found]


def measure_long(found: list[str], index: Index, reader: Reader) -> Measured:
    import numpy as np

    rows = []
    for claim in (claim.replace("*", "") for claim in found):
        # A stretch that is silent on the claim may be the wrong one, so a wider one is read.
        for tokens in (_STRETCH, _WIDER):
            evidence = {*index.stretch(claim, tokens), *index.search(claim, _SCATTERED)[:2]}
            encoding = reader.encode([index.excerpt(evidence)], claim)
            if encoding.entailment[1] < math.log(0.5):
                break
        rows.append(encoding.claim)
    return Measured(found, np.array(rows))


def _estimate_long(item: Item, found: list[str], index: Index, reader: Reader) -> Reply:
    if len({passage.speaker for passage in index.passages} - {""}) < 2:
        raise Unreadable("unsupported", _LONG_PROSE)
    fitted_model("summary_faithfulness", reader.name, "long")  # before the slow part
    faults = chances("summary_faithfulness", reader, "long", measure_long(found, index, reader))
    evidence = [index.search(claim, _SCATTERED) for claim in found]
    # Only the worst claim was fitted to decide, so the others are named only if they are sure too.
    answers = {
        claim_key(n): _support(1 - (p if p == max(faults) or p >= SURE else min(p, 0.5)), index, evidence[n])
        for n, p in enumerate(faults)
    }
    answers[COVERAGE] = _coverage(index, evidence, start=len(_background(item)))
    return Reply(answers, {"least_supported": 1 - max(faults)}, guess_below=SURE)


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
    return _support(p, index, claim.evidence)


def _support(p: float, index: Index, evidence: list[int]) -> Answer:
    nearest = f"The nearest passage: “{index.passages[evidence[0]]}”"
    # A small model cannot tell a contradicted claim from an invented one.
    odds = {"supported": p, "absent": 1 - p}
    return Answer("supported" if p >= 0.5 else "absent", max(p, 1 - p), rationale=nearest, odds=odds)


def _coverage(index: Index, evidence: list[list[int]], start: int) -> Answer:
    """Lists the quarters of the source that no claim draws on. It cannot tell whether they matter."""
    length = len(index.passages) - start
    used = {n for places in evidence for n in places[:3]}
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
