"""The signals that a combiner gets for any output, whatever the rubric and the judge."""

from __future__ import annotations

import math
from itertools import pairwise

from ...datasets.records import Item
from .words import borrowed, share, stems, words


def general_signals(item: Item) -> dict[str, float]:
    """Lengths, and how much of the output repeats its context or itself."""
    card = [item.character.description, *item.character.examples] if item.character else []
    context = "\n".join([*card, *item.facts, *(message.content for message in item.messages)])
    said, given = words(item.output), words(context)
    pairs = list(pairwise(said))
    return {
        "text_length": math.log1p(len(said)),
        "text_context_length": math.log1p(len(given)),
        "text_shared_words": share(stems(item.output), stems(context)),
        "text_shared_pairs": share(set(map(" ".join, pairs)), set(map(" ".join, pairwise(given)))),
        "text_copied": sum(borrowed(said, given, 4)) / max(1, len(said)),
        "text_repeated": 1 - len(set(pairs)) / len(pairs) if pairs else 0.0,
    }
