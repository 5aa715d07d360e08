"""Lets work on the embedded judge's thread end early when its caller is cancelled."""

from __future__ import annotations

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

_stop: ContextVar[threading.Event | None] = ContextVar("stop", default=None)


class WorkCancelled(BaseException):
    """Like `asyncio.CancelledError`, it is not caught by `except Exception`."""


@contextmanager
def cancelled_by(event: threading.Event) -> Iterator[None]:
    token = _stop.set(event)
    try:
        yield
    finally:
        _stop.reset(token)


def raise_if_cancelled() -> None:
    """Long work calls this between its steps."""
    if (event := _stop.get()) and event.is_set():
        raise WorkCancelled
