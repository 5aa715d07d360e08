"""Lets only one job at a time grade a run with a judge, so that no verdict is paid for twice."""

from __future__ import annotations

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from filelock import FileLock, Timeout

from ...datasets.digest import digest
from ...datasets.errors import SecondReaderError
from ...judge.interface import Judge, Monitor
from ...store import jobs
from ...store.store import Store

_POLL_SECONDS = 0.5


class RunCancelled(SecondReaderError):
    """The run was cancelled or deleted while it was being graded."""


@asynccontextmanager
async def grading_lock(store: Store, job: jobs.Job, judge: Judge, monitor: Monitor) -> AsyncIterator[None]:
    """A file lock, because the system frees it if its process is killed."""
    name = digest(job.run, judge.fingerprint(), length=16)
    lock = FileLock(store.beside("grading") / f"{name}.lock", thread_local=False)
    if not _acquired(lock):
        monitor.notice(f"Run {job.run!r} is already being graded by this judge. Waiting for that to end.")
        await _wait(lock, store, job)
    try:
        yield
    finally:
        lock.release()


async def _wait(lock: FileLock, store: Store, job: jobs.Job) -> None:
    try:
        while not _acquired(lock):
            if not await asyncio.to_thread(store.call, jobs.update_job, job.id, "grading"):
                raise RunCancelled(jobs.CANCELLED)
            await asyncio.sleep(_POLL_SECONDS)
    except asyncio.CancelledError:
        await asyncio.to_thread(store.call, jobs.update_job, job.id, "stopped", None, "It was interrupted.")
        raise


def _acquired(lock: FileLock) -> bool:
    try:
        lock.acquire(blocking=False)
    except Timeout:
        return False
    return True
