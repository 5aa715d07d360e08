"""Finds the phrases of a list in a text. In a phrase, `a|b` is either word and `*` is up to four words."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import lru_cache

from ..text.words import folded

_MOST_GAPS = 3
_BETWEEN = r"[ ,;:*_—–-]{1,4}"
_GAP = rf"(?:[\w']{{1,30}}+{_BETWEEN}){{0,4}}?"
_UNSPACED = re.compile("[\u3040-\u30ff\u4e00-\u9fff]")
_WORD = re.compile(r"[^\W_]+")


def phrase_pattern(phrase: str) -> str:
    """The regular expression for a phrase, to match `folded` text. Raises `ValueError` with the cause."""
    parts = folded(phrase).replace(",", " ").split()
    if not parts or "*" in (parts[0], parts[-1]) or parts.count("*") > _MOST_GAPS:
        raise ValueError(f"a phrase begins and ends with a word, and has {_MOST_GAPS} * at most")
    if not all(word[:1].isalnum() for word in parts[0].split("|")):
        raise ValueError("a phrase begins with a letter or a digit")
    words = (
        _GAP if part == "*" else f"(?:{'|'.join(map(re.escape, part.split('|')))}){_BETWEEN}"
        for part in parts
    )
    return "".join(words).removesuffix(_BETWEEN) + ("" if _UNSPACED.search(phrase) else r"(?![^\W_])")


class Phrases:
    """Searches for a phrase only if the text has its first and last words, so a long list costs little."""

    def __init__(self, phrases: tuple[str, ...]) -> None:
        self._patterns = [re.compile(phrase_pattern(phrase)) for phrase in phrases]
        self._ends = [None if _UNSPACED.search(phrase) else _ends(phrase) for phrase in phrases]

    def within(self, text: str) -> Iterator[tuple[int, str]]:
        """Each use, in order and without overlap: which phrase it is, and its words in the text."""
        lower, reached = folded(text), 0
        words = set(_WORD.findall(lower))
        likely = (
            at
            for at, ends in enumerate(self._ends)
            if ends is None or not (words.isdisjoint(ends[0]) or words.isdisjoint(ends[1]))
        )
        uses = sorted((*span, at) for at in likely for span in self._spans(at, lower))
        for start, end, at in uses:
            if start >= reached:
                reached = end
                yield at, text[start:end]

    def used_in(self, text: str, among: set[int]) -> set[int]:
        lower = folded(text)
        return {at for at in among if any(self._spans(at, lower))}

    def _spans(self, at: int, lower: str) -> Iterator[tuple[int, int]]:
        for match in self._patterns[at].finditer(lower):
            if self._ends[at] is None or not lower[match.start() - 1 : match.start()].isalnum():
                yield match.span()


@lru_cache(maxsize=32)
def phrases_of(phrases: tuple[str, ...]) -> Phrases:
    return Phrases(phrases)


def _ends(phrase: str) -> tuple[list[str], list[str]]:
    parts = [words for part in folded(phrase).split() if (words := _WORD.findall(part))]
    return parts[0], parts[-1]
