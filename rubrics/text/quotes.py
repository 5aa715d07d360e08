"""Finds a judge's quotes in the text that it graded."""

from __future__ import annotations

import re
from collections.abc import Iterable

from ...datasets.records import Evidence
from .reasoning import reasoning_spans

# Judges straighten quotes, respace and drop emphasis marks. None of that makes a quote false.
_SAME = {**dict.fromkeys("“”„«»「」『』‘’`'", '"'), **dict.fromkeys("–—‑", "-"), "…": "..."}
_IGNORED = "*_"
_ELLIPSIS = re.compile(r"\s*\[?(?:\.\.\.|…)\]?\s*")
_SHORTEST_PIECE = 8  # a quote cut smaller than this by ellipses could be found in any text


def verify(text: str, quotes: Iterable[str]) -> tuple[list[Evidence], list[str]]:
    """The quotes that are in `text` with their places, in order, and those that are not."""
    finder = _QuoteFinder(text)
    spans: set[tuple[int, int]] = set()
    unverified: list[str] = []
    for quote in quotes:
        if found := finder.find_with_gaps(quote):
            spans.update(found)
        elif _fold(quote)[0]:
            unverified.append(quote)
    return [Evidence(quote=text[a:b], start=a, end=b) for a, b in sorted(spans)], unverified


class _QuoteFinder:
    def __init__(self, text: str) -> None:
        self._text = text
        self._reasoning = reasoning_spans(text)
        self._folded: tuple[str, list[int]] | None = None

    def find_with_gaps(self, quote: str) -> list[tuple[int, int]]:
        if span := self._find(quote) or self._find(quote.strip().strip('"“”')):
            return [span]
        pieces = [piece for piece in _ELLIPSIS.split(quote) if piece]
        if any(len(piece) < _SHORTEST_PIECE for piece in pieces):
            return []
        spans = [span for piece in pieces if (span := self._find(piece))]
        return spans if len(spans) == len(pieces) and spans == sorted(spans) else []

    def _find(self, quote: str) -> tuple[int, int] | None:
        """Prefers a place in the story to one in the model's reasoning, which often drafts it."""
        quote = quote.strip()
        places = [(at, at + len(quote)) for at in _occurrences(self._text, quote)]
        if not any(map(self._in_story, places)):
            folded, origins = self._folded = self._folded or _fold(self._text)
            sought = _fold(quote)[0]
            places += [
                (origins[at], origins[at + len(sought) - 1] + 1) for at in _occurrences(folded, sought)
            ]
        return next(filter(self._in_story, places), places[0] if places else None)

    def _in_story(self, span: tuple[int, int]) -> bool:
        return not any(start <= span[0] < end for start, end in self._reasoning)


def _occurrences(text: str, sought: str, most: int = 20) -> list[int]:
    found: list[int] = []
    while sought and len(found) < most and (at := text.find(sought, found[-1] + 1 if found else 0)) >= 0:
        found.append(at)
    return found


def _fold(text: str) -> tuple[str, list[int]]:
    """Normalises the text, and gives the original index of each of its characters."""
    folded: list[str] = []
    origins: list[int] = []
    for index, character in enumerate(text):
        if not (character.isspace() or character in _IGNORED):
            plain = _SAME.get(character) or character.lower()
            folded.append(plain)
            origins.extend([index] * len(plain))
    return "".join(folded), origins
