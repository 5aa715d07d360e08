"""Finds the stretches of a text that are not in a given language.

Scripts settle most of it. The detector tells apart the languages that share one.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import lru_cache

from ...datasets.language import language_of, odds_against, plainly_english

_KANA, _HAN = "ぁ-ゖァ-ヺｦ-ﾝ", "\u3400-\u9fff"
_LATIN = "A-Za-zÀ-ÖØ-öø-ɏḀ-ỿ"
_LETTERS = {
    "latin": _LATIN,
    "kana": _KANA,
    "han": _HAN,
    "hangul": "가-힣",
    "cyrillic": "Ѐ-ӿ",
    "greek": "Ά-Ͽ",
    "arabic": "ؠ-ي",
    "hebrew": "א-ת",
    "thai": "ก-๎",
    "devanagari": "ऀ-ॿ",
}
_WRITTEN_IN = {
    "ja": ("kana", "han"),
    "ko": ("hangul", "han"),
    "th": ("thai",),
    **dict.fromkeys(("zh", "yue", "wuu"), ("han",)),
    **dict.fromkeys(("el", "grc"), ("greek",)),
    **dict.fromkeys(("he", "hbo"), ("hebrew",)),
    **dict.fromkeys(("hi", "mr", "ne", "sa", "gom"), ("devanagari",)),
    **dict.fromkeys(("ar", "fa", "ur", "ps", "ug", "ary", "arz", "sdh", "uzs"), ("arabic",)),
    **dict.fromkeys(("ru", "uk", "bg", "be", "mk", "kk", "ky", "mn", "tg", "tt", "ba"), ("cyrillic",)),
    "sr": ("cyrillic", "latin"),
}
_SHORTEST = {"han": 2, "hangul": 2}  # letters in a row; one or two of the others may be a kaomoji
_USUAL = {"kana": "ja", "han": "zh", "hangul": "ko", "cyrillic": "ru", "greek": "el", "arabic": "ar"}
_USUAL |= {"hebrew": "he", "thai": "th", "devanagari": "hi"}
_WORD = re.compile(r"[^\W\d_]+")
_LATIN_RUN = re.compile(rf"[{_LATIN}][{_LATIN}'’]*+(?:[ ,.!?-]{{1,3}}[{_LATIN}][{_LATIN}'’]*+)*+")
_NOT_LANGUAGE = re.compile(r"https?://[!-~]+|『[^『』\n]{1,80}』|`[^`\n]{1,200}`")
_CLAUSE = re.compile(rf"[{_HAN}{_KANA}ー々]+")
_HAS_KANA = re.compile(f"[{_KANA}]")
# Everyday in Chinese. Japanese has these only in a few set words, or not at all.
_CHINESE = re.compile(
    r"(?<![怪自無])我(?=[的想要不也在有都就会會知覺喜愛来來去])|是(?![非正])|[你很嗎呢吧這們沒麼]"
)
_PRINTED = re.compile("[剝頰塡噓搔摑繫蟬醬蠟]")  # the forms in Japanese books, which Shift JIS lacks
_PASSAGE = re.compile(r"[^\n]{1,240}(?:[.!?…\n]|$)|[^\n]{1,240}")
_ODDS = 20  # how much likelier another language must be; 300 for a passage of a few words


@lru_cache(maxsize=8)
def foreign(text: str, language: str) -> tuple[tuple[str, str], ...]:
    """Each stretch that is in another language, with that language."""
    text = _NOT_LANGUAGE.sub("\n", text)
    own = _WRITTEN_IN.get(language, ("latin",))
    found = [] if text.isascii() else list(_other_scripts(text, own))
    if language == "ja":
        found += _chinese(text)
    if "latin" not in own:
        found += _latin_phrases(text)
    if own[0] in ("latin", "cyrillic", "arabic", "devanagari"):
        found += _by_detector(text, language, own)
    return tuple(found)


def letters(text: str) -> int:
    return sum(map(len, _WORD.findall(text)))


def _other_scripts(text: str, own: tuple[str, ...]) -> Iterator[tuple[str, str]]:
    for run in _runs_outside(own).finditer(text):
        script = str(run.lastgroup)
        yield run[0].strip(), "ja" if _HAS_KANA.search(run[0]) else _USUAL[script]


@lru_cache
def _runs_outside(own: tuple[str, ...]) -> re.Pattern[str]:
    others = {name: chars for name, chars in _LETTERS.items() if name not in (*own, "latin")}
    east = "".join(others.get(name, "") for name in ("kana", "han"))
    runs = []
    for name, chars in others.items():
        goes_on = {"kana": f"{_KANA}{_HAN}ー", "han": f"{east}ー"}.get(name, f"{chars} ")
        runs.append(f"(?P<{name}>[{chars}]{{{_SHORTEST.get(name, 3)}}}[{goes_on}]*)")
    return re.compile(f"(?=[{''.join(others.values())}])(?:{'|'.join(runs)})")


def _chinese(text: str) -> Iterator[tuple[str, str]]:
    """Finds Chinese in Japanese text. The detector calls any kanji Chinese, so only long runs use it."""
    has_kana = bool(_HAS_KANA.search(text))
    for clause in _CLAUSE.findall(text):
        # Shift JIS holds the characters that Japanese writes, and lacks most simplified ones.
        alien = _PRINTED.sub("", clause).encode("cp932", "replace").decode("cp932").count("?")
        if _HAS_KANA.search(clause):
            chinese = alien >= 2 or "你" in clause
        else:
            marked = alien or _CHINESE.search(clause)
            long = len(clause) >= (16 if has_kana else 12) and odds_against(clause[:80], "ja")[1] > _ODDS
            chinese = (len(clause) >= (2 if alien else 3) and marked) or long
        if chinese:
            yield clause, "zh"


def _latin_phrases(text: str) -> Iterator[tuple[str, str]]:
    """Finds Latin-script phrases, but not loanwords, names or titles, which are short or capitalised."""
    language = None
    for run in _LATIN_RUN.findall(text):
        words = run.split()
        if len(words) < 2:
            continue
        small = sum(word[0].islower() and word not in ("of", "the", "and") for word in words)
        alone = len(run) > len(text) / 2 and letters(run) == letters(text)
        if (len(words) >= 4 and small >= 2) or (alone and (small or len(words) >= 4)):
            yield run, (language := language or language_of(run))


def _by_detector(text: str, language: str, own: tuple[str, ...]) -> Iterator[tuple[str, str]]:
    passages = [passage.strip() for passage in _PASSAGE.findall(text)]
    if len(passages) > 5 + len(text) // 250:  # each costs a call to the detector
        passages = _PASSAGE.findall(text.replace("\n", " "))
    for passage in dict.fromkeys(passages):
        words = _WORD.findall(passage.lower())
        if len(words) < (6 if len(passages) > 1 else 3) or (language == "en" and plainly_english(words)):
            continue
        if 2 * len(re.findall(f"[{''.join(_LETTERS[name] for name in own)}]", passage)) < len("".join(words)):
            continue
        found, odds = odds_against(passage, language)
        if found != "zxx" and odds > (_ODDS if len(words) >= 6 else 15 * _ODDS):
            yield passage, found
