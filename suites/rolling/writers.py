"""What every model under test has in common."""

from __future__ import annotations

from typing import Any, Protocol

from ...datasets.records import Item
from .prompts import Chat

Prompt = Chat | str  # text goes to /v1/completions


class NotRolled(Exception):
    """This roll was not written. That is never an empty reply: nothing is stored, and it can be resumed."""


class TestedModel(Protocol):
    """Building one touches nothing."""

    concurrency: int
    server: str  # models that share one take turns, since a server may hold one model at a time

    def request(self, draft: Item, prompt: Prompt) -> dict[str, Any]:
        """What `write` would send."""
        ...

    async def write(self, draft: Item, prompt: Prompt) -> dict[str, Any]:
        """The item's `output`, and its other fields that came with it.

        Raises `NotRolled`, or `JudgeUnavailable` if no roll can be written until the user acts.
        """
        ...

    async def aclose(self) -> None: ...
