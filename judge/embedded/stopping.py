"""Lets work on the judge's thread end early, when whoever asked for it has gone."""

from __future__ import annotations

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

_stop: ContextVar[threading.Event | None] = ContextVar("stop", default=None)


class Stopped(BaseException):
    """Like KeyboardInterrupt, it is no error, and passes through `except Exception`."""


@contextmanager
def stopping_on(event: threading.Event) -> Iterator[None]:
    token = _stop.set(event)
    try:
        yield
    finally:
        _stop.reset(token)


def checkpoint() -> None:
    """Long work calls this between its steps."""
    if (event := _stop.get()) and event.is_set():
        raise Stopped
