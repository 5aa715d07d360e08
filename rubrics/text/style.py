"""Describes a manner of speaking by a few rates that do not depend on the subject."""

from __future__ import annotations

import math
import re

from .words import words

# For each habit: its pattern, its rough rate per 100 words of plain modern dialogue, and the spread
# of that rate's square root between short speeches.
_HABITS: dict[str, tuple[str, float, float]] = {
    "stops": (r"[.!?]+(?:\s|$)", 9, 0.5),
    "commas": (r",", 6, 0.6),
    "questions": (r"\?", 1, 0.8),
    "exclamations": (r"!", 0.1, 0.7),
    "pauses": (r"\.\.\.|…|—|–|--", 0.1, 0.7),
    "colons": (r"[:;]", 0.1, 0.6),
    "contractions": (r"(?i)\w['’](?:t|s|m|re|ll|ve|d)\b", 5, 0.8),
    "articles": (r"(?i)\b(?:a|an|the)\b", 8, 0.6),
    "self": (r"(?i)\b(?:I|me|my)\b", 6, 0.8),
    "we": (r"(?i)\b(?:we|us|our)\b", 0.7, 0.9),
    "you": (r"(?i)\b(?:you|your)\b", 4, 0.8),
    "joining": (r"(?i)\b(?:and|but|so|because|if|that|which)\b", 7, 0.6),
    "modals": (r"(?i)\b(?:would|could|might|should|perhaps|maybe)\b", 1.2, 0.8),
    "long_words": (r"[^\W\d]{8,}", 5, 0.7),
    "archaic": (r"(?i)\b(?:thee|thou|thy|thine|ye|hath|doth|shall|nay|aye|tis|whom|upon)\b", 0, 0.5),
    "dialect": (
        r"(?i)in['’](?!\w)|\b(?:ain['’]t|gonna|wanna|gotta|ya|yer|nah|yeah|y['’]all|dunno)\b",
        0,
        0.6,
    ),
    "shouting": (r"\b[A-Z]{3,}\b", 0, 0.6),
    "digits": (r"\d+", 0, 0.6),
    "lower_case": (r"(?:^|[.!?] )[a-z]", 0, 0.7),
}
_FURTHEST = 4.0  # so that no one habit outweighs the rest


def profile(text: str) -> list[float]:
    """How far each habit is from plain dialogue, in units of its usual spread."""
    size = max(1, len(words(text)))
    distances = (
        (math.sqrt(100 * len(re.findall(pattern, text)) / size) - math.sqrt(usual)) / spread
        for pattern, usual, spread in _HABITS.values()
    )
    return [max(-_FURTHEST, min(_FURTHEST, distance)) for distance in distances]


def resemblance(text: str, reference: str) -> dict[str, float]:
    """`style_angle` is 1 if both depart from plain dialogue in the same way; `style_gap` is 0 if equally."""
    own, wanted = profile(text), profile(reference)
    lengths = math.hypot(*own) * math.hypot(*wanted)
    along = sum(a * b for a, b in zip(own, wanted, strict=True))
    return {
        "style_angle": along / lengths if lengths else 0.0,
        "style_gap": math.dist(own, wanted) / math.sqrt(len(own)),
    }
