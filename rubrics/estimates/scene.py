"""What the estimates that read a scene have in common."""

from __future__ import annotations

import math
import textwrap
from collections.abc import Iterable, Sequence

from ...judge.interface import Answer, Reader
from ..definition import Definition

PIECE = 240  # tokens; the small models lose the thread of more
NO_PROSE = (
    "The reply has no prose for the embedded judge to read, only status lines, markup or punctuation."
    " Use a chat judge for this item."
)


def pieces(reader: Reader, texts: Iterable[str], most: int = PIECE) -> list[str]:
    """All of the texts, in order, joined into pieces of about `most` tokens at most."""
    packed: list[str] = []
    used = most
    for text in texts:
        for part in [text] if reader.count_tokens(text) <= most else textwrap.wrap(text, most):
            size = reader.count_tokens(part)
            if used + size > most:
                packed.append(part)
                used = size
            else:
                packed[-1] += f" {part}"
                used += size
    return packed


def logits(
    definition: Definition, reader: Reader, probe: str, texts: Sequence[str], **slots: str
) -> list[float]:
    return reader.yes_logits([definition.probe(probe, text=text, **slots) for text in texts])


def likeness(reader: Reader, texts: Sequence[str], models: Sequence[str]) -> list[float]:
    """For each text, its cosine with the nearest in meaning of `models`."""
    if not (texts and models):
        return [0.0] * len(texts)
    return (reader.embed(texts) @ reader.embed(models).T).max(axis=1).tolist()


def entailment(reader: Reader, text: str, claim: str) -> float:
    """The log-odds that `claim` follows from `text`."""
    [[follows, *others]] = reader.entailments([(text, claim)])
    return follows - math.log(sum(map(math.exp, others)))


def contradiction(reader: Reader, text: str, claim: str) -> float:
    """The log-odds that `text` shows `claim` to be false."""
    [[*others, contradicted]] = reader.entailments([(text, claim)])
    return contradicted - math.log(sum(map(math.exp, others)))


def highest(texts: Sequence[str], scores: Sequence[float]) -> str:
    return max(zip(texts, scores, strict=True), key=lambda pair: pair[1], default=("", 0.0))[0]


def hedged(p: float, surest: float) -> float:
    """`p` drawn towards one half, so that it keeps its order and never passes `surest`."""
    return 0.5 + (p - 0.5) * (2 * surest - 1)


def given_the_benefit(p_fault: float, odds: float) -> float:
    """`p_fault` where sound replies are `odds` times as common as faulty ones. The fits assume 1."""
    return p_fault / (p_fault + odds * (1 - p_fault))


def yes_or_no(p_yes: float, quote: str = "", why_yes: str = "") -> Answer:
    yes = p_yes > 0.5
    odds = {"yes": p_yes, "no": 1 - p_yes}
    return Answer("yes" if yes else "no", max(odds.values()), (quote,) if quote else (), why_yes * yes, odds)
