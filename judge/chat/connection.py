"""One judge's line to its server, shared by all of its requests."""

from __future__ import annotations

import asyncio
from functools import partial
from pkgutil import resolve_name
from typing import TYPE_CHECKING

from ..config import JudgeConfig
from ..interface import JudgeUnavailable, Monitor
from ..meter import Meter
from .advice import advise
from .caching import PromptCache
from .endpoint import Endpoint
from .health import RetryConfig, RetryState
from .pace import RateLimiter
from .parameters import Learned
from .prompt import Prompt

if TYPE_CHECKING:
    from .provider import Provider

DEFAULT_TIMEOUT = 300


class Connection:
    def __init__(
        self,
        name: str,
        config: JudgeConfig,
        endpoint: Endpoint,
        concurrency: int,
        monitor: Monitor,
        patience: RetryConfig,
        meter: Meter,
    ) -> None:
        self.name = name
        self.config = config
        self.endpoint = endpoint
        self.monitor = monitor
        self.meter = meter
        self.advise = partial(advise, config=config, endpoint=endpoint)
        self.health = RetryState(name, self.advise, monitor, patience)
        self.learned = Learned()
        self.slots = asyncio.Semaphore(concurrency)
        self.pace = RateLimiter(
            config, concurrency, patience, lambda news: monitor.notice(f"Judge {name} {news}")
        )
        self.warmth = PromptCache(patience.clock)
        self.loop = asyncio.get_running_loop()
        self.known_good: Prompt | None = None  # the shortest that has been answered
        self._opening = asyncio.Lock()
        self._provider: Provider | None = None

    async def provider(self) -> Provider:
        async with self._opening:
            if self._provider is None:
                # Importing an SDK takes seconds, which a service's other work should not wait for.
                self._provider = await asyncio.to_thread(self._open)
            return self._provider

    async def aclose(self) -> None:
        if self._provider is not None:
            await self._provider.aclose()

    def _open(self) -> Provider:
        key = self.endpoint.key()
        provider = resolve_name(f"{__package__}.{self.endpoint.api.provider}")
        try:
            return provider(self.config, self.endpoint, key, self.config.timeout or DEFAULT_TIMEOUT)
        except Exception as error:  # a proxy or certificate variable, or an address that the SDK rejects
            cause = self.endpoint.redact(f"{type(error).__name__}: {error}")
            raise JudgeUnavailable(f"the {self.config.backend} client could not start ({cause}).") from None
