"""Refuses requests with a 429 while the service is overloaded, before reading their bodies."""

from __future__ import annotations

from fastapi.concurrency import run_in_threadpool
from starlette.datastructures import Headers
from starlette.types import ASGIApp, Receive, Scope, Send

from ..store import jobs
from .bodies import MAX_BODY_BYTES
from .problems import problem

MOST_JOBS = 10_000
MOST_VERDICTS = 2_000_000

_GRADING_PATHS = ("/v1/runs", "/v1/uploads")
_SMALL = 1 << 20  # bytes; a request this small, such as a label, is never refused for its size


class Admission:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app
        self._bytes_in_flight = 0

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        # Skip /login: anyone may post there, and could otherwise use up the limit by sending slowly.
        if scope["type"] != "http" or scope["method"] != "POST" or not scope["path"].startswith("/v1"):
            return await self._app(scope, receive, send)
        if scope["path"] in _GRADING_PATHS:
            backlog = await run_in_threadpool(scope["app"].state.workspace.store.call, jobs.backlog)
            if backlog.jobs >= MOST_JOBS or backlog.verdicts >= MOST_VERDICTS:
                why = f"{backlog.jobs:,} requests for {backlog.verdicts:,} verdicts are waiting to be graded."
                return await _busy(why, 60)(scope, receive, send)
        size = _size(Headers(scope=scope))
        if size and self._bytes_in_flight and self._bytes_in_flight + size > MAX_BODY_BYTES:
            return await _busy("Other large requests are being read.", 5)(scope, receive, send)
        self._bytes_in_flight += size
        try:
            return await self._app(scope, receive, send)
        finally:
            self._bytes_in_flight -= size


def _size(headers: Headers) -> int:
    """The bytes that a body counts as. One of unknown length is assumed to be large."""
    size = MAX_BODY_BYTES // 4 if "transfer-encoding" in headers else int(headers.get("content-length", 0))
    return 0 if size <= _SMALL else min(size, MAX_BODY_BYTES)


def _busy(why: str, seconds: int) -> ASGIApp:
    return problem(429, f"{why} Send it again later.", headers={"Retry-After": str(seconds)})
