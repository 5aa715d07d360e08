"""Calls a retune's judge and reflector, and caches their answers in the database."""

from __future__ import annotations

import asyncio
import threading
from collections import Counter, deque
from collections.abc import Coroutine, Mapping, Sequence
from concurrent.futures import CancelledError, Future
from typing import Any, Self, TypeVar

from ..datasets.digest import digest
from ..datasets.errors import SecondReaderError, SetupError
from ..datasets.records import Verdict
from ..judge.interface import Judge, Monitor, TextGenerator
from ..judge.meter import OverBudget
from ..judge.workers import run_workers
from ..rubrics import catalogue
from ..rubrics.definition import Definition
from ..rubrics.grader import Grader
from ..service.grading.grading import grade_or_ungraded
from ..service.workspace import Workspace
from ..store import tuning_cache
from .known_verdicts import KnownVerdicts
from .optimisers.records import LabelledItem

T = TypeVar("T")


class Cancelled(SecondReaderError):
    """The job was told to stop."""


class Evaluator:
    """The optimisers are synchronous, so the judges get an event loop on a thread of their own."""

    def __init__(
        self,
        workspace: Workspace,
        judge: Judge,
        reflector: Judge | None,
        *,
        shared: Judge | None = None,
    ) -> None:
        """It closes the judges at the end, except a `shared` one, which its owner still uses."""
        self._workspace, self.judge, self._reflector = workspace, judge, reflector
        self._to_close = [each for each in (judge, reflector) if each and each is not shared]
        self.known = KnownVerdicts(workspace)
        self._reflection_keys: list[str] = []
        self._times_asked: Counter[str] = Counter()
        self._in_flight: set[Future[Any]] = set()
        self._stopped = False
        self._loop = asyncio.new_event_loop()
        self._closing = asyncio.Event()
        self._thread = threading.Thread(target=self._run_loop, name="tuning-judges", daemon=True)

    def __enter__(self) -> Self:
        self._thread.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()
        self._loop.call_soon_threadsafe(self._closing.set)
        self._thread.join()

    def stop(self) -> None:
        """Makes current and later calls raise `Cancelled`. Any thread may call it."""
        self._stopped = True
        for future in list(self._in_flight):
            future.cancel()

    def grader(self, definition: Definition) -> Grader:
        return Grader(catalogue.from_definition(definition), self.judge)

    def unknown(self, definition: Definition, labelled: Sequence[LabelledItem]) -> list[LabelledItem]:
        """The items that have no cached verdict."""
        return self.known.unknown(self.grader(definition.model_copy(update={"combiner": None})), labelled)

    def verdicts(
        self,
        definition: Definition,
        labelled: Sequence[LabelledItem],
        monitor: Monitor | None = None,
    ) -> list[Verdict]:
        base, grader = self.grader(definition.model_copy(update={"combiner": None})), self.grader(definition)
        for _ in range(2):  # a new answer may show that the cached ones came from another model
            if unknown := self.known.unknown(base, labelled):
                self._wait(self._ask_judge(base, unknown, monitor or Monitor()))
        found = [
            grader.adjust(each.item, v) for each in labelled if (v := self.known.get(base, each.content))
        ]
        if len(found) < len(labelled):
            raise SetupError(
                f"The model behind judge {self.judge.name} keeps changing, so no comparison would be fair."
            )
        return found

    def grade(self, definition: Definition, labelled: Sequence[LabelledItem]) -> list[Verdict]:
        """As `verdicts`, but raises if a call to the judge fails, which says nothing about the wording."""
        found = self.verdicts(definition, labelled)
        for verdict in found:
            if verdict.reason == "provider_error":
                raise SetupError(f"The judge failed during the retune: {verdict.rationale}")
        return found

    def reflect(self, messages: Sequence[Mapping[str, str]]) -> str:
        assert isinstance(self._reflector, TextGenerator)
        asked = digest(dict(self._reflector.fingerprint()), [dict(message) for message in messages])
        self._times_asked[asked] += 1  # a repeated prompt is meant to get a new answer
        key, store = digest(asked, self._times_asked[asked]), self._workspace.store
        text = store.call(tuning_cache.reflection, key)
        if text is None:
            text = self._wait(self._reflector.complete(messages))
            store.call(tuning_cache.add_reflection, key, text)
        self._reflection_keys.append(key)
        return text

    def forget_reflections(self) -> None:
        """Drops this job's cached reflections, so that the next retune asks the reflector again."""
        self._workspace.store.call(tuning_cache.forget_reflections, self._reflection_keys)

    async def _ask_judge(self, grader: Grader, labelled: Sequence[LabelledItem], monitor: Monitor) -> None:
        """At a cap, the requests in flight are finished and cached before it raises."""
        waiting, capped = deque(labelled), list[OverBudget]()
        total, done = len(waiting), 0

        async def work() -> None:
            nonlocal done
            while waiting and not capped:
                each = waiting.popleft()
                try:
                    verdict = await grade_or_ungraded(grader, each.item)
                except OverBudget as cap:
                    capped.append(cap)
                    return
                if verdict.outcome != "ungraded":
                    call = self._workspace.store.call
                    await asyncio.to_thread(call, tuning_cache.add_trial, each.content, verdict)
                self.known.add(grader, each.content, verdict)
                done += 1
                monitor.progress("Grading the labelled items", done, total)

        await run_workers(work, self.judge.concurrency)
        if capped:
            raise capped[0]

    def _wait(self, work: Coroutine[Any, Any, T]) -> T:
        if self._stopped:
            work.close()
            raise Cancelled("It was cancelled.")
        future = asyncio.run_coroutine_threadsafe(work, self._loop)
        self._in_flight.add(future)
        try:
            while not self._stopped:
                try:
                    return future.result(0.25)  # without a timeout, Windows would not deliver Ctrl-C
                except TimeoutError:
                    if future.done():
                        raise
                except CancelledError:
                    break
            raise Cancelled("It was cancelled.")
        finally:
            future.cancel()
            self._in_flight.discard(future)

    def _run_loop(self) -> None:
        async def until_closed() -> None:
            await self._closing.wait()
            for judge in self._to_close:
                await judge.aclose()

        with asyncio.Runner(loop_factory=lambda: self._loop) as runner:
            runner.run(until_closed())
