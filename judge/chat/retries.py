"""Decides whether a failed call is retried, all calls pause for an outage, or the run stops.

tenacity would replace only the two lines of backoff: it sees one call at a time, and these decisions depend
on how a client's other calls are faring.
"""

from __future__ import annotations

import asyncio
import random
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass
from typing import NoReturn

from ..interface import JudgeUnavailable, Monitor
from .errors import ServerError, is_html
from .messages import Completion

Send = Callable[[], Awaitable[Completion | ServerError]]

FATAL = ("auth", "credit", "daily_quota", "model", "address", "no_batch")
_DOWN = ("unreachable", "loading")
TEMPORARY = (*_DOWN, "rate_limit", "timeout", "failed", "shared_context_full", "expired")


@dataclass(frozen=True)
class RetryConfig:
    """Times are in seconds."""

    tries: int = 5  # for one request; then the server is pinged, and the request gets one last try
    rate_limit_tries: int = 12
    batch_tries: int = 2  # each may take a day
    seconds_per_request: float = 25
    first_wait: float = 0.5
    max_wait: float = 8
    max_retry_after: float = 60
    long_retry_after_wait: float = 15  # the wait when Retry-After is over `max_retry_after`
    max_pause: float = 1800
    max_pauses: int = 4  # a request that lives through this many outages may be their cause
    max_initial_failures: int = 16  # failed requests, with none answered yet, before the run may stop
    sleep: Callable[[float], Awaitable[None]] = asyncio.sleep
    clock: Callable[[], float] = time.monotonic


@dataclass
class _Tries:
    """One request's tries. They start again after an outage, or when a rate limit lets others through."""

    pauses: int  # the retrier's two counts when they last started
    passed_rate_limit: int
    count: int = 0
    seconds: float = 0
    last: bool = False


