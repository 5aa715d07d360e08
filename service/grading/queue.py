"""The service's queue of grading jobs, for the job runner."""

from __future__ import annotations

import asyncio
import logging
from collections.abc import Collection, Iterator
from concurrent.futures import Future
from contextlib import contextmanager, suppress

from ...datasets.errors import SecondReaderError, SetupError
from ...judge.interface import JudgeUnavailable, Monitor
from ...store import jobs
from .. import certifying
from ..workspace import Workspace
from .grading import Grading
from .locks import RunCancelled
from .pool import JudgePool

log = logging.getLogger(__name__)

_JOBS_AT_ONCE = 16  # they share their judge's slots, so a small run does not wait for a large one


class GradingQueue:
    def __init__(self, workspace: Workspace, judges: JudgePool, monitor: Monitor) -> None:
        self._workspace, self._judges, self._monitor = workspace, judges, monitor
        self._watched: dict[str, Future[Grading]] = {}

    @contextmanager
    def watching(self, job: jobs.Job) -> Iterator[Future[Grading]]:
        """A future for the job's `Grading`, set when it ends. It is never set if the job never starts."""
        self._watched[job.id] = Future()
        try:
            yield self._watched[job.id]
        finally:
            del self._watched[job.id]

    def recover(self) -> None:
        self._workspace.store.call(jobs.requeue)
        # The service may have died between a label and the revocation that it caused.
        with suppress(SecondReaderError):
            certifying.refresh(self._workspace)

    def claim(self, running: Collection[str]) -> dict[str, jobs.Job]:
        """One job for each run at a time."""
        call = self._workspace.store.call
        waiting = call(jobs.queued, _JOBS_AT_ONCE - len(running))
        claimed = {job.run: job for job in waiting if job.run not in running}
        for job in claimed.values():
            call(jobs.update_job, job.id, "grading")
        return claimed

    async def work(self, job: jobs.Job) -> None:
        names = {"run": job.run, "judge": job.judge}
        if job.judge not in self._judges.names:
            await self._stop(job, SetupError(f"The service is no longer started with the judge {job.judge}."))
            return
        shared = self._judges.get(job.judge)
        grading = Grading(self._workspace, job, shared.judge, self._monitor)
        try:
            log.info("job started", extra=names | {"verdicts": job.total})
            await grading.grade(slots=shared.slots, health=shared.health)
            log.info("job done", extra=names)
        except RunCancelled:
            log.info("job cancelled", extra=names)
        except Exception as error:
            if isinstance(error, JudgeUnavailable):
                self._judges.replace(shared)
            await self._stop(job, error)
        if watcher := self._watched.get(job.id):
            watcher.set_result(grading)

    async def aclose(self) -> None:
        await self._judges.aclose()

    async def _stop(self, job: jobs.Job, error: Exception) -> None:
        log.info("job stopped", extra={"run": job.run, "judge": job.judge, "cause": type(error).__name__})
        if not isinstance(error, SecondReaderError):
            log.error("Grading run %r failed", job.run, exc_info=error)
        self._monitor.notice(f"Run {job.run!r} stopped: {error}")
        call = self._workspace.store.call
        while True:  # retry on a full disk, or the job would show as grading for ever
            with suppress(SetupError):
                await asyncio.to_thread(call, jobs.update_job, job.id, "stopped", None, str(error))
                return
            await asyncio.sleep(jobs.HEARTBEAT_SECONDS)
