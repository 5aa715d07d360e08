"""no_repetition: the reply against the lines before it.

A finding's `source` is the earlier line, and its `note` is who said that line.
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import ClassVar

from ...datasets.language import code_of
from ...datasets.records import Finding, Item, Message
from .. import context
from ..checks.base import Check
from ..checks.counting import prose, tokens, unspaced
from ..checks.findings import fault
from ..checks.json_reply import spoken
from ..checks.languages import foreign
from ..checks.prompting import is_own, turns
from ..text.words import runs, stems
from .well_formed import DAMAGE

LINES, OWN_LINES = 8, 4  # how many earlier lines are read: anyone's, and the speaker's own
_RECYCLED, _ECHOED = 0.5, 0.8  # the share of the reply that is in one earlier line
_SHORT = 60  # tokens
_MOST_PHRASES, _READ = 1000, 20_000  # phrases of the reply; characters of an earlier line
_SPEECH = re.compile(r'"[^"\n]+"|“[^“”\n]+”|「[^「」\n]+」')
_ACTION = re.compile(r"\*[^*\n]+\*")
_CLAUSE = re.compile(r'[^,.;:!?…—"“”「」、。！？\n]+[!！]?')
_KANJI = re.compile("[\u30a1-\u30fa\u3400-\u9fff]")


class NoRepetition(Check):
    for_turns = True
    kinds: ClassVar = {
        "catchphrase": "repeats a phrase from turn after turn",
        "recycled": "is mostly the speaker's own earlier line",
        "echoed": "is mostly another's line",
        "copied_broken_line": "copies a broken line",
    }
    uncertain_kinds = ("catchphrase", "echoed")

    def why_not_applicable(self, item: Item) -> str | None:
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
    size, shortest, joint = (4, 12, "") if unspaced(text) else (3, 7, " ")
    if len(tokens(text)) < shortest:
        return None
    in_order = list(runs(tokens(text), size))
    grams, sample = set(in_order), {joint.join(gram[:2]) for gram in in_order[:: 1 + len(in_order) // 24]}
    for message in reversed(earlier):
        # Most lines are ruled out by a plain search for a few pairs of the reply's words.
        lowered = message.content.lower().replace("’", "'")
        if 4 * sum(pair in lowered for pair in sample) < len(sample):
            continue
        own = is_own(item, message)
        needed = (_RECYCLED if own and len(grams) > 15 else _ECHOED) * len(grams)
        if len(grams.intersection(runs(tokens(_said(item, message.content)), size))) >= needed:
            return _from(item, "recycled" if own else "echoed", text[:120], message)
    return None


def _catchphrase(item: Item, text: str, own: Sequence[Message]) -> Finding | None:
    """Flags a phrase's third use in four turns or, in a long reply, its fourth in five."""
    short = len(tokens(text)) <= _SHORT
    own, needed = (own[-3:], 2) if short else (own, 3)
    if len(own) < needed:
        return None
    names = {item.user, *(each.name for each in (*item.messages, *item.cast))}
    named = {word for name in names if name for word in tokens(name)}
    # Most phrases are ruled out by a plain search, before any earlier line is taken apart.
    lowered = [message.content[:_READ].lower() for message in own]
    earlier: list[dict[str, str]] = []
    for key, clause in islice(_phrases(text).items(), _MOST_PHRASES):
        # In a long reply, a form of address or a short clause comes back by chance.
        if len(key) < (3 if short else 8) or sum(key in line for line in lowered) < needed:
            continue
        if _is_distinctive(key, clause, named) and (short or len(tokens(key)) >= 5):
            earlier = earlier or [_phrases(_said(item, message.content)) for message in own]
            users = [message for message, phrases in zip(own, earlier, strict=True) if key in phrases]
            if len(users) >= needed:
                return _from(item, "catchphrase", clause, users[-1])
    return None


def _phrases(text: str) -> dict[str, str]:
    """The clauses of what is spoken, and the first and last words of the longer ones."""
    found: dict[str, str] = {}
    clauses = _CLAUSE.findall(" ".join(_SPEECH.findall(text)) or _ACTION.sub(".", text))
    for clause in dict.fromkeys(clauses):
        key = clause.strip(" *!！").lower()
        found[key] = clause.strip()
        if len(words := key.split()) > 5:
            found[" ".join(words[:5])] = found[" ".join(words[-5:])] = clause.strip()
        elif len(key) > 10 and len(words) == 1:
            found[key[:10]] = found[key[-10:]] = clause.strip()
    return found


def _is_distinctive(key: str, clause: str, named: set[str]) -> bool:
    """Whether the phrase is distinctive: more than a name, form of address, filler or polite ending."""
    words = [word for word in tokens(key) if word not in named]
    cried = clause.endswith(("!", "！"))
    if unspaced(key):
        return len(words) >= (4 if cried or _KANJI.search(key) else 6)
    if clause.istitle() and not cried:
        return False
    meant = stems(" ".join(words))
    return (
        len(words) >= 4 or (bool(meant) and (len(words) >= 3 or (cried and len(key) >= 6))) or len(meant) >= 2
    )


def _copied_fault(item: Item, earlier: Sequence[Message]) -> Finding | None:
    """Finds damage in the reply that shares text with an earlier line that has the same kind of damage."""
    kind, words = next(
        ((k, w) for k in (*DAMAGE, "language") if (w := _broken(k, item, item.output))), ("", "")
    )
    size = 3 if unspaced(words) else 6
    pieces = {words[at : at + size] for at in range(max(1, min(60, len(words) - size + 1)))}
    shared = [sum(piece in message.content for piece in pieces) for message in earlier]
    if not kind or max(shared) < min(2, len(pieces)):
        return None
    message = earlier[shared.index(max(shared))]  # the earliest of them is where it began
    return _from(item, "copied_broken_line", words, message) if _broken(kind, item, message.content) else None


def _broken(kind: str, item: Item, line: str) -> str | None:
    if kind in DAMAGE:
        return DAMAGE[kind](item, line)
    language = item.language and code_of(item.language)
    return next((stretch for stretch, _ in foreign(_said(item, line), language)), None) if language else None


RUBRIC = NoRepetition
