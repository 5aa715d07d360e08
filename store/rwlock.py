"""A lock that many may share, or one may have alone."""

from __future__ import annotations

import threading
from collections.abc import Iterator
from contextlib import contextmanager


class RWLock:
    def __init__(self) -> None:
        self._door = threading.Lock()  # held by one who waits to be alone, so that they are not starved
        self._left = threading.Condition()
        self._inside = 0

    @contextmanager
    def read(self) -> Iterator[None]:
        with self._door, self._left:
            self._inside += 1
        try:
            yield
        finally:
            with self._left:
                self._inside -= 1
                self._left.notify_all()

    @contextmanager
    def try_write(self) -> Iterator[bool]:
        """As `alone`, but it does not wait, and says whether it is."""
        opened = self._door.acquire(blocking=False)
        try:
            yield opened and not self._inside
        finally:
            if opened:
                self._door.release()

    @contextmanager
    def write(self) -> Iterator[None]:
        with self._door:
            with self._left:
                self._left.wait_for(lambda: not self._inside)
            yield
