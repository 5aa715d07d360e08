"""The DuckDB file as one process has it open: it migrates the file, and runs one write at a time."""

from __future__ import annotations

import re
import shutil
import threading
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext, suppress
from importlib.resources import files
from pathlib import Path
from typing import Any

import duckdb
from readerwriterlock.rwlock import RWLockFair

from ..datasets.errors import NoRoomError, SetupError
from ..datasets.memory import OUT_OF_MEMORY
from ..datasets.whole_files import draft_of
from .query_cache import QueryCache
from .session import Operation, Session, StaleReadError, attach_sql, now
from .upgrades import STEPS

OFFLINE = {"autoinstall_known_extensions": False, "autoload_known_extensions": False}
_DISK_ERRORS = (
    duckdb.IOException,
    duckdb.TransactionException,
    duckdb.FatalException,
    duckdb.SerializationException,
    OSError,
)
_IDLE_MEMORY = "128MB"
_RELEASE_SECONDS = 10
_NOT_YET_ERASED = (
    "It is deleted, but its text stays in the file until that is next opened with room to spare."
)


def _as_setup_error(path: Path, error: Exception) -> SetupError:
    cause = str(error).partition("\n")[0]
    if re.search("no space|not enough space|quota|too large", cause, re.IGNORECASE):
        return NoRoomError(
            f"There is no room on the disk for {path}. All that was stored before is safe. ({cause})"
        )
    if re.search("corrupt|checksum|serializ|not read|not a valid", cause, re.IGNORECASE):
        return SetupError(
            f"{path} is damaged, and has been left as it is. Put a backup in its place. ({cause})"
        )
    return SetupError(f"{path} could not be read or written: {cause}")


def migrations() -> list[str]:
    """The SQL scripts, in order. A released one is never edited."""
    scripts = sorted((files(str(__package__)) / "migrations").iterdir(), key=lambda file: file.name)
    return [script.read_text(encoding="utf-8") for script in scripts if script.name.endswith(".sql")]


