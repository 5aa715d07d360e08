"""When to try again, when to pause, and when to stop: one judge's calls share what they find out."""

from __future__ import annotations

import asyncio
import random
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass
from typing import TYPE_CHECKING, NoReturn

from ..interface import JudgeUnavailable, Monitor
from .faults import ServerError, is_page

if TYPE_CHECKING:
    from .provider import Completion

    Send = Callable[[], Awaitable[Completion | ServerError]]

_FATAL = ("key", "credit", "model", "address")
_DOWN = ("unreachable", "loading")
_PASSING = ("rate_limit", "timeout", "broken", "crowded")


@dataclass(frozen=True)
class RetryConfig:
    """Times are in seconds."""

    tries: int = 5  # for one request, before the judge itself is checked and the request tried once more
    rate_limit_tries: int = 12
    per_request: float = 25
    first_wait: float = 0.5
    longest_wait: float = 8
    longest_retry_after: float = 60
    wait_instead: float = 15  # of a longer Retry-After
    pause: float = 1800
    pauses: int = 4  # a request that meets so many may be what brings the server down
    failures_from_the_start: int = 16
    sleep: Callable[[float], Awaitable[None]] = asyncio.sleep
    clock: Callable[[], float] = time.monotonic


@dataclass
class _Effort:
    """What has been spent on one request since there was last a reason to blame something else."""

    pauses: int  # the judge's counts at that time
    let_through: int
    tries: int = 0
    seconds: float = 0
    last_try: bool = False


