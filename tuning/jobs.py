"""Runs a retune as a job: progress on disk, cancelling, and in the service a queue that survives restarts."""

from __future__ import annotations

import asyncio
import logging
import threading
from collections.abc import Collection
from contextlib import suppress
from typing import Literal

from ..datasets.errors import SecondReaderError
from ..judge.interface import Judge, Monitor, TextGenerator
from ..judge.meter import Meter
from ..service.grading.pool import JudgePool
from ..service.workspace import Workspace
from ..store import tunings
from ..store.tunings import Tuning
from .evaluator import Cancelled, Evaluator
from .retuning import run_retune, set_up

log = logging.getLogger(__name__)

_HEARTBEAT_SECONDS = 0.5
_RETRY_SECONDS = 30


class _ProgressRecorder(Monitor):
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
    shutdown: threading.Event | None = None,
) -> Tuning:
    """Raises what stopped it, having noted that on the job. After a `shutdown` it can be resumed."""
    call, progress, ended = workspace.store.call, _ProgressRecorder(monitor), threading.Event()
    setup = set_up(workspace, job, progress, shared, cap)
    meter, saving = setup.meter, threading.Lock()

    def save(**changes: object) -> bool:
        with saving:  # or an older count could be written over a newer
            spending = {"calls": meter.calls, "dollars": meter.dollars_at_worst}
            state = {"status": "running", **progress.state, **spending, **changes}
            return call(tunings.save, job.model_copy(update=state))

    meter.save = save

    def send_heartbeats() -> None:
        while not ended.wait(_HEARTBEAT_SECONDS):
            with suppress(SecondReaderError):  # if the store is failing, the job's own next write says so
                if save() or (shutdown and shutdown.is_set()):
                    evaluator.stop()

    heartbeat = threading.Thread(target=send_heartbeats, name="tuning-heartbeat", daemon=True)
    try:
        with Evaluator(workspace, setup.judge, setup.reflector, shared=shared) as evaluator:
            if save():
                raise Cancelled("It was cancelled.")
            heartbeat.start()
            try:
                return run_retune(workspace, job, setup, evaluator, progress)
            finally:
                ended.set()
                heartbeat.join()
    except (Cancelled, KeyboardInterrupt):
        save(status="running" if shutdown and shutdown.is_set() else "cancelled", message=None)
        raise
    except SecondReaderError as error:
        save(status="stopped", message=str(error))
        raise


class TuningQueue:
    """The service's queue of retunes, for the job runner. It runs one at a time, beside the grading."""

    def __init__(self, workspace: Workspace, judges: JudgePool, monitor: Monitor) -> None:
        self._workspace, self._judges, self._monitor = workspace, judges, monitor
        self._shutdown = threading.Event()

    def recover(self) -> None:
        """A retune that was running is still unfinished, so `claim` finds it."""

    def claim(self, running: Collection[str]) -> dict[str, Tuning]:
        return {} if running else {job.id: job for job in self._workspace.store.call(tunings.unfinished)[:1]}

    async def work(self, job: Tuning) -> None:
        thread = asyncio.ensure_future(asyncio.to_thread(self._run, job))
        try:
            await asyncio.shield(thread)
        except asyncio.CancelledError:
            self._shutdown.set()
            await thread
            raise
        except SecondReaderError as error:  # not even its end could be stored, so it is claimed again
            self._monitor.notice(str(error))
            await asyncio.sleep(_RETRY_SECONDS)

    async def aclose(self) -> None:
        """Each retune closes its own judges."""

    def _run(self, job: Tuning) -> None:
        try:
            judge = self._judges.get(job.options.judge).judge
            self._judges.get(job.options.reflector)  # raises if the service no longer offers it
            # The embedded judge is shared, so that its models are in memory only once.
            shared = None if isinstance(judge, TextGenerator) else judge
            cap = self._judges.meter
            run_tuning(self._workspace, job, self._monitor, shared=shared, cap=cap, shutdown=self._shutdown)
        except Cancelled:
            pass
        except Exception as error:
            if not isinstance(error, SecondReaderError):
                log.exception("Tuning %s failed", job.rubric)
            stopped = job.model_copy(update={"status": "stopped", "message": str(error)})
            self._workspace.store.call(tunings.save, stopped)
