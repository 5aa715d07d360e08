"""Several samples of one answer, as one answer."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from statistics import fmean

from ..interface import Answer


def merge(samples: Sequence[Answer]) -> Answer:
    """The majority's choice, with its mean probability over all the samples, so dissent lowers it."""
    if len(samples) == 1:
        return samples[0]

    def support(choice: str) -> tuple[int, float]:
        votes = sum(sample.choice == choice for sample in samples)
        return votes, fmean(sample.p(choice) for sample in samples)

    choice = max((sample.choice for sample in samples), key=support)
    surest = max((each for each in samples if each.choice == choice), key=lambda each: each.confidence)
    return replace(surest, confidence=support(choice)[1], token_odds=None)
