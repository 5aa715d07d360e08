"""no_repetition: the reply against the lines before it.

A finding's `source` is the earlier line, and its `note` is who said that line.
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from typing import ClassVar

from ..datasets.language import code_of
from ..datasets.records import Finding, Item, Message
from . import context
from .checks.base import Check
from .checks.counting import prose, tokens, unspaced
from .checks.envelope import spoken
from .checks.findings import fault
from .checks.languages import foreign
from .checks.prompting import is_own, turns
from .text.words import stems
from .well_formed import damage_in

LINES, OWN_LINES = 8, 4  # how far back it looks: at everyone, and at the speaker
_RECYCLED, _ECHOED = 0.5, 0.8  # the share of the reply that is in one earlier line
_SHORT = 60  # tokens; in a longer reply a phrase comes back by chance more easily
_SPEECH = re.compile(r'"[^"\n]+"|“[^“”\n]+”|「[^「」\n]+」')
_ACTION = re.compile(r"\*[^*\n]+\*")
_CLAUSE = re.compile(r'[^,.;:!?…—"“”「」、。！？\n]+[!！]?')
_KANJI = re.compile("[\u30a1-\u30fa\u3400-\u9fff]")


class NoRepetition(Check):
    kinds: ClassVar = {
        "catchphrase": "repeats a phrase from turn after turn",
        "recycled": "is mostly the speaker's own earlier line",
        "echoed": "is mostly another's line",
        "copied_broken_line": "copies a broken line",
    }
    doubtful = ("catchphrase", "echoed")

    def idle(self, item: Item) -> str | None:
        return None if turns(item) else "This is the first turn, so there is nothing to repeat."

    def find(self, item: Item) -> Iterator[Finding]:
        earlier = turns(item)
        own = [message for message in earlier if is_own(item, message)][-OWN_LINES:]
        text = _said(item, item.output)
        if broken := _copied_fault(item, earlier[-LINES:]):
            yield broken
        elif copy := _copy(item, text, [*own, *(m for m in earlier[-LINES:] if m not in own)]):
            yield copy
        elif phrase := _catchphrase(item, text, own):
            yield phrase


def _said(item: Item, line: str) -> str:
    return prose(spoken(item, line))


def _from(item: Item, kind: str, text: str, message: Message) -> Finding:
    return fault(kind, text, context.speaker(item, message), message.content)


def _copy(item: Item, text: str, earlier: Sequence[Message]) -> Finding | None:
    size, shortest = (4, 12) if unspaced(text) else (3, 7)
    if len(tokens(text)) < shortest:
        return None
    grams = set(_grams(tokens(text), size))
    for message in reversed(earlier):
        own = is_own(item, message)
        needed = (_RECYCLED if own and len(grams) > 15 else _ECHOED) * len(grams)
        # The whole line first, since setting its furniture aside is the slower step.
        lines = (_said(item, message.content) if bare else message.content for bare in (False, True))
        if all(len(grams.intersection(_grams(tokens(line), size))) >= needed for line in lines):
            return _from(item, "recycled" if own else "echoed", text[:120], message)
    return None


def _grams(words: Sequence[str], size: int) -> Iterator[tuple[str, ...]]:
    return zip(*(words[at:] for at in range(size)), strict=False)


def _catchphrase(item: Item, text: str, own: Sequence[Message]) -> Finding | None:
    """In a short line, the third use in four turns. In a long one, the fourth in five."""
    own, needed = (own[-3:], 2) if len(tokens(text)) <= _SHORT else (own, 3)
    if len(own) < needed:
        return None
    names = {item.user, *(each.name for each in (*item.messages, *item.cast))}
    named = {word for name in names if name for word in tokens(name)}
    earlier = [(message, _phrases(_said(item, message.content))) for message in own]
    for key, clause in _phrases(text).items():
        users = [message for message, phrases in earlier if key in phrases]
        if len(users) >= needed and _is_marked(key, clause, named):
            return _from(item, "catchphrase", clause, users[-1])
    return None


def _phrases(text: str) -> dict[str, str]:
    """The clauses of what is spoken, and the first and last words of the longer ones."""
    found: dict[str, str] = {}
    for clause in _CLAUSE.findall(" ".join(_SPEECH.findall(text)) or _ACTION.sub(".", text)):
        key = clause.strip(" *!！").lower()
        found[key] = clause.strip()
        if len(words := key.split()) > 5:
            found[" ".join(words[:5])] = found[" ".join(words[-5:])] = clause.strip()
        elif len(key) > 10 and len(words) == 1:
            found[key[:10]] = found[key[-10:]] = clause.strip()
    return found


def _is_marked(key: str, clause: str, named: set[str]) -> bool:
    """More than a name, a filler or a polite ending."""
    words = [word for word in tokens(key) if word not in named]
    cried = clause[-1] in "!！"
    if unspaced(key):
        return len(words) >= (4 if cried or _KANJI.search(key) else 6)
    meant = stems(" ".join(words))
    return (
        len(words) >= 4 or (bool(meant) and (len(words) >= 3 or (cried and len(key) >= 6))) or len(meant) >= 2
    )


def _copied_fault(item: Item, earlier: Sequence[Message]) -> Finding | None:
    """The reply is broken, and an earlier line that is broken in the same way has some of the same text."""
    for found in _faults(item, item.output)[:2]:
        size = 3 if unspaced(found.text) else 6
        pieces = {found.text[at : at + size] for at in range(max(1, min(60, len(found.text) - size + 1)))}
        shared = [sum(piece in message.content for piece in pieces) for message in earlier]
        if (most := max(shared)) >= min(2, len(pieces)):
            # The earliest of those that share the most is where it began.
            message = earlier[shared.index(most)]
            if any(theirs.kind == found.kind for theirs in _faults(item, message.content)):
                return _from(item, "copied_broken_line", found.text, message)
    return None


def _faults(item: Item, line: str) -> list[Finding]:
    found = list(damage_in(item, line))
    if not found and item.language and (language := code_of(item.language)):
        found = [fault("language", stretch) for stretch, _ in foreign(_said(item, line), language)[:2]]
    return found


RUBRIC = NoRepetition
