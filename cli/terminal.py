"""Printing to the terminal: results on standard output, and warnings on standard error."""

from __future__ import annotations

import json
import re
import sys
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any

from pydantic_core import to_jsonable_python
from rich.console import Console
from rich.padding import Padding
from rich.table import Table
from rich.text import Text

from ..datasets.spool import Spool, pages
from ..service.defaults import DEFAULT_DB

_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")


def printable(text: str) -> str:
    """Removes control characters, so that graded text cannot move the cursor or retitle the window."""
    return _CONTROL.sub("", text)


def new_console(*, stderr: bool = False) -> Console:
    console = Console(stderr=stderr, markup=False, emoji=False, highlight=False)
    console.width = min(console.width, 110) if console.is_terminal else 110
    return console


def say(text: str = "", style: str = "", indent: int = 0) -> None:
    console = new_console()
    lines = Text(printable(text), style).wrap(console, console.width - indent)
    for line in lines:
        line.rstrip()
        console.print(Text(" " * indent) + line, soft_wrap=True)


def warn(text: str) -> None:
    print(printable(text), file=sys.stderr, flush=True)


def table(
    headers: Sequence[str], rows: Iterable[Sequence[object]], *, left: int = 1, indent: int = 0
) -> None:
    """The first `left` columns are text, and the rest are figures."""
    grid = Table(box=None, pad_edge=False, header_style="dim")
    for index, header in enumerate(headers):
        grid.add_column(header, justify="left" if index < left else "right", overflow="fold")
    for row in rows:
        grid.add_row(*(Text(printable(str(cell))) for cell in row))
    new_console().print(Padding(grid, (0, 0, 0, indent), expand=False))


def emit(document: Any) -> None:
    """Prints JSON, escaped to ASCII so that it survives any console's code page."""
    sys.stdout.writelines(_json_chunks(document))
    print(flush=True)


def _json_chunks(value: Any) -> Iterator[str]:
    """The value's JSON in pieces, so that a spool is never wholly in memory."""
    if isinstance(value, Spool):
        yield "["
        for number, page in enumerate(pages(value)):
            yield ", " * bool(number) + "".join(_json_chunks(page))[1:-1]
        yield "]"
    elif isinstance(value, dict) and any(isinstance(each, Spool) for each in value.values()):
        for number, (key, each) in enumerate(value.items()):
            yield f"{', ' if number else '{'}{json.dumps(key)}: "
            yield from _json_chunks(each)
        yield "}"
    else:
        yield json.dumps(to_jsonable_python(value), allow_nan=False)


def command(db: Path, *words: str) -> str:
    """A command to suggest, quoted in the way that every shell understands."""
    words = words if db == DEFAULT_DB else (*words, "--db", str(db))
    return " ".join(
        ["secondreader", *(word if re.fullmatch(r"[\w.:/-]+", word) else f'"{word}"' for word in words)]
    )


def shortened(text: str, length: int) -> str:
    text = " ".join(text.split())
    return text if len(text) <= length else text[: length - 1] + "…"
