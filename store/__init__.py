"""All storage, in one DuckDB file: its migrations, its single writer and every query."""
