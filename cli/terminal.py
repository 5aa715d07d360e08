"""Writing to the terminal: results on standard output, progress and notices on standard error."""

from __future__ import annotations

import json
import re
import sys
import threading
import time
from collections.abc import Iterable, Iterator, Sequence
from datetime import timedelta
from pathlib import Path
from typing import Any, Literal, Self

from pydantic_core import to_jsonable_python
from rich.console import Console
from rich.padding import Padding
from rich.progress import BarColumn, Progress, TaskID, TextColumn
from rich.table import Table
from rich.text import Text

from ..datasets.spool import Spool, pages
from ..judge.interface import Monitor
from .options import DEFAULT_DB

_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")
_LOG_SECONDS = 10


def printable(text: str) -> str:
    """Graded text must not be able to move the cursor or retitle the window."""
    return _CONTROL.sub("", text)


def _console(*, stderr: bool = False) -> Console:
    console = Console(stderr=stderr, markup=False, emoji=False, highlight=False)
    console.width = min(console.width, 110) if console.is_terminal else 110
    return console


def say(text: str = "", style: str = "", indent: int = 0) -> None:
    console = _console()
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
    _console().print(Padding(grid, (0, 0, 0, indent), expand=False))


def emit(document: Any) -> None:
    """Escaped to ASCII, so that it survives any console's code page."""
    sys.stdout.writelines(_pieces(document))
    print(flush=True)


def _pieces(value: Any) -> Iterator[str]:
    """Of its JSON. A spool is never in memory whole."""
    if isinstance(value, Spool):
        yield "["
        for number, page in enumerate(pages(value)):
            yield ", " * bool(number) + "".join(_pieces(page))[1:-1]
        yield "]"
    elif isinstance(value, dict) and any(isinstance(each, Spool) for each in value.values()):
        for number, (key, each) in enumerate(value.items()):
            yield f"{', ' if number else '{'}{json.dumps(key)}: "
            yield from _pieces(each)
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


class TerminalMonitor(Monitor):
    """A bar on a terminal, and elsewhere a line every few seconds."""

    def __init__(self, *, bars: bool = True) -> None:
        self._console = _console(stderr=True)
        self._lock = threading.Lock()
        self._started: dict[str, tuple[float, int]] = {}
        self._logged = time.monotonic()
        self._tasks: dict[str, TaskID] = {}
        self._bars = None
        if bars and self._console.is_terminal:
            label, figures = (
                TextColumn(f"{{task.{field}}}", markup=False) for field in ("description", "fields[figures]")
            )
            self._bars = Progress(
                label, BarColumn(), figures, console=self._console, transient=True, redirect_stdout=False
            )

    def __enter__(self) -> Self:
        if self._bars:
            self._bars.start()
        return self

    def __exit__(self, *_: object) -> None:
        if self._bars:
            self._bars.stop()

    def notice(self, message: str) -> None:
        self._console.print(printable(message), soft_wrap=True)

    def progress(self, task: str, done: int, total: int, unit: Literal["items", "bytes"] = "items") -> None:
        with self._lock:
            figures = self._figures(task, done, total, unit)
            if self._bars:
                if task not in self._tasks:
                    self._tasks[task] = self._bars.add_task(task, figures="")
                self._bars.update(
                    self._tasks[task], completed=done, total=total, figures=figures, visible=done < total
                )
            elif done < total and time.monotonic() > self._logged + _LOG_SECONDS:
                self._logged = time.monotonic()
                self.notice(f"{task}: {figures}")

    def _figures(self, task: str, done: int, total: int, unit: str) -> str:
        counted = (
            f"{done / 1e6:,.0f} of {total / 1e6:,.0f} MB" if unit == "bytes" else f"{done:,} of {total:,}"
        )
        now = time.monotonic()
        # The pace is taken after the first second, so that loading and cache hits do not distort it.
        began, before = self._started.get(task, (now, done))
        if done and (task not in self._started or now - began < 1):
            self._started[task] = (began, done)
        if now - began < 2 or done <= before:
            return counted
        left = (total - done) * (now - began - 1) / (done - before)
        return f"{counted}, about {timedelta(seconds=round(left))} left"
