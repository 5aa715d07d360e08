"""Collects a job's verdicts and usage, and stores them in batches."""

from __future__ import annotations

import asyncio
import time
import uuid
from collections import defaultdict
from contextlib import suppress
from datetime import UTC, datetime

from ...datasets.records import Usage, Verdict
from ...judge.chat.errors import provider_changed
from ...judge.interface import Monitor
from ...store import jobs, usage, verdicts
from ...store.store import Store
from .plan import Plan

_BATCH_SECONDS = 0.05


class Recorder:
    """Also gives a version to verdicts that no model answered, such as `empty_output`.

    A grader's version depends on the model that its server reports. So these verdicts wait until it has
    answered once.
    """

    def __init__(self, store: Store, job: jobs.Job, plan: Plan, monitor: Monitor) -> None:
        self._store, self._job, self._plan, self._monitor = store, job, plan, monitor
        self._versions = {key: version for key, version in plan.reported_versions.items() if version}
        self._ready: list[tuple[int, Verdict]] = []
        self._unversioned: list[tuple[int, Verdict]] = []
        self._paid: dict[tuple[str, str], Usage] = defaultdict(Usage)
        self._wake = asyncio.Event()
        self._closing = asyncio.Event()
        self.cancelled = asyncio.Event()  # the run has been cancelled or deleted
        self._todo = sum(map(len, plan.todo.values()))
        self._received = 0
        self._provider_checked = False
        self._saved = len(plan.pairs) - self._todo

    def add(self, item: int, verdict: Verdict) -> None:
        """Takes a new verdict, which may show that the server's model has changed."""
        if (
            verdict.version
            and verdict.judged_by
            and verdict.version != self._versions.get(verdict.grader or "")
        ):
            self._set_model(verdict.judged_by)
        self._queue(item, verdict)

    def reuse(self, item: int, verdict: Verdict) -> None:
        """Takes a copy of the verdict on another item with the same content."""
        changes = {"judge": self._job.judge, "usage": None, "at": datetime.now(UTC)}
        self._queue(item, verdict.model_copy(update=changes))

    def paid(self, rubric: str, payee: str, used: Usage) -> None:
        self._paid[rubric, payee] += used
        self._wake.set()

    def _queue(self, item: int, verdict: Verdict) -> None:
        verdict.version = verdict.version or self._versions.get(verdict.grader or "")
        (self._ready if verdict.version else self._unversioned).append((item, verdict))
        self._received += 1
        self._monitor.progress("Grading", self._received, self._todo)
        self._wake.set()

    async def keep_saving(self) -> None:
        """Saves until `close` is called, and sends the job's heartbeat even while idle."""
        if self._todo:
            self._monitor.progress("Grading", 0, self._todo)
        last_heartbeat = 0.0
        while not self._closing.is_set():
            self._wake.clear()
            await self._save()
            if time.monotonic() > last_heartbeat + 0.5:
                last_heartbeat = time.monotonic()
                await self.mark("grading")
            with suppress(TimeoutError):
                await asyncio.wait_for(self._closing.wait(), _BATCH_SECONDS)
            with suppress(TimeoutError):
                await asyncio.wait_for(self._wake.wait(), jobs.HEARTBEAT_SECONDS)
        await self._save()

    def close(self, *, finished: bool) -> None:
        """Stops saving. An unfinished job drops the unversioned verdicts that cost nothing to make again."""
        for item, verdict in self._unversioned:
            if finished or verdict.raw:
                verdict.version = self._plan.graders[verdict.rubric].version(None)
                self._ready.append((item, verdict))
        self._closing.set()
        self._wake.set()

    async def mark(self, status: jobs.Status, message: str | None = None) -> None:
        """Stores the job's status and progress, and notices if it was cancelled."""
        counts = (self._saved, len(self._plan.pairs))
        if not await asyncio.to_thread(
            self._store.call, jobs.update_job, self._job.id, status, counts, message
        ):
            self.cancelled.set()

    def _set_model(self, model: str) -> None:
        graders = [grader for grader in self._plan.graders.values() if grader.rubric.needs_judge]
        versions = {grader.key: grader.version(model) for grader in graders}
        if any(self._versions.get(key, version) != version for key, version in versions.items()):
            self._monitor.notice(
                f"The server now answers as {model}, which makes a new grader version."
                " Grade again to bring the earlier verdicts up to it."
            )
        self._versions |= versions
        for item, verdict in self._unversioned:
            verdict.version = versions[verdict.grader or ""]
            self._ready.append((item, verdict))
        self._unversioned = []

    async def _check_provider(self, batch: list[Verdict]) -> None:
        """Compares the job's first provider with earlier jobs'. The judge itself reports later changes."""
        if first := next((verdict.served_by for verdict in batch if verdict.served_by), None):
            self._provider_checked = True
            known = await asyncio.to_thread(self._store.call, verdicts.providers_of, self._job.judge)
            if known and first not in known:
                self._monitor.notice(provider_changed(f"Judge {self._job.judge}", known, first))

    async def _save(self) -> None:
        batch, self._ready = self._ready, []
        lines = [(*key, used) for key, used in self._paid.items()]
        self._paid.clear()
        if not self._provider_checked:
            await self._check_provider([verdict for _, verdict in batch])
        if batch or lines:
            spent = usage.UsageBatch(uuid.uuid4().hex, self._job.run, self._job.judge, lines)
            await asyncio.to_thread(self._store.call, usage.add_graded, batch, dict(self._versions), spent)
            self._saved += len(batch)
