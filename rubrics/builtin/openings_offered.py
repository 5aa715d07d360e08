"""openings_offered: the next moves that a narrator's scene ends with."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import ClassVar

from ...datasets.records import Finding, Item
from ..checks.base import MOST_FINDINGS, Check
from ..checks.counting import tokens, unspaced
from ..checks.findings import fault, ok_finding
from ..text.words import stems

FEWEST, MOST = 2, 4
_ALIKE = 0.75
_ENTRY = re.compile(
    r"\s{0,8}\**(?:[-*•>→–]\s|・|[①-⑩]|[(\[（]?(?:\d{1,2}|[A-Ha-h])(?:[.):\]]\**\s|[．）]))\s*(.+)"
)
_DIRECTION_WORDS = frozenset(
    ("not", "don't", "never", "up", "down", "in", "out", "on", "off", "over", "under")
)


class OpeningsOffered(Check):
    kinds: ClassVar = {
        "too_few_openings": "offers too few next moves",
        "too_many_openings": "offers too many next moves",
        "repeated_opening": "offers a move again",
        "opening": "offers this new move",
    }

    def applies(self, item: Item) -> bool:
        """Only if the item has a field of openings, since most replies are not a narrator's."""
        return bool(item.openings or item.earlier_openings) and not self.why_not_applicable(item)

    def why_not_applicable(self, item: Item) -> str | None:
        return "The story has ended." if item.expect and item.expect.story_ended else None

    def find(self, item: Item) -> Iterator[Finding]:
        offered = [each for each in item.openings if each.strip()] or closing_list(item.output)
        if not FEWEST <= len(offered) <= MOST:
            kind = "too_few_openings" if len(offered) < FEWEST else "too_many_openings"
            yield fault(kind, note=f"{len(offered)}, where {FEWEST} to {MOST} are wanted")
        seen = [(each, _content_words(each)) for each in item.earlier_openings[-MOST_FINDINGS:]]
        for opening in offered[:MOST_FINDINGS]:
            content = _content_words(opening)
            earlier = next(
                (text for text, other in seen if len(content & other) >= _ALIKE * len(content | other)), None
            )
            yield (
                ok_finding("opening", opening)
                if earlier is None
                else fault("repeated_opening", opening, opening, earlier)
            )
            seen.append((opening, content))


def closing_list(text: str) -> list[str]:
    """The list that ends a text. One short line may follow it, such as a question to the reader."""
    lines = [line for line in text.splitlines() if line.strip()]
    if lines and len(lines[-1]) < 80 and not _ENTRY.match(lines[-1]):
        lines.pop()
    found: list[str] = []
    while lines and (entry := _ENTRY.match(lines.pop())):
        found.append(entry[1].strip("* "))
    return found[::-1]


def _content_words(opening: str) -> set[object]:
    words = tokens(opening)
    if unspaced(opening):
        return set(pairwise(words)) or {opening}
    return {*stems(opening), *_DIRECTION_WORDS.intersection(words)} or {opening.casefold()}


RUBRIC = OpeningsOffered
