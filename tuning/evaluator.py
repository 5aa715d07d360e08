"""Where a retune asks its judge and its reflector: the production path, behind a durable cache."""

from __future__ import annotations

import asyncio
import math
import threading
from collections import Counter
from collections.abc import Coroutine, Mapping, Sequence
from concurrent.futures import CancelledError, Future
from typing import Any, Self, TypeVar

from ..datasets.digest import digest
from ..datasets.errors import SecondReaderError, SetupError
from ..datasets.records import Verdict
from ..judge.interface import Judge, Monitor, Writer
from ..judge.meter import Meter, OverBudget
from ..rubrics import catalogue
from ..rubrics.definition import Definition
from ..rubrics.grader import Grader
from ..service.grading.grading import grade_or_ungraded
from ..service.workspace import Workspace
from ..store import tunings
from .known_verdicts import KnownVerdicts
from .optimisers.records import LabelledItem

T = TypeVar("T")

# On what the verdicts kept back may take: replies get repaired, and tuned prompts are longer.
_CALLS_MARGIN, _MONEY_MARGIN = 1.1, 2.0


class Cancelled(SecondReaderError):
    """The job was told to stop."""


def _calls_for_a_verdict(judge: Mapping[str, Any]) -> int:
    """From its fingerprint. The embedded judge takes none, and a chain may ask every link."""
    return judge.get("samples", 0) + sum(map(_calls_for_a_verdict, judge.get("chain", ())))


