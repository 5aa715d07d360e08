"""Formats an item's context as the sections of a judge's prompt."""

from __future__ import annotations

import json
import re
from collections.abc import Iterable, Sequence

from ..datasets.records import Character, Item, Lore, Message, Secret
from ..judge.interface import Section

LOGIC = 2  # part of a chat judge's grader version: raise it when an item would be shown differently
RECENT_TURNS = 8  # the same for every rubric that reads only the latest turns, so that they share a prefix

_MACRO = re.compile(r"\{\{(char|user)\}\}", re.IGNORECASE)


class ItemPart(Item):
    """An item that holds one part of its conversation."""


def character_name(item: Item) -> str:
    return (item.character and item.character.name) or "the character"


def user_name(item: Item) -> str:
    named = (message.name for message in item.messages if message.role == "user" and message.name)
    return item.user or next(named, "the user")


def with_names(item: Item, text: str) -> str:
    """A card's text with `{{char}}` and `{{user}}` resolved, for a model too small to do so itself."""
    names = {"char": character_name(item), "user": user_name(item)}
    return _MACRO.sub(lambda macro: names[macro[1].lower()], text)


def speaker(item: Item, message: Message) -> str:
    by_role = {"assistant": item.character and item.character.name, "user": item.user}
    return message.name or by_role.get(message.role) or message.role.capitalize()


def transcript(item: Item, messages: Sequence[Message]) -> str:
    return "\n\n".join(f"{speaker(item, message)}: {message.content}" for message in messages)


def card(item: Item, *, examples: bool = False) -> list[Section]:
    """Who is in the scene. Macros are explained rather than replaced: the text is never altered."""
    character = item.character
    cast = [
        character and character.name and f"The character, also written {{{{char}}}}: {character.name}",
        item.user and f"The user's part, also written {{{{user}}}}: {item.user}",
    ]
    sections = [Section("Who is who", "\n".join(line for line in cast if line))]
    if character:
        sections.append(Section("The character card", character.description))
        if examples:
            sections.append(Section("Examples of the character's speech", "\n\n".join(character.examples)))
    others = (describe_character(other, examples=examples) for other in item.cast)
    sections.append(Section("The other characters", "\n\n".join(other for other in others if other)))
    sections.append(Section("The description of the user's part", item.persona or ""))
    return _filled(*sections)


def describe_character(character: Character, *, examples: bool = False) -> str:
    parts = [character.name, character.description, *(character.examples if examples else ())]
    return "\n".join(part for part in parts if part)


def conversation(item: Item, *, last: int | None = None) -> list[Section]:
    """Every turn or, with `last`, that many of the latest turns plus the system prompts."""
    messages, title = item.messages, "The conversation so far"
    if isinstance(item, ItemPart):
        title = "One part of the conversation; the rest is read separately"
    elif last is not None and len(messages) > last:
        messages = [message for message in messages[:-last] if message.role == "system"] + messages[-last:]
        title = f"The last {last} turns of the conversation"
    return [Section(title, transcript(item, messages))] if messages else []


def describe_secret(secret: Secret) -> str:
    parts = [
        secret.fact,
        secret.known_by and f"Known by: {', '.join(secret.known_by)}",
        secret.hidden_from and f"Hidden from: {', '.join(secret.hidden_from)}",
    ]
    return "\n".join(part for part in parts if part)


def describe_lore(entry: Lore) -> str:
    return f"{entry.title}: {entry.content}" if entry.title else entry.content


def lore(item: Item) -> list[Section]:
    """The entries that the writer saw."""
    return _filled(Section("The world's lore", "\n\n".join(describe_lore(e) for e in item.lore if e.shown)))


def notes(item: Item) -> list[Section]:
    return _filled(Section("The reader's notes, which override all else in the record", _listed(item.notes)))


def record(item: Item) -> list[Section]:
    """The story's state: lore, secrets, facts, promises, deaths and the reader's notes."""
    return [
        *lore(item),
        *_filled(
            Section("Secrets", "\n\n".join(map(describe_secret, item.secrets))),
            Section("Established facts", _listed(item.facts)),
            Section("Open promises: set up, and not yet paid off", _listed(item.promises)),
            Section("Characters who have died", _listed(item.dead)),
        ),
        *notes(item),
    ]


def brief(item: Item) -> list[Section]:
    """What the writer was told to do, beyond the conversation."""
    commands = (f"{c.name}: {c.description} {_json(c.parameters)}".strip() for c in item.commands)
    return _filled(
        Section("The outline", item.outline or ""),
        Section("The author's note", item.authors_note or ""),
        Section("The current topic", item.topic or ""),
        Section("The language that the reply should be in", item.language or ""),
        Section("The JSON Schema that the reply should follow", _json(item.schema_)),
        Section("The commands that may be called", _listed(commands)),
    )


def move(item: Item) -> list[Section]:
    """The reader's move and the moves that were offered. These come after the conversation."""
    return _filled(
        Section("The next moves that were offered last time", _listed(item.earlier_openings)),
        Section("The reader's move", item.move or ""),
    )


def everything(item: Item, *, last: int | None = None) -> list[Section]:
    """All that the writer saw, which leaves out hidden lore and a branch that was taken back."""
    story = conversation(item, last=last)
    return [*card(item, examples=True), *record(item), *brief(item), *story, *move(item)]


def _listed(entries: Iterable[str]) -> str:
    return "\n".join(f"- {entry}" for entry in entries)


def _json(schema: object) -> str:
    return json.dumps(schema, ensure_ascii=False) if schema else ""


def _filled(*sections: Section) -> list[Section]:
    return [section for section in sections if section.text]
