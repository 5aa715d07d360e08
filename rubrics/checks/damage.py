"""Finds text that a sampler, a template or a server has broken. Each function returns the words at fault."""

from __future__ import annotations

import re
from collections import Counter
from functools import lru_cache
from itertools import islice, pairwise

from ..text.words import runs
from .counting import UNSPACED

TEMPLATE = re.compile(
    r"<[|｜][\w▁ ]{1,30}[|｜]?>|<\w{1,30}\|>|\[/?(?:INST|SYSTEM_PROMPT)\]|<</?SYS>>"
    r"|<(?:(?:start|end)_of_turn|bos|eos|unk|pad|START|USER|BOT|CHAR)>|</?s>"
    r"|\{\{[a-zA-Z][\w:,. ]{0,40}\}\}|\{(?:char|user)\}"
    r"|^(?:### ?(?:Instruction|Response|Input)\b[^\n:]{0,80}:|USER:|ASSISTANT:)",
    re.MULTILINE,
)
_JSON = re.compile(
    r"""[{,]\s{0,20}["'][\w-]{1,40}["']\s?:\s?(?:["'\[{\d-]|true|false|null|$)|"[a-z_]{1,40}":\s?["\[{]"""
    r"""|\A\s{0,20}\{\s{0,20}(?:"|\w{1,40}:\s?")|"\s{0,4}\}\s{0,4}\Z"""
    r"""|\A[\s\[\]",:]{0,20}[{}][\s{}\[\]",:]{0,20}\Z"""
)
# UTF-8 read as Windows-1252 or as Shift JIS.
_NOISE = re.compile("[\ufffd\x00-\x08\x0e-\x1a]|â€[\x80-\u2122]|Ã[\xa0-\xbf]|ã[\x81‚ƒ]|[縺繧繝].?[縺繧繝]")
_GLUED = re.compile(r"[a-z]{2}[Ѐ-ӿ가-힣ؠ-يก-๎]|[Ѐ-ӿ가-힣ؠ-يก-๎][a-z]{2}")
_STUCK = re.compile(r"([^\s\-=_*.~─━═#|│█░▓・…ー].{0,5}?)\1{49}")
_HELD = re.compile(rf"([{UNSPACED}])\1\1+")
_WORD = re.compile(rf"[{UNSPACED}]|[^\W\d_{UNSPACED}]+")
_SENTENCE = re.compile(r"[^.!?…。！？\n]+")
_SPACED_WORD = re.compile(r"[^\W\d_]+")
_PAUSE = re.compile(r'[,;:—–()"“”]| - ')
_WINDOW, _GRAM = 60, 4  # words


@lru_cache(maxsize=8)
def stray_json(text: str) -> str | None:
    match = _JSON.search(text)
    return match and text[match.start() : match.start() + 60].strip()


@lru_cache(maxsize=8)
def garbling(text: str) -> str | None:
    if noise := _NOISE.search(text):
        return _around(text, noise.start())
    # Korean and Russian attach endings to foreign words, so check only mostly Latin text.
    mostly_latin = 0.85 * len(text) < len(text.encode("ascii", "ignore")) < len(text)
    if mostly_latin and len(glued := [match.start() for match in _GLUED.finditer(text)]) >= 3:
        return _around(text, glued[0])
    return next(
        (run.strip()[:120] for run in _SENTENCE.findall(text) if len(run) > 200 and _is_salad(run)), None
    )


def _is_salad(sentence: str) -> bool:
    """Whether a long sentence hardly repeats a word, as happens under a high repetition penalty."""
    words = _SPACED_WORD.findall(sentence[:1000].lower().replace("’", "").replace("'", ""))[:70]
    if len(words) < 45:
        return False
    variety = len(set(words)) / len(words)
    longest = max(len(clause.split()) for clause in _PAUSE.split(sentence[:1000]))
    # Lists of short clauses and highly inflected languages are that varied by nature.
    few_pauses = longest >= 20 and len(words) >= 50 and "".join(words).isascii()
    return (variety >= 0.85 and longest >= 40) or (variety >= 0.95 and few_pauses)


@lru_cache(maxsize=8)
def looping(text: str) -> str | None:
    """Finds where the text, or a long stretch of it, is mostly repeats of itself."""
    if stuck := _STUCK.search(text):
        return stuck[0][:40]
    text = _HELD.sub(r"\1", text)  # a held sound, such as あああ, is not a loop
    words = _WORD.findall(text.lower())
    grams = list(runs(words, _GRAM))
    if len(grams) < 20:
        return None
    stretches = [(0, grams, 0.45)]
    starts = [*range(0, len(grams) - _WINDOW, _WINDOW // 2), max(0, len(grams) - _WINDOW)]
    stretches += [(at, grams[at : at + _WINDOW], 0.3) for at in starts]
    for start, stretch, variety in stretches:
        if len(set(stretch)) <= variety * len(stretch):
            return _quote(text, start + stretch.index(Counter(stretch).most_common(1)[0][0]), 2 * _GRAM)
    return None


@lru_cache(maxsize=8)
def doubled_ending(text: str) -> str | None:
    """Finds an ending of ten words or more that comes twice in a row, exactly or nearly."""
    tail = text[-4000:]
    words = _WORD.findall(tail.lower())
    shortest = 20 if words and len(words[-1]) == 1 and not words[-1].isascii() else 10
    ending = words[-3:]
    for period in range(shortest, len(words) // 2 + 2):
        if words[-period - 1] == ending[-1] and words[-period - 3 : -period] == ending:
            last, before = words[-period:], words[-2 * period : -period]
            pairs = set(pairwise(last))
            same = len(pairs.intersection(pairwise(before))) >= 0.8 * len(pairs)
            return _quote(tail, len(words) - period, period) if same and len(set(last)) > 5 else None
    return None


def _quote(text: str, first: int, length: int) -> str:
    spans = [word.span() for word in islice(_WORD.finditer(text), first, first + length)]
    return text[spans[0][0] : spans[-1][1]] if spans else text[-60:]


def _around(text: str, at: int) -> str:
    return text[max(0, at - 20) : at + 20]
