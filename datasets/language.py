"""Detects an item's language. A certificate covers only the languages that were audited."""

from __future__ import annotations

import re
from functools import cache
from typing import Any

from .records import Item

_SAMPLE = 600  # characters; a longer sample is no more accurate
_ENOUGH = re.compile(r"(?:[\W\d_]*+[^\W\d_]){60}")  # letters; with fewer, the detector is unreliable
_WORD = re.compile(r"[^\W\d_]+")
_CLAUSE = re.compile(r"[^.!?,;:—“”«»\n。！？]{1,300}")
_MARKUP = re.compile(r"<[^<>\n]{1,500}>|https?://[!-~]+")
_LEAST_SHARE = 0.15  # of a reply, for a second language; a quoted phrase or a name is less
_LEAST_STRETCH = 30  # characters
_HALF = 300
_SCRIPT_WEIGHT = 2  # Japanese and Chinese say as much in far fewer characters
_KANA = re.compile("[\u3040-\u30ff]")
# Frequent in English and rare in its neighbours.
_ENGLISH = frozenset(
    re.findall(
        r"\w+",
        """the and you that with his she it this what have are not they your for from but would there
        been were him their how can about which who why when""",
    )
)
_ALSO_ENGLISH = _ENGLISH.union(
    _WORD.findall("of to is he i my her had as at be by we if up out all one just like into or has now then")
)
# langcodes needs 30 MB of data to look up names, and still needs aliases for `jp`, `nb` and "mandarin".
# Frequent in the neighbours of English, for a passage that has no accents.
_NOT_ENGLISH = frozenset(
    _WORD.findall(
        """le la les un une des du et est je tu elle ne pas que qui el los las y de en por con una su se
        il che di non per ho os um uma com der die das und ich nicht ist sie ein zu het een niet ik van
        och att det jag er og nie na ja ei yang dan tidak ang ng"""
    )
)
_NAMES = {
    name: names.split()[0]
    for names in (
        *(
            "en eng english",
            "ja jp jpn japanese 日本語",
            "zh zho chinese mandarin 中文",
            "ko kor korean 한국어",
        ),
        *("fr fra french français", "de deu german deutsch", "es spa spanish español", "it ita italian"),
        *("pt por portuguese português", "ru rus russian русский", "uk ukrainian", "pl polish", "nl dutch"),
        *("sv swedish", "da danish", "no nb norwegian", "fi finnish", "cs czech", "tr turkish", "el greek"),
        *("ar arabic", "he hebrew", "fa persian", "hi hindi", "th thai", "vi vietnamese", "id indonesian"),
    )
    for name in names.split()
}


def item_language(item: Item) -> str:
    """The output's language, such as `en`, or `en+ja` for a mixture.

    If the output is too short to tell, the end of the previous turn is read with it.
    """
    text = item.output
    if item.messages and not _ENOUGH.match(text, 0, _SAMPLE):
        letters = "".join(_WORD.findall(text[:_SAMPLE]))
        before = item.messages[-1].content[-_SAMPLE // 2 :]
        if not letters or (_latin(letters) and _latin("".join(_WORD.findall(before)))):
            return language_of(f"{text} {before}")
    return "+".join(languages_in(text))


def main_language(item: Item) -> str:
    """A single language code, as an HTML `lang` attribute needs."""
    language = item_language(item)
    return language_of(item.output) if "+" in language else language


def languages_in(text: str) -> list[str]:
    """Each language that makes up a significant share of the text."""
    english, unsure, other_script = _by_kind(text)
    if len(unsure) < english and not _looks_foreign(unsure):
        english, unsure = (
            english + len(unsure),
            "",
        )  # terse English, which is not worth loading the detector for
    weights = [english, len(unsure), _SCRIPT_WEIGHT * len(other_script)]
    least = max(_LEAST_SHARE * sum(weights), _LEAST_STRETCH)
    found = {"en"} if english >= least else set()
    for stretch, weight in zip((unsure, other_script), weights[1:], strict=True):
        if weight >= least:
            # Detect each half of a long stretch, since a reply may switch from French to German.
            half = len(stretch) // 2
            found.update(map(language_of, [stretch[:half], stretch[half:]] if half >= _HALF else [stretch]))
    if not english:  # JSON keys and names are English only for want of anything better
        found.discard("en")
    return sorted(found) or [language_of(text)]


def _looks_foreign(text: str) -> bool:
    words = _WORD.findall(text.lower())
    return sum(word in _NOT_ENGLISH or not word.isascii() for word in words) >= max(2, 0.1 * len(words))


def _by_kind(text: str) -> tuple[int, str, str]:
    """Returns the length of the English text, the other Latin-script text, and the non-Latin text.

    This uses word lists only, so most English replies never load the detector.
    """
    english, stretches, other_script = 0, [[]], []
    for clause in _CLAUSE.findall(_MARKUP.sub("\n", text)):
        words = _WORD.findall(clause.lower())
        if not (clause.isascii() or _latin("".join(words))):
            other_script.append(clause)
        elif words and (plainly_english(words) or _mostly_english(words)):
            english += len(clause)
            stretches.append([])
        elif words:
            stretches[-1].append(clause)
    unsure = [each for each in map(" ".join, stretches) if len(each) >= _LEAST_STRETCH]
    return english, " ".join(unsure), " ".join(other_script)


def language_of(text: str) -> str:
    """An ISO 639 code. Text in plain ASCII that is too short to tell counts as English."""
    middle = max(0, (len(text) - _SAMPLE) // 2)  # replies often open with a status line
    sample = text[middle : middle + _SAMPLE]
    words = _WORD.findall(sample.lower())
    letters = "".join(words)
    if _latin(letters):
        if len(letters) < 20 or plainly_english(words):
            return "en"
        ranked = _detector().rank(sample)
        language, confidence = ranked[0]
        odds_needed = 20 if letters.isascii() else 3
        sure = confidence > odds_needed * dict(ranked)["en"]
        return language if sure and language != "zxx" else "en"  # zxx: no language at all
    return "ja" if _KANA.search(letters) else _detector().classify(sample)[0]


def odds_against(text: str, language: str) -> tuple[str, float]:
    """The detector's choice for a text, and how many times likelier it finds that than `language`."""
    ranked = _detector().rank(text)
    best, confidence = ranked[0]
    return best, confidence / max(dict(ranked).get(language, 0.0), 1e-12)


def plainly_english(words: list[str]) -> bool:
    """Decides by common words, without the detector, which takes a second to load."""
    return sum(map(_ENGLISH.__contains__, words)) >= 0.1 * len(words)


def _mostly_english(words: list[str]) -> bool:
    """Other languages share some of these words, but seldom two in one sentence."""
    return len(_ALSO_ENGLISH.intersection(words)) >= max(2, 0.1 * len(words))


def code_of(name: str) -> str | None:
    """The code for a name such as `ja-JP`, `jpn`, `Japanese` or `日本語`. None if the detector lacks it."""
    word = re.split(r"[-_ (]", name.strip().lower())[0]
    code = _NAMES.get(word, word)
    return code if code in _NAMES.values() or code in _detector().labels else None


def _latin(letters: str) -> bool:
    return letters.isascii() or sum(letter > "\u024f" for letter in letters) <= 0.2 * len(letters)


@cache
def _detector() -> Any:
    from py3langid.langid import MODEL_FILE, LanguageIdentifier

    return LanguageIdentifier.from_model_file(MODEL_FILE, norm_probs=True)