class Retrier:
    """Shared by all the calls of one client."""

    def __init__(
        self, title: str, explain: Callable[[ServerError], str], monitor: Monitor, config: RetryConfig
    ) -> None:
        self._title = title
        self._explain = explain
        self._monitor = monitor
        self._config = config
        self._stopped: str | None = None  # the reason, once the run has to stop
        self._running: set[asyncio.Timeout] = set()
        self._checking = asyncio.Lock()  # held while the server is pinged, and throughout a pause
        self._no_rate_limit = asyncio.Event()
        self._no_rate_limit.set()
        self._rate_limited: set[object] = set()  # requests that got a 429 and have not finished
        self._passed_rate_limit = 0  # requests that finished after a 429
        self._answers = 0
        self._reached = False
        self._pauses = 0
        self._given_up = 0
        self._notified: dict[tuple[str, int], float] = {}

    @asynccontextmanager
    async def fail_fast(self) -> AsyncIterator[None]:
        """When one such block raises `JudgeUnavailable`, the others are interrupted and raise it too."""
        self._raise_if_stopped()
        try:
            async with asyncio.timeout(None) as scope:
                self._running.add(scope)
                try:
                    yield
                finally:
                    self._running.discard(scope)
        except JudgeUnavailable as error:
            if self._stopped is None:
                self._stopped = f"{self._title}: {error}"
                for other in self._running:
                    other.reschedule(0)
        except TimeoutError:
            if self._stopped is None:
                raise
        self._raise_if_stopped()

    async def call(self, send: Send, ping: Send) -> Completion | ServerError:
        """Sends until it gets an answer or a permanent error, or runs out of tries.

        `ping` sends a request that a working server answers, to tell a bad request from an outage.
        """
        await self._no_rate_limit.wait()
        request_id = object()
        try:
            return await self._retry(send, ping, request_id)
        finally:
            self._rate_limited.discard(request_id)
            if not self._rate_limited:
                self._no_rate_limit.set()

    async def call_in_batches(self, send: Send) -> Completion | ServerError:
        """As `call`, for a request in a batch. It is retried in the next one, so there is no wait or ping."""
        result, tries = await send(), 1
        while (
            isinstance(result, ServerError) and result.kind in TEMPORARY and tries < self._config.batch_tries
        ):
            result, tries = await send(), tries + 1
        if isinstance(result, ServerError) and result.kind in FATAL:
            self._stop(result)
        return result

    async def _retry(self, send: Send, ping: Send, request_id: object) -> Completion | ServerError:
        config, tries = self._config, _Tries(self._pauses, self._passed_rate_limit)
        pauses_before, queued = self._pauses, 0.0
        while True:
            async with self._checking:
                answers, began = self._answers, time.monotonic()
            error = await self._try(send)
            if not (isinstance(error, ServerError) and self._is_temporary(error)):
                self._passed_rate_limit += request_id in self._rate_limited
                return error
            if self._pauses - pauses_before >= config.max_pauses:
                return error

            if limited := error.kind == "rate_limit":
                # The limit is on the whole account, so new requests wait until this one has finished.
                self._rate_limited.add(request_id)
                self._no_rate_limit.clear()
            if tries.last and error.kind in _DOWN:
                await self._check_server(error, ping, answers, tries.pauses)
            # While a rate limit lets other requests through, this one is only waiting its turn.
            others_passed = limited and tries.passed_rate_limit != self._passed_rate_limit
            if (others_passed and queued < config.max_pause) or tries.pauses != self._pauses:
                queued += tries.seconds
                tries = _Tries(self._pauses, self._passed_rate_limit)
            if tries.last:
                self._given_up += 1
                return error

            tries.count += 1
            tries.seconds += time.monotonic() - began
            tries.last = self._exhausted(error, tries)
            if not tries.last or 0 < (error.retry_after or 0) <= config.max_retry_after:
                tries.seconds += await self._wait(error, tries.count)
            if tries.last:
                answers_before_ping = self._answers
                await self._check_server(error, ping, answers, tries.pauses)
                if limited and self._answers != answers_before_ping:  # the ping used up the rate limit
                    await self._wait(error, tries.count)

    def _raise_if_stopped(self) -> None:
        if self._stopped is not None:
            raise JudgeUnavailable(self._stopped) from None

    def _stop(self, error: ServerError, prefix: str = "") -> NoReturn:
        raise JudgeUnavailable(prefix + self._explain(error))

    async def _try(self, send: Send) -> Completion | ServerError:
        self._raise_if_stopped()
        result = await send()
        if not isinstance(result, ServerError):
            self._answers += 1
            self._reached = True
            return result
        if result.kind in FATAL and not self._is_temporary(result):
            self._stop(result)
        if result.kind == "unreachable" and not self._reached:
            self._stop(result)
        self._reached |= result.status is not None
        return result

    def _is_temporary(self, error: ServerError) -> bool:
        # If the server has answered before, a web page or a 404 comes from a tunnel or firewall in between.
        from_proxy = self._answers > 0 and (error.kind in ("address", "not_an_api") or is_html(error.body))
        return error.kind in TEMPORARY or (from_proxy and error.status not in (401, 402, 413))

    def _exhausted(self, error: ServerError, tries: _Tries) -> bool:
        config = self._config
        if error.kind in _DOWN or tries.seconds >= config.seconds_per_request:
            return True
        if (error.retry_after or 0) > config.max_retry_after:
            return tries.count > 1
        return tries.count >= (config.rate_limit_tries if error.kind == "rate_limit" else config.tries)

    def _backoff(self, error: ServerError, tries: int) -> float:
        config = self._config
        if error.retry_after is None:
            doubled = config.first_wait * 2 ** min(tries - 1, 16)
            return min(doubled * random.uniform(1, 1.2), config.max_wait)
        if error.retry_after > config.max_retry_after:
            return config.long_retry_after_wait
        return error.retry_after

    async def _wait(self, error: ServerError, tries: int) -> float:
        seconds = self._backoff(error, tries)
        cause = "is rate-limited" if error.kind == "rate_limit" else f"failed a call ({error})"
        if (error.retry_after or 0) > seconds:
            cause += f" and asks for a wait of {_duration(error.retry_after or 0)}"
        # Many requests get the same wait together, and the user is told only once.
        topic, now = (error.kind, round(seconds)), time.monotonic()
        if topic not in self._notified or now - self._notified[topic] > 10:
            self._notified[topic] = now
            self._monitor.notice(f"{self._title} {cause}. Waiting {_duration(seconds)} to retry.")
        await self._config.sleep(seconds)
        return seconds

    async def _check_server(self, error: ServerError, ping: Send, answers: int, pauses: int) -> None:
        """Pings the server if it may be down, and if it is, pauses until it answers or stops the run.

        `answers` and `pauses` are the counts from when the failed call was made.
        """
        config = self._config
        async with self._checking:
            if self._pauses != pauses or (self._answers != answers and error.kind not in _DOWN):
                return
            locked_out = (error.retry_after or 0) > config.max_pause
            may_recover = self._answers > 0 or error.kind in _DOWN
            if not (may_recover or locked_out or self._given_up >= config.max_initial_failures):
                return
            result = await self._try(ping)
            if isinstance(result, ServerError) and self._is_temporary(result):
                if not may_recover:
                    self._stop(result, _wait_asked(result) or "every call has failed. ")
                await self._pause(result, ping)

    async def _pause(self, error: ServerError, ping: Send) -> None:
        config, seconds, tries = self._config, 0.0, 0
        result: Completion | ServerError = error
        while isinstance(result, ServerError) and self._is_temporary(result):
            if (result.retry_after or 0) > config.max_pause:
                self._stop(result, _wait_asked(result))
            if seconds >= config.max_pause:
                self._stop(result, f"it has not answered for {_duration(config.max_pause)}. ")
            if not tries:
                self._monitor.notice(
                    f"{self._title} is not answering ({error}). Paused: retrying for up to"
                    f" {_duration(config.max_pause)}. What has been done is kept."
                )
            tries += 1
            delay = max(self._backoff(result, tries), config.first_wait)
            await config.sleep(delay)
            began = time.monotonic()
            result = await self._try(ping)
            seconds += delay + time.monotonic() - began
        self._pauses += 1
        self._monitor.notice(f"{self._title} is answering again.")


def _wait_asked(error: ServerError) -> str:
    return f"the server asks for a wait of {_duration(error.retry_after)}. " if error.retry_after else ""


def _duration(seconds: float) -> str:
    if seconds < 120:
        return f"{round(seconds, 1):g} s"
    return f"{seconds / 60:.0f} minutes" if seconds < 7200 else f"{seconds / 3600:.0f} hours"
