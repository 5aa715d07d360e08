"""Rolls a plan: the models write, and what they write is stored and graded as it arrives."""

from __future__ import annotations

import asyncio
import re
from collections.abc import Coroutine, Iterator, Sequence
from contextlib import aclosing, suppress
from dataclasses import dataclass, field
from typing import Any, Literal, TypeVar

from ...datasets.native import Batch, LocatedItem
from ...datasets.records import Item, Verdict
from ...datasets.spool import pages
from ...judge.interface import Judge, JudgeUnavailable, Monitor
from ...service.graders import record_source
from ...service.grading.grading import Grading
from ...service.items import importing
from ...service.workspace import Workspace
from ...store import suites
from .models import Tested
from .planning import RolledSoFar, RollPlan
from .rolls import PlannedRoll
from .served import ServedModels
from .writers import NotRolled

_GATHER_SECONDS = 1  # each round of grading has a fixed cost, so it waits for a few rolls
_STOP_SECONDS = 0.5
_MOST_NOTICES = 5

T = TypeVar("T")


@dataclass
class Failed:
    """Rolls that were not written, for one reason."""

    model: str
    message: str
    example: str
    rolls: int = 0


@dataclass
class Rolled:
    run: str
    suite: str
    planned: int
    items: int  # that the run holds
    new_items: int = 0
    failed: list[Failed] = field(default_factory=list)
    stopped: list[str] = field(
        default_factory=list
    )  # models and judges that cannot go on until the user acts
    verdicts: list[Verdict] = field(default_factory=list)
    cells: dict[str, tuple[str, str]] = field(default_factory=dict)  # each item's model and preset


