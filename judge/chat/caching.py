"""The provider's prompt cache, for the context that the rolls of a case share."""

from __future__ import annotations

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager

from ..config import JudgeConfig
from . import tokens
from .prompt import Prompt

_SHORTEST = 512  # tokens. A model that needs more ignores the mark.
_KEPT_SECONDS = 280
_MOST_REMEMBERED = 4096


def is_worth_marking(config: JudgeConfig, prompt: Prompt) -> bool:
    long_enough = bool(prompt.shared) and tokens.likely(prompt.system + prompt.shared) >= _SHORTEST
    return config.prompt_cache and long_enough


class PromptCache:
    """Lets one request write a prefix to the cache before the others that share it are sent.

    Sent together, each would pay to write it and none would read it.
    """

    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock = clock
        self._writing: dict[int, asyncio.Event] = {}
        self._used: dict[int, float] = {}  # oldest first

    @asynccontextmanager
    async def turn(self, prompt: Prompt) -> AsyncIterator[None]:
        prefix, mine = hash((prompt.system, prompt.shared)), None
        if prefix in self._writing:
            await self._writing[prefix].wait()
        elif prefix not in self._used or self._clock() - self._used[prefix] > _KEPT_SECONDS:
            mine = self._writing[prefix] = asyncio.Event()
        try:
            yield
        finally:
            self._used.pop(prefix, None)
            self._used[prefix] = self._clock()
            if len(self._used) > _MOST_REMEMBERED:
                del self._used[next(iter(self._used))]
            if mine:
                self._writing.pop(prefix).set()
