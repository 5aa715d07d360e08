"""The health of one of the service's judges, from its latest verdicts. It makes no call of its own."""

from __future__ import annotations

import time
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Literal

from pydantic import BaseModel, Field

from ...datasets.records import JUDGE_FAILURES, Verdict
from ...judge.interface import JudgeUnavailable, Monitor

_LATEST = 50
_STALLED_SECONDS = 120
_QUIET_SECONDS = 20  # after this long without an answer, a page says so


class JudgeHealth(BaseModel):
    name: str
    status: Literal["untried", "ok", "failing", "stalled", "unavailable"]
    failed: int = Field(description="How many of its latest verdicts it could not give.")
    of: int


class HealthMonitor(Monitor):
    """As the judge's own monitor it keeps the latest notice, for the pages, and passes all on to `shown`."""

    def __init__(self, name: str, shown: Monitor | None = None) -> None:
        self._name, self._shown = name, shown or Monitor()
        self._news: str | None = None
        self._failed: deque[bool] = deque(maxlen=_LATEST)
        self._jobs = 0
        self._last_progress = 0.0
        self._unavailable = False

    @contextmanager
    def working(self) -> Iterator[None]:
        if not self._jobs:
            self._last_progress, self._news = time.monotonic(), None
        self._jobs += 1
        try:
            yield
        except JudgeUnavailable:
            self._unavailable = True
            raise
        finally:
            self._jobs -= 1

    def record(self, verdict: Verdict) -> None:
        self._last_progress = time.monotonic()
        if verdict.judged_by or verdict.reason in JUDGE_FAILURES:  # skip checks, which use no judge
            self._failed.append(verdict.reason in JUDGE_FAILURES)
            self._unavailable = False
            self._news = verdict.rationale if verdict.reason in JUDGE_FAILURES else None

    def notice(self, message: str) -> None:
        self._news = message
        self._shown.notice(message)

    def progress(self, task: str, done: int, total: int, unit: Literal["items", "bytes"] = "items") -> None:
        self._last_progress = time.monotonic()
        self._news = f"{task}: {done / total:.0%}. This happens only once." if done < total else None
        self._shown.progress(task, done, total, unit)

    def delay(self) -> str | None:
        """What is holding the judge up since its last good answer, if anything is."""
        quiet = time.monotonic() - self._last_progress if self._jobs else 0
        if self._news or quiet < _QUIET_SECONDS:
            return self._news
        wait = f"{quiet:.0f} seconds" if quiet < 120 else f"{quiet // 60:.0f} minutes"
        return f"The judge has not answered for {wait}. It may only be slow, or it may be stuck."

    def health(self) -> JudgeHealth:
        latest = list(self._failed)
        status = "untried" if not latest else "failing" if 2 * sum(latest) > len(latest) else "ok"
        if self._jobs and time.monotonic() > self._last_progress + _STALLED_SECONDS:
            status = "stalled"
        if self._unavailable:
            status = "unavailable"
        return JudgeHealth(name=self._name, status=status, failed=sum(latest), of=len(latest))
