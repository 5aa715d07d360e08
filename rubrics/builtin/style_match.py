"""style_match: checks the narration's grammatical person, in English. A judge grades cadence and genre."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import ClassVar

from ...datasets.records import Finding, Item
from ..checks.base import CheckThenJudge
from ..checks.findings import fault
from ..checks.prompting import asks_for, instructions
from ..text.spans import spans

_ASKS = {
    "first": re.compile(r"(?:[Ff]irst|1st)[- ][Pp]erson\b(?! (?:to|who|I|he|she|they|you)\b)"),
    "second": re.compile(r"(?:[Ss]econd|2nd)[- ][Pp]erson\b(?! (?:to|who|I|he|she|they)\b)"),
    "third": re.compile(r"(?:[Tt]hird|3rd)[- ][Pp]erson\b(?! (?:to|who|I|he|she|they|you)\b)"),
}
_PRONOUN = re.compile(
    r"\b(?:(?P<first>I|[Mm]y|me|myself)|(?P<second>[Yy]ou(?:r|rself)?)|(?P<third>[Hh]e|[Ss]he|[Hh]is|[Hh]er|him))\b"
)
_ENOUGH = 40  # words of narration; a shorter text may have no pronoun by chance


class StyleMatch(CheckThenJudge):
    kinds: ClassVar = {"wrong_person": "is narrated in the wrong person"}
    uncertain_kinds = ("wrong_person",)

    def find(self, item: Item) -> Iterator[Finding]:
        if (wanted := person_asked(item)) is None:
            return
        narration = "\n".join(span.text for span in spans(item.output) if span.kind == "narration")
        places: dict[str, list[int]] = {person: [] for person in _ASKS}
        for pronoun in _PRONOUN.finditer(narration):
            places[str(pronoun.lastgroup)].append(pronoun.start())
        used = None
        if wanted != "first" and len(places["first"]) >= max(3, len(places[wanted]) + 1):
            used = "first"
        elif not places[wanted] and len(narration.split()) >= _ENOUGH:
            used = next((person for person in ("third", "second") if len(places[person]) >= 4), None)
        if used:
            quote = narration[places[used][0] :][:80].partition("\n")[0]
            yield fault("wrong_person", quote, f"the {used}, where the {wanted} was asked for")


def person_asked(item: Item) -> str | None:
    """None if the prompt names no person or several, which leaves it to the judge."""
    if item.expect and item.expect.person:
        return item.expect.person
    told = instructions(item)
    asked = [person for person, pattern in _ASKS.items() if asks_for(pattern, told)]
    return asked[0] if len(asked) == 1 else None


RUBRIC = StyleMatch
