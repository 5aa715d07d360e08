"""The one client through which judges, the reflector, the probe and tested models call a chat API.

A caller opens `ChatClient.exchange()`, and passes each `ChatRequest` to its `send`.
"""

from __future__ import annotations

import asyncio
from collections import Counter
from collections.abc import AsyncIterator, Awaitable, Callable, Mapping
from contextlib import asynccontextmanager, nullcontext
from dataclasses import replace
from functools import cached_property, partial
from pkgutil import resolve_name
from typing import TYPE_CHECKING, Any

from ...datasets.digest import digest
from ...datasets.records import Usage
from ..config import JudgeConfig
from ..interface import JudgeUnavailable, Monitor
from ..meter import ON_CALL, Meter, OverBudget
from . import parameters, prices
from .batch_journal import BatchJournal
from .context_window import ContextWindow
from .endpoint import Endpoint
from .errors import Role, ServerError, explain, provider_changed
from .messages import ChatRequest, Completion
from .parameters import OptionalFields, ServerProfile
from .rate_limits import PromptCacheQueue, RateLimiter
from .retries import Retrier, RetryConfig
from .servers import SERVERS, Server
from .vetting import vetted_reply

if TYPE_CHECKING:
    from .batch_queue import BatchQueue
    from .provider import Provider

PING = [
    {"role": "system", "content": "You answer in one word."},
    {"role": "user", "content": "Are you there?"},
]
PING_TOKENS = 16

# A local server has few slots, and a request in its queue is already using up its timeout.
_LOCAL_CONCURRENCY = 4
_HOSTED_CONCURRENCY = 8
_BATCH_CONCURRENCY = 10_000  # requests that wait in memory for their batches
# Some servers reject a parameter with a 500, and OpenAI has rejected `logprobs` with a 403.
_MAY_BE_A_REJECTION = (("failed", 500), ("failed", 501), ("auth", 403))

_Call = Callable[[dict[str, Any]], Awaitable[Completion | ServerError]]


class ChatClient:
    """Calls one model. Building it opens nothing and needs no key.

    Once it has raised `JudgeUnavailable`, every call raises that until `aclose` resets it. With a `journal`,
    its requests go through the provider's batch API.
    """

    def __init__(
        self,
        name: str,
        config: JudgeConfig,
        role: Role,
        *,
        monitor: Monitor,
        retry: RetryConfig | None = None,
        meter: Meter | None = None,
        journal: BatchJournal | None = None,
    ) -> None:
        self.name = name
        self.title = f"{role.noun.capitalize()} {name}"  # how messages refer to it
        self.config = config
        self.monitor = monitor
        self.retry = retry or RetryConfig()
        self.meter = meter or Meter()
        self.endpoint = Endpoint(config)
        self.server = SERVERS.get(self.endpoint.server, Server())
        self.explain = partial(explain, role=role, model=config.model_name, endpoint=self.endpoint)
        default = _LOCAL_CONCURRENCY if self.endpoint.is_local else _HOSTED_CONCURRENCY
        self.concurrency = _BATCH_CONCURRENCY if journal else config.concurrency or default
        self.journal = journal
        self._connection: _Connection | None = None

    @asynccontextmanager
    async def exchange(self) -> AsyncIterator[Exchange]:
        """Holds one of the `concurrency` slots, for one or more requests about the same item."""
        if self._connection is None or self._connection.loop is not asyncio.get_running_loop():
            self._connection = _Connection(self)
        connection = self._connection
        async with connection.retrier.fail_fast(), connection.slots:
            await connection.open()
            yield Exchange(self, connection)

    def body(self, request: ChatRequest) -> dict[str, Any]:
        """The JSON that would be sent to a server that has rejected nothing yet."""
        request = self.server.without_idle_settings(request)
        return self.provider.body(request, OptionalFields(request, set()))

    async def aclose(self) -> None:
        connection, self._connection = self._connection, None
        if connection is not None and connection.loop is asyncio.get_running_loop():
            await connection.aclose()

    @cached_property
    def provider(self) -> Provider:
        provider = resolve_name(f"{__package__}.{self.endpoint.api.provider}")
        return provider(self.config, self.endpoint)


