"""Words, and how many of them two texts share."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence, Set
from itertools import pairwise

_WORD = re.compile(r"[\u3040-\u30ff\u4e00-\u9fff]|[^\W_\u3040-\u30ff\u4e00-\u9fff]+(?:'[^\W_]+)?")
_INVISIBLE = re.compile(r"[\s*_\u200b-\u200d\u2060\ufeff]*")
_ENDING = re.compile(r"(?<=\w{3})(?:'s|ing|ed|es|s|e)$")
_FUNCTION_WORDS = frozenset(
    _WORD.findall(
        """a about after again all also am an and any are as at be because been before being both but by
        can could did do does down each for from had has have he her here hers him his how i if in into
        is it it's its just like me more most my no nor not now of off on once one only or other our out
        over own same she should so some such than that the their them then there these they this those
        though through to too under until up very was we were what when where which while who whom why
        will with would you your"""
    )
)


def is_blank(text: str) -> bool:
    """Whether a reader would see nothing of it."""
    return bool(_INVISIBLE.fullmatch(text))


def folded(text: str) -> str:
    """In lower case with straight apostrophes, and of the same length: only İ would grow."""
    return text.replace("İ", "I").lower().replace("’", "'")


def words(text: str) -> list[str]:
    """In lower case. Japanese and Chinese, which have no spaces, go by the character."""
    return _WORD.findall(text.lower().replace("’", "'"))


def stems(text: str) -> set[str]:
    """The content words, without their endings."""
    return {_ENDING.sub("", word) for word in words(text) if word not in _FUNCTION_WORDS}


def pairs(text: str) -> set[tuple[str, str]]:
    """Each word with the next."""
    return set(pairwise(words(text)))


def runs(sequence: Sequence[str], size: int) -> Iterator[tuple[str, ...]]:
    """The n-grams of `size` words."""
    return zip(*(sequence[at:] for at in range(size)), strict=False)


def share(part: Set[object], whole: Set[object]) -> float:
    """How much of `part` is in `whole`; 0 if `part` is empty."""
    return len(part & whole) / len(part) if part else 0.0


def borrowed(text: list[str], source: list[str], run: int) -> list[bool]:
    """For each word of `text`, whether it is in a sequence of `run` words that `source` also has."""
    known = set(runs(text, run)).intersection(runs(source, run))  # the source can be a thousand items
    marks = [False] * len(text)
    for at, stretch in enumerate(runs(text, run)):
        if stretch in known:
            marks[at : at + run] = [True] * run
    return marks