class Evaluator:
    """The optimisers are synchronous, so the judges get an event loop on a thread of their own."""

    def __init__(
        self,
        workspace: Workspace,
        judge: Judge,
        reflector: Judge | None,
        meter: Meter,
        *,
        lent: Judge | None = None,
    ) -> None:
        """A `lent` judge is left open."""
        self._meter = meter
        self._asking: dict[tuple[str, str], asyncio.Task[None]] = {}
        self._workspace, self.judge, self._reflector = workspace, judge, reflector
        self._to_close = [each for each in (judge, reflector) if each and each is not lent]
        self.recall = KnownVerdicts(workspace)
        self._written: list[str] = []
        self._reflections: Counter[str] = Counter()
        self._under_way: set[Future[Any]] = set()
        self._stopped = False
        self._loop = asyncio.new_event_loop()
        self._slots = asyncio.Semaphore(judge.concurrency)
        self._closing = asyncio.Event()
        self._thread = threading.Thread(target=self._serve, name="tuning-judges", daemon=True)

    def __enter__(self) -> Self:
        self._thread.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()
        self._loop.call_soon_threadsafe(self._closing.set)
        self._thread.join()

    def stop(self) -> None:
        """From any thread. What is being asked, and all that is asked later, raises `Cancelled`."""
        self._stopped = True
        for future in list(self._under_way):
            future.cancel()

    def grader(self, definition: Definition) -> Grader:
        return Grader(catalogue.from_definition(definition), self.judge)

    def unknown(self, definition: Definition, labelled: Sequence[LabelledItem]) -> list[LabelledItem]:
        """Those that the judge would have to be asked about."""
        return self.recall.unknown(self.grader(definition.model_copy(update={"combiner": None})), labelled)

    def verdicts(
        self,
        definition: Definition,
        labelled: Sequence[LabelledItem],
        monitor: Monitor | None = None,
        keeping: int = 0,
    ) -> list[Verdict]:
        base, grader = self.grader(definition.model_copy(update={"combiner": None})), self.grader(definition)
        for _ in range(2):  # a first answer may show that the others were another model's
            if unknown := self.recall.unknown(base, labelled):
                self._wait(self._grade(base, unknown, monitor or Monitor(), keeping))
        found = [
            grader.adjust(each.item, v) for each in labelled if (v := self.recall.get(base, each.content))
        ]
        if len(found) < len(labelled):
            raise SetupError(
                f"The model behind judge {self.judge.name} keeps changing, so no comparison would be fair."
            )
        return found

    def trials(
        self, definition: Definition, labelled: Sequence[LabelledItem], keeping: int = 0
    ) -> list[Verdict]:
        """As `verdicts`, but a judge that fails ends the retune, since that says nothing of the wording."""
        found = self.verdicts(definition, labelled, keeping=keeping)
        for verdict in found:
            if verdict.reason == "provider_error":
                raise SetupError(f"The judge failed during the retune: {verdict.rationale}")
        return found

    def reflect(self, messages: Sequence[Mapping[str, str]], keeping: int = 0) -> str:
        assert isinstance(self._reflector, Writer)
        asked = digest(dict(self._reflector.fingerprint()), [dict(message) for message in messages])
        self._reflections[asked] += 1  # asking again is for another answer
        key, store = digest(asked, self._reflections[asked]), self._workspace.store
        text = store.call(tunings.reflection, key)
        if text is None:
            self._keep_back(keeping, 0, reflections=1)
            text = self._wait(self._reflector.complete(messages))
            store.call(tunings.add_reflection, key, text)
        self._written.append(key)
        return text

    def forget_reflections(self) -> None:
        """So that the next retune asks again, perhaps of a better model under the same name."""
        self._workspace.store.call(tunings.forget_reflections, self._written)

    def _keep_back(self, keeping: int, verdicts: int, *, reflections: int = 0) -> None:
        """Ends a search while its result can still be tested. The meter is what holds the cap itself."""
        meter, each = self._meter, _calls_for_a_verdict(self.judge.fingerprint())
        calls = (
            math.ceil(_CALLS_MARGIN * keeping * each) + (verdicts + len(self._asking)) * each + reflections
        )
        too_many = meter.most_calls is not None and meter.calls + calls > meter.most_calls
        dollars = meter.dollars + _MONEY_MARGIN * calls * meter.dollars / max(1, meter.calls)
        if keeping and (too_many or (meter.most_dollars is not None and dollars > meter.most_dollars)):
            raise OverBudget(
                f"The cap leaves too little for a search and the {keeping:,} verdicts that test its result."
            )

    async def _ask(self, grader: Grader, labelled: LabelledItem) -> None:
        try:
            async with self._slots:
                verdict = await grade_or_ungraded(grader, labelled.item)
                if verdict.outcome != "ungraded":
                    await asyncio.to_thread(
                        self._workspace.store.call, tunings.add_trial, labelled.content, verdict
                    )
            self.recall.add(grader, labelled.content, verdict)
        finally:
            del self._asking[grader.key, labelled.content]

    async def _grade(
        self, grader: Grader, labelled: Sequence[LabelledItem], monitor: Monitor, keeping: int
    ) -> None:
        done = 0

        async def grade(each: LabelledItem) -> None:
            nonlocal done
            key = grader.key, each.content
            if self.recall.get(grader, each.content) is None:
                if key not in self._asking:  # DSPy asks again for an answer that is slow to come
                    self._keep_back(keeping, 1)
                    self._asking[key] = asyncio.create_task(self._ask(grader, each))
                await self._asking[key]
            done += 1
            monitor.progress("Grading the labelled items", done, len(labelled))

        try:
            async with asyncio.TaskGroup() as tasks:
                for each in labelled:
                    tasks.create_task(grade(each))
        except ExceptionGroup as errors:
            raise errors.exceptions[0] from None

    def _wait(self, work: Coroutine[Any, Any, T]) -> T:
        if self._stopped:
            work.close()
            raise Cancelled("It was cancelled.")
        future = asyncio.run_coroutine_threadsafe(work, self._loop)
        self._under_way.add(future)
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
            self._under_way.discard(future)

    def _serve(self) -> None:
        async def until_closed() -> None:
            await self._closing.wait()
            for judge in self._to_close:
                await judge.aclose()

        with asyncio.Runner(loop_factory=lambda: self._loop) as runner:
            runner.run(until_closed())
