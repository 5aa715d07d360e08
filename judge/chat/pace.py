"""How fast one judge is called: within the limits that the user set, and those that its 429s show."""

from __future__ import annotations

import asyncio
from collections import deque
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal

from ..config import JudgeConfig
from .faults import ServerError
from .health import RetryConfig

if TYPE_CHECKING:
    from .provider import Completion

_MINUTE = 61  # the server's clock starts when a request arrives, a little after ours
_LEAST_GAIN = 0.1


@dataclass
class Slot:
    """One call."""

    tokens: int  # expected, until the reply has counted them
    began: float
    ending: Literal["answered", "limited"] | None = None

    def note(self, outcome: Completion | ServerError) -> None:
        if isinstance(outcome, ServerError):
            self.ending = "limited" if outcome.kind == "rate_limit" else None
        else:
            self.ending = "answered"
            self.tokens = (
                outcome.input_tokens + outcome.output_tokens if outcome.input_tokens else self.tokens
            )


class RateLimiter:
    """A 429 halves the calls at once, and each answer wins a little back."""

    def __init__(
        self, config: JudgeConfig, concurrency: int, patience: RetryConfig, say: Callable[[str], None]
    ) -> None:
        self.at_once = float(concurrency)
        self._most = concurrency
        self._requests, self._tokens = config.requests_per_minute, config.tokens_per_minute
        self._patience = patience
        self._say = say
        self._said = False
        self._in_flight = 0
        self._cuts = 0
        self._recent: deque[Slot] = deque()
        self._queue = asyncio.Lock()
        self._freed = asyncio.Event()

    @asynccontextmanager
    async def turn(self, tokens: int) -> AsyncIterator[Slot]:
        async with self._queue:
            while self._in_flight >= int(self.at_once):
                self._freed.clear()
                await self._freed.wait()
            while limit := self._limit_met(tokens):
                if not self._said:
                    self._said = True
                    self._say(f"has reached its `{limit}`, and will keep to that pace.")
                # Not for long: a reply in flight may turn out to have used fewer tokens.
                await self._patience.sleep(min(1.0, self._recent[0].began + _MINUTE - self._patience.clock()))
            turn, cuts = Slot(tokens, self._patience.clock()), self._cuts
            self._in_flight += 1
            if self._requests or self._tokens:
                self._recent.append(turn)
        try:
            yield turn
        finally:
            # Calls that were sent together meet the same limit, which is one reason to slow down.
            if turn.ending == "limited" and cuts == self._cuts:
                self._cuts += 1
                self.at_once = max(1.0, self.at_once / 2)
            elif turn.ending == "answered":
                self.at_once = min(self._most, self.at_once + max(1 / self.at_once, _LEAST_GAIN))
            self._in_flight -= 1
            self._freed.set()

    def _limit_met(self, tokens: int) -> str | None:
        """A request that is larger than a whole minute's tokens goes alone, and the server decides."""
        recent = self._recent
        while recent and recent[0].began + _MINUTE <= self._patience.clock():
            recent.popleft()
        if self._requests and len(recent) >= self._requests:
            return "requests_per_minute"
        if self._tokens and recent and tokens + sum(turn.tokens for turn in recent) > self._tokens:
            return "tokens_per_minute"
        return None