class RetryState:
    def __init__(
        self,
        name: str,
        advice: Callable[[ServerError], str],
        monitor: Monitor,
        patience: RetryConfig,
        role: str = "Judge",
    ) -> None:
        self._name = f"{role} {name}"
        self._advice = advice
        self._monitor = monitor
        self._patience = patience
        self._stopped: str | None = None
        self._running: set[asyncio.Timeout] = set()
        self._checking = asyncio.Lock()
        self._unlimited = asyncio.Event()
        self._unlimited.set()
        self._limited: set[object] = set()  # requests that have met a rate limit
        self._let_through = 0  # requests that were answered after one
        self._answers = 0
        self._reached = False
        self._pauses = 0
        self._given_up = 0
        self._said: dict[str, float] = {}

    @asynccontextmanager
    async def guard(self) -> AsyncIterator[None]:
        """Once one guarded block finds the judge unavailable, every other raises too, at once."""
        self._check()
        try:
            async with asyncio.timeout(None) as scope:
                self._running.add(scope)
                try:
                    yield
                finally:
                    self._running.discard(scope)
        except JudgeUnavailable as error:
            if self._stopped is None:
                self._stopped = f"{self._name}: {error}"
                for other in self._running:
                    other.reschedule(0)
        except TimeoutError:
            if self._stopped is None:
                raise
        self._check()

    async def call(self, send: Send, probe: Send) -> Completion | ServerError:
        """Sends until there is an outcome that waiting would not change.

        `probe` sends a request that a working judge answers, to tell a bad item from an outage.
        """
        await self._unlimited.wait()
        ticket = object()
        try:
            return await self._persist(send, probe, ticket)
        finally:
            self._limited.discard(ticket)
            if not self._limited:
                self._unlimited.set()

    async def _persist(self, send: Send, probe: Send, ticket: object) -> Completion | ServerError:
        patience, effort = self._patience, _Effort(self._pauses, self._let_through)
        first_pause, queued = self._pauses, 0.0
        while True:
            async with self._checking:  # held throughout a pause
                answers, began = self._answers, time.monotonic()
            fault = await self._try(send)
            if not (isinstance(fault, ServerError) and self._may_pass(fault)):
                self._let_through += ticket in self._limited
                return fault
            if self._pauses - first_pause >= patience.pauses:
                return fault

            if limited := fault.kind == "rate_limit":
                # The limit is the account's, so new requests hold back until this one is through.
                self._limited.add(ticket)
                self._unlimited.clear()
            if effort.last_try and fault.kind in _DOWN:
                await self._check_judge(fault, probe, answers, effort.pauses)
            # Behind a rate limit that is letting others through, a request is only waiting its turn.
            queue_moves = limited and effort.let_through != self._let_through and queued < patience.pause
            if queue_moves or effort.pauses != self._pauses:
                queued += effort.seconds
                effort = _Effort(self._pauses, self._let_through)
            if effort.last_try:
                self._given_up += 1
                return fault

            effort.tries += 1
            effort.seconds += time.monotonic() - began
            effort.last_try = self._worn_out(fault, effort)
            if not effort.last_try or 0 < (fault.retry_after or 0) <= patience.longest_retry_after:
                effort.seconds += await self._wait(fault, effort.tries)
            if effort.last_try:
                answered = self._answers
                await self._check_judge(fault, probe, answers, effort.pauses)
                if limited and self._answers != answered:  # the probe took this request's turn
                    await self._wait(fault, effort.tries)

    def _check(self) -> None:
        if self._stopped is not None:
            raise JudgeUnavailable(self._stopped) from None

    def _stop(self, fault: ServerError, lead: str = "") -> NoReturn:
        raise JudgeUnavailable(lead + self._advice(fault))

    async def _try(self, send: Send) -> Completion | ServerError:
        self._check()
        outcome = await send()
        if not isinstance(outcome, ServerError):
            self._answers += 1
            self._reached = True
            return outcome
        if outcome.kind in _FATAL and not self._may_pass(outcome):
            self._stop(outcome)
        if outcome.kind == "unreachable" and not self._reached:
            self._stop(outcome)
        self._reached |= outcome.status is not None
        return outcome

    def _may_pass(self, fault: ServerError) -> bool:
        # Where a judge has been answering, a page is a tunnel's or a firewall's doing.
        in_the_way = self._answers > 0 and (fault.kind in ("address", "not_an_api") or is_page(fault.body))
        return fault.kind in _DOWN + _PASSING or (in_the_way and fault.status not in (401, 402, 413))

    def _worn_out(self, fault: ServerError, effort: _Effort) -> bool:
        patience = self._patience
        if fault.kind in _DOWN or effort.seconds >= patience.per_request:
            return True
        if (fault.retry_after or 0) > patience.longest_retry_after:
            return effort.tries > 1
        return effort.tries >= (patience.rate_limit_tries if fault.kind == "rate_limit" else patience.tries)

    def _delay(self, fault: ServerError, tries: int) -> float:
        patience = self._patience
        if fault.retry_after is None:
            doubled = patience.first_wait * 2 ** min(tries - 1, 16)
            return min(doubled * random.uniform(1, 1.2), patience.longest_wait)
        if fault.retry_after > patience.longest_retry_after:
            return patience.wait_instead
        return fault.retry_after

    async def _wait(self, fault: ServerError, tries: int) -> float:
        seconds = self._delay(fault, tries)
        cause = "is rate-limited" if fault.kind == "rate_limit" else f"failed a call ({fault})"
        if (fault.retry_after or 0) > seconds:
            cause += f" and asks for a wait of {_span(fault.retry_after or 0)}"
        self._say(f"{self._name} {cause}. Waiting {_span(seconds)} to retry.", (fault.kind, seconds))
        await self._patience.sleep(seconds)
        return seconds

    async def _check_judge(self, fault: ServerError, probe: Send, answers: int, pauses: int) -> None:
        """Returns once there is no sign that the judge as a whole is failing.

        `answers` and `pauses` are the counts as they stood when the failed call was made.
        """
        patience = self._patience
        async with self._checking:
            if self._pauses != pauses or (self._answers != answers and fault.kind not in _DOWN):
                return
            shut_out = (fault.retry_after or 0) > patience.pause
            worth_a_pause = self._answers > 0 or fault.kind in _DOWN
            if not (worth_a_pause or shut_out or self._given_up >= patience.failures_from_the_start):
                return
            outcome = await self._try(probe)
            if isinstance(outcome, ServerError) and self._may_pass(outcome):
                if not worth_a_pause:
                    self._stop(outcome, _asks(outcome) or "every call has failed. ")
                await self._pause(outcome, probe)

    async def _pause(self, fault: ServerError, probe: Send) -> None:
        patience, seconds, tries = self._patience, 0.0, 0
        outcome: Completion | ServerError = fault
        while isinstance(outcome, ServerError) and self._may_pass(outcome):
            if (outcome.retry_after or 0) > patience.pause:
                self._stop(outcome, _asks(outcome))
            if seconds >= patience.pause:
                self._stop(outcome, f"it has not answered for {_span(patience.pause)}. ")
            if not tries:
                self._monitor.notice(
                    f"{self._name} is not answering ({fault}). Paused: retrying for up to"
                    f" {_span(patience.pause)}. What has been done is kept."
                )
            tries += 1
            delay = max(self._delay(outcome, tries), patience.first_wait)
            await patience.sleep(delay)
            began = time.monotonic()
            outcome = await self._try(probe)
            seconds += delay + time.monotonic() - began
        self._pauses += 1
        self._monitor.notice(f"{self._name} is answering again.")

    def _say(self, message: str, about: tuple[str, float]) -> None:
        """Many requests meet the same wait together. The user hears of it once."""
        topic, now = f"{about[0]} {round(about[1])}", time.monotonic()
        if topic not in self._said or now - self._said[topic] > 10:
            self._said[topic] = now
            self._monitor.notice(message)


def _asks(fault: ServerError) -> str:
    return f"the server asks for a wait of {_span(fault.retry_after)}. " if fault.retry_after else ""


def _span(seconds: float) -> str:
    if seconds < 120:
        return f"{round(seconds, 1):g} s"
    return f"{seconds / 60:.0f} minutes" if seconds < 7200 else f"{seconds / 3600:.0f} hours"
