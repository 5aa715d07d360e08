"""The protocol of a tested model, which is a server (servers.py) or a function (functions.py)."""

from __future__ import annotations

from typing import Any, Protocol

from ...datasets.records import Item
from ...judge.chat.messages import Messages

Prompt = Messages | str  # text goes to /v1/completions


class NotRolled(Exception):
    """The roll failed. Unlike an empty reply it is not stored, so --resume tries it again."""


class TestedModel(Protocol):
    """Building one opens no connection."""

    concurrency: int
    server: str  # models that share one take turns, since a server may hold one model at a time
    takes_text: bool  # whether a prompt may be one text, as instruct formats need

    def request(self, draft: Item, prompt: Prompt) -> dict[str, Any]:
        """What `write` would send."""
        ...

    async def write(self, draft: Item, prompt: Prompt) -> dict[str, Any]:
        """The item's `output`, and its other fields that came with it.

        Raises `NotRolled`, or `JudgeUnavailable` if no roll can be written until the user acts.
        """
        ...

    async def aclose(self) -> None: ...
