"""The service's queue of rankings, for the job runner."""

from __future__ import annotations

import asyncio
import logging
from collections.abc import Collection
from contextlib import suppress

from ..datasets.errors import SecondReaderError
from ..judge.interface import JudgeUnavailable, Monitor
from ..service.grading.locks import RunCancelled
from ..service.grading.pool import JudgePool
from ..store import jobs, rankings
from ..store.rankings import RankingJob
from ..store.store import Store
from .judging import PairJudging
from .question import grader_key

log = logging.getLogger(__name__)

_JOBS_AT_ONCE = 4  # they share their judge's slots with the grading


class RankingQueue:
    def __init__(self, store: Store, judges: JudgePool, monitor: Monitor) -> None:
        self._store, self._judges, self._monitor = store, judges, monitor

    def recover(self) -> None:
        """A ranking that was being judged is still active, so `claim` finds it."""

    def claim(self, running: Collection[str]) -> dict[str, RankingJob]:
        oldest_first = reversed(self._store.call(rankings.list_rankings))
        waiting = [
            job for job in oldest_first if job.owner == "service" and job.active and job.id not in running
        ]
        return {job.id: job for job in waiting[: _JOBS_AT_ONCE - len(running)]}

    async def work(self, job: RankingJob) -> None:
        shared = self._judges.get(job.judge) if job.judge in self._judges.names else None
        if not shared or grader_key(job.question, shared.judge) != job.grader:
            why = f"The judge {job.judge} has changed or gone since this ranking began. Rank again."
            await asyncio.to_thread(self._store.call, rankings.update, job.attempt, "stopped", why)
            return
        try:
            with suppress(RunCancelled):
                await PairJudging(self._store, job, shared.judge, self._monitor).run(shared.slots)
        except Exception as error:
            if isinstance(error, JudgeUnavailable):
                self._judges.replace(shared)
            if not isinstance(error, SecondReaderError):
                log.exception("Ranking %s failed", job.id)
            self._monitor.notice(f"The ranking of {', '.join(job.runs)} stopped: {error}")
            await asyncio.sleep(jobs.HEARTBEAT_SECONDS)  # on a full disk it is still active, and comes back

    async def aclose(self) -> None:
        """The grading queue closes the judges."""
