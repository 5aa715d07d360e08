"""well_formed: checks the raw output for signs of a broken generation."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from typing import ClassVar

from ...datasets.records import Finding, Item
from ..checks import damage
from ..checks.base import Check
from ..checks.counting import prose, tokens
from ..checks.findings import CannotCheck, NothingToCheck, fault
from ..checks.json_reply import declares_speech, is_json_reply, spoken, spoken_field, wants_json
from ..checks.prompting import asks_for, instructions, last_request
from ..text.reasoning import reasoning_spans, without_reasoning
from ..text.words import is_blank

_STOPPED = {
    "length": "it ran out of tokens",
    "filter": "the provider's filter stopped it",
    "error": "the server failed",
}
_THINK_TAG = re.compile(r"<(?:think|thinking|reasoning)>", re.IGNORECASE)
_ABOUT_MARKUP = re.compile(r"macro|placeholder|template|token|verbatim|literal|character card", re.IGNORECASE)
_DANGLING = re.compile(r"(?:[a-z,] (?:the|an|a|and|my|your|their|its|of the|with a)|[a-z],|\w、)\Z")
_PUNCTUATES = re.compile(r"[.!?][\"”*]?\s|[。！？]")
_NOT_PROSE = re.compile(r"\s{0,8}(?:[-•#|>]|\* |\d{1,3}[.)]|[^.]{1,20}[:：])")


class WellFormed(Check):
    logic = 7
    reads_raw_output = True
    kinds: ClassVar = {
        "empty": "is empty",
        "cut_off": "stops before its end",
        "loop": "goes round in a loop",
        "doubled_ending": "ends twice with the same words",
        "leaked_reasoning": "shows the model's reasoning",
        "leaked_markup": "holds a template token or a raw macro",
        "json_in_speech": "has JSON where there should be words",
        "garbled": "is garbled",
    }
    uncertain_kinds = ("cut_off", "loop", "doubled_ending")

    def find(self, item: Item) -> Iterator[Finding]:
        if item.stopped_by == "tool_call" and not item.output.strip():
            raise NothingToCheck("The reply is a tool call with no text.")
        if item.stopped_by == "error" and not item.output.strip():
            raise CannotCheck("empty_output", "The server failed before any reply came. Roll it again.")
        if reasoning := _reasoning(item):
            yield fault("leaked_reasoning", reasoning)
        text = without_reasoning(item.output)
        said = spoken_field(item, text)
        if is_blank(text if said is None else said):
            yield fault("empty")
        if why := _STOPPED.get(item.stopped_by or ""):
            yield fault("cut_off", item.output.rstrip()[-60:], why)
            text = text.rstrip().removesuffix("\ufffd")  # half a character left by the cut is not garbling
        elif not is_json_reply(item, text) and (ending := _unfinished(text, item.finish_reason)):
            yield fault("cut_off", ending)
        found = {kind: words for kind, finder in DAMAGE.items() if (words := finder(item, text))}
        yield from (fault(kind, words) for kind, words in found.items())
        if "loop" not in found and (ending := damage.doubled_ending(prose(spoken(item, text)))):
            yield fault("doubled_ending", ending)


def _words(item: Item, text: str) -> str:
    """The reply's story text or, if it has none, its spoken text."""
    said = spoken(item, text)
    return prose(said) or said


def _stray_json(item: Item, text: str) -> str | None:
    fragment = damage.stray_json(_words(item, text))
    return None if fragment and _json_is_allowed(item) else fragment


def _json_is_allowed(item: Item) -> bool:
    """Whether JSON was asked for, and nothing says that the reply is to be spoken."""
    return wants_json(item) and not declares_speech(item)


def _reasoning(item: Item) -> str | None:
    text = item.output
    if spans := reasoning_spans(text):
        start, end = spans[0]
        asked = _THINK_TAG.match(text, start) and asks_for(_THINK_TAG, instructions(item))
        if not (asked and spans[-1][1] < len(text)):
            return text[start : min(end, start + 120)]
    return None


def _markup(item: Item, text: str) -> str | None:
    found = list(dict.fromkeys(damage.TEMPLATE.findall(text)))[:20]
    if "<s>" in found and "</s>" in found and text.count("<s>") == text.count("</s>"):
        found = [token for token in found if token not in ("<s>", "</s>")]  # struck-out words
    request = last_request(item) if found else ""
    asked = _ABOUT_MARKUP.search(request)
    return next((token for token in found if not (asked and token in request)), None)


def _unfinished(text: str, finish_reason: str | None) -> str | None:
    """The last words, if the text clearly stops in mid-sentence."""
    text = text.rstrip()
    last_line = text.rpartition("\n")[2][-400:]
    if len(tokens(last_line)) >= 4 and _DANGLING.search(last_line[-12:]):
        return last_line[-60:]
    if finish_reason or len(text) <= 80 or not text[-1].isalpha():
        return None  # trust a server that says the model chose to stop
    is_prose = len(tokens(last_line)) >= 5 and not _NOT_PROSE.match(text.rpartition("\n")[2])
    return last_line[-60:] if is_prose and prose(last_line) and _PUNCTUATES.search(text) else None


# Faults that can be found in any single line, so `no_repetition` also runs them on earlier ones.
DAMAGE: dict[str, Callable[[Item, str], str | None]] = {
    "leaked_markup": _markup,
    "json_in_speech": _stray_json,
    "garbled": lambda item, text: damage.garbling(spoken(item, text) or text),
    "loop": lambda item, text: damage.looping(_words(item, text)),
}
RUBRIC = WellFormed
