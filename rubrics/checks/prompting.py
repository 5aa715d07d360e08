"""Reads what the writer was told from an item, for the checks."""

from __future__ import annotations

import re

from ...datasets.records import Item, Message

_RECENT = 40  # messages
_NEGATED = re.compile(r"\b(?:no|not|never|without|avoid|don['’]t|nor)\b[^.;:\n]*$", re.IGNORECASE)
_FORBIDDEN_AFTER = re.compile(r"[^。\n]{0,12}(?:禁止|ないで|使わない|不要)")


def last_request(item: Item) -> str:
    return next((message.content for message in reversed(item.messages) if message.role == "user"), "")


def instructions(item: Item) -> str:
    """The system prompts, the card, the author's note and the user's last message."""
    system = (message.content for message in item.messages if message.role == "system")
    card = item.character.description if item.character else ""
    return "\n".join([*system, card, item.authors_note or "", last_request(item)])


def written_by_people(item: Item) -> str:
    """All the text that people wrote: everything but the model's own replies after the first."""
    theirs = (message.content for message in item.messages if message.role == "user")
    return "\n".join([setting(item), opening(item), *theirs])


def setting(item: Item) -> str:
    """The text that was fixed before the conversation began: cards, prompts, lore and facts."""
    people = [each for each in (item.character, *item.cast) if each]
    parts = [
        *(text for each in people for text in (each.name, each.description, *each.examples)),
        *(message.content for message in item.messages if message.role in ("system", "narrator")),
        *(message.name for message in item.messages),
        *(entry.content for entry in item.lore),
        *(item.user, item.persona, item.outline, item.authors_note, item.move, item.topic),
        *item.facts,
        *item.promises,
        *item.notes,
    ]
    return "\n".join(part for part in parts if part)


def asks_for(pattern: re.Pattern[str], text: str) -> re.Match[str] | None:
    """The first match of `pattern` that is not negated, as it is in "no stats"."""
    for match in pattern.finditer(text):
        before = text[max(0, match.start() - 60) : match.start()]
        if not (_NEGATED.search(before) or _FORBIDDEN_AFTER.match(text, match.end())):
            return match
    return None


def turns(item: Item) -> list[Message]:
    """The latest spoken turns only, so that a long chat costs no more than a short one."""
    return [m for m in item.messages[-_RECENT:] if m.role not in ("system", "tool") and m.content.strip()]


def opening(item: Item) -> str:
    return next((message.content for message in item.messages if message.role == "assistant"), "")


def is_own(item: Item, message: Message) -> bool:
    """Whether the reply's speaker said it."""
    name = item.character.name if item.character else ""
    return message.name == name if message.name and name else message.role == "assistant"
