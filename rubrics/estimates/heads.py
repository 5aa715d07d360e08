"""Reads a reply a paragraph at a time, for the rubrics that score its sentences from hidden states."""

from __future__ import annotations

from collections.abc import Sequence

from ...judge.interface import Reader
from ..text.passages import pieces
from .common import scaled_to_confidence, with_prior_odds
from .weights import Measured, fault_chances

SURE = 0.65  # on the twins, verdicts that are less sure than this are little better than chance
_MAX_CONFIDENCE = 0.95
_PRIOR_ODDS = 1.3  # against a fault, since the twins are half faulty and real replies are mostly sound
_FEWEST, _MOST = 25, 130  # words in a paragraph; a shorter one joins the next


def paragraphs(text: str) -> list[list[str]]:
    """Every sentence, in the groups that are encoded together."""
    found: list[list[str]] = [[]]
    size = 0
    for line in text.splitlines():
        for n, sentence in enumerate(pieces(line)):
            words = len(sentence.split())
            if found[-1] and (size + words > _MOST or (n == 0 and size >= _FEWEST)):
                found.append([])
                size = 0
            found[-1].append(sentence)
            size += words
    return [paragraph for paragraph in found if paragraph]


def sentences_read(
    reader: Reader, text: str, *, lead: Sequence[str] = (), claim: str = ""
) -> Measured | None:
    """The states of each sentence, of its paragraph and of any claim. None if there is no sentence."""
    import numpy as np

    texts: list[str] = []
    rows = []
    for paragraph in paragraphs(text):
        encoding = reader.encode([*lead, *paragraph], claim)
        own = encoding.parts[len(lead) :]
        whole = np.average(own, axis=0, weights=[len(sentence) for sentence in paragraph])
        texts += paragraph
        rows += [np.concatenate([row, whole, *[encoding.claim] * bool(claim)]) for row in own]
    return Measured(texts, np.array(rows, dtype=np.float32)) if texts else None


def chances(rubric: str, reader: Reader, model: str, measured: Measured) -> list[float]:
    found = fault_chances(rubric, reader.name, model, measured)
    return [scaled_to_confidence(with_prior_odds(p, _PRIOR_ODDS), _MAX_CONFIDENCE) for p in found]


def worst(rubric: str, reader: Reader, model: str, measured: Measured) -> tuple[float, str]:
    """The chance of a fault, and the part that decides it."""
    return max(zip(chances(rubric, reader, model, measured), measured.texts, strict=True))