class Rolling:
    """Whatever ends it early, what was written is stored, and `result` says how much."""

    def __init__(
        self,
        workspace: Workspace,
        plan: RollPlan,
        run: str,
        so_far: RolledSoFar,
        judge: Judge | None,
        monitor: Monitor,
    ) -> None:
        self._workspace, self._plan, self._monitor = workspace, plan, monitor
        others = so_far.others.total()
        self.result = Rolled(run, plan.suite, plan.size + others, len(so_far.planned) + others)
        for roll in plan.rolls:
            self.result.cells |= dict.fromkeys(
                roll.ids(), (roll.cell.tested.name, roll.cell.draft.preset or "")
            )
        self._grading = Grading.new(workspace, run, judge, monitor=monitor) if judge else None
        self._so_far = so_far
        self._written: asyncio.Queue[Item | None] = asyncio.Queue()
        self._stored: asyncio.Queue[int | None] = asyncio.Queue()
        self._all_stored = asyncio.Event()
        self._writers: list[asyncio.Task[Any]] = []
        self._todo = plan.size - len(so_far.planned)
        self._settled = 0
        self._served = ServedModels(so_far.served, plan.routes)

    async def roll(self) -> Rolled:
        await asyncio.to_thread(self._begin)
        storing = asyncio.create_task(self._keep_storing())
        writing = asyncio.create_task(self._write_all())
        grading = asyncio.create_task(self._keep_grading())
        try:
            # If storing fails, the models must not go on writing what cannot be kept.
            done, _ = await asyncio.wait([storing, writing, grading], return_when=asyncio.FIRST_EXCEPTION)
            for task in done:
                task.result()
        finally:
            grading.cancel()
            await self._stop_writing(writing)
            self._written.put_nowait(None)
            await asyncio.gather(writing, storing, grading, return_exceptions=True)
            storing.result()
        return self.result

    async def _stop_writing(self, writing: asyncio.Task[None]) -> None:
        """An HTTP client can swallow a cancellation as it connects, and a task group sends only one."""
        writing.cancel()
        while (await asyncio.wait([writing], timeout=_STOP_SECONDS))[1]:
            for task in self._writers:
                task.cancel()

    def _begin(self) -> None:
        workspace, plan, result = self._workspace, self._plan, self.result
        known = workspace.store.call(suites.suite_of, result.run)
        record = plan.record(result.run, known, self._so_far)
        result.planned = record.planned or 0
        workspace.store.call(suites.record_suite, record)
        for rubric in workspace.registry.chosen(list({name for cell in plan.cells for name in cell.rubrics})):
            record_source(workspace, rubric)
        # Stored again, so that a rubric that the suite has gained is used on the earlier rolls too.
        rubrics = {id_: roll.cell.rubrics for roll in plan.rolls if roll.done for id_ in roll.ids()}
        for page in pages(self._so_far.planned):
            self._store([self._with_rubrics(item, rubrics[item.id or ""]) for item in page])

    async def _write_all(self) -> None:
        by_server: dict[str, dict[str, Tested]] = {}
        for cell in self._plan.cells:
            by_server.setdefault(cell.tested.writer.server, {})[cell.tested.name] = cell.tested
        self._progress(0)

        async def in_turn(models: dict[str, Tested]) -> None:
            for tested in models.values():
                await self._write_model(tested)

        await _together([in_turn(models) for models in by_server.values()])
        self._written.put_nowait(None)

    async def _write_model(self, tested: Tested) -> None:
        rolls = [roll for roll in self._plan.rolls if roll.cell.tested is tested]
        waiting = iter(rolls)
        try:
            async with aclosing(tested.writer):
                await _together([self._write_some(waiting) for _ in range(tested.writer.concurrency)])
        except JudgeUnavailable as error:
            self._stop(str(error), "The other models go on." if len(rolls) < len(self._plan.rolls) else None)
            self._progress(sum(roll.length - roll.done for roll in rolls))

    async def _write_some(self, waiting: Iterator[PlannedRoll]) -> None:
        self._writers += filter(None, [asyncio.current_task()])
        for roll in waiting:
            try:
                while roll.done < roll.length:
                    item = self._with_rubrics(await roll.write(self._workspace.registry), roll.cell.rubrics)
                    self._served.admit(roll.cell.tested.name, getattr(item, "served_as", None))
                    roll.advance(item)
                    self._written.put_nowait(item)
                    self._progress(1)
            except NotRolled as error:
                self._fail(roll, str(error))
                self._progress(roll.length - roll.done)

    async def _keep_storing(self) -> None:
        more = True
        try:
            while more:
                batch, more = await _gathered(self._written)
                for seq in await asyncio.to_thread(self._store, batch) if batch else ():
                    self._stored.put_nowait(seq)
                self.result.items += len(batch)
                self.result.new_items += len(batch)
        finally:
            self._stored.put_nowait(None)
            self._all_stored.set()

    async def _keep_grading(self) -> None:
        if not (grading := self._grading):
            return
        try:
            async with aclosing(grading.judge):
                while (gathered := await _gathered(self._stored))[1]:
                    await grading.grade(gathered[0], monitor=_Quiet(self._monitor))
                    with suppress(TimeoutError):
                        await asyncio.wait_for(self._all_stored.wait(), _GATHER_SECONDS)
                if self.result.items:  # the whole run, which brings in what an earlier command left
                    await grading.grade()
                    self.result.verdicts = await asyncio.to_thread(grading.verdicts)
        except JudgeUnavailable as error:
            self._stop(str(error), None if self._all_stored.is_set() else "The rolls go on, ungraded.")

    def _store(self, batch: Sequence[Item]) -> list[int]:
        placed = Batch([LocatedItem(item, f"the suite {self._plan.suite}") for item in batch])
        if self._grading:
            return self._grading.add(placed).seqs
        return importing.import_batch(self._workspace, self.result.run, placed).seqs

    def _with_rubrics(self, item: Item, names: Sequence[str]) -> Item:
        rubrics = self._workspace.registry.for_item(item.model_copy(update={"rubrics": []}), names)
        return item.model_copy(update={"rubrics": [rubric.name for rubric in rubrics]})

    def _fail(self, roll: PlannedRoll, message: str) -> None:
        model, failed = roll.cell.tested.name, self.result.failed
        kind = re.sub(r"\d+", "", message)  # servers put counts and request ids in their errors
        same = next(
            (each for each in failed if (each.model, re.sub(r"\d+", "", each.message)) == (model, kind)), None
        )
        if same is None:
            failed.append(same := Failed(model, message, roll.name))
            if len(failed) <= _MOST_NOTICES:
                self._monitor.notice(f"{roll.name} was not written: {message}")
        same.rolls += 1

    def _stop(self, message: str, meanwhile: str | None) -> None:
        self.result.stopped.append(message)
        if meanwhile:
            self._monitor.notice(f"{message} {meanwhile}")

    def _progress(self, settled: int) -> None:
        self._settled = min(self._settled + settled, self._todo)
        if self._todo:
            self._monitor.progress("Rolling", self._settled, self._todo)


class _Quiet(Monitor):
    """While rolls arrive there is no total to count grading against."""

    def __init__(self, monitor: Monitor) -> None:
        self._monitor = monitor

    def notice(self, message: str) -> None:
        self._monitor.notice(message)

    def progress(self, task: str, done: int, total: int, unit: Literal["items", "bytes"] = "items") -> None:
        if unit == "bytes":
            self._monitor.progress(task, done, total, unit)


async def _gathered(queue: asyncio.Queue[T | None]) -> tuple[list[T], bool]:
    """All that is waiting, once something is, and whether more will come."""
    found = [await queue.get(), *(queue.get_nowait() for _ in range(queue.qsize()))]
    return [each for each in found if each is not None], all(each is not None for each in found)


async def _together(work: Sequence[Coroutine[Any, Any, None]]) -> None:
    try:
        async with asyncio.TaskGroup() as tasks:
            for each in work:
                tasks.create_task(each)
    except ExceptionGroup as errors:
        raise errors.exceptions[0] from None
