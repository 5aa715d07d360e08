"""Gathers a client's requests into batches, and hands each its result. The callers only see a slow call."""

from __future__ import annotations

import asyncio
from collections.abc import Awaitable, Callable, Coroutine
from dataclasses import dataclass, replace
from typing import Any, TypeVar

from pydantic_core import to_json

from ..interface import Monitor
from .batch_apis import BatchApi, BatchCallFailed, BatchResults, Document
from .batch_journal import BatchJournal, SentBatch
from .errors import ServerError
from .messages import Completion
from .retries import FATAL, TEMPORARY, RetryConfig

_MAX_REQUESTS, _MAX_BYTES = 25_000, 100_000_000  # half of what OpenAI takes, and less of Anthropic's
_GATHER_SECONDS = 2  # a batch is sent once no request has come for this long
_FIRST_POLL_SECONDS, _LAST_POLL_SECONDS = 1, 60

T = TypeVar("T")
Result = Completion | ServerError


@dataclass(frozen=True)
class _Waiting:
    body: Document
    size: int
    result: asyncio.Future[Result]


class BatchQueue:
    def __init__(
        self,
        title: str,
        server: str,
        api: BatchApi,
        journal: BatchJournal,
        monitor: Monitor,
        retry: RetryConfig,
    ) -> None:
        self._title, self._server, self._api = title, server, api
        self._journal, self._monitor, self._retry = journal, monitor, retry
        self._earlier = {key: each for each in journal.batches if each.server == server for key in each.keys}
        self._collecting: dict[str, asyncio.Task[BatchResults]] = {}  # earlier commands' batches, by token
        self._calls: dict[str, asyncio.Task[tuple[Result, bool]]] = {}
        self._waiting: dict[str, _Waiting] = {}
        self._sending: asyncio.Task[None] | None = None
        self._tasks: set[asyncio.Task[Any]] = set()
        self._largest = _MAX_REQUESTS  # once it is lowered, batches go one at a time
        self._reached = False

    async def call(self, key: str, body: Document) -> tuple[Result, bool]:
        """The result, and whether its cost has yet to be recorded. Requests with one key share a result."""
        if first := key not in self._calls:
            self._calls[key] = self._start(self._call(key, body))
        result, unrecorded = await asyncio.shield(self._calls[key])
        if first:
            del self._calls[key]
        return result, first and unrecorded

    async def aclose(self) -> None:
        for task in (tasks := list(self._tasks)):
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
        self._journal.save()
        if any(each.server == self._server and each.id and not each.ended for each in self._journal.batches):
            self._monitor.notice(f"{self._title} has a batch that goes on running. --batch will collect it.")

    def _start(self, work: Coroutine[Any, Any, T]) -> asyncio.Task[T]:
        self._tasks.add(task := asyncio.create_task(work))
        task.add_done_callback(self._tasks.discard)
        return task

    async def _call(self, key: str, body: Document) -> tuple[Result, bool]:
        if batch := self._earlier.pop(key, None):
            if batch.token not in self._collecting:
                self._collecting[batch.token] = self._start(self._collect_earlier(batch))
            results = await self._collecting[batch.token]
            result = results.found.pop(key, results.rest)
            # An error cost nothing, and the user may have put its cause right, so the request is sent again.
            if isinstance(result, Completion) or (result and results.unread):
                unrecorded = key not in batch.counted
                return self._delivered(batch, key, result), unrecorded
        waiting = _Waiting(body, len(to_json(body)), asyncio.get_running_loop().create_future())
        self._enqueue(key, waiting)
        return await waiting.result, True

    def _delivered(self, batch: SentBatch, key: str, result: Result) -> Result:
        if isinstance(result, Completion):
            batch.counted.add(key)
        self._journal.used.add(key)
        return result

    def _enqueue(self, key: str, waiting: _Waiting) -> None:
        self._waiting[key] = waiting
        if self._sending is None or self._sending.done():
            self._sending = self._start(self._keep_sending())

    async def _keep_sending(self) -> None:
        count = 0
        while self._waiting:
            if count != (count := len(self._waiting)):
                await asyncio.sleep(_GATHER_SECONDS)
                continue
            running = self._start(self._run(self._take()))
            count = len(self._waiting)
            if self._largest < _MAX_REQUESTS:
                await running

    def _take(self) -> dict[str, _Waiting]:
        taken, size = {}, 0
        for key in list(self._waiting)[: self._largest]:
            if (size := size + self._waiting[key].size) > _MAX_BYTES and taken:
                break
            taken[key] = self._waiting.pop(key)
        return taken

    async def _run(self, requests: dict[str, _Waiting]) -> None:
        try:
            batch = SentBatch(server=self._server, keys=list(requests))
            results = await self._send(batch, {key: each.body for key, each in requests.items()})
        except Exception as error:  # such as a full disk, which must reach those who wait
            for each in requests.values():
                if not each.result.done():
                    each.result.set_exception(error)
            return
        if results.too_large and len(requests) > 1:
            self._largest, results = min(self._largest, len(requests) // 2), replace(results, rest=None)
            self._monitor.notice(f"{self._title} has too much waiting. Going on {self._largest:,} at a time.")
        # Replies come first, so that they are graded before an error can stop the run.
        for key in sorted(requests, key=lambda key: not isinstance(results.found.get(key), Completion)):
            if (result := results.found.get(key, results.rest)) is None:
                self._enqueue(key, requests[key])
            elif not requests[key].result.done():
                requests[key].result.set_result(self._delivered(batch, key, result))

    async def _send(self, batch: SentBatch, bodies: dict[str, Document]) -> BatchResults:
        tried = False

        async def create() -> str:
            nonlocal tried
            if tried and (found := await self._find(batch)):
                return found
            tried = True
            return await self._api.create(batch, bodies)

        self._journal.batches.append(batch)
        self._journal.save()  # first, since the command may be killed before the provider answers
        try:
            batch.id = await self._patiently(create)
        except BatchCallFailed as failure:
            if failure.error.kind not in TEMPORARY or not self._reached:
                self._journal.remove(batch)
            return BatchResults(rest=_fatal(failure.error))
        self._journal.save()
        self._monitor.notice(
            f"{self._title}: sent {_requests(batch)} as batch {batch.id}. It may take 24 hours."
            " You can stop this command, and run it again later to collect the results."
        )
        return await self._collect(batch)

    async def _collect_earlier(self, batch: SentBatch) -> BatchResults:
        try:
            batch.id = batch.id or await self._patiently(lambda: self._find(batch))
        except BatchCallFailed as failure:
            return BatchResults(rest=_fatal(failure.error), unread=True)
        if not batch.id:
            self._journal.remove(batch)
            return BatchResults()
        self._monitor.notice(f"{self._title}: collecting batch {batch.id}, which was sent earlier.")
        return await self._collect(batch)

    async def _find(self, batch: SentBatch) -> str | None:
        return await self._api.find(batch, {each.id for each in self._journal.batches})

    async def _collect(self, batch: SentBatch) -> BatchResults:
        task, total, seconds = f"Batch {batch.id}", len(batch.keys), _FIRST_POLL_SECONDS
        try:
            while True:
                status = await self._patiently(lambda: self._api.status(batch))
                if (done := self._api.progress(status)) is None:
                    break
                self._monitor.progress(task, min(done, total - 1), total)
                await self._retry.sleep(seconds)
                seconds = min(1.5 * seconds, _LAST_POLL_SECONDS)
            results = await self._patiently(lambda: self._api.results(batch, status))
        except BatchCallFailed as failure:
            if failure.error.status != 404:
                return BatchResults(rest=_fatal(failure.error), unread=True)
            results = BatchResults(rest=ServerError("failed", f"batch {batch.id} is gone ({failure.error})"))
        batch.ended = True
        self._journal.save()
        self._monitor.progress(task, total, total)
        if (answered := sum(isinstance(results.found.get(key), Completion) for key in batch.keys)) < total:
            errors = (results.found.get(key, results.rest) for key in batch.keys)
            why = next((f" ({each})" for each in errors if isinstance(each, ServerError)), "")
            self._monitor.notice(f"Batch {batch.id} answered {answered:,} of {_requests(batch)}{why}.")
        return results

    async def _patiently(self, call: Callable[[], Awaitable[T]]) -> T:
        """Retries through an outage, as a wait of hours is likely to meet one."""
        waited, seconds = 0.0, self._retry.first_wait
        while True:
            try:
                result = await call()
            except BatchCallFailed as failure:
                error = failure.error
                self._reached |= error.kind != "unreachable"
                if error.kind not in TEMPORARY or not self._reached or waited >= self._retry.max_pause:
                    raise
                if not waited:
                    self._monitor.notice(f"{self._title} failed a call about a batch ({error}). Retrying.")
                seconds = min(max(2 * seconds, error.retry_after or 0), _LAST_POLL_SECONDS)
                await self._retry.sleep(seconds)
                waited += seconds
            else:
                self._reached = True
                return result


def _fatal(error: ServerError) -> ServerError:
    """Whatever keeps a batch from being sent or read stops the run."""
    no_such_route = error.kind in ("address", "model")
    return error if error.kind in FATAL and not no_such_route else replace(error, kind="no_batch")


def _requests(batch: SentBatch) -> str:
    return f"{len(batch.keys):,} request{'s' * (len(batch.keys) != 1)}"
