"""Gives each line of a log of several speakers the lines before it, so that repeats and copies are found."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable

from .records import Item, Message

EARLIER_LINES = 24
_OPEN_CONVERSATIONS = 1000  # remembered between the pages of a long file

Conversation = tuple[str, str | None, str | None, int | None]  # its name, model, preset and roll


class EarlierLines:
    """The conversations of one file, which may come in pages."""

    def __init__(self) -> None:
        self._latest: dict[Conversation, list[tuple[int, Message]]] = {}

    def add_to(self, items: Iterable[Item]) -> None:
        """Call it after `identify`, so that a line's id and case do not depend on its neighbours."""
        grouped: dict[Conversation, list[tuple[str, Item]]] = defaultdict(list)
        for item in items:
            speaker = item.character and item.character.name
            # A verdict is about the item as it stands, so an export imports back unchanged.
            if item.conversation and speaker and not (item.messages or item.verdicts):
                grouped[item.conversation, item.model, item.preset, item.roll].append((speaker, item))
        for conversation, lines in grouped.items():
            said = self._latest.pop(conversation, [])
            for speaker, item in sorted(lines, key=lambda line: line[1].turn or 0):
                turn = item.turn if item.turn is not None else said[-1][0] + 1 if said else 1
                said = [each for each in said if each[0] < turn][-EARLIER_LINES:]
                # With one speaker, the log is half of a chat, and would mislead a judge.
                if any(message.name != speaker for _, message in said):
                    item.messages = [message for _, message in said]
                if item.output.strip() and (item.model_extra or {}).get("dropped") is not True:
                    said.append((turn, Message(role="assistant", name=speaker, content=item.output)))
            self._latest[conversation] = said
        self._latest = dict(list(self._latest.items())[-_OPEN_CONVERSATIONS:])
