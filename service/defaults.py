"""Defaults that the command line, the service and its client share. Importing them costs nothing."""

from pathlib import Path

DATABASE = Path("secondreader.duckdb")
HOST, PORT = "127.0.0.1", 8377
TOKEN_VARIABLE = "SECONDREADER_TOKEN"
