"""Splits a reply into narration, speech, thoughts and furniture, and into sentences.

Every pattern here either consumes what it scans or scans a bounded stretch, so time is linear.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import chain
from typing import Literal

from .furniture import furniture_spans
from .reasoning import reasoning_spans

Kind = Literal["narration", "speech", "thought", "furniture", "reasoning"]
STORY: tuple[Kind, ...] = ("narration", "speech", "thought")


@dataclass(frozen=True)
class Span:
    """`text` is `reply[start:end]`, with its quotation marks or asterisks."""

    kind: Kind
    start: int
    end: int
    text: str

    @property
    def words(self) -> str:
        """The text without the marks around and inside it."""
        return " ".join(self.text.replace("*", "").split()).strip(_MARKS + " ")


_MARKS = '"“”„«»「」『』‘’_'
# Speech that is never closed ends with its line, as it does in a speech of several paragraphs.
_QUOTED = r'(?<!\d)"[^"”\n]*["”]?|“[^"“”\n]*["”]?|„[^“”\n]*[“”]?|«[^»\n]*»?|「[^」\n]*」?|『[^』\n]*』?'
_SINGLE = r"(?<!\S)['‘](?=[A-Z])[^\n]{1,600}?[.,!?…—-]['’](?!\w)"
_STARRED = (
    r"(?<!\*)\*(?:\*\*)?(?![\s*])[^*\n]+\*(?:\*\*)?(?!\*)"
    r"|^\*(?![\s*])[^*\n\"“]+$"
    r"|(?<!\w)_(?![\s_])[^_\n]+_(?!\w)"
)
_INLINE = re.compile(f"(?P<speech>{_QUOTED}|{_SINGLE})|{_STARRED}", re.MULTILINE)

_THIRD_PERSON = re.compile(r"\b(?:he|she|him|his|her|they|their)\b", re.IGNORECASE)
_TALK = re.compile(r"\b(?:I|me|my|we|you|your)\b|[?!]", re.IGNORECASE)
_STAGE_DIRECTION = re.compile(r"[a-z]+s\b|(?:He|She|They|I|[A-Z]\w+) (?:\w+ly )?\w{2,}(?:s|ed)\b")

_SENTENCE_END = re.compile(
    r"""(?=[.!?…。！？\n])(?:[.!?…]+["”’'»*_)]*(?:\s+|$)|[。！？]+[」』*]*\s*|\n\s*|[.!?…]+)"""
)
_TITLE = re.compile(r"\b(?:Mr|Mrs|Ms|Dr|St|Sr|Jr|Prof|Capt|Lt|Sgt|Col|Gen|vs|[A-HJ-Z]|e\.g|i\.e)\.\s*$")


def spans(text: str) -> list[Span]:
    """The whole text, in order and with no gaps.

    Words in asterisks are a `thought` (or emphasis), except in the style where asterisks hold the
    actions and nothing is quoted: there they are `narration`, and what lies between is `speech`.
    """
    found = [
        piece
        for block in _blocks(text)
        for piece in (_inline(block) if block.kind == "narration" else [block])
    ]
    if not _actions_in_asterisks(found):
        return found
    return [replace(span, kind=_kind_in_asterisk_style(span)) for span in found]


def sentences(text: str) -> list[Span]:
    """The story's sentences, trimmed, without furniture or reasoning.

    A line of speech stays with its tag. A sentence has the kind of most of its characters.
    """
    kinds: list[Kind] = [span.kind for span in spans(text) for _ in span.text]
    return [
        Span(max(STORY, key=kinds[start:end].count), start, end, text[start:end])
        for start, end in sentence_bounds(text)
    ]


def sentence_bounds(text: str) -> Iterator[tuple[int, int]]:
    """The start and end of each of the `sentences`."""
    for block in _blocks(text):
        if block.kind == "narration":
            yield from ((block.start + start, block.start + end) for start, end in _bounds(block.text))


def story(text: str) -> str:
    """The text without furniture or reasoning."""
    blocks = (block.text.strip() for block in _blocks(text) if block.kind == "narration")
    return "\n\n".join(block for block in blocks if block)


def _blocks(text: str) -> Iterator[Span]:
    for part in _split_out(Span("narration", 0, len(text), text), "reasoning", reasoning_spans(text)):
        if part.kind == "reasoning":
            yield part
        else:
            yield from _split_out(part, "furniture", furniture_spans(part.text))


def _split_out(whole: Span, kind: Kind, places: list[tuple[int, int]]) -> Iterator[Span]:
    return _tile(whole, [(kind, start, end) for start, end in places])


def _inline(block: Span) -> Iterator[Span]:
    marked = _INLINE.finditer(block.text)
    return _tile(block, [("speech" if m["speech"] else "thought", m.start(), m.end()) for m in marked])


def _tile(whole: Span, places: list[tuple[Kind, int, int]]) -> Iterator[Span]:
    """Spans for the given places, with narration filling the gaps."""
    at = 0
    closed: list[tuple[Kind, int, int]] = [*places, ("narration", len(whole.text), len(whole.text))]
    for kind, start, end in closed:
        if at < start:
            yield Span("narration", whole.start + at, whole.start + start, whole.text[at:start])
        if start < end:
            yield Span(kind, whole.start + start, whole.start + end, whole.text[start:end])
        at = end


def _actions_in_asterisks(found: list[Span]) -> bool:
    if any(span.kind == "speech" for span in found):
        return False
    starred = [span.words for span in found if span.kind == "thought"]
    bare = " ".join(span.text for span in found if span.kind == "narration")
    if not any(_STAGE_DIRECTION.match(words) for words in starred):
        return False
    return len(_TALK.findall(bare)) >= len(_THIRD_PERSON.findall(bare))


def _kind_in_asterisk_style(span: Span) -> Kind:
    if span.kind == "thought":
        stressed_word = " " not in span.words and not _STAGE_DIRECTION.match(span.words)
        return "thought" if stressed_word else "narration"
    return "speech" if span.kind == "narration" and span.text.strip() else span.kind


def _bounds(text: str) -> Iterator[tuple[int, int]]:
    start = 0
    for end in chain((stop.end() for stop in _SENTENCE_END.finditer(text) if _ends(text, stop)), [len(text)]):
        piece = text[start:end]
        if any(map(str.isalnum, piece)):
            yield start + len(piece) - len(piece.lstrip()), start + len(piece.rstrip())
        start = end


def _ends(text: str, stop: re.Match[str]) -> bool:
    if "\n" in stop[0] or stop[0][0] in "。！？":
        return True
    runs_on = not stop[0][-1].isspace() or text[stop.end() : stop.end() + 1].islower()
    return not (runs_on or _TITLE.search(text, max(0, stop.start() - 6), stop.end()))
