"""A SillyTavern group's file, `groups/ID.json`. It holds what a single chat keeps on its first line."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

from ..source import Source, as_count, as_object, as_text, as_texts


@dataclass(frozen=True)
class TavernGroup:
    place: str
    members: tuple[str, ...]  # the files of their cards
    muted: frozenset[str]
    joins_cards: bool  # every member's card is in the prompt, and not only the speaker's
    chats: dict[str, dict[str, Any]]  # each chat's metadata, by the name of its file
    named: bool  # the user named the file; it was not just found in a folder


def is_group(source: Source) -> bool:
    return any(
        isinstance(each.get("members"), list) and {"chats", "chat_metadata"} & set(each)
        for each in source.first[:1]
    )


def parse_group(source: Source) -> TavernGroup:
    document = source.first[0] if source.first else {}
    past = as_object(document.get("past_metadata"))
    chats = {name: as_object(past.get(name)) for name in as_texts(document.get("chats"))}
    # The open chat's entry in `past_metadata` is out of date. The oldest groups name it by their id.
    current = next(iter(chats)) if len(chats) == 1 else as_text(document.get("chat_id") or document.get("id"))
    if current and "chat_metadata" in document:
        chats[current] = as_object(document["chat_metadata"])
    return TavernGroup(
        place=source.place,
        members=tuple(as_texts(document.get("members"))),
        muted=frozenset(as_texts(document.get("disabled_members"))),
        joins_cards=bool(as_count(document.get("generation_mode"))),
        chats=chats,
        named=not source.in_folder,
    )
