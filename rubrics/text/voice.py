"""A character's own lines, in a reply and in a card's examples."""

from __future__ import annotations

import re

from ...datasets.records import Item
from ..context import user_name
from .spans import sentences, spans
from .speakers import own_speech
from .words import borrowed, words

_SPEAKER = re.compile(r"^[ \t]*(\{\{(?:char|user)\}\}|[^\s:\"“*][^:\n\"“*]{0,40}):", re.IGNORECASE)
_NARRATOR = re.compile(r"\b(?:narrator|storyteller|(?:game|dungeon) ?master|[GD]M)\b", re.IGNORECASE)
COPIED = 0.5  # the share of speech copied from the examples that fails without the judge's say
_RUN = 5  # words in a row
_CATCHPHRASE = 12  # words; a reply that borrows no more may just be using one


def lines_of(item: Item, text: str) -> list[str]:
    """What the character says, or a narrator's narration. Where nobody speaks, all of the story."""
    if item.character and _NARRATOR.search(item.character.name):
        return [span.words for span in spans(text) if span.kind == "narration" and span.words] or _story(text)
    own = own_speech(item, text)
    return _story(text) if own is None else own


def _story(text: str) -> list[str]:
    return [line.words for line in sentences(text) if line.words]


def example_lines(item: Item) -> list[str]:
    """The character's side of the card's examples, which may be scripts with the user's lines in them."""
    if not item.character:
        return []
    own, other = {"{{char}}", item.character.name.lower()}, {"{{user}}", "user", user_name(item).lower()}
    found: list[str] = []
    for example in item.character.examples:
        kept, is_own = list[str](), True
        for line in example.replace("<START>", "").splitlines():
            if (named := _SPEAKER.match(line)) and named[1].lower() in own | other:
                line, is_own = line[named.end() :], named[1].lower() in own
            if is_own:
                kept.append(line)
        found += lines_of(item, "\n".join(kept))
    return found


def copied_lines(item: Item) -> tuple[float, list[str]]:
    """The share of the character's speech that is copied from the examples, and the lines mostly copied."""
    source = words(" ".join(example_lines(item)))
    lines = lines_of(item, item.output)
    marks = borrowed(words(" ".join(lines)), source, _RUN)
    if sum(marks) <= _CATCHPHRASE:
        return 0.0, []
    lifted, at = list[str](), 0
    for line in lines:
        size = len(words(line))
        if 2 * sum(marks[at : at + size]) > size:
            lifted.append(line)
        at += size
    return sum(marks) / len(marks), lifted
