"""Words and sentences, in languages with spaces and without."""

from __future__ import annotations

import re
from functools import lru_cache

from ..text.spans import story

UNSPACED = "\u3040-\u30ff\u3400-\u9fff"
QUOTED = re.compile(
    r'"([^"\n]+)"|[“„]([^“”„\n]+)[”“]|«([^«»\n]+)»|「([^「」\n]+)」|『([^『』\n]+)』'
    r"|(?<!\w)['‘]((?:[^'‘’\n]|(?<=\w)['’](?=\w))++)['’](?!\w)"
)
_TOKEN = re.compile(rf"[{UNSPACED}]|[^\W_{UNSPACED}]+(?:['’][a-z]{{1,2}})?")
_UNSPACED = re.compile(f"[{UNSPACED}]")
_STOP = re.compile(r"""[.!?…。！？]++["”’'»*_)」』）]*+|\n""")
_SHORTENED = re.compile(r"\b(?:Mr|Mrs|Ms|Dr|St|Sr|Jr|Prof|Capt|Lt|Sgt|vs|[A-HJ-Z]|e\.g|i\.e)$")
_QUOTED_ON = re.compile("と|って|なんて|の|を|が|は")
_NEXT = re.compile(r"[ \t]{0,8}(.?)")


@lru_cache(maxsize=32)
def prose(text: str) -> str:
    """The text without status lines, trackers or reasoning. It is cached, as several checks need it."""
    return story(text)


@lru_cache(maxsize=32)
def tokens(text: str) -> tuple[str, ...]:
    """Words in lower case. Japanese and Chinese go by the character."""
    return tuple(_TOKEN.findall(text.lower().replace("’", "'")))


def unspaced(text: str) -> bool:
    """Whether most of its tokens are single characters of Japanese or Chinese."""
    return not text.isascii() and 2 * len(_UNSPACED.findall(text)) > len(tokens(text))


def count(text: str, unit: str) -> int:
    """Two characters of Japanese or Chinese count as a word."""
    if unit == "characters":
        return len(text.strip())
    if unit == "paragraphs":
        return sum(bool(part.strip()) for part in re.split(r"\n[ \t\r]*\n", text))
    if unit == "sentences":
        return _sentences(text)
    return len(tokens(text)) - (0 if text.isascii() else len(_UNSPACED.findall(text)) // 2)


def _sentences(text: str) -> int:
    found = start = 0
    for stop in _STOP.finditer(text):
        if stop[0] == "\n" or _ends_sentence(text, stop):
            words = _TOKEN.findall(text, start, stop.start())
            brief = len(words) <= (3 if words and _UNSPACED.match(words[0]) else 1)
            found += bool(words) and not (brief and stop[0][0] in "!?！？")  # "Hey!" is not counted
            start = stop.end()
    return found + bool(_TOKEN.search(text, start)) or int(bool(_TOKEN.search(text)))


def _ends_sentence(text: str, stop: re.Match[str]) -> bool:
    marks, end = stop[0], stop.end()
    if marks[-1] in "」』）" and _QUOTED_ON.match(text, end):
        return False
    if any(mark in marks for mark in "。！？"):
        return not marks.startswith("。。") and not text.startswith("って", end)
    if "!" not in marks and "?" not in marks and ("…" in marks or ".." in marks):
        return False
    after = _NEXT.match(text, end)
    if not after or after[1].islower() or (after[0] == after[1] and after[1].isascii() and after[1].strip()):
        return False
    return not (marks == "." and _SHORTENED.search(text, max(0, stop.start() - 5), stop.start()))
