"""The DuckDB file, open in this process: its migrations and its single writer."""

from __future__ import annotations

import shutil
import threading
from collections import defaultdict
from contextlib import nullcontext, suppress
from importlib.resources import files
from pathlib import Path
from typing import Any

import duckdb

from ..datasets.errors import SetupError
from .session import Operation, Session

OFFLINE = {"autoinstall_known_extensions": False, "autoload_known_extensions": False}


def migrations() -> list[str]:
    """Numbered and append-only: a released one is never edited."""
    scripts = sorted((files(str(__package__)) / "migrations").iterdir(), key=lambda file: file.name)
    return [script.read_text(encoding="utf-8") for script in scripts if script.name.endswith(".sql")]


class Database:
    def __init__(self, path: Path) -> None:
        self._path = path
        self._writer = threading.Lock()
        self._connection = self._connect()
        try:
            self._migrate()
        except BaseException:
            self._connection.close()
            raise
        self._columns: dict[str, dict[str, str]] = defaultdict(dict)
        for table, column, kind in self._connection.sql(
            "SELECT table_name, column_name, data_type FROM duckdb_columns() WHERE NOT internal"
            " ORDER BY column_index"
        ).fetchall():
            self._columns[table][column] = kind

    def call(self, operation: Operation[..., Any], *args: Any, **kwargs: Any) -> Any:
        """Runs it in one transaction: all of a write is on disk when this returns, or none of it."""
        with self._writer if operation.writes else nullcontext(), self._connection.cursor() as cursor:
            cursor.begin()
            try:
                result = operation(Session(cursor, self._columns), *args, **kwargs)
                cursor.commit()
            except (duckdb.IOException, duckdb.TransactionException, duckdb.FatalException) as error:
                raise SetupError(f"{self._path} could not be read or written: {error}") from error
            except RuntimeError as error:
                if isinstance(error.__cause__, KeyboardInterrupt):  # how DuckDB reports Ctrl-C
                    raise KeyboardInterrupt from None
                raise
            return result

    def close(self) -> None:
        with self._writer:
            self._connection.close()

    def _connect(self) -> duckdb.DuckDBPyConnection:
        with suppress(FileNotFoundError), self._path.open("rb") as file:
            head = file.read(12)
            # DuckDB would open a JSON or CSV file as a view in memory, and store nothing.
            if head and head[8:] != b"DUCK":
                raise SetupError(f"{self._path} is not a DuckDB database. Name another file with --db.")
        try:
            if self._path.is_file() and not self._path.stat().st_size:
                self._path.unlink()  # a placeholder, which DuckDB refuses
            return duckdb.connect(f"duckdb:{self._path}", config={**OFFLINE})
        except duckdb.Error as error:
            if "lock" in str(error).lower() or "another process" in str(error):
                raise SetupError(f"{self._path} is open in another program. Close it there first.") from error
            raise SetupError(f"{self._path} cannot be opened: {error}") from error

    def _migrate(self) -> None:
        scripts = migrations()
        applied = self._applied()
        if applied > len(scripts):
            raise SetupError(
                f"{self._path} was written by a newer Second Reader (format {applied}; this one reads up to"
                f" {len(scripts)}). Upgrade to open it. The file is unchanged."
            )
        if 0 < applied < len(scripts):
            self._connection.execute("CHECKPOINT")
            self._connection.close()  # Windows cannot copy a file that is open
            shutil.copy2(self._path, self._path.with_name(f"{self._path.name}.format{applied}.bak"))
            self._connection = self._connect()
        for number, script in enumerate(scripts[applied:], applied + 1):
            self._connection.begin()
            self._connection.execute("CREATE TABLE IF NOT EXISTS migrations (number INTEGER NOT NULL)")
            self._connection.execute(script)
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
