"""Caches query results in memory until a table that the query names is written to."""

from __future__ import annotations

import re
import threading
from collections import OrderedDict
from collections.abc import Collection, Hashable, Iterable
from functools import lru_cache
from typing import Any

Rows = list[tuple[Any, ...]]

_MOST_QUERIES = 1000
_MOST_ROWS = 100_000
_WRITTEN = re.compile(r"\b(?:INSERT\s+INTO|(UPDATE|DELETE\s+FROM))\s+(\w+)", re.IGNORECASE)


def edits_to(table: str) -> str:
    """A name that counts as written when rows are changed or deleted, but not when they are added."""
    return f"edits to {table}"


@lru_cache(_MOST_QUERIES)
def tables_written(sql: str) -> frozenset[str]:
    found = _WRITTEN.findall(sql)
    return frozenset([*(table for _, table in found), *(edits_to(table) for edit, table in found if edit)])


@lru_cache(_MOST_QUERIES)
def words_in(sql: str) -> frozenset[str]:
    """Every word of the query, which is a cheap way to include every table that it reads."""
    return frozenset(re.findall(r"\w+", sql))


class QueryCache:
    """`clock` counts the writes. A transaction notes it before it begins, and passes that as `since`."""

    def __init__(self) -> None:
        self.clock = 0
        self._lock = threading.Lock()
        self._changed: dict[str, float] = {}  # each table's last write; infinite while one is open
        self._results: OrderedDict[Hashable, tuple[int, Rows]] = OrderedDict()
        self._rows = 0

    def writing(self, tables: Iterable[str]) -> None:
        with self._lock:
            self._changed |= dict.fromkeys(tables, float("inf"))

    def written(self, tables: Iterable[str]) -> None:
        """Call it once the write is committed or rolled back."""
        with self._lock:
            self.clock += 1
            self._changed |= dict.fromkeys(tables, self.clock)

    def unchanged(self, tables: Collection[str], since: int) -> bool:
        with self._lock:
            return all(at <= since for table, at in self._changed.items() if table in tables)

    def get(self, key: Hashable, tables: Collection[str], since: int) -> Rows | None:
        with self._lock:
            if key not in self._results:
                return None
            self._results.move_to_end(key)
            asked, rows = self._results[key]
        return list(rows) if self.unchanged(tables, min(asked, since)) else None

    def put(self, key: Hashable, rows: Rows, since: int) -> None:
        if len(rows) > _MOST_ROWS // 2:
            return
        with self._lock:
            self._rows += len(rows) - len(self._results.pop(key, (0, ()))[1])
            self._results[key] = since, list(rows)
            while len(self._results) > _MOST_QUERIES or self._rows > _MOST_ROWS:
                self._rows -= len(self._results.popitem(last=False)[1][1])

    def clear(self) -> None:
        with self._lock:
            self._results.clear()
            self._rows = 0