class Database:
    def __init__(self, path: Path) -> None:
        self._path = path
        self._writer = threading.Lock()
        self._in_use = RWLockFair()  # calls share the connection; closing or reopening it needs it alone
        self._cache = QueryCache()
        self._broken = False
        self._released_at = time.monotonic()
        self._upgrade_error: NoRoomError | None = None  # while set, this is a read-only copy in memory
        self._connection = self._connect()
        try:
            self._upgrade()
        except BaseException:
            self._connection.close()
            raise
        ((self._usual_limit,),) = self._connection.sql("SELECT current_setting('memory_limit')").fetchall()
        self._columns: dict[str, dict[str, str]] = defaultdict(dict)
        for table, column, kind in self._connection.sql(
            "SELECT table_name, column_name, data_type FROM duckdb_columns() WHERE NOT internal"
            " ORDER BY column_index"
        ).fetchall():
            self._columns[table][column] = kind
        with suppress(SetupError):  # the database must still open on a full disk
            self._rewrite_if_due()

    def call(self, operation: Operation[..., Any], *args: Any, **kwargs: Any) -> Any:
        """Runs the operation in one transaction, so a write is stored whole or not at all."""
        if operation.writes and self._upgrade_error:
            raise self._upgrade_error
        if self._broken:
            self._recover()
        with self._writer if operation.writes else nullcontext():
            with self._in_use.gen_rlock():
                try:
                    with self._transaction(self._cache) as db:
                        result = operation(db, *args, **kwargs)
                        if operation.erases:
                            db.insert("scrubs_due", [{"since": now()}])
                except StaleReadError:  # only a read can be stale, since writes run one at a time
                    with self._transaction(QueryCache()) as db:
                        result = operation(db, *args, **kwargs)
                finally:
                    if operation.writes:
                        self._keep_log_private()
            if operation.erases:
                self._cache.clear()
                self._rewrite_if_due()
        if time.monotonic() > self._released_at + _RELEASE_SECONDS and not self._upgrade_error:
            self._release_memory()
        return result

    def close(self) -> None:
        with self._writer, self._in_use.gen_wlock():
            self._connection.close()

    @contextmanager
    def _transaction(self, cache: QueryCache) -> Iterator[Session]:
        try:
            with Session(self._connection, self._columns, cache) as db:
                yield db
        except _DISK_ERRORS as error:
            self._broken = self._broken or isinstance(error, duckdb.FatalException)
            raise _as_setup_error(self._path, error) from error
        except duckdb.OutOfMemoryException as error:
            raise SetupError(OUT_OF_MEMORY) from error
        except RuntimeError as error:
            if isinstance(error.__cause__, KeyboardInterrupt):  # how DuckDB reports Ctrl-C
                raise KeyboardInterrupt from None
            raise

    def _keep_log_private(self) -> None:
        """Gives the write-ahead log the file's permissions. DuckDB makes a new one at each checkpoint."""
        with suppress(OSError):
            shutil.copymode(self._path, f"{self._path}.wal")

    def _release_memory(self) -> None:
        """Makes DuckDB drop its cached blocks, which would otherwise grow to most of the machine's memory.

        A permanent limit would fail large imports and queries, so one is set only briefly, between calls.
        """
        lock = self._in_use.gen_wlock()
        if not lock.acquire(blocking=False):
            return
        self._released_at = time.monotonic()
        try:
            with suppress(duckdb.Error):
                self._connection.execute(f"SET memory_limit = '{_IDLE_MEMORY}'")
            with suppress(duckdb.Error):
                self._connection.execute(f"SET memory_limit = '{self._usual_limit}'")
        finally:
            lock.release()

    def _recover(self) -> None:
        """Reconnects. After a failed checkpoint DuckDB refuses everything, even once the disk has room."""
        with self._writer, self._in_use.gen_wlock():
            if self._broken:
                self._connection.close()
                self._connection = self._connect()
                self._cache.clear()
                self._broken = False

    def _rewrite_if_due(self) -> None:
        """Replaces the file with a fresh copy after a deletion, since DuckDB only marks rows as free.

        A row in `scrubs_due` says that this has yet to be done.
        """
        with self._in_use.gen_wlock():
            with self._transaction(self._cache) as db:
                if not db.value("SELECT count(*) FROM scrubs_due") or self._upgrade_error:
                    return
            try:
                with draft_of(self._path) as fresh:
                    with Session(self._connection, self._columns, self._cache) as db:
                        db.copy_to(fresh)
                        db.rows("CHECKPOINT")  # so that no log of the old file is replayed on the new
                    self._connection.close()
            except _DISK_ERRORS as error:
                raise SetupError(f"{_NOT_YET_ERASED} {_as_setup_error(self._path, error)}") from error
            finally:
                self._connection.close()
                self._connection = self._connect()
            self._connection.execute("DELETE FROM scrubs_due")

    def _connect(self) -> duckdb.DuckDBPyConnection:
        with suppress(FileNotFoundError), self._path.open("rb") as file:
            head = file.read(12)
            # DuckDB would open a JSON or CSV file as a view in memory, and store nothing.
            if head and head[8:] != b"DUCK":
                raise SetupError(f"{self._path} is not a DuckDB database. Name another file with --db.")
        try:
            if self._path.is_file() and not self._path.stat().st_size:
                self._path.unlink()  # DuckDB refuses an empty file
            new = not self._path.exists()
            connection = duckdb.connect(f"duckdb:{self._path}", config={**OFFLINE})
        except duckdb.Error as error:
            if re.search(r"\block\b|another process", str(error), re.IGNORECASE):
                raise SetupError(f"{self._path} is open in another program. Close it there first.") from error
            raise _as_setup_error(self._path, error) from error
        if new:
            with suppress(OSError):  # not every file system has permissions
                self._path.chmod(0o600)
        return connection

    def _upgrade(self) -> None:
        """Backs the file up and migrates it.

        On a full disk a copy in memory is migrated instead, so that the user can still back up or export.
        """
        applied, known = 0, len(migrations())
        try:
            if (applied := self._stored_format()) > known:
                raise SetupError(
                    f"{self._path} was written by a newer Second Reader (format {applied}; this one reads up"
                    f" to {known}). Upgrade to open it. The file is unchanged."
                )
            if 0 < applied < known:
                self._connection.execute("CHECKPOINT")
                self._connection.close()  # Windows cannot copy a file that is open
                backup = self._path.with_name(f"{self._path.name}.format{applied}.bak")
                with draft_of(backup, like=self._path) as draft:
                    shutil.copyfile(self._path, draft)
                self._connection = self._connect()
            self._migrate()
        except _DISK_ERRORS as error:
            fault = _as_setup_error(self._path, error)
            if not (applied and isinstance(fault, NoRoomError)):
                raise fault from error
            self._upgrade_error = fault
            self._connection.close()
            self._connection = duckdb.connect(config={**OFFLINE})
            self._connection.execute(f"{attach_sql(self._path, 'old')} (READ_ONLY)")
            self._connection.execute("COPY FROM DATABASE old TO memory; DETACH old")
            self._migrate()

    def _migrate(self) -> None:
        applied = self._stored_format()
        for number, script in enumerate(migrations()[applied:], applied + 1):
            self._connection.begin()
            self._connection.execute("CREATE TABLE IF NOT EXISTS migrations (number INTEGER NOT NULL)")
            self._connection.execute(script)
            if step := STEPS.get(number):
                step(self._connection)
            self._connection.execute(f"INSERT INTO migrations VALUES ({number})")
            self._connection.commit()

    def _stored_format(self) -> int:
        tables = {
            name for (name,) in self._connection.sql("SELECT table_name FROM duckdb_tables()").fetchall()
        }
        if "migrations" in tables:
            with suppress(duckdb.BinderException):
                return self._connection.sql("SELECT max(number) FROM migrations").fetchall()[0][0]
        if tables:
            raise SetupError(f"{self._path} is another program's database. Name another file with --db.")
        return 0
