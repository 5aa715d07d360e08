"""Defaults that the command line, the service and the client share. It imports nothing heavy."""

from pathlib import Path

DEFAULT_DB = Path("secondreader.duckdb")
HOST, PORT = "127.0.0.1", 8377
TOKEN_VARIABLE = "SECONDREADER_TOKEN"
OWNER = "me"  # the rater, where none is named
