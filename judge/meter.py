"""Counts calls to chat models, and caps their number and cost. No call is made that could pass a cap."""

from __future__ import annotations

import asyncio
import threading
from collections.abc import AsyncIterator, Callable
from concurrent.futures import Future
from contextlib import asynccontextmanager
from contextvars import ContextVar
from dataclasses import dataclass

from ..datasets.errors import SecondReaderError
from ..datasets.records import Usage

# Called with the judge's name and the usage as each call ends, whether or not it leads to a verdict.
# The task that grades an item sets it, to record what the item cost.
ON_CALL: ContextVar[Callable[[str, Usage], None]] = ContextVar("on_call", default=lambda *_: None)


class OverBudget(SecondReaderError):
    """The next request could pass a cap, so it was not sent."""


@dataclass
class Charge:
    dollars: float  # the worst case, until the reply says what it cost


class Meter:
    """Counts every request to a chat judge's server. Any thread and any event loop may use it.

    A resumed job passes the `calls` and `dollars` that it has already spent.
    """

    def __init__(
        self,
        max_calls: int | None = None,
        max_dollars: float | None = None,
        calls: int = 0,
        dollars: float = 0.0,
    ) -> None:
        self.max_calls = max_calls
        self.max_dollars = max_dollars
        self.calls = calls
        self.dollars = dollars
        self._lock = threading.Lock()
        self._in_flight: list[float] = []
        self._waiting: list[Future[None]] = []

    @property
    def dollars_at_worst(self) -> float:
        """What is spent, plus the most that the requests in flight could cost."""
        with self._lock:
            return self.dollars + sum(self._in_flight)

    @asynccontextmanager
    async def request(self, worst: float) -> AsyncIterator[Charge]:
        """Reserves `worst` dollars for one request. At the end it spends the charge's `dollars` instead."""
        while (waiter := self._reserve(worst)) is not None:
            await asyncio.wrap_future(waiter)
        charge = Charge(worst)
        try:
            yield charge
        finally:
            self._settle(worst, charge.dollars)

    def _reserve(self, worst: float) -> Future[None] | None:
        """None if it is reserved. Otherwise a future to wait on: calls in flight may free some budget."""
        with self._lock:
            if self.max_calls is not None and self.calls >= self.max_calls:
                raise OverBudget(f"The cap of {self.max_calls:,} calls has been reached.")
            if self.max_dollars is not None:
                if self.dollars + worst > self.max_dollars:
                    raise OverBudget(
                        f"The cap of {money(self.max_dollars)} has been reached: {money(self.dollars)}"
                        f" is spent, and the next call could cost {money(worst)}."
                    )
                if self.dollars + sum(self._in_flight) + worst > self.max_dollars:
                    self._waiting.append(Future())
                    return self._waiting[-1]
            self.calls += 1
            self._in_flight.append(worst)
            return None

    def _settle(self, worst: float, cost: float) -> None:
        with self._lock:
            self._in_flight.remove(worst)
            self.dollars += cost
            waiting, self._waiting = self._waiting, []
        for waiter in waiting:
            if waiter.set_running_or_notify_cancel():
                waiter.set_result(None)


def money(dollars: float) -> str:
    return f"${dollars:,.2f}" if dollars >= 0.1 or not dollars else f"${dollars:.2g}"
