"""The entry point to the store, whichever process has the file open."""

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
from .sharing import StoreClient, StoreServer, StoreServerGone

_OPEN_TIMEOUT_SECONDS = 30
_FULL_BYTES = 1 << 20  # with less free space than this, the disk counts as full
_ROOM_BYTES = 16 << 20  # DuckDB lets its write-ahead log grow this large


class Store:
    """Opens the file if it is free, and otherwise works through the process that has it open.

    Any thread may call it. If that process ends, this one opens the file and repeats the call.
    """

    def __init__(self, path: Path) -> None:
        self.path = path.resolve()
        self._switching = threading.Lock()
        self._resources = ExitStack()
        self._short_of_room = False
        self._backend = self._open()

    def call(self, operation: Operation[P, R], *args: P.args, **kwargs: P.kwargs) -> R:
        while True:
            backend = self._backend
            try:
                return backend.call(operation, *args, **kwargs)
            except NoRoomError:
                self._short_of_room = True
                raise
            except StoreServerGone:
                with self._switching:
                    if self._backend is backend:
                        self._resources.close()
                        self._backend = self._open()

    def has_room(self) -> bool:
        """Whether the disk can take writes. A quota does not show as free space, so it may try one."""
        free = shutil.disk_usage(self.path.parent).free
        self._short_of_room |= free < _FULL_BYTES
        if self._short_of_room and free > _ROOM_BYTES:
            with suppress(OSError), TemporaryFile(dir=self.path.parent) as probe:
                probe.write(os.urandom(_ROOM_BYTES))
                probe.flush()
                self._short_of_room = False
        return not self._short_of_room

    def beside(self, suffix: str) -> Path:
        """The path of a helper file next to the database, such as NAME.lock."""
        return self.path.with_name(f"{self.path.name}.{suffix}")

    def close(self) -> None:
        self._resources.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _open(self) -> Database | StoreClient:
        deadline = time.monotonic() + _OPEN_TIMEOUT_SECONDS
        while time.monotonic() < deadline:
            try:
                return self._open_file()
            except Timeout:
                pass
            except OSError as error:
                raise SetupError(f"{self.path} cannot be opened: {error.strerror or error}.") from error
            try:
                client = StoreClient(self.beside("holder"))
            except StoreServerGone:
                time.sleep(0.05)  # the other process is still starting, or is ending
            else:
                self._resources.callback(client.close)
                return client
        raise SetupError(
            f"{self.path} is held by a process that does not answer. It may belong to another user, or have"
            " started while the disk was full. Stop it, and try again."
        )

    def _open_file(self) -> Database:
        """The lock decides who opens the file, because the system frees it if its process dies."""
        with ExitStack() as resources:
            lock = FileLock(self.beside("lock"), thread_local=False)
            resources.enter_context(lock.acquire(blocking=False))
            database = Database(self.path)
            resources.callback(database.close)
            resources.callback(StoreServer(database, self.beside("holder")).close)
            self._resources = resources.pop_all()
        return database
