"""Runs a retune as a job: progress on disk, cancelling, and in the service a queue that survives restarts."""

from __future__ import annotations

import logging
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Literal

from ..datasets.errors import SecondReaderError
from ..judge.interface import Judge, Monitor
from ..judge.meter import Meter
from ..service.workspace import Workspace
from ..store import tunings
from ..store.tunings import Tuning
from .evaluator import Cancelled, Evaluator
from .retuning import carry_out, set_up

log = logging.getLogger(__name__)

_BEAT_SECONDS = 0.5


class _Noting(Monitor):
    def __init__(self, shown: Monitor) -> None:
        self._shown = shown
        self.state: dict[str, object] = {}

    def notice(self, message: str) -> None:
        self.state["message"] = message
        self._shown.notice(message)

    def progress(self, task: str, done: int, total: int, unit: Literal["items", "bytes"] = "items") -> None:
        self.state = {"step": task, "done": done, "total": total}
        self._shown.progress(task, done, total, unit)


def run_tuning(
    workspace: Workspace,
    job: Tuning,
    monitor: Monitor,
    *,
    shared: Judge | None = None,
    cap: Meter | None = None,
    leaving: threading.Event | None = None,
) -> Tuning:
    """Raises what stopped it, having noted that on the job. One that `leaving` stops stays to be resumed."""
    call, noting, ended = workspace.store.call, _Noting(monitor), threading.Event()
    setting = set_up(workspace, job, noting, shared, cap)
    meter, saving = setting.meter, threading.Lock()

    def save(**changes: object) -> bool:
        with saving:  # or an older count could be written over a newer
            spending = {"calls": meter.calls, "dollars": meter.dollars_at_worst}
            state = {"status": "running", **noting.state, **spending, **changes}
            return call(tunings.save, job.model_copy(update=state))

    meter.save = save

    def beat() -> None:
        while not ended.wait(_BEAT_SECONDS):
            with suppress(SecondReaderError):  # if the store is failing, the job's own next write says so
                if save() or (leaving and leaving.is_set()):
                    bench.stop()

    heart = threading.Thread(target=beat, name="tuning-heart", daemon=True)
    try:
        with Evaluator(workspace, setting.judge, setting.reflector, meter, lent=shared) as bench:
            if save():
                raise Cancelled("It was cancelled.")
            heart.start()
            try:
                return carry_out(workspace, job, setting, bench, noting)
            finally:
                ended.set()
                heart.join()
    except (Cancelled, KeyboardInterrupt):
        save(status="running" if leaving and leaving.is_set() else "cancelled", message=None)
        raise
    except SecondReaderError as error:
        save(status="stopped", message=str(error))
        raise


class Tuner:
    """One job at a time, beside the grading."""

    def __init__(
        self,
        workspace: Workspace,
        monitor: Monitor,
        shared: Callable[[str], Judge | None],
        cap: Meter | None = None,
    ) -> None:
        self._workspace, self._monitor, self._shared, self._cap = workspace, monitor, shared, cap
        self._wake = threading.Event()
        self._leaving = threading.Event()

    def wake(self) -> None:
        self._wake.set()

    @contextmanager
    def running(self) -> Iterator[None]:
        thread = threading.Thread(target=self._run, name="tuning", daemon=True)
        thread.start()
        try:
            yield
        finally:
            self._leaving.set()
            self.wake()
            thread.join()

    def _run(self) -> None:
        while not self._leaving.is_set():
            self._wake.clear()
            try:
                if jobs := self._workspace.store.call(tunings.unfinished):
                    self._work(jobs[0])
                    continue
            except SecondReaderError as error:
                self._monitor.notice(str(error))
            self._wake.wait(30)

    def _work(self, job: Tuning) -> None:
        try:
            shared = self._shared(job.options.judge or "")
            if job.options.reflector:
                self._shared(job.options.reflector)
            run_tuning(
                self._workspace, job, self._monitor, shared=shared, cap=self._cap, leaving=self._leaving
            )
        except Cancelled:
            pass
        except Exception as error:
            if not isinstance(error, SecondReaderError):
                log.exception("Tuning %s failed", job.rubric)
            self._workspace.store.call(
                tunings.save, job.model_copy(update={"status": "stopped", "message": str(error)})
            )