class _Connection:
    """The state that a client's exchanges share. It belongs to one event loop."""

    def __init__(self, client: ChatClient) -> None:
        self.loop = asyncio.get_running_loop()
        self.slots = asyncio.Semaphore(client.concurrency)
        self.retrier = Retrier(client.title, client.explain, client.monitor, client.retry)
        self.limiter = RateLimiter(
            client.title, client.config, client.concurrency, client.monitor, client.retry
        )
        self.cache_queue = PromptCacheQueue(client.retry.clock)
        self.profile = ServerProfile()
        get = None if client.endpoint.is_hosted or client.journal else self._look_up
        self.window = ContextWindow(
            client.server, client.config.model_name, client.config.context_tokens, get
        )
        self.notices: set[str] = set()
        self.shortest_answered: ChatRequest | None = None
        self.sdk_client: Any = None
        self.batches: BatchQueue | None = None
        self._client = client
        self._opening = asyncio.Lock()

    async def open(self) -> None:
        async with self._opening:
            if self.sdk_client is None:
                # Importing an SDK takes a second or two, which must not block the event loop.
                self.sdk_client = await asyncio.to_thread(self._connect)
            if self.batches is None and (journal := self._client.journal):
                self.batches = self._batch_queue(journal)

    async def aclose(self) -> None:
        try:
            if self.batches is not None:
                await self.batches.aclose()
        finally:
            if self.sdk_client is not None:
                await self.sdk_client.close()

    def _batch_queue(self, journal: BatchJournal) -> BatchQueue:
        from .batch_queue import BatchQueue

        client = self._client
        api = resolve_name(f"{__package__}.{client.endpoint.api.batches}")(client.provider, self.sdk_client)
        return BatchQueue(client.title, client.endpoint.address, api, journal, client.monitor, client.retry)

    async def _look_up(self, path: str) -> Mapping[str, Any]:
        return await self._client.provider.look_up(self.sdk_client, path)

    def _connect(self) -> Any:
        client = self._client
        key = client.endpoint.key()
        try:
            return client.provider.connect(key)
        except Exception as error:  # a proxy or certificate variable, or an address that the SDK rejects
            cause = client.endpoint.redact(f"{type(error).__name__}: {error}")
            raise JudgeUnavailable(f"the {client.config.backend} client could not start ({cause}).") from None


