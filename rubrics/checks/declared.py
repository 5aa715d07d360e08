"""Runs the `checks` that a rubric's YAML file declares."""

from __future__ import annotations

import math
import re
from collections.abc import Iterator

from ...datasets.records import Finding, Item
from ..text.spans import spans
from .base import MOST_FINDINGS, Check, CheckThenJudge
from .counting import count, prose
from .declaration import Declaration
from .findings import fault
from .json_reply import NotJson, read_json, spoken
from .patterns import TimeLimit
from .phrases import phrases_of
from .prompting import written_by_people
from .schemas import schema_faults


class DeclaredCheck(Check):
    def find(self, item: Item) -> Iterator[Finding]:
        return _all_faults(self.definition.checks, item)


class DeclaredThenJudged(CheckThenJudge):
    def find(self, item: Item) -> Iterator[Finding]:
        return _all_faults(self.definition.checks, item)


def _all_faults(checks: tuple[Declaration, ...], item: Item) -> Iterator[Finding]:
    for check in checks:
        for quote, why in _faults(check, item):
            yield fault(check.kind or check.test, quote, why)


def _faults(check: Declaration, item: Item) -> Iterator[tuple[str, str]]:
    if check.phrases:
        yield from _stock_phrases(check, item)
    elif check.json_schema:
        yield from _against_schema(check.json_schema, item.output)
    elif check.length:
        yield from _out_of_range(check, count(_part(item, check.within), check.length), check.length)
    else:
        yield from _searched(check, _part(item, check.within))


def _searched(check: Declaration, text: str) -> Iterator[tuple[str, str]]:
    if wanted := check.contains or check.not_contains:
        pattern = "|".join(map(re.escape, wanted))
        found = (match[0] for match in re.finditer(pattern, text, re.I if check.ignore_case else 0))
        sought = " or ".join(f"“{words}”" for words in wanted[:5])
    else:
        pattern = check.regex or check.not_regex or check.count or ""
        found = TimeLimit(len(text)).matches(pattern, text, ignore_case=check.ignore_case)
        sought = f"match for {pattern}"
    if check.count:
        yield from _out_of_range(check, sum(1 for _ in found), f"matches for {pattern}")
        return
    first = next(found, None)
    if first is None and (check.contains or check.regex):
        yield "", f"The reply has no {sought}."
    elif first is not None and (check.not_contains or check.not_regex):
        yield first, f"The reply has “{first[:80]}”, which it should not."


def _out_of_range(check: Declaration, number: int, what: str) -> Iterator[tuple[str, str]]:
    if check.min is not None and number < check.min:
        yield "", f"The reply has {number:,} {what}, and needs at least {check.min:,}."
    if check.max is not None and number > check.max:
        yield "", f"The reply has {number:,} {what}, and may have {check.max:,} at most."


def _against_schema(schema: str, text: str) -> Iterator[tuple[str, str]]:
    try:
        value = read_json(text)
    except NotJson as why:
        yield "", f"The reply is not JSON ({why})."
        return
    for found in schema_faults(schema, value, len(text)):
        how = "lacks" if found.kind == "missing_field" else "breaks the schema:"
        yield "", f"The reply {how} {found.note}."


def _stock_phrases(check: Declaration, item: Item) -> Iterator[tuple[str, str]]:
    text, phrases = prose(spoken(item)), phrases_of(check.phrases)
    uses = list(phrases.within(text))
    words = count(text, "words") if uses else 0
    allowed = max(check.max or 0, math.floor(words / check.per_words) if check.per_words else 0)
    if len(uses) > allowed:
        theirs = phrases.used_in(written_by_people(item), {at for at, _ in uses})
        # A name from the list is one choice, however often its bearer is mentioned.
        names = {use for at, use in uses if at not in theirs and check.phrases[at].istitle()}
        own = [use for at, use in uses if at not in theirs and use not in names] + sorted(names)
        if len(own) > allowed:
            why = f"The reply has {len(own):,} of the listed phrases in {words:,} words."
            yield from ((use, why) for use in own[:MOST_FINDINGS])


def _part(item: Item, within: str) -> str:
    if within == "output":
        return item.output
    if within == "story":
        return prose(spoken(item))
    return "\n".join(span.text for span in spans(spoken(item)) if span.kind == within)
