"""Replaces "I" and "you" with names, since a small model cannot resolve pronouns."""

from __future__ import annotations

import re

_PERSON = re.compile(r"\b(I|me|my|you|your)(?:['’](m|re|ve|ll|d))?\b", re.IGNORECASE)
_VERBS = {"m": " is", "re": " is", "ve": " has", "ll": " will", "d": " would"}


def named(text: str, speaker: str, listener: str) -> str:
    def name(match: re.Match[str]) -> str:
        word = match[1].lower()
        who = listener if word.startswith("you") else speaker
        return who + "'s" * (word in ("my", "your")) + _VERBS.get((match[2] or "").lower(), "")

    return _PERSON.sub(name, text)
