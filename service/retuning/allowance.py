"""A retune's own caps, inside the cap of the service that runs it."""

from __future__ import annotations

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from ...judge.meter import Charge, Meter
from ...store.tunings import Tuning


class Allowance(Meter):
    """Each request must fit under both, and is charged to both."""

    def __init__(self, job: Tuning, whole: Meter | None) -> None:
        self._whole = whole = whole or Meter()
        left = None if whole.most_dollars is None else job.dollars + whole.most_dollars - whole.dollars
        most = min((cap for cap in (job.options.budget, left) if cap is not None), default=None)
        super().__init__(job.options.max_calls, most, job.calls, job.dollars)

    @asynccontextmanager
    async def request(self, worst: float) -> AsyncIterator[Charge]:
        async with self._whole.request(worst) as shared:
            shared.dollars = 0.0  # if the job's own cap turns it away
            async with super().request(worst) as charge:
                try:
                    yield charge
                finally:
                    shared.dollars = charge.dollars
