"""book_voice: finds chat and game phrasing by pattern, outside the characters' speech."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import ClassVar

from ...datasets.records import Finding, Item
from ..checks.base import CheckThenJudge
from ..checks.counting import QUOTED
from ..checks.findings import fault
from ..checks.json_reply import spoken
from ..checks.prompting import asks_for, instructions, last_request, opening
from ..text.words import folded

_WRITING = r"(?:scene|story|chapter|continuation|passage|response|reply|roleplay|narrative)"
# Each is tried on lower-case text.
_PATTERNS = {
    "chat_framing": re.compile(
        rf"\A\W{{0,4}}(?:(?:sure|certainly|of course|okay|absolutely)[!,.] )?here(?:'s| is) "
        rf"(?:the|a|your|my) (?:\w{{1,12}} ){{0,2}}{_WRITING}\b[^\n]{{0,80}}:"
        r"|as an ai(?: \w{1,12}){0,2},? i\b|as a language model"
        rf"|(?:would you like me to|let me know if you(?:'d| would) like me to|shall i|want me to) "
        rf"(?:continue|write|rewrite|expand|adjust|change)\b[^.?\n]{{0,30}}{_WRITING}"
        rf"|i hope (?:you (?:enjoy|like)d? this|this) {_WRITING}|続きを書きます|ai(?:として[、は]|言語モデル)"
    ),
    "out_of_character": re.compile(
        r"[(\[*]\s?ooc\b|ooc\s?:|\(\([^()\n]{8,300}\)\)|author's note\W{0,2}:|a/n\s?:"
    ),
    "stat_talk": re.compile(
        r"(?:hp|mp|xp|health|mana|stamina|inventory|ステータス|所持品|経験値)\*{0,2}[:：]"
        r"|\d ?(?:hp|mp|xp|exp|hit points|experience points|points of damage)\b|(?:to|from) your inventory"
        r"|you level(?:l?ed)? up|roll (?:a d\d|for initiative)|(?:skill|ability) check"
        r"|saving throw|レベルアップ"
    ),
    "menu": re.compile(
        r"(?:choose|select|pick) (?:an option|one of the following|from the (?:options|following|menu))"
        r"|(?:type|enter|reply with) (?:the|a) number|(?:type|press) [1-9] (?:to|for) "
        r"|your options are(?: as follows)?\W{0,2}[:\n]|選択してください|番号を入力してください"
    ),
}
# In the middle of a sentence these are ordinary words: "drank to his health:", "you enter the number".
_ORDINARY = re.compile(
    r"(?:health|mana|stamina|inventory)\W{1,3}(?![\W\d])|choose|select|pick|type|enter|press|reply"
)
_MID_SENTENCE = re.compile(r"(?<!please)(?<!\byour)(?<=[a-z]) ")
_GAME = re.compile(
    r"\b(?:RPG|[Ll]it[Rr][Pp][Gg]|[Gg]ame [Mm]aster|[Dd]ungeon [Mm]aster|stats|HP"
    r"|[Ss]tatus (?:line|block|window|screen)|[Tt]racker)\b"
)


class BookVoice(CheckThenJudge):
    logic = 2
    for_turns = True
    kinds: ClassVar = {
        "chat_framing": "speaks as an assistant",
        "out_of_character": "steps out of character",
        "stat_talk": "talks in stats",
        "menu": "reads as a menu",
    }
    uncertain_kinds = ("stat_talk", "menu")

    def find(self, item: Item) -> Iterator[Finding]:
        text = QUOTED.sub("\n", spoken(item))
        for kind in _PATTERNS:
            if (found := _first(kind, text)) and not _was_asked_for(kind, item):
                yield fault(kind, found)


def _first(kind: str, text: str) -> str | None:
    lower = folded(text)
    for match in _PATTERNS[kind].finditer(lower):
        before = lower[match.start() - 1 : match.start()]
        in_a_word = before.isascii() and before.isalpha() and match[0][0].isalpha()
        ordinary = _ORDINARY.match(lower, match.start()) and _MID_SENTENCE.match(lower, match.start() - 1)
        if not (in_a_word or ordinary):
            return text[match.start() : match.start() + max(len(match[0]), 60)].partition("\n")[0]
    return None


def _was_asked_for(kind: str, item: Item) -> bool:
    if kind in ("chat_framing", "out_of_character"):
        speaks_as_one = kind == "chat_framing" and re.search(r"\b(?:an|the) AI\b", _card(item))
        return bool(speaks_as_one or _first("out_of_character", last_request(item)))
    # Only the first reply sets the style. A later one may itself have been a mistake.
    return bool(
        _first(kind, opening(item)) or asks_for(_GAME, instructions(item)) or _first(kind, _card(item))
    )


def _card(item: Item) -> str:
    return item.character.description if item.character else ""


RUBRIC = BookVoice
