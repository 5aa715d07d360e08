"""Shows progress and notices on standard error."""

from __future__ import annotations

import threading
import time
from datetime import timedelta
from typing import Literal, Self

from rich.progress import BarColumn, Progress, TaskID, TextColumn

from ..judge.interface import Monitor
from .terminal import new_console, printable

_LOG_SECONDS = 10


class TerminalMonitor(Monitor):
    """A bar on a terminal, and elsewhere a line every few seconds."""

    def __init__(self, *, bars: bool = True) -> None:
        self._console = new_console(stderr=True)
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
        # The rate is measured after the first second, so that loading and cache hits do not distort it.
        began, before = self._started.get(task, (now, done))
        if done and (task not in self._started or now - began < 1):
            self._started[task] = (began, done)
        if now - began < 2 or done <= before:
            return counted
        left = (total - done) * (now - began - 1) / (done - before)
        return f"{counted}, about {timedelta(seconds=round(left))} left"
