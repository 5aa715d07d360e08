"""The health of one of the service's judges, from its latest verdicts. It makes no call of its own."""

from __future__ import annotations

import time
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Literal

from pydantic import BaseModel, Field

from ...datasets.records import JUDGE_FAILURES, Verdict
from ...judge.interface import JudgeUnavailable

_LATEST = 50
_STALLED_SECONDS = 120


class JudgeHealth(BaseModel):
    name: str
    status: Literal["untried", "ok", "failing", "stalled", "unavailable"]
    failed: int = Field(description="How many of its latest verdicts it could not give.")
    of: int


class HealthMonitor:
    def __init__(self, name: str) -> None:
        self._name = name
        self._failed: deque[bool] = deque(maxlen=_LATEST)
        self._jobs = 0
        self._last_progress = 0.0
        self._unavailable = False

    @contextmanager
    def working(self) -> Iterator[None]:
        if not self._jobs:
            self._last_progress = time.monotonic()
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

    def health(self) -> JudgeHealth:
        latest = list(self._failed)
        status = "untried" if not latest else "failing" if 2 * sum(latest) > len(latest) else "ok"
        if self._jobs and time.monotonic() > self._last_progress + _STALLED_SECONDS:
            status = "stalled"
        if self._unavailable:
            status = "unavailable"
        return JudgeHealth(name=self._name, status=status, failed=sum(latest), of=len(latest))
