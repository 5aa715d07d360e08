"""The way in to the store, whichever process holds the file."""

from __future__ import annotations

import os
import shutil
import threading
import time
from contextlib import ExitStack, suppress
from pathlib import Path
from tempfile import TemporaryFile
from typing import Self

from filelock import FileLock, Timeout

from ..datasets.errors import NoRoomError, SetupError
from .database import Database
from .session import Operation, P, R
from .sharing import Guest, HolderGone, Host

_PATIENCE_SECONDS = 30
_NEXT_TO_NOTHING = 1 << 20
_ROOM = 16 << 20  # DuckDB lets its log grow so far


class Store:
    """Holds the file if it is free, and otherwise works through the process that does.

    Any thread may call it. If that process ends, this one takes over in mid-call.
    """

    def __init__(self, path: Path) -> None:
        self.path = path.resolve()
        self._switching = threading.Lock()
        self._resources = ExitStack()
        self._short_of_room = False
        self._link = self._open()

    def call(self, operation: Operation[P, R], *args: P.args, **kwargs: P.kwargs) -> R:
        while True:
            link = self._link
            try:
                return link.call(operation, *args, **kwargs)
            except NoRoomError:
                self._short_of_room = True
                raise
            except HolderGone:
                with self._switching:
                    if self._link is link:
                        self._resources.close()
                        self._link = self._open()

    def has_room(self) -> bool:
        """A quota does not show in the free space, so after a refused write only another write can tell."""
        free = shutil.disk_usage(self.path.parent).free
        self._short_of_room |= free < _NEXT_TO_NOTHING
        if self._short_of_room and free > _ROOM:
            with suppress(OSError), TemporaryFile(dir=self.path.parent) as probe:
                probe.write(os.urandom(_ROOM))
                probe.flush()
                self._short_of_room = False
        return not self._short_of_room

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
            f"{self.path} is held by a process that does not answer. It may belong to another user, or have"
            " started while the disk was full. Stop it, and try again."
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
