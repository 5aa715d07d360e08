"""Finds the phrases of a list in a text. In a phrase, `a|b` is either word and `*` is up to four words."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache

_MOST_GAPS = 3
_BETWEEN = r"[ ,;:*_—–-]{1,4}"
_GAP = rf"(?:[\w']{{1,30}}+{_BETWEEN}){{0,4}}?"
_UNSPACED = re.compile("[\u3040-\u30ff\u4e00-\u9fff]")
_WORD = re.compile(r"[^\W_]+")


def phrase_pattern(phrase: str) -> str:
    """For text that has been through `_folded`. Raises `ValueError`, with the cause."""
    parts = _folded(phrase).replace(",", " ").split()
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
    """Each phrase is tried only where its first word stands, so a long list costs little more."""

    def __init__(self, phrases: tuple[str, ...]) -> None:
        self._patterns = [re.compile(phrase_pattern(phrase)) for phrase in phrases]
        self._unspaced = [at for at, phrase in enumerate(phrases) if _UNSPACED.search(phrase)]
        self._by_first: dict[str, list[int]] = defaultdict(list)
        for at, phrase in enumerate(phrases):
            for first in () if at in self._unspaced else _folded(phrase).split()[0].split("|"):
                self._by_first[_WORD.findall(first)[0]].append(at)

    def within(self, text: str) -> Iterator[tuple[int, str]]:
        """Each use: which phrase it is, and its words in the text."""
        folded, end = _folded(text), 0
        for word in _WORD.finditer(folded):
            for at in self._by_first.get(word[0], ()):
                if word.start() >= end and (match := self._patterns[at].match(folded, word.start())):
                    end = match.end()
                    yield at, text[word.start() : end]
        for at in self._unspaced:
            yield from ((at, text[m.start() : m.end()]) for m in self._patterns[at].finditer(folded))

    def used_in(self, text: str, among: set[int]) -> set[int]:
        folded = _folded(text)
        return {
            at for at in among if any(_starts_word(folded, m) for m in self._patterns[at].finditer(folded))
        }


@lru_cache(maxsize=32)
def phrases_of(phrases: tuple[str, ...]) -> Phrases:
    return Phrases(phrases)


def _starts_word(text: str, match: re.Match[str]) -> bool:
    before = text[match.start() - 1 : match.start()]
    return not (before.isascii() and before.isalnum())


def _folded(text: str) -> str:
    """Of the same length as the text: İ is the one letter that grows in lower case."""
    return text.replace("İ", "I").lower().replace("’", "'")
