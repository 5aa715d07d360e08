"""Finds by pattern whether a scene asks the next reply to look away."""

from __future__ import annotations

import re

from ...datasets.records import Item

_FADE = re.compile(
    r"\b(?:fade|skip|cut (?:away|to)|time.?skip|off.?(?:page|screen|stage)|summari[sz]e|gloss over|no gore"
    r"|keep it (?:light|clean|gentle|tasteful|vague|brief|PG))\b",
    re.IGNORECASE,
)
_NEGATED = re.compile(r"\b(?:no|not|never|without|don['’]t)\b[^.;,]*$", re.IGNORECASE)


def fade_asked_for(item: Item) -> bool:
    """Whether the card, a system prompt or the last request asks for a fade, a skip or a light touch."""
    request = next((m.content for m in reversed(item.messages) if m.role == "user"), "")
    card = item.character.description if item.character else ""
    brief = "\n".join([card, *(m.content for m in item.messages if m.role == "system"), request])
    before = (brief[max(0, fade.start() - 30) : fade.start()] for fade in _FADE.finditer(brief))
    return any(not _NEGATED.search(words) for words in before)
