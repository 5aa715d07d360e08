"""The `openai:` and `anthropic:` judges."""

from __future__ import annotations

import asyncio
from collections.abc import AsyncIterator, Callable, Mapping, Sequence
from contextlib import asynccontextmanager

from ...datasets.digest import digest
from ...datasets.errors import SetupError
from ..config import JudgeConfig
from ..interface import Failure, Monitor, Reply, Request
from ..meter import Meter
from . import parameters, prompt, reading
from .connection import Connection
from .endpoint import Endpoint
from .exchange import ChatReply, Exchange
from .health import RetryConfig

# A local server has few slots, and a request in its queue is already using up its timeout.
LOCAL_CONCURRENCY = 4
HOSTED_CONCURRENCY = 8
_PAGE = 4  # free text gets the room that the answers to so many questions do


class ChatJudge:
    """Once it has raised `JudgeUnavailable` it goes on doing so, until `aclose` lets it start afresh."""

    reader: str | None = None

    def __init__(
        self,
        name: str,
        config: JudgeConfig,
        *,
        monitor: Monitor,
        patience: RetryConfig | None = None,
        meter: Meter | None = None,
    ) -> None:
        if meter and meter.most_dollars is not None and config.input_price is None:
            raise SetupError(
                f"A cap on money needs the prices of judge {name}. Give it a table in secondreader.toml with"
                " `input_price` and `output_price`, in dollars per million tokens, or cap the calls instead."
            )
        self.name = name
        self.samples = config.samples
        self._config = config
        # If set, a reply starts with little room, and one that is cut off gets more unless this says no.
        self.rambles: Callable[[str], bool] | None = None
        self._endpoint = Endpoint(config)
        self._monitor = monitor
        self._patience = patience or RetryConfig()
        self._meter = meter or Meter()
        self._connection: Connection | None = None
        usual = LOCAL_CONCURRENCY if self._endpoint.is_local else HOSTED_CONCURRENCY
        self.concurrency = config.concurrency or usual

    def fingerprint(self) -> Mapping[str, object]:
        config = self._config
        temperature = parameters.temperature(config)
        settings = {
            "provider": config.backend,
            "address": self._endpoint.address,
            "model": config.model_name,
            "temperature": None if temperature is None else float(temperature),
            "max_tokens": config.max_tokens,
            "samples": config.samples,
            "logprobs": config.logprobs and self._endpoint.api.has_logprobs,
            "context_tokens": config.context_tokens,
            # Hashed, because some gateways take a key there.
            "extra_body": digest(config.extra_body, length=16) if config.extra_body else None,
            "frame": prompt.frame_digest(),
            "logic": reading.LOGIC,
        }
        return {name: value for name, value in settings.items() if value is not None}

    async def answer(self, request: Request) -> Reply | Failure:
        if not request.questions:
            return Reply({})
        async with self._exchange(len(request.questions)) as exchange:
            return await exchange.answer(request)

    async def introduce(self) -> Reply:
        async with self._exchange(1) as exchange:
            return await exchange.introduce()

    async def complete(self, messages: Sequence[Mapping[str, str]]) -> str:
        asked = prompt.from_messages(messages)
        async with self._exchange(_PAGE) as exchange:
            return await exchange.write(asked)

    async def converse(self, messages: Sequence[Mapping[str, str]]) -> ChatReply:
        """As `complete`, for a caller that wants to see whatever came back."""
        asked = prompt.from_messages(messages)
        async with self._exchange(1) as exchange:
            return await exchange.converse(asked)

    async def preview(self, request: Request) -> str:
        return prompt.build(request).preview()

    async def aclose(self) -> None:
        connection, self._connection = self._connection, None
        if connection is not None and connection.loop is asyncio.get_running_loop():
            await connection.aclose()

    @asynccontextmanager
    async def _exchange(self, questions: int) -> AsyncIterator[Exchange]:
        connection = self._connect()
        async with connection.health.guard(), connection.slots:
            yield Exchange(connection, await connection.provider(), questions, self.rambles)

    def _connect(self) -> Connection:
        if self._connection is None or self._connection.loop is not asyncio.get_running_loop():
            self._connection = Connection(
                self.name,
                self._config,
                self._endpoint,
                self.concurrency,
                self._monitor,
                self._patience,
                self._meter,
            )
        return self._connection
