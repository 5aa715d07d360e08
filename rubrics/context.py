"""An item's context, laid out for a judge to read."""

from __future__ import annotations

import re
from collections.abc import Sequence

from ..datasets.records import Item, Message, Secret
from ..judge.interface import Section

_MACRO = re.compile(r"\{\{(char|user)\}\}", re.IGNORECASE)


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
    return [section for section in sections if section.text]


def conversation(item: Item, *, last: int | None = None) -> list[Section]:
    """Every turn, or for a rubric that is defined on the latest turns, those and the system prompts."""
    messages, title = item.messages, "The conversation so far"
    if last is not None and len(messages) > last:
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


def everything(item: Item) -> list[Section]:
    """All that the writer saw."""
    record = [
        Section("Secrets", "\n\n".join(map(describe_secret, item.secrets))),
        Section("Established facts", "\n".join(f"- {fact}" for fact in item.facts)),
    ]
    return [*card(item, examples=True), *(section for section in record if section.text), *conversation(item)]
