"""Writes a table as Parquet, which DuckDB does without a further dependency."""

from __future__ import annotations

import json
from collections.abc import Iterable, Mapping
from pathlib import Path
from tempfile import TemporaryDirectory

import duckdb

from .database import OFFLINE
from .session import Session

_SQL_TYPES = {str: "VARCHAR", int: "BIGINT", float: "DOUBLE", bool: "BOOLEAN"}


def parquet_bytes(columns: Mapping[str, type], rows: Iterable[Mapping[str, object]]) -> bytes:
    types = {name: _SQL_TYPES[kind] for name, kind in columns.items()}
    with TemporaryDirectory() as folder, duckdb.connect(config={**OFFLINE}) as memory:
        memory.execute(f"CREATE TABLE t ({', '.join(f'{json.dumps(n)} {t}' for n, t in types.items())})")
        with Session(memory, {"t": types}) as db:
            db.insert("t", rows)
        path = Path(folder, "table.parquet")
        memory.table("t").write_parquet(str(path))
        return path.read_bytes()
