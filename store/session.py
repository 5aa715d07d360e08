"""Transactions (`Session`) and the operations that run in them (`@reads`, `@writes`).

An operation is a function of a `Session` and of arguments that can be sent as JSON. So another process can
call it by name, through the one that has the file open: see sharing.py.
"""

from __future__ import annotations

import uuid
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence, Set
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import cached_property
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Any, Concatenate, Generic, ParamSpec, Self, TypeVar, get_type_hints

from pydantic import BaseModel, TypeAdapter
from pydantic_core import to_json

from .query_cache import QueryCache, Rows, edits_to, tables_written, words_in

if TYPE_CHECKING:
    from duckdb import DuckDBPyConnection, Statement

P = ParamSpec("P")
R = TypeVar("R")

_ROWS_AT_ONCE = 250  # while DuckDB parses them, rows of long texts take some 30 times their size
_MOST_STATEMENTS = 1000
_STATEMENTS: dict[str, Statement | str] = {}


class StaleReadError(Exception):
    """A write came between a read's cached results and its first real query, so they may disagree."""


class Session:
    """One transaction. It begins only at the first query that the cache cannot answer."""

    def __init__(
        self,
        connection: DuckDBPyConnection,
        columns: Mapping[str, Mapping[str, str]],
        cache: QueryCache | None = None,
    ) -> None:
        self._connection = connection
        self._columns = columns
        self._cache = cache or QueryCache()
        self._since = self._cache.clock
        self._open_cursor: DuckDBPyConnection | None = None
        self._cached_tables: set[str] = set()  # read from the cache before the transaction began
        self._written: set[str] = set()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, failure: type[BaseException] | None, *_: object) -> None:
        try:
            if self._open_cursor:
                with self._open_cursor as cursor:
                    if not failure:
                        cursor.commit()
        finally:
            if self._written:
                self._cache.written(self._written)

    def rows(self, sql: str, **values: object) -> Rows:
        """A list among `values` is bound as JSON: read it in SQL with `texts`, `numbers` or `one_of`."""
        cached_tables = set() if self._open_cursor else self._cached_tables - tables_written(sql)
        self._writing(tables_written(sql))
        rows = self._cursor.execute(self._parsed(sql), _parameters(values)).fetchall()
        if cached_tables and not self._cache.unchanged(cached_tables, self._since):
            raise StaleReadError
        return rows

    def cached(self, sql: str, **values: object) -> Rows:
        """As `rows`, for a query that is run more often than its tables change. Do not modify its values."""
        key = (sql, *_parameters(values).items())
        rows = self._from_cache(key, words_in(sql))
        if rows is None:
            rows = self.rows(sql, **values)
            self._cache.put(key, rows, self._since)
        return rows

    def recall(self, key: Hashable, tables: Iterable[str]) -> Any:
        """What was remembered under `key`, or None if a row of `tables` has since been changed or deleted.

        Rows may have been added, and it may come from a transaction that began after this one.
        """
        rows = self._from_cache(key, set(map(edits_to, tables)))
        return rows and rows[0][0]

    def remember(self, key: Hashable, value: object) -> None:
        if not self._written:  # or it could hold rows that are never committed
            self._cache.put(key, [(value,)], self._since)

    def column(self, sql: str, **values: object) -> list[Any]:
        return [row[0] for row in self.rows(sql, **values)]

    def value(self, sql: str, **values: object) -> Any:
        return next(iter(self.column(sql, **values)), None)

    def last_seq(self, table: str) -> int:
        """The highest seq that the table has ever had. `high_marks` keeps it when rows are deleted."""
        deleted = f"(SELECT max(seq) FROM high_marks WHERE name = '{table}')"
        return self.cached(f"SELECT greatest(max(seq), {deleted}, 0) FROM {table}")[0][0]

    def copy_to(self, path: Path) -> None:
        """Writes all that is committed, as of one moment, to a new file."""
        self._cursor.commit()  # DuckDB cannot detach a file in the transaction that wrote it
        name = f"copy_{uuid.uuid4().hex}"
        source = self.value("SELECT current_database()").replace('"', '""')
        self.rows(attach_sql(path, name))
        try:
            self.rows(f'COPY FROM DATABASE "{source}" TO {name}')
        finally:
            self.rows(f"DETACH {name}")
            self._cursor.begin()

    def insert(self, table: str, rows: Iterable[Mapping[str, object]]) -> None:
        """Sends rows as one JSON value, which is many times faster than binding each."""
        shape = _json([self._columns[table]])
        sql = f"INSERT INTO {table} SELECT unnest(from_json($rows, '{shape}'), recursive := true)"
        rows = list(rows)
        for start in range(0, len(rows), _ROWS_AT_ONCE):
            self.rows(sql, rows=rows[start : start + _ROWS_AT_ONCE])

    @property
    def _cursor(self) -> DuckDBPyConnection:
        if self._open_cursor is None:
            self._open_cursor = self._connection.cursor()
            self._open_cursor.begin()
        return self._open_cursor

    def _from_cache(self, key: Hashable, tables: Set[str]) -> Rows | None:
        rows = self._cache.get(key, tables, self._since)
        if rows is not None and not self._open_cursor:
            self._cached_tables |= tables
        return rows

    def _parsed(self, sql: str) -> Statement | str:
        """Caches parsed statements, since parsing is a fifth of a small query's time."""
        found = _STATEMENTS.get(sql)
        if found is None:
            statements = self._cursor.extract_statements(sql)
            found = statements[0] if len(statements) == 1 else sql
            if len(_STATEMENTS) >= _MOST_STATEMENTS:
                _STATEMENTS.clear()
            _STATEMENTS[sql] = found
        return found

    def _writing(self, tables: Set[str]) -> None:
        if not tables <= self._written:
            self._written |= tables
            self._cache.writing(tables)


