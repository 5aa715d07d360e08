"""Takes a job's verdicts as they come, and commits them in groups."""

from __future__ import annotations

import asyncio
import time
import uuid
from collections import defaultdict
from contextlib import suppress
from datetime import UTC, datetime

from ...datasets.records import Usage, Verdict
from ...judge.interface import Monitor
from ...store import jobs, usage
from ...store.store import Store
from .plan import Plan

_GATHER_SECONDS = 0.05


class Recorder:
    """A verdict that no model answered, such as `empty_output`, takes the version of those around it.

    Until the judge's server has said which model it runs, such verdicts wait.
    """

    def __init__(self, store: Store, job: jobs.Job, plan: Plan, monitor: Monitor) -> None:
        self._store, self._job, self._plan, self._monitor = store, job, plan, monitor
        self._served = {key: version for key, version in plan.served.items() if version}
        self._ready: list[tuple[int, Verdict]] = []
        self._waiting: list[tuple[int, Verdict]] = []
        self._paid: dict[tuple[str, str], Usage] = defaultdict(Usage)
        self._wake = asyncio.Event()
        self._closing = asyncio.Event()
        self.cancelled = asyncio.Event()  # the run has been cancelled or deleted
        self._todo = sum(map(len, plan.todo.values()))
        self._taken = 0
        self._saved = len(plan.pairs) - self._todo

    def add(self, item: int, verdict: Verdict) -> None:
        """For a verdict that has just been made, which may show that the server's model has changed."""
        if (
            verdict.version
            and verdict.judged_by
            and verdict.version != self._served.get(verdict.grader or "")
        ):
            self._learn(verdict.judged_by)
        self._take(item, verdict)

    def reuse(self, item: int, verdict: Verdict) -> None:
        """For the verdict on another item with the same content."""
        changes = {"judge": self._job.judge, "usage": None, "at": datetime.now(UTC)}
        self._take(item, verdict.model_copy(update=changes))

    def paid(self, rubric: str, payee: str, used: Usage) -> None:
        self._paid[rubric, payee] += used
        self._wake.set()

    def _take(self, item: int, verdict: Verdict) -> None:
        verdict.version = verdict.version or self._served.get(verdict.grader or "")
        (self._ready if verdict.version else self._waiting).append((item, verdict))
        self._taken += 1
        self._monitor.progress("Grading", self._taken, self._todo)
        self._wake.set()

    async def keep_saving(self) -> None:
        """Runs until `close`, and beats the job's heart while nothing comes."""
        if self._todo:
            self._monitor.progress("Grading", 0, self._todo)
        beat = 0.0
        while not self._closing.is_set():
            self._wake.clear()
            await self._save()
            if time.monotonic() > beat + 0.5:
                beat = time.monotonic()
                await self.mark("grading")
            with suppress(TimeoutError):
                await asyncio.wait_for(self._closing.wait(), _GATHER_SECONDS)
            with suppress(TimeoutError):
                await asyncio.wait_for(self._wake.wait(), jobs.HEARTBEAT_SECONDS)
        await self._save()

    def close(self, *, finished: bool) -> None:
        """An unfinished job drops the waiting verdicts that cost nothing, and makes them again later."""
        for item, verdict in self._waiting:
            if finished or verdict.raw:
                verdict.version = self._plan.graders[verdict.rubric].version(None)
                self._ready.append((item, verdict))
        self._closing.set()
        self._wake.set()

    async def mark(self, status: jobs.Status, message: str | None = None) -> None:
        counts = (self._saved, len(self._plan.pairs))
        if not await asyncio.to_thread(
            self._store.call, jobs.update_job, self._job.id, status, counts, message
        ):
            self.cancelled.set()

    def _learn(self, model: str) -> None:
        graders = [grader for grader in self._plan.graders.values() if grader.rubric.needs_judge]
        now_served = {grader.key: grader.version(model) for grader in graders}
        if any(self._served.get(key, version) != version for key, version in now_served.items()):
            self._monitor.notice(
                f"The server now answers as {model}, which makes a new grader version."
                " Grade again to bring the earlier verdicts up to it."
            )
        self._served |= now_served
        for item, verdict in self._waiting:
            verdict.version = now_served[verdict.grader or ""]
            self._ready.append((item, verdict))
        self._waiting = []

    async def _save(self) -> None:
        batch, self._ready = self._ready, []
        lines = [(*whose, used) for whose, used in self._paid.items()]
        self._paid.clear()
        if batch or lines:
            bill = usage.Bill(uuid.uuid4().hex, self._job.run, self._job.judge, lines)
            await asyncio.to_thread(self._store.call, usage.add_graded, batch, dict(self._served), bill)
            self._saved += len(batch)
