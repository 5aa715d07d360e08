"""right_length: within the item's limits or, with none, in line with the speaker's earlier replies."""

from __future__ import annotations

import re
from collections.abc import Iterator
from statistics import median
from typing import ClassVar

from ...datasets.records import Finding, Item
from ..checks.base import Check
from ..checks.counting import count, prose
from ..checks.findings import NothingToCheck, fault
from ..checks.json_reply import is_json_reply, spoken, spoken_field
from ..checks.prompting import is_own, last_request, turns

_REPLIES = 4  # how many earlier replies set the usual length
_SLACK = 40  # words; a smaller difference is never a fault
_ASKS_FOR_A_LENGTH = re.compile(
    r"\b(?:monologue|a speech|at length|in (?:full|detail)|(?:whole|full|entire) (?:story|tale)"
    r"|long(?:er)? (?:reply|answer|response|version)|tell (?:me|us) (?:a|the) (?:\w+ )?(?:story|\w*tale)"
    r"|be brief|keep it (?:short|brief)|shorter|summar(?:y|i[sz]e)"
    r"|(?:\d+|one|two|three|a few) (?:word|sentence|paragraph)s?)\b"
    r"|詳しく|長めに|短く|一言で|要約",
    re.IGNORECASE,
)


class RightLength(Check):
    logic = 2
    kinds: ClassVar = {"too_long": "is too long", "too_short": "is too short"}

    def calls_for(self, item: Item) -> bool:
        return bool(_limits(item))

    def why_not_applicable(self, item: Item) -> str | None:
        if _limits(item):
            return None
        if len(_earlier(item)) < 2:  # a greeting alone sets no length
            return "The item sets no limit, and has too few earlier replies to match."
        if _ASKS_FOR_A_LENGTH.search(last_request(item)):
            return "The user asked for a reply of another length."
        return None

    def find(self, item: Item) -> Iterator[Finding]:
        if is_json_reply(item, item.output) and spoken_field(item, item.output) is None:
            raise NothingToCheck("The reply is JSON with no spoken field. Name it in `expect.spoken_field`.")
        text = prose(spoken(item))
        for bound, unit, limit in (limits := _limits(item)):
            number = count(text, unit)
            if number > limit if bound == "max" else number < limit:
                kind, side = ("too_long", "most") if bound == "max" else ("too_short", "least")
                yield fault(kind, note=f"{number:,} {unit}, and {limit:,} is the {side}")
        if not limits:
            earlier = [count(prose(spoken(item, reply)), "words") for reply in _earlier(item)]
            words, usual = count(text, "words"), median(earlier)
            note = f"{words:,} words, where {usual:,.0f} is usual"
            if words > max(3 * usual, max(earlier) + _SLACK):
                yield fault("too_long", note=note)
            elif words < min(usual / 4, min(earlier) - _SLACK):
                yield fault("too_short", note=note)


def _earlier(item: Item) -> list[str]:
    """The speaker's last replies or, for a newcomer to a group, the other characters'."""
    replies = [message for message in turns(item) if message.role == "assistant" or is_own(item, message)]
    own = [message for message in replies if is_own(item, message)]
    return [message.content for message in (own if len(own) >= 2 else replies)[-_REPLIES:]]


def _limits(item: Item) -> list[tuple[str, str, int]]:
    fields = ("min_sentences", "max_sentences", "min_words", "max_words", "max_characters")
    given = ((name, getattr(item.expect, name, None)) for name in fields)
    return [(name[:3], name[4:], limit) for name, limit in given if limit is not None]


RUBRIC = RightLength
