"""The DuckDB file, open in this process: its migrations and its single writer."""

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
from .session import Operation, Session, StaleReadError, attaching, now
from .upgrades import STEPS

OFFLINE = {"autoinstall_known_extensions": False, "autoload_known_extensions": False}
_DISK_FAULTS = (
    duckdb.IOException,
    duckdb.TransactionException,
    duckdb.FatalException,
    duckdb.SerializationException,
    OSError,
)
_KEPT_IN_MEMORY = "128MB"
_SHED_SECONDS = 10
_NOT_YET_SCRUBBED = (
    "It is deleted, but its text stays in the file until that is next opened with room to spare."
)


def _explained(path: Path, error: Exception) -> SetupError:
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
    """Numbered and append-only: a released one is never edited."""
    scripts = sorted((files(str(__package__)) / "migrations").iterdir(), key=lambda file: file.name)
    return [script.read_text(encoding="utf-8") for script in scripts if script.name.endswith(".sql")]


class Database:
    def __init__(self, path: Path) -> None:
        self._path = path
        self._writer = threading.Lock()
        self._in_use = RWLockFair()  # calls share the connection; closing or reopening it needs it alone
        self._cache = QueryCache()
        self._broken = False
        self._shed_at = time.monotonic()
        self._not_upgraded: NoRoomError | None = None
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
        with suppress(SetupError):  # a full disk must not lock its owner out
            self._scrub_if_due()

    def call(self, operation: Operation[..., Any], *args: Any, **kwargs: Any) -> Any:
        """Runs it in one transaction: all of a write is on disk when this returns, or none of it."""
        if operation.writes and self._not_upgraded:
            raise self._not_upgraded
        if self._broken:
            self._recover()
        with self._writer if operation.writes else nullcontext():
            with self._in_use.gen_rlock():
                try:
                    with self._transaction(self._cache) as db:
                        result = operation(db, *args, **kwargs)
                        if operation.erases:
                            db.insert("scrubs_due", [{"since": now()}])
                except StaleReadError:  # never a write, since those take turns
                    with self._transaction(QueryCache()) as db:
                        result = operation(db, *args, **kwargs)
                finally:
                    if operation.writes:
                        self._keep_log_private()
            if operation.erases:
                self._cache.clear()
                self._scrub_if_due()
        if time.monotonic() > self._shed_at + _SHED_SECONDS and not self._not_upgraded:
            self._shed()
        return result

    def close(self) -> None:
        with self._writer, self._in_use.gen_wlock():
            self._connection.close()

    @contextmanager
    def _transaction(self, cache: QueryCache) -> Iterator[Session]:
        try:
            with Session(self._connection, self._columns, cache) as db:
                yield db
        except _DISK_FAULTS as error:
            self._broken = self._broken or isinstance(error, duckdb.FatalException)
            raise _explained(self._path, error) from error
        except duckdb.OutOfMemoryException as error:
            raise SetupError(OUT_OF_MEMORY) from error
        except RuntimeError as error:
            if isinstance(error.__cause__, KeyboardInterrupt):  # how DuckDB reports Ctrl-C
                raise KeyboardInterrupt from None
            raise

    def _keep_log_private(self) -> None:
        """DuckDB makes a new log after each checkpoint, which others may read whatever the file allows."""
        with suppress(OSError):
            shutil.copymode(self._path, f"{self._path}.wal")

    def _shed(self) -> None:
        """DuckDB keeps every block that it has read or written, until it has most of the machine's memory.

        A standing limit would fail large imports and queries, so one is set only for a moment between calls.
        """
        lock = self._in_use.gen_wlock()
        if not lock.acquire(blocking=False):
            return
        self._shed_at = time.monotonic()
        try:
            with suppress(duckdb.Error):
                self._connection.execute(f"SET memory_limit = '{_KEPT_IN_MEMORY}'")
            with suppress(duckdb.Error):
                self._connection.execute(f"SET memory_limit = '{self._usual_limit}'")
        finally:
            lock.release()

    def _recover(self) -> None:
        """After a failed checkpoint DuckDB refuses everything, even once there is room on the disk again."""
        with self._writer, self._in_use.gen_wlock():
            if self._broken:
                self._connection.close()
                self._connection = self._connect()
                self._cache.clear()
                self._broken = False

    def _scrub_if_due(self) -> None:
        """DuckDB only marks deleted rows as free, so the rest are copied to a file that takes its place."""
        with self._in_use.gen_wlock():
            with self._transaction(self._cache) as db:
                if not db.value("SELECT count(*) FROM scrubs_due") or self._not_upgraded:
                    return
            try:
                with draft_of(self._path) as fresh:
                    with Session(self._connection, self._columns, self._cache) as db:
                        db.copy_to(fresh)
                        db.rows("CHECKPOINT")  # so that no log of the old file is replayed on the new
                    self._connection.close()
            except _DISK_FAULTS as error:
                raise SetupError(f"{_NOT_YET_SCRUBBED} {_explained(self._path, error)}") from error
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
                self._path.unlink()  # a placeholder, which DuckDB refuses
            new = not self._path.exists()
            connection = duckdb.connect(f"duckdb:{self._path}", config={**OFFLINE})
        except duckdb.Error as error:
            if re.search(r"\block\b|another process", str(error), re.IGNORECASE):
                raise SetupError(f"{self._path} is open in another program. Close it there first.") from error
            raise _explained(self._path, error) from error
        if new:
            with suppress(OSError):  # not every file system has permissions
                self._path.chmod(0o600)
        return connection

    def _upgrade(self) -> None:
        """With no room to upgrade the file, a copy in memory is upgraded, to be backed up or exported."""
        applied, known = 0, len(migrations())
        try:
            if (applied := self._applied()) > known:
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
        except _DISK_FAULTS as error:
            fault = _explained(self._path, error)
            if not (applied and isinstance(fault, NoRoomError)):
                raise fault from error
            self._not_upgraded = fault
            self._connection.close()
            self._connection = duckdb.connect(config={**OFFLINE})
            self._connection.execute(f"{attaching(self._path, 'old')} (READ_ONLY)")
            self._connection.execute("COPY FROM DATABASE old TO memory; DETACH old")
            self._migrate()

    def _migrate(self) -> None:
        applied = self._applied()
        for number, script in enumerate(migrations()[applied:], applied + 1):
            self._connection.begin()
            self._connection.execute("CREATE TABLE IF NOT EXISTS migrations (number INTEGER NOT NULL)")
            self._connection.execute(script)
            if step := STEPS.get(number):
                step(self._connection)
            self._connection.execute(f"INSERT INTO migrations VALUES ({number})")
            self._connection.commit()

    def _applied(self) -> int:
        tables = {
            name for (name,) in self._connection.sql("SELECT table_name FROM duckdb_tables()").fetchall()
        }
        if "migrations" in tables:
            with suppress(duckdb.BinderException):
                return self._connection.sql("SELECT max(number) FROM migrations").fetchall()[0][0]
        if tables:
            raise SetupError(f"{self._path} is another program's database. Name another file with --db.")
        return 0
