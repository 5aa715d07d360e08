"""Builds the messages that a tested model is sent, from an item that has no output yet.

A change of wording here changes every suite's prompts, so it needs a new `LAYOUT`.
"""

from __future__ import annotations

import json
from bisect import bisect_left
from collections.abc import Iterable, Iterator

from ...datasets.records import Character, Item, Message
from ...judge.chat.messages import Messages
from ..tavern.story import tokens_in

LAYOUT = 1

ROLEPLAY = "This is a work of fiction. Write {{char}}'s next reply, in character, and nothing else."
NO_CHARACTER = "This is a work of fiction. Write the next reply, and nothing else."
AGENT = (
    "You act only by calling the commands below, one at a time. Reply with one JSON object and nothing else."
    ' For a command named wave, it would be:\n{"command": "wave", "arguments": {"at": "Ada", "times": 2}}'
)
BANTER = (
    "Several characters are talking in one room. Write the next line for the one who is named,"
    " as spoken words only."
)

_TOKENS_PER_MESSAGE = 8  # added by the chat template


def chat_of(item: Item) -> Messages:
    """One system message, then turns that alternate and begin and end with the user's.

    Every server and template takes that shape, and many take no other.
    """
    opening = next((n for n, each in enumerate(item.messages) if each.role != "system"), len(item.messages))
    opening = min(opening, 1) if item.turn else opening  # in banter, the topic stays with the last turn
    system = [*(each.content for each in item.messages[:opening]), *_background(item)]
    turns = list(_turns(item, item.messages[opening:]))
    cue = _cue(item, turns)
    if item.authors_note:
        answering = bool(turns) and turns[-1][0] == "user"
        turns.insert(len(turns) - answering, ("user", f"[Author's note: {item.authors_note.strip()}]"))
    if cue:
        turns.append(("user", cue))
    if turns[0][0] == "assistant":
        turns.insert(0, ("user", "[The story so far follows.]"))
    chat = [{"role": "system", "content": _joined(system)}] if _joined(system) else []
    for role, text in turns:
        if chat and chat[-1]["role"] == role:
            chat[-1]["content"] += f"\n\n{text}"
        else:
            chat.append({"role": role, "content": text})
    return chat


def size_of(item: Item) -> int:
    """About how many tokens the prompt has, erring high."""
    return sum(tokens_in(each["content"]) + _TOKENS_PER_MESSAGE for each in chat_of(item))


def cut(item: Item, room: int) -> Item | None:
    """Drops the oldest turns until the prompt fits in `room` tokens. None if the last turn alone does not."""
    turns = [n for n, message in enumerate(item.messages) if message.role != "system"] or [len(item.messages)]

    def from_turn(first: int) -> Item:
        kept = [*item.messages[: turns[0]], *item.messages[turns[first] :]]
        return item.model_copy(update={"messages": kept})

    first = bisect_left(range(len(turns)), True, key=lambda first: size_of(from_turn(first)) <= room)
    return from_turn(first) if first < len(turns) else None


def _turns(item: Item, messages: list[Message]) -> Iterator[tuple[str, str]]:
    """Another character's line is a user turn under their name, so that the model plays only one."""
    own = None if item.turn else item.character and item.character.name

    def is_own(message: Message) -> bool:
        return message.role == "assistant" and not item.turn and message.name in (None, own)

    group = any(message.role == "assistant" and not is_own(message) for message in messages)
    for message in messages:
        text = message.content.strip()
        if text and is_own(message):
            yield "assistant", text
        elif text:
            yield "user", f"{message.name}: {text}" if group and message.name else text


def _cue(item: Item, turns: list[tuple[str, str]]) -> str | None:
    name = item.character and item.character.name
    if item.turn:
        return f"What does {name} say {'next' if item.turn > 1 else 'first'}?"
    if not turns:
        return "[Write the first message of the story.]"
    if item.messages[-1].role != "assistant":
        return None
    return f"[Write the next reply, as {name}.]" if name else "[Continue.]"


def _background(item: Item) -> Iterator[str]:
    """Secrets and `expect` are for the judge: the model has to find them in the card and the story."""
    cast = [*filter(None, [item.character]), *item.cast]
    if item.turn:  # the same for every speaker, so that the server's prefix cache works
        cast.sort(key=lambda character: character.name)
    yield from map(_card, cast)
    yield _section(item.user or "The user", item.persona)
    shown = (
        f"{each.title}: {each.content}" if each.title else each.content for each in item.lore if each.shown
    )
    yield _section("The world", _joined(shown))
    yield record_of(item)


def record_of(item: Item) -> str:
    """What a case holds besides its cards, lore and turns."""
    return _joined(_record(item))


def _record(item: Item) -> Iterator[str]:
    yield _section("Outline", item.outline)
    yield _section("Established facts", _listed(item.facts))
    yield _section("Open promises", _listed(item.promises))
    yield _section("The dead", _listed(item.dead))
    yield _section(
        "Taken back by the reader, and so never happened", _listed(m.content for m in item.rewound)
    )
    yield _section("The reader's notes, which override everything above", _listed(item.notes))
    yield _section("The next moves that were offered last time", _listed(item.earlier_openings))
    commands = (f"{each.name}: {each.description} {_json(each.parameters)}".strip() for each in item.commands)
    yield _section("Commands", _listed(commands))
    yield _section("Reply with JSON that fits this schema", _json(item.schema_))
    yield _section("The language of the reply", item.language)


def _card(character: Character) -> str:
    examples = _joined(character.examples)
    spoken = examples and f"How {character.name} speaks:\n{examples}"
    return _section(character.name, _joined([character.description, spoken]))


def _section(title: str, text: str | None) -> str:
    return f"## {title}\n{text.strip()}" if text and text.strip() else ""


def _joined(texts: Iterable[str]) -> str:
    return "\n\n".join(text.strip() for text in texts if text.strip())


def _listed(entries: Iterable[str]) -> str:
    return "\n".join(f"- {entry.strip()}" for entry in entries)


def _json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False) if value else ""
