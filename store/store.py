"""The way in to the store, whichever process holds the file."""

from __future__ import annotations

import threading
import time
from contextlib import ExitStack
from pathlib import Path
from typing import Self

from filelock import FileLock, Timeout

from ..datasets.errors import SetupError
from .database import Database
from .session import Operation, P, R
from .sharing import Guest, HolderGone, Host

_PATIENCE_SECONDS = 30


class Store:
    """Holds the file if it is free, and otherwise works through the process that does.

    Any thread may call it. If that process ends, this one takes over in mid-call.
    """

    def __init__(self, path: Path) -> None:
        self.path = path.resolve()
        self._switching = threading.Lock()
        self._resources = ExitStack()
        self._link = self._open()

    def call(self, operation: Operation[P, R], *args: P.args, **kwargs: P.kwargs) -> R:
        while True:
            link = self._link
            try:
                return link.call(operation, *args, **kwargs)
            except HolderGone:
                with self._switching:
                    if self._link is link:
                        self._resources.close()
                        self._link = self._open()

    def beside(self, suffix: str) -> Path:
        return self.path.with_name(f"{self.path.name}.{suffix}")

    def close(self) -> None:
        self._resources.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _open(self) -> Database | Guest:
        deadline = time.monotonic() + _PATIENCE_SECONDS
        while time.monotonic() < deadline:
            try:
                return self._hold()
            except Timeout:
                pass
            except OSError as error:
                raise SetupError(f"{self.path} cannot be opened: {error.strerror or error}.") from error
            try:
                guest = Guest(self.beside("holder"))
            except HolderGone:
                time.sleep(0.05)  # the holder is still starting, or is on its way out
            else:
                self._resources.callback(guest.close)
                return guest
        raise SetupError(
            f"{self.path} is held by a process that does not answer, or that belongs to another user."
        )

    def _hold(self) -> Database:
        """The lock, not the address file, says who holds it: the system frees a dead process's lock."""
        with ExitStack() as resources:
            lock = FileLock(self.beside("lock"), thread_local=False)
            resources.enter_context(lock.acquire(blocking=False))
            database = Database(self.path)
            resources.callback(database.close)
            resources.callback(Host(database, self.beside("holder")).close)
            self._resources = resources.pop_all()
        return database
