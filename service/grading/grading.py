"""The grading operation. Commands, routes, the Python client and rolls all grade through `Grading`."""

from __future__ import annotations

import asyncio
import logging
import uuid
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import aclosing, suppress
from datetime import UTC, datetime
from functools import partial
from itertools import chain, groupby
from operator import itemgetter
from typing import Literal, Self

from ...datasets.errors import SecondReaderError
from ...datasets.native import Batch
from ...datasets.records import Item, Reason, Verdict
from ...datasets.spool import pages
from ...judge.interface import Judge, Monitor
from ...judge.meter import ON_CALL, OverBudget
from ...rubrics.grader import Grader
from ...store import items, jobs, verdicts
from ...store.items import Imported
from .. import certifying
from ..coverage import with_review_flags
from ..graders import cached_verdicts
from ..items.importing import import_batch
from ..workspace import Workspace
from .health import HealthMonitor
from .locks import RunCancelled, grading_lock
from .plan import Plan, Work, in_cache_order, make_plan
from .recorder import Recorder

log = logging.getLogger(__name__)


class Grading:
    """One job: `add` its items, `grade` them, and read its `verdicts`."""

    def __init__(self, workspace: Workspace, job: jobs.Job, judge: Judge, monitor: Monitor) -> None:
        self.job, self.judge = job, judge
        self._workspace, self._monitor = workspace, monitor
        self._plan: Plan | None = None

    @classmethod
    def new(
        cls,
        workspace: Workspace,
        run: str,
        judge: Judge,
        rubrics: Sequence[str] = (),
        *,
        monitor: Monitor | None = None,
        owner: Literal["service", "command"] = "command",
    ) -> Self:
        """`rubrics` replace the items' own. A job that the service owns is graded by its queue."""
        job = jobs.Job(id=uuid.uuid4().hex, run=run, owner=owner, judge=judge.name, rubrics=list(rubrics))
        return cls(workspace, job, judge, monitor or Monitor())

    def add(self, batch: Batch, *, audit: bool = False) -> Imported:
        """Stores the items and the job in one transaction."""
        return import_batch(self._workspace, self.job.run, batch, audit=audit, job=self.job)

    async def grade(
        self,
        only: list[int] | None = None,
        *,
        monitor: Monitor | None = None,
        slots: asyncio.Semaphore | None = None,
        health: HealthMonitor | None = None,
    ) -> None:
        """Grades the job's items, or `only` these. If it ends early, what was graded so far is stored.

        `slots` limits the concurrent calls, and is shared by the jobs that share a judge.
        """
        job = self.job if only is None else self.job.model_copy(update={"items": only})
        monitor, health = monitor or self._monitor, health or HealthMonitor(self.judge.name)
        async with grading_lock(self._workspace.store, job, self.judge, monitor):
            with health.working():
                await self._grade(
                    job, monitor, slots or asyncio.Semaphore(self.judge.concurrency), health.record
                )

    def run(self, only: list[int] | None = None) -> None:
        """As `grade`, for code that is not async. It closes the judge."""

        async def grade() -> None:
            async with aclosing(self.judge):
                await self.grade(only)

        if not _in_event_loop():
            return asyncio.run(grade())
        with ThreadPoolExecutor(1) as pool:  # as in a notebook, or an async test
            return pool.submit(asyncio.run, grade()).result()

    def verdicts(self) -> list[Verdict]:
        """The verdicts, new or cached, on all that the last `grade` covered, in the items' order."""
        return list(chain.from_iterable(self.verdict_pages()))

    def verdict_pages(self) -> Iterator[list[Verdict]]:
        plan, job = self._plan, self.job
        if plan is None:
            return
        for page in pages([*pairs] for _, pairs in groupby(plan.pairs, key=itemgetter(0))):
            seqs = [pairs[0][0] for pairs in page]
            found = self._workspace.store.call(
                verdicts.find_verdicts,
                run=job.run,
                items=seqs,
                judge=job.judge,
                graders=list(plan.reported_versions),
            )
            by_pair = {(each.item, each.verdict.rubric): each for each in found}
            yield with_review_flags(
                self._workspace, [by_pair[pair] for pair in chain(*page) if pair in by_pair]
            )

    async def _grade(
        self, job: jobs.Job, monitor: Monitor, slots: asyncio.Semaphore, on_verdict: Callable[[Verdict], None]
    ) -> None:
        workspace, store = self._workspace, self._workspace.store
        try:
            plan = self._plan = await asyncio.to_thread(make_plan, workspace, job, self.judge)
        except SecondReaderError as error:
            await asyncio.to_thread(store.call, jobs.update_job, job.id, "stopped", None, str(error))
            raise
        recorder = Recorder(store, job, plan, monitor)
        saving = asyncio.create_task(recorder.keep_saving())
        grading = asyncio.create_task(_grade_all(workspace, plan, recorder, slots, on_verdict))
        cancelled = asyncio.create_task(recorder.cancelled.wait())
        try:
            # If saving fails, grading must not go on paying for verdicts that cannot be kept.
            await asyncio.wait([saving, grading, cancelled], return_when=asyncio.FIRST_COMPLETED)
            if not (grading.done() or saving.done()):
                raise RunCancelled(jobs.CANCELLED)
            (grading if grading.done() else saving).result()
        except BaseException as error:
            grading.cancel()
            await asyncio.wait([grading])
            recorder.close(finished=False)
            await saving
            await recorder.mark("stopped", str(error) or "It was interrupted.")
            with suppress(SecondReaderError):  # the verdicts so far may be enough to revoke a certificate
                await asyncio.to_thread(certifying.refresh, workspace)
            raise
        finally:
            cancelled.cancel()
        recorder.close(finished=True)
        await saving
        await asyncio.to_thread(certifying.refresh, workspace)
        await recorder.mark("done")


