"""A retune's own caps, inside the cap of the service that runs it."""

from __future__ import annotations

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager

from ..judge.meter import Charge, Meter
from ..store.tunings import Tuning


class TuningBudget(Meter):
    """Each request must fit under the job's caps and the service's, and is charged to both."""

    def __init__(self, job: Tuning, service: Meter | None) -> None:
        self._service = service = service or Meter()
        left = None if service.max_dollars is None else job.dollars + service.max_dollars - service.dollars
        most = min((cap for cap in (job.options.budget, left) if cap is not None), default=None)
        super().__init__(job.options.max_calls, most, job.calls, job.dollars)
        # Stores what has been spent before each request is sent, so that a restart cannot reset a cap.
        self.save: Callable[[], object] = lambda: None

    @asynccontextmanager
    async def request(self, worst: float) -> AsyncIterator[Charge]:
        async with self._service.request(worst) as shared:
            shared.dollars = 0.0  # stays zero if the job's own cap refuses the request
            async with super().request(worst) as charge:
                try:
                    await asyncio.to_thread(self.save)
                    yield charge
                finally:
                    shared.dollars = charge.dollars