def attach_sql(path: Path, name: str) -> str:
    return f"""ATTACH 'duckdb:{str(path).replace("'", "''")}' AS {name}"""


def texts(name: str) -> str:
    """SQL for the list of strings that is bound as `name`."""
    return f"""(SELECT unnest(from_json(${name}, '["VARCHAR"]')))"""


def one_of(name: str, column: str) -> str:
    """As `column IN texts(name)`, for a short list. It takes half as long to plan."""
    return f"""list_contains(from_json(${name}, '["VARCHAR"]'), {column})"""


def numbers(name: str) -> str:
    """SQL for the list of integers that is bound as `name`."""
    return f"""(SELECT unnest(from_json(${name}, '["BIGINT"]')))"""


def now() -> datetime:
    """UTC without a zone, as the TIMESTAMP columns hold it."""
    return datetime.now(UTC).replace(tzinfo=None)


def body(record: BaseModel, exclude: Sequence[str] = ()) -> str:
    return record.model_dump_json(exclude=set(exclude), exclude_defaults=True)


def _parameters(values: Mapping[str, object]) -> dict[str, object]:
    return {name: _json(each) if isinstance(each, list) else each for name, each in values.items()}


def _json(value: object) -> str:
    return to_json(value, fallback=str).decode()


@dataclass(frozen=True)
class Operation(Generic[P, R]):
    function: Callable[Concatenate[Session, P], R]
    writes: bool
    erases: bool = False

    @property
    def name(self) -> str:
        return f"{self.function.__module__.rpartition('.')[2]}.{self.function.__name__}"

    @cached_property
    def types(self) -> dict[str, TypeAdapter[Any]]:
        """How each argument, and `return`, is turned to JSON and back."""
        hints = get_type_hints(self.function)
        return {name: TypeAdapter(hint) for name, hint in hints.items() if hint is not Session}

    def __call__(self, db: Session, *args: P.args, **kwargs: P.kwargs) -> R:
        return self.function(db, *args, **kwargs)


def reads(function: Callable[Concatenate[Session, P], R]) -> Operation[P, R]:
    return Operation(function, writes=False)


def writes(function: Callable[Concatenate[Session, P], R]) -> Operation[P, R]:
    """A write must be safe to repeat: it is sent again if the process that runs it ends without answering."""
    return Operation(function, writes=True)


def erases(function: Callable[Concatenate[Session, P], R]) -> Operation[P, R]:
    """A write that deletes for good: the file is rewritten before it returns."""
    return Operation(function, writes=True, erases=True)


def operation_named(name: str) -> Operation[..., Any]:
    module, function = name.split(".")
    found = getattr(import_module(f"{__package__}.{module}"), function)
    if not isinstance(found, Operation):
        raise LookupError(name)
    return found
