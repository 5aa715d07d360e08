"""Hashes of an item's context and content, computed in time linear in a chat's length."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from typing import Any, Protocol

from .base import Record
from .digest import digest

_SHORT = 64  # messages; a longer history goes into the context's key as one key of its own


class Keyed(Protocol):
    """The parts of an `Item` that its keys depend on."""

    messages: list[Any]
    lore: list[Any]
    output: str
    openings: list[str]
    attempts: list[str]

    @property
    def stopped_by(self) -> str | None: ...

    def context(self, *, without: Collection[str] = ()) -> dict[str, Any]: ...


class Keys:
    """Caches the keys of the messages, cards and lore that items share.

    Use one for a batch of items, and do not change those items meanwhile.
    """

    def __init__(self) -> None:
        self.parts: dict[str, Record] = {}  # by key; a message comes after those that precede it
        self.before: dict[str, str | None] = {}  # the key of the message before each
        # Caches by `id()`. Each entry holds its object, so that the id cannot be reused.
        self._records: dict[int, tuple[object, str]] = {}
        self._histories: dict[tuple[int, int, int], tuple[Sequence[Record], str]] = {}

    def context(self, item: Keyed) -> str:
        if id(item) not in self._records:
            self._records[id(item)] = item, self._context(item)
        return self._records[id(item)][1]

    def _context(self, item: Keyed) -> str:
        long = len(item.messages) > _SHORT
        data = item.context(without=("lore", "messages") if long else ("lore",))
        if long:
            data["messages"] = self.history(item.messages)
        if item.lore:
            data["lore"] = self.each(item.lore)
        return digest(data)

    def content(self, item: Keyed) -> str:
        besides = [item.openings, item.attempts, item.stopped_by]
        return digest(self.context(item), item.output, *(besides if any(besides) else ()))

    def each(self, records: Sequence[Record]) -> list[str]:
        known = self._records
        for record in records:
            if id(record) not in known:
                known[id(record)] = record, self._add(record)
        return [known[id(record)][1] for record in records]

    def history(self, messages: Sequence[Record]) -> str | None:
        """The key of the last message, which also covers all the messages before it."""
        done, key = self._known_prefix(messages)
        for length, message in enumerate(messages[done:], done + 1):
            before, key = key, self._add(message, key)
            self.before[key] = before
            self._histories[id(messages[0]), id(message), length] = messages, key
        return key

    def _known_prefix(self, messages: Sequence[Record]) -> tuple[int, str | None]:
        for length in range(len(messages), 0, -1):
            found = self._histories.get((id(messages[0]), id(messages[length - 1]), length))
            if found and (found[0] is messages or found[0][:length] == messages[:length]):
                return length, found[1]
        return 0, None

    def _add(self, record: Record, *before: str | None) -> str:
        key = digest(record.model_dump(mode="json", exclude_defaults=True), *before)
        self.parts.setdefault(key, record)
        return key
