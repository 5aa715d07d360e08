"""The embedded judge on a Dask cluster's workers. They are sent requests, and never see the database."""

from __future__ import annotations

import asyncio
import threading
import time
import uuid
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from ...datasets.digest import digest
from ..interface import Failure, JudgeUnavailable, Monitor, Reply, Request
from .judge import EmbeddedJudge
from .models import Size

if TYPE_CHECKING:
    from distributed import Client

_IN_FLIGHT = 64  # enough for 32 workers each to have its next request waiting
_CONNECT_SECONDS = 20
_POLL_SECONDS = 10
_NO_WORKERS_SECONDS = 600  # with no worker at all, before the run is stopped
_GRADING_CODE = ("datasets", "judge", "rubrics")

_loading = threading.Lock()


class ClusterJudge(EmbeddedJudge):
    """It has `EmbeddedJudge`'s fingerprint, so they share cached verdicts and certificates."""

    def __init__(
        self,
        name: str,
        size: Size,
        models_dir: Path | None,
        monitor: Monitor,
        scheduler: str,
        concurrency: int | None,
    ) -> None:
        super().__init__(name, size, models_dir, monitor)
        self.concurrency = concurrency or _IN_FLIGHT
        self._size: Size = size
        self._scheduler = scheduler
        self._client: asyncio.Task[Client] | None = None
        self._no_workers_since: float | None = None

    async def answer(self, request: Request) -> Reply | Failure:
        self._client = self._client or asyncio.create_task(self._connect())
        client = await asyncio.shield(self._client)
        from distributed import KilledWorker

        key = f"secondreader-{uuid.uuid4().hex}"  # Dask would otherwise hash the request to name it
        future = client.submit(_answer, self._size, _OpaqueRequest(request), _code_digest(), key=key)
        try:
            while True:
                try:
                    return await future.result(timeout=_POLL_SECONDS)  # type: ignore[misc]  # an async client
                except TimeoutError:
                    await self._check_for_workers(client)
        except KilledWorker:
            return Failure("provider_error", "Several workers in turn died while grading this item.")
        except JudgeUnavailable:
            raise
        except (Exception, asyncio.CancelledError) as error:  # Dask cancels its futures on a disconnect
            if (task := asyncio.current_task()) and task.cancelling():
                raise
            raise JudgeUnavailable(f"The cluster at {self._scheduler} failed: {error!r}") from error
        finally:
            future.release()

    async def aclose(self) -> None:
        connecting, self._client = self._client, None
        if connecting and connecting.done() and not (connecting.cancelled() or connecting.exception()):
            await connecting.result().close()  # type: ignore[misc]  # it is a coroutine for an async client
        elif connecting:
            connecting.cancel()
        await super().aclose()

    async def _connect(self) -> Client:
        try:
            from distributed import Client
        except ImportError as error:
            raise JudgeUnavailable(
                "A scheduler needs Dask: install Second Reader with its `dask` extra."
            ) from error
        try:
            return await Client(
                self._scheduler, asynchronous=True, set_as_default=False, timeout=_CONNECT_SECONDS
            )
        except (OSError, ValueError) as error:
            raise JudgeUnavailable(f"No Dask scheduler answers at {self._scheduler}: {error}") from error

    async def _check_for_workers(self, client: Client) -> None:
        if await client.nthreads():  # type: ignore[misc]
            self._no_workers_since = None
        elif self._no_workers_since is None:
            self._no_workers_since = time.monotonic()
            self._monitor.notice(f"The cluster at {self._scheduler} has no workers. Waiting for one.")
        elif time.monotonic() > self._no_workers_since + _NO_WORKERS_SECONDS:
            raise JudgeUnavailable(f"The cluster at {self._scheduler} has had no workers for ten minutes.")


class _OpaqueRequest:
    """Hides the request from Dask, which searches dataclasses for strings that match its task keys."""

    def __init__(self, request: Request) -> None:
        self.request = request


def _answer(size: Size, wrapped: _OpaqueRequest, code: str) -> Reply | Failure:
    """Runs on a worker."""
    if code != _code_digest():
        raise JudgeUnavailable("A worker has another release of Second Reader. Install the same one on each.")
    with _loading:
        judge = _judge(size)
    return asyncio.run(judge.answer(wrapped.request))


@cache
def _judge(size: Size) -> EmbeddedJudge:
    return EmbeddedJudge(size=size)


@cache
def _code_digest() -> str:
    """A worker with other code or weights would give other verdicts under the same grader version."""
    root = Path(__file__).parents[2]
    files = (path for folder in _GRADING_CODE for path in (root / folder).rglob("*"))
    wanted = sorted(
        path.relative_to(root).as_posix() for path in files if path.suffix in (".py", ".json", ".txt")
    )
    return digest([(root / name).read_text(encoding="utf-8") for name in wanted])
