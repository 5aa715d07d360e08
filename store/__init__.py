"""DuckDB: migrations, the single writer and every query."""
