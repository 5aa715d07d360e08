"""Helpers that the estimates share."""

from __future__ import annotations

import math
import textwrap
from collections.abc import Iterable, Sequence

from ...judge.interface import Answer, Reader

CHUNK = 240  # tokens; the small models do badly on more
NO_PROSE = (
    "The reply has no prose for the embedded judge to read, only status lines, markup or punctuation."
    " Use a chat judge for this item."
)


def chunks(reader: Reader, texts: Iterable[str], most: int = CHUNK) -> list[str]:
    """Joins the texts, in order, into chunks of up to about `most` tokens."""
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


def similarity(reader: Reader, texts: Sequence[str], references: Sequence[str]) -> list[float]:
    """For each text, its highest cosine similarity to any of `references`."""
    if not (texts and references):
        return [0.0] * len(texts)
    return (reader.embed(texts) @ reader.embed(references).T).max(axis=1).tolist()


def entailment(reader: Reader, text: str, claim: str) -> float:
    """The log-odds that `claim` follows from `text`."""
    [[follows, *others]] = reader.entailments([(text, claim)])
    return follows - math.log(sum(map(math.exp, others)))


def contradiction(reader: Reader, text: str, claim: str) -> float:
    """The log-odds that `text` shows `claim` to be false."""
    [[*others, contradicted]] = reader.entailments([(text, claim)])
    return contradicted - math.log(sum(map(math.exp, others)))


def capped(p: float, max_confidence: float) -> float:
    return min(max_confidence, max(1 - max_confidence, p))


def scaled_to_confidence(p: float, max_confidence: float) -> float:
    """Scales `p` towards 0.5, so that it keeps its order and never exceeds `max_confidence`."""
    return 0.5 + (p - 0.5) * (2 * max_confidence - 1)


def with_prior_odds(p_fault: float, odds: float) -> float:
    """Adjusts `p_fault` for good replies being `odds` times as common as faulty ones. Fits assume 1."""
    return p_fault / (p_fault + odds * (1 - p_fault))


def yes_or_no(p_yes: float) -> Answer:
    yes = p_yes > 0.5
    odds = {"yes": p_yes, "no": 1 - p_yes}
    return Answer("yes" if yes else "no", max(odds.values()), odds=odds)
