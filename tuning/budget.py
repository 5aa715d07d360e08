"""A retune's own caps, inside the cap of the service that runs it."""

from __future__ import annotations

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager

from ..judge.meter import Charge, Meter
from ..store.tunings import Tuning


class TuningBudget(Meter):
    """Each request must fit under both, and is charged to both."""

    def __init__(self, job: Tuning, whole: Meter | None) -> None:
        self._whole = whole = whole or Meter()
        left = None if whole.most_dollars is None else job.dollars + whole.most_dollars - whole.dollars
        most = min((cap for cap in (job.options.budget, left) if cap is not None), default=None)
        super().__init__(job.options.max_calls, most, job.calls, job.dollars)
        # Stores what has been spent before each request leaves, so that a kill cannot lift a cap.
        self.save: Callable[[], object] = lambda: None

    @asynccontextmanager
    async def request(self, worst: float) -> AsyncIterator[Charge]:
        async with self._whole.request(worst) as shared:
            shared.dollars = 0.0  # if the job's own cap turns it away
            async with super().request(worst) as charge:
                try:
                    await asyncio.to_thread(self.save)
                    yield charge
                finally:
                    shared.dollars = charge.dollars
