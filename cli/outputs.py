"""Files that a command writes. `-` is standard output."""

import sys
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from typer import Context

from ..datasets.errors import InputError
from ..datasets.whole_files import is_stream, unwritable, write_file

STANDARD_OUTPUT = Path("-")


def writable(context: Context, path: Path | None) -> Path | None:
    """The callback of every output option, so that a bad path is refused before any work is done."""
    if path == STANDARD_OUTPUT and context.params.get("as_json"):
        raise InputError("- and --json cannot share standard output. Name a file.")
    if path is None or path == STANDARD_OUTPUT:
        return path
    if _is_database(path):
        raise InputError(f"{path} is the database, or another one. Name another file.")
    if path.is_dir():
        raise unwritable(path, "it is a folder")
    if not path.parent.is_dir():
        raise unwritable(path, "its folder does not exist")
    return path


def write_out(chunks: Iterable[bytes], path: Path | None) -> None:
    """As bytes, so that it is UTF-8 whatever the console's code page is."""
    if path is None or path == STANDARD_OUTPUT:
        sys.stdout.flush()
        sys.stdout.buffer.writelines(chunks)
        sys.stdout.buffer.flush()
    else:
        write_file(path, chunks)


@contextmanager
def scratch_beside(path: Path | None) -> Iterator[None]:
    """Puts libraries' temporary files on the output's disk, since the usual one may be full."""
    usual = tempfile.tempdir
    if path and not is_stream(path):
        tempfile.tempdir = str(path.parent)
    try:
        yield
    finally:
        tempfile.tempdir = usual


def _is_database(path: Path) -> bool:
    if path.name.endswith((".duckdb", ".wal")):
        return True
    with suppress(OSError):
        if path.is_file():
            with path.open("rb") as file:
                return file.read(12)[8:] == b"DUCK"
    return False