def _in_event_loop() -> bool:
    try:
        asyncio.get_running_loop()
    except RuntimeError:
        return False
    return True


async def _grade_all(
    workspace: Workspace,
    plan: Plan,
    recorder: Recorder,
    slots: asyncio.Semaphore,
    on_verdict: Callable[[Verdict], None],
) -> None:
    async def grade(grader: Grader, item: Item, duplicates: list[int]) -> None:
        ON_CALL.set(partial(recorder.paid, grader.rubric.name))
        try:
            verdict = await grade_or_ungraded(grader, item)
        except OverBudget as cap:
            verdict = _ungraded(grader, "budget", f"{cap} Grade again to carry on.")
        on_verdict(verdict)
        recorder.add(duplicates[0], verdict)
        for seq in duplicates[1:]:
            recorder.reuse(seq, verdict)

    try:
        async with asyncio.TaskGroup() as tasks:

            def load(page: list[int]) -> asyncio.Task[items.StoredItems]:
                return tasks.create_task(asyncio.to_thread(workspace.store.call, items.load_items, page))

            # Each page is loaded while the one before it is graded, so that the judge is never idle.
            loads = map(load, pages(plan.todo))
            following = next(loads, None)
            while following:
                loaded = await following
                to_do = await _not_cached(workspace, plan, recorder, loaded)
                following = next(loads, None)
                for work in to_do:
                    await slots.acquire()
                    tasks.create_task(grade(*work)).add_done_callback(lambda _: slots.release())
    except ExceptionGroup as errors:
        raise errors.exceptions[0] from None


async def _not_cached(
    workspace: Workspace, plan: Plan, recorder: Recorder, loaded: items.StoredItems
) -> list[Work]:
    """Records the cached verdicts, and returns the remaining work with identical items grouped."""
    by_content = {each.content: each.item for each in loaded}
    cache = await asyncio.to_thread(
        cached_verdicts, workspace, list(plan.graders.values()), by_content, plan.reported_versions
    )
    duplicates: dict[tuple[str, str], list[int]] = defaultdict(list)
    for each in loaded:
        for rubric in plan.todo[each.seq]:
            if hit := cache.get((each.content, rubric)):
                recorder.reuse(each.seq, hit)
            else:
                duplicates[each.content, rubric].append(each.seq)
    by_seq = {each.seq: each.item for each in loaded}
    work = [(plan.graders[rubric], by_seq[seqs[0]], seqs) for (_, rubric), seqs in duplicates.items()]
    return in_cache_order(work)


async def grade_or_ungraded(grader: Grader, item: Item) -> Verdict:
    """Turns a bug on one item into an ungraded verdict, so that the rest of the run is still graded."""
    try:
        return await grader.grade(item)
    except SecondReaderError:
        raise
    except Exception as error:
        log.exception("%s failed on item %r", grader.rubric.name, item.id)
        why = f"Second Reader itself failed on this item ({type(error).__name__}). Please report it."
        return _ungraded(grader, "provider_error", why)


def _ungraded(grader: Grader, reason: Reason, why: str) -> Verdict:
    return Verdict(
        rubric=grader.rubric.name,
        judge=grader.judge.name,
        grader=grader.key,
        outcome="ungraded",
        reason=reason,
        rationale=why,
        at=datetime.now(UTC),
    )
