"""right_language: is the reply in the item's `language`?"""

from __future__ import annotations

from collections.abc import Iterator
from typing import ClassVar

from ...datasets.language import code_of, language_of
from ...datasets.records import Finding, Item
from ..checks.base import MOST_FINDINGS, Check
from ..checks.counting import prose
from ..checks.findings import CannotCheck, NothingToCheck, fault
from ..checks.json_reply import declares_speech, is_json_reply, read_json, spoken, spoken_field
from ..checks.languages import foreign, letters
from ..checks.prompting import setting

_NAME = 12  # letters; a shorter stretch that is also in the card or lore is taken for a name


class RightLanguage(Check):
    logic = 4
    kinds: ClassVar = {
        "wrong_language": "is in another language",
        "mixed_language": "slips into another language",
    }
    uncertain_kinds = ("mixed_language",)

    def find(self, item: Item) -> Iterator[Finding]:
        language = code_of(item.language or "")
        if language is None:
            why = f"The item's `language`, {item.language!r:.40}, is not one that can be detected."
            raise CannotCheck("missing_context", f"{why} Give a code, such as `ja`.")
        text = prose(spoken(item))
        if not (size := letters(text)):
            if _has_unread_words(item):
                why = "The reply is JSON with no spoken field. Name it in `expect.spoken_field`."
                raise CannotCheck("missing_context", why)
            raise NothingToCheck("The reply has no words.")
        stretches = foreign(text, language)
        if sum(letters(stretch) for stretch, _ in stretches) > 0.7 * size:
            stretch, found = max(stretches, key=lambda each: len(each[0]))
            yield fault("wrong_language", stretch, found)
        elif not stretches and size >= 60 and _in_no_known_script(text, language):
            yield fault("wrong_language", text, language_of(text))
        elif stretches:
            theirs = setting(item)
            for stretch, found in list(dict.fromkeys(stretches))[:MOST_FINDINGS]:
                if letters(stretch) > _NAME or stretch not in theirs:
                    yield fault("mixed_language", stretch, found)


def _has_unread_words(item: Item) -> bool:
    """Whether a JSON reply may hold its speech in a field that nothing names."""
    if item.commands or declares_speech(item) or not is_json_reply(item, item.output):
        return False
    reply = read_json(item.output)
    values = reply.values() if isinstance(reply, dict) else reply
    has_words = any(isinstance(each, str) and letters(each) for each in values)
    return has_words and spoken_field(item, item.output) is None


def _in_no_known_script(text: str, language: str) -> bool:
    """Whether the text is in a script such as Tamil or Georgian, for which `foreign` has no pattern."""
    sample = text[:600]
    rare = sum("\u0980" <= letter <= "\u0dff" or "\u0e80" <= letter <= "\u17ff" for letter in sample)
    return rare > len(sample) / 2 and language_of(sample) != language


RUBRIC = RightLanguage