class Exchange:
    """The requests about one item. `usage` adds up all their calls, including retries."""

    def __init__(self, client: ChatClient, connection: _Connection) -> None:
        self.usage = Usage()
        self.profile = connection.profile
        self.window = connection.window
        self.sent_schema = False
        self._client = client
        self._connection = connection
        self._dropped: set[str] = set()  # for this item only, unless the request then succeeds
        self._batched: Counter[str] = Counter()  # the replies so far to each prompt

    async def send(self, request: ChatRequest) -> Completion | ServerError:
        """A reply for which the server read the whole prompt, and whose `finish_reason` is known.

        A `ServerError` concerns this request alone. Raises `JudgeUnavailable` if no request can work until
        the user acts, and `OverBudget` if the call could pass the meter's cap.
        """
        return await vetted_reply(self, request)

    def drop_schema(self, *, for_good: bool) -> None:
        (self.profile.dropped if for_good else self._dropped).update(parameters.JSON_MODES)

    def notice_once(self, message: str) -> None:
        if message not in self._connection.notices:
            self._connection.notices.add(message)
            self._client.monitor.notice(f"{self._client.title} {message}")

    async def answer(self, request: ChatRequest) -> Completion | ServerError:
        """Retries temporary errors, and sends the request again without optional fields that are rejected."""
        connection, profile = self._connection, self.profile
        guesses: list[str] = []
        batches = None if request.prompt == PING else connection.batches  # a ping is not worth a day's wait
        cached = request.cached_prefix and (self._client.endpoint.is_hosted or profile.caches_prompts)
        async with connection.cache_queue.turn(request) if cached and not batches else nullcontext():
            while True:
                body, optional = self._body(request)
                call = partial(self._call_in_batch, batches, request) if batches else self._call
                attempt = partial(self._attempt, call, request, body, optional)
                if batches:
                    result = await connection.retrier.call_in_batches(attempt)
                else:
                    result = await connection.retrier.call(attempt, partial(self._ping, request))
                if isinstance(result, Completion):
                    break
                if not (name := self._drop_rejected_field(result, request, optional)):
                    return result
                guesses.append(name)

        # Only the last field that was left out is known to be at fault. JSON mode is tried after a schema.
        self._remember_dropped({*guesses[-1:], *["json_schema"] * (guesses[-1:] == ["json_object"])})
        profile.accepted.update(optional.sent)
        optional_schema = not optional.sent.keys().isdisjoint(parameters.JSON_MODES)
        self.sent_schema = bool(request.schema) if request.exact else optional_schema
        profile.model = result.model or profile.model
        profile.caches_prompts |= result.cache_write_tokens > 0
        self._note_provider(result.served_by)
        shortest = connection.shortest_answered
        if shortest is None or len(request.text) < len(shortest.text):
            connection.shortest_answered = request
        return result

    def _note_provider(self, name: str | None) -> None:
        known = self.profile.providers
        if name and name not in known:
            if known:
                self._client.monitor.notice(provider_changed(self._client.title, known, name))
            known.append(name)

    def _body(self, request: ChatRequest) -> tuple[dict[str, Any], OptionalFields]:
        optional = OptionalFields(request, self._dropped | self.profile.dropped)
        return self._client.provider.body(request, optional), optional

    async def _attempt(
        self, call: _Call, request: ChatRequest, body: dict[str, Any], optional: OptionalFields
    ) -> Completion | ServerError:
        result = await call(body)
        if (
            isinstance(result, ServerError)
            and not request.exact
            and (result.kind, result.status) in _MAY_BE_A_REJECTION
            and optional.named_in(result.message, ignoring=self.profile.accepted)
        ):
            return replace(result, kind="rejected")
        return result

    async def _ping(self, failing: ChatRequest) -> Completion | ServerError:
        """A cheap request that a working server answers, to tell an outage from one bad request."""
        if failing.exact:  # without its settings, since one of them may be the cause
            ping = ChatRequest(failing.hello, PING_TOKENS, exact=True)
        else:
            ping = self._connection.shortest_answered or ChatRequest(PING, PING_TOKENS, failing.settings)
        return await self._call(self._body(replace(ping, max_tokens=PING_TOKENS))[0])

    async def _call(self, body: dict[str, Any]) -> Completion | ServerError:
        """One HTTP call, within the rate limits and the budget."""
        client, config = self._client, self._client.config
        worst = self._max_cost(config, body)
        expected_tokens = prices.expected_tokens(body) if config.tokens_per_minute else 0
        async with (
            self._connection.limiter.acquire(expected_tokens) as permit,
            client.meter.request(worst) as charge,
        ):
            used = Usage(calls=1)  # a cancelled call still counts, though its tokens are unknown
            try:
                result = await client.provider.send(self._connection.sdk_client, body)
                used = used if isinstance(result, ServerError) else result.usage
            finally:
                ON_CALL.get()(client.name, used)
            charge.dollars = prices.final_cost(config, result, charge.dollars)
            permit.record(result)
            if limit := prices.max_tokens_of(body):
                self.profile.overrun = max(self.profile.overrun, used.output_tokens - limit)
        self.usage += used
        return result

    async def _call_in_batch(
        self, batches: BatchQueue, request: ChatRequest, body: dict[str, Any]
    ) -> Completion | ServerError:
        """One request of a batch, within the budget. A request that fails there is not billed."""
        client, config = self._client, prices.at_batch_prices(self._client.config)
        # The key leaves out what has been learned of the server, so that a later command makes the same one.
        asked = digest(config.model, request.prompt, request.settings, request.schema, request.logprobs)
        async with client.meter.request(self._max_cost(config, body)) as charge:
            result, unrecorded = await batches.call(digest(asked, self._batched[asked]), body)
            billed = unrecorded and isinstance(result, Completion)
            charge.dollars = prices.final_cost(config, result, charge.dollars) if billed else 0
        if isinstance(result, Completion):
            self._batched[asked] += 1
            self.usage += result.usage
            if unrecorded:
                ON_CALL.get()(client.name + prices.IN_BATCH, result.usage)
        return result

    def _max_cost(self, config: JudgeConfig, body: dict[str, Any]) -> float:
        client = self._client
        if client.meter.max_dollars is not None and config.output_price and not prices.max_tokens_of(body):
            raise OverBudget(
                f"{client.title} takes no limit on the length of a reply,"
                " so a cap on money cannot be kept. Cap the calls instead."
            )
        return prices.max_cost(config, body, self.profile.overrun)

    def _drop_rejected_field(
        self, error: ServerError, request: ChatRequest, optional: OptionalFields
    ) -> str | None:
        """The optional field that the error points to, if any. The next attempt will leave it out."""
        if error.kind != "rejected":
            return None
        if not request.exact and parameters.lower_max_tokens(error.message, request.max_tokens):
            return None  # the field is fine, and its value is for the caller to lower
        if name := optional.named_in(error.message):
            self._remember_dropped({name})
        elif not (name := optional.likeliest_cause(error.message, ignoring=self.profile.accepted)):
            return None
        self._dropped.add(name)
        return name

    def _remember_dropped(self, names: set[str]) -> None:
        client, config = self._client, self._client.config
        set_by_user = {*config.extra_body, *["temperature"] * (config.temperature is not None)}
        for name in self.profile.drop(names):
            if name in set_by_user or name in parameters.JSON_MODES:
                client.monitor.notice(f"{client.title} rejects `{name}`; going on without it.")
