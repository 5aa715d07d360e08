"""When a call may start: within the user's rate limits, slower after a 429, and after a cache write."""

from __future__ import annotations

import asyncio
from collections import deque
from collections.abc import AsyncIterator, Callable
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass
from typing import Literal

from ..config import JudgeConfig
from ..interface import Monitor
from .errors import ServerError
from .messages import ChatRequest, Completion
from .retries import RetryConfig

_WINDOW_SECONDS = 61  # the server's minute starts when a request arrives, a little after ours
_MIN_INCREASE = 0.1
_CACHE_SECONDS = 280  # providers keep a prefix for five minutes
_MAX_PREFIXES = 4096


@dataclass
class Permit:
    """One call's share of the limits."""

    tokens: int  # an estimate, until the server reports the real count
    started: float
    outcome: Literal["answered", "rate_limited"] | None = None

    def record(self, result: Completion | ServerError) -> None:
        if isinstance(result, ServerError):
            self.outcome = "rate_limited" if result.kind == "rate_limit" else None
        else:
            self.outcome = "answered"
            self.tokens = result.input_tokens + result.output_tokens if result.input_tokens else self.tokens


class RateLimiter:
    """A sliding window for the per-minute limits. A 429 halves the concurrency, and answers restore it.

    aiolimiter's leaky bucket lets twice the limit through in the first minute, and cannot correct a call's
    token count afterwards.
    """

    def __init__(
        self, title: str, config: JudgeConfig, concurrency: int, monitor: Monitor, retry: RetryConfig
    ) -> None:
        self.concurrency = float(concurrency)
        self._max_concurrency = concurrency
        self._max_requests, self._max_tokens = config.requests_per_minute, config.tokens_per_minute
        self._sleep, self._clock = retry.sleep, retry.clock
        self._title, self._monitor = title, monitor
        self._notified = False
        self._in_flight = 0
        self._halvings = 0
        self._window: deque[Permit] = deque()
        self._queue = asyncio.Lock()
        self._freed = asyncio.Event()

    @asynccontextmanager
    async def acquire(self, tokens: int) -> AsyncIterator[Permit]:
        async with self._queue:
            while self._in_flight >= int(self.concurrency):
                self._freed.clear()
                await self._freed.wait()
            while limit := self._limit_reached(tokens):
                if not self._notified:
                    self._notified = True
                    self._monitor.notice(
                        f"{self._title} has reached its `{limit}`, and will keep to that pace."
                    )
                # Checks again each second, since a call in flight may use fewer tokens than estimated.
                await self._sleep(min(1.0, self._window[0].started + _WINDOW_SECONDS - self._clock()))
            permit, halvings = Permit(tokens, self._clock()), self._halvings
            self._in_flight += 1
            if self._max_requests or self._max_tokens:
                self._window.append(permit)
        try:
            yield permit
        finally:
            # Calls that were in flight together hit the same limit, so they halve the concurrency only once.
            if permit.outcome == "rate_limited" and halvings == self._halvings:
                self._halvings += 1
                self.concurrency = max(1.0, self.concurrency / 2)
            elif permit.outcome == "answered":
                increase = max(1 / self.concurrency, _MIN_INCREASE)
                self.concurrency = min(self._max_concurrency, self.concurrency + increase)
            self._in_flight -= 1
            self._freed.set()

    def _limit_reached(self, tokens: int) -> str | None:
        """A request that is larger than a whole minute's tokens is sent alone, and the server decides."""
        window = self._window
        while window and window[0].started + _WINDOW_SECONDS <= self._clock():
            window.popleft()
        if self._max_requests and len(window) >= self._max_requests:
            return "requests_per_minute"
        if self._max_tokens and window and tokens + sum(each.tokens for each in window) > self._max_tokens:
            return "tokens_per_minute"
        return None


class PromptCacheQueue:
    """Lets one request write a prefix to the provider's prompt cache before others with it are sent.

    If they were sent together, each would pay to write the prefix and none would read it.
    """

    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock = clock
        self._writing: dict[int, asyncio.Event] = {}
        self._last_used: dict[int, float] = {}  # oldest first

    @asynccontextmanager
    async def turn(self, request: ChatRequest) -> AsyncIterator[None]:
        system, blocks, _ = request.split_at_cache()
        async with AsyncExitStack() as turns:
            for count in range(1, len(blocks) + 1):
                await turns.enter_async_context(self._turn_at(hash((system, *blocks[:count]))))
            yield

    @asynccontextmanager
    async def _turn_at(self, prefix: int) -> AsyncIterator[None]:
        writes = False
        if prefix in self._writing:
            await self._writing[prefix].wait()
        elif prefix not in self._last_used or self._clock() - self._last_used[prefix] > _CACHE_SECONDS:
            self._writing[prefix], writes = asyncio.Event(), True
        try:
            yield
        finally:
            self._last_used.pop(prefix, None)
            self._last_used[prefix] = self._clock()
            if len(self._last_used) > _MAX_PREFIXES:
                del self._last_used[next(iter(self._last_used))]
            if writes:
                self._writing.pop(prefix).set()
