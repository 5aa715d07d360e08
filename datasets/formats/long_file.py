"""A long file of JSON Lines, which a format may read a line at a time."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from itertools import islice
from pathlib import Path
from typing import Any

from .. import memory, spool
from ..decoding import place_of
from ..export_count import counted
from ..json_text import is_lines, parse_lines
from ..native import MAX_FILE_BYTES, MESSAGES_FROM
from .source import PEEK, Source

LONG_BYTES = 16 << 20


def open_source(path: Path, *, encoding: str | None = None, in_folder: str = "") -> Source:
    with suppress(OSError, ValueError):  # `Source.open` reports the error, or reads UTF-16
        if encoding is None and LONG_BYTES < path.stat().st_size <= MAX_FILE_BYTES:
            head = "".join(islice(filter(str.strip, _lines(path)), PEEK))
            # This also checks that it is all UTF-8. Items that share messages must be in memory together.
            if is_lines(head) and not any(MESSAGES_FROM in line for line in _lines(path)):
                return LongFile(path, head, in_folder)
    return Source.open(path, encoding=encoding, in_folder=in_folder)


class LongFile(Source):
    """Holds only the first lines in memory, which is enough to recognise the format."""

    def __init__(self, path: Path, head: str, in_folder: str) -> None:
        super().__init__(place_of(path), head.encode(), encoding="utf-8", in_folder=in_folder)
        self._file = path

    def entries(self) -> Iterator[tuple[str, Any]]:
        """Every line of the file, with its place."""
        return counted(parse_lines(_lines(self._file), self.place), self.place)

    def whole(self) -> Source:
        return Source.open(self._file, in_folder=self.in_folder)


def _lines(path: Path) -> Iterator[str]:
    """Refuses the file if one page of its lines would not fit in memory."""
    size, most = 0, memory.max_read_bytes()
    with path.open(encoding="utf-8-sig") as file:
        for index, line in enumerate(iter(partial(file.readline, most + 1), "")):
            size = len(line) + (size if index % spool.PAGE else 0)
            if size > most:
                raise memory.too_large_error(f"{place_of(path)}, line {index + 1}")
            yield line
