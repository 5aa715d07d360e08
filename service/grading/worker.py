"""Grades the service's queued jobs in the background, and takes them up again after a restart."""

from __future__ import annotations

import asyncio
import logging
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass

from filelock import FileLock, Timeout

from ...datasets.errors import Fault, InputError, SecondReaderError, SetupError
from ...judge.interface import Judge, JudgeUnavailable, Monitor, Writer
from ...judge.meter import Meter
from ...store import jobs
from ...tuning.jobs import Tuner
from .. import certifying
from ..workspace import Workspace
from .grading import run_job
from .health import HealthMonitor
from .locks import RunCancelled

log = logging.getLogger(__name__)

_JOBS_AT_ONCE = 16  # they take turns at their judge, so a small run is not stuck behind a large one


@dataclass(frozen=True)
class _Seat:
    judge: Judge
    slots: asyncio.Semaphore


class Worker:
    """It has its own thread and event loop, so that grading never holds up a request."""

    def __init__(
        self, workspace: Workspace, judges: Sequence[str], monitor: Monitor, budget: float | None = None
    ) -> None:
        self._workspace = workspace
        self._monitor = monitor
        self._meter = Meter(most_dollars=budget)
        self._seats = {name: self._seat(name) for name in judges or [workspace.settings.judge]}
        self.pulses = {name: HealthMonitor(name) for name in self._seats}
        self._retired: list[Judge] = []
        self._loop = asyncio.new_event_loop()
        self._wake = asyncio.Event()
        self._stopping = False
        self.tuner = Tuner(workspace, monitor, self._loaded, self._meter)

    @property
    def judges(self) -> list[str]:
        return list(self._seats)

    @property
    def writers(self) -> list[str]:
        return [name for name, seat in self._seats.items() if isinstance(seat.judge, Writer)]

    def offered(self, name: str | None, field: str = "judge") -> str:
        """The first judge is the default. A request can name no judge but these."""
        if name is not None and name not in self._seats:
            message = f"this service was started with {', '.join(self._seats)}, and offers no other judge"
            raise InputError(Fault(message, field=field))
        return name or self.judges[0]

    def wake(self) -> None:
        self._loop.call_soon_threadsafe(self._wake.set)

    @contextmanager
    def running(self) -> Iterator[None]:
        store = self._workspace.store
        try:
            lock = FileLock(store.beside("serve.lock"), thread_local=False).acquire(blocking=False)
        except Timeout:
            self._loop.close()
            raise SetupError(f"Another `secondreader serve` is already using {store.path}.") from None
        with lock:
            store.call(jobs.requeue)
            thread = threading.Thread(target=self._run, name="grading", daemon=True)
            thread.start()
            try:
                with self.tuner.running():
                    yield
            finally:
                self._stopping = True
                self.wake()
                thread.join()

    def _run(self) -> None:
        with asyncio.Runner(loop_factory=lambda: self._loop) as runner:
            runner.run(self._dispatch())

    async def _dispatch(self) -> None:
        call = self._workspace.store.call
        running: dict[str, asyncio.Task[None]] = {}  # by run
        with suppress(SecondReaderError):  # a kill may have come between a label and its revocation
            await asyncio.to_thread(certifying.refresh, self._workspace)
        while not self._stopping:
            self._wake.clear()
            running = {run: task for run, task in running.items() if not task.done()}
            try:
                for job in await asyncio.to_thread(call, jobs.queued, _JOBS_AT_ONCE - len(running)):
                    if job.run in running:
                        continue  # a cancelled job is still winding down
                    await asyncio.to_thread(call, jobs.update_job, job.id, "grading")
                    task = asyncio.create_task(self._work(job))
                    task.add_done_callback(lambda _: self._wake.set())
                    running[job.run] = task
            except SecondReaderError as error:
                self._monitor.notice(str(error))
            with suppress(TimeoutError):
                await asyncio.wait_for(self._wake.wait(), 5)
        for task in running.values():
            task.cancel()
        await asyncio.gather(*running.values(), return_exceptions=True)
        for judge in [*self._retired, *(seat.judge for seat in self._seats.values())]:
            await judge.aclose()

    async def _work(self, job: jobs.Job) -> None:
        seat = self._seats.get(job.judge)
        try:
            if seat is None:
                raise SetupError(f"The service is no longer started with the judge {job.judge}.")
            pulse = self.pulses[job.judge]
            log.info("job started", extra={"run": job.run, "judge": job.judge, "verdicts": job.total})
            await run_job(self._workspace, job, seat.judge, self._monitor, seat.slots, pulse)
            log.info("job done", extra={"run": job.run, "judge": job.judge})
        except RunCancelled:
            log.info("job cancelled", extra={"run": job.run, "judge": job.judge})
        except Exception as error:
            log.info("job stopped", extra={"run": job.run, "judge": job.judge, "cause": type(error).__name__})
            if not isinstance(error, SecondReaderError):
                log.exception("Grading run %r failed", job.run)
            if isinstance(error, JudgeUnavailable) and seat and self._seats[job.judge] is seat:
                # A judge that has given up stays so; the next job deserves a fresh try.
                self._retired.append(seat.judge)
                self._seats[job.judge] = self._seat(job.judge)
            self._monitor.notice(f"Run {job.run!r} stopped: {error}")
            await self._note_stop(job, str(error))

    async def _note_stop(self, job: jobs.Job, cause: str) -> None:
        """On a full disk even this fails, and the job would be shown as grading for ever."""
        while not self._stopping:
            with suppress(SetupError):
                await asyncio.to_thread(
                    self._workspace.store.call, jobs.update_job, job.id, "stopped", None, cause
                )
                return
            await asyncio.sleep(jobs.HEARTBEAT_SECONDS)

    def _loaded(self, name: str) -> Judge | None:
        """The embedded judge is lent to a retune, so that its models are in memory only once."""
        judge = self._seats[self.offered(name)].judge
        return None if isinstance(judge, Writer) else judge

    def _seat(self, name: str) -> _Seat:
        judge = self._workspace.judge(name, self._monitor, meter=self._meter)
        return _Seat(judge, asyncio.Semaphore(judge.concurrency))
