"""Patterns that are searched for in every message of an import, and are seldom there."""

from __future__ import annotations

import re

from .words import folded


class CuedPattern:
    """A pattern that ignores case, and its `cues`: pieces of text of which every match holds at least one.

    Looking for the cues first is ten times quicker than searching a text that has none.
    """

    def __init__(self, pattern: str, *, cues: str, flags: re.RegexFlag = re.NOFLAG) -> None:
        self.pattern = re.compile(pattern, flags | re.IGNORECASE)
        self._cues = cues.split("|")

    def search(self, text: str) -> re.Match[str] | None:
        plain = folded(text.upper())  # as `re` does, this takes ı for i and ſ for s
        return self.pattern.search(text) if any(map(plain.__contains__, self._cues)) else None
