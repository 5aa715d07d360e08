"""Runs the service's background jobs of every kind. The queues are in the store, and survive a restart."""

from __future__ import annotations

import asyncio
import threading
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from typing import Any, Protocol

from filelock import FileLock, Timeout

from ..datasets.errors import SecondReaderError, SetupError
from ..judge.interface import Monitor
from ..store.store import Store

_POLL_SECONDS = 5  # after a failed read of the queues, nothing else would wake the runner


class JobQueue(Protocol):
    """One kind of job."""

    def recover(self) -> None:
        """Called once at start-up, to pick up what the service left unfinished."""

    def claim(self, running: Collection[str]) -> Mapping[str, Any]:
        """The jobs to start now, each under a key. `running` has the keys of those that have not ended."""
        ...

    async def work(self, job: Any) -> None:
        """Runs a job, and records how it ended. If it is cancelled, the job must be left to resume."""

    async def aclose(self) -> None: ...


class JobRunner:
    """It has its own thread and event loop, so that no job delays a request."""

    def __init__(self, store: Store, queues: Sequence[JobQueue], monitor: Monitor) -> None:
        self._store, self._queues, self._monitor = store, queues, monitor
        self._loop: asyncio.AbstractEventLoop | None = None
        self._wake = asyncio.Event()
        self._stopping = False

    def wake(self) -> None:
        """Call it, from any thread, after storing a job."""
        if self._loop:
            self._loop.call_soon_threadsafe(self._wake.set)

    @contextmanager
    def running(self) -> Iterator[None]:
        try:
            lock = FileLock(self._store.beside("serve.lock"), thread_local=False).acquire(blocking=False)
        except Timeout:
            raise SetupError(f"Another `secondreader serve` is already using {self._store.path}.") from None
        with lock:
            for queue in self._queues:
                queue.recover()
            loop = self._loop = asyncio.new_event_loop()
            thread = threading.Thread(target=self._run, args=[loop], name="jobs", daemon=True)
            thread.start()
            try:
                yield
            finally:
                self._stopping = True
                with suppress(RuntimeError):  # the loop has already seen that, and closed
                    self.wake()
                thread.join()

    def _run(self, loop: asyncio.AbstractEventLoop) -> None:
        with asyncio.Runner(loop_factory=lambda: loop) as runner:
            runner.run(self._dispatch())

    async def _dispatch(self) -> None:
        running: dict[JobQueue, dict[str, asyncio.Task[None]]] = {queue: {} for queue in self._queues}
        while not self._stopping:
            self._wake.clear()
            for queue, tasks in running.items():
                running[queue] = {key: task for key, task in tasks.items() if not task.done()}
                await self._start_jobs(queue, running[queue])
            with suppress(TimeoutError):
                await asyncio.wait_for(self._wake.wait(), _POLL_SECONDS)
        unfinished = [task for tasks in running.values() for task in tasks.values()]
        for task in unfinished:
            task.cancel()
        await asyncio.gather(*unfinished, return_exceptions=True)
        for queue in self._queues:
            await queue.aclose()

    async def _start_jobs(self, queue: JobQueue, running: dict[str, asyncio.Task[None]]) -> None:
        try:
            claimed = await asyncio.to_thread(queue.claim, set(running))
        except SecondReaderError as error:
            self._monitor.notice(str(error))
            return
        for key, job in claimed.items():
            running[key] = asyncio.create_task(queue.work(job))
            running[key].add_done_callback(lambda _: self._wake.set())
