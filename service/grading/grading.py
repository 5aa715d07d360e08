"""Runs one grading job: the cache first, then the judge, many items at once."""

from __future__ import annotations

import asyncio
import logging
from collections import defaultdict
from collections.abc import Callable
from contextlib import suppress
from datetime import UTC, datetime
from functools import partial

from ...datasets.errors import SecondReaderError
from ...datasets.records import Item, Reason, Verdict
from ...datasets.spool import pages
from ...judge.billing import ON_CALL
from ...judge.interface import Judge, Monitor
from ...judge.meter import OverBudget
from ...rubrics.grader import Grader
from ...store import items, jobs
from .. import certifying
from ..graders import cached_verdicts
from ..workspace import Workspace
from .health import HealthMonitor
from .locks import RunCancelled, grading_lock
from .plan import Plan, make_plan
from .recorder import Recorder

log = logging.getLogger(__name__)


async def run_job(
    workspace: Workspace,
    job: jobs.Job,
    judge: Judge,
    monitor: Monitor,
    slots: asyncio.Semaphore | None = None,
    pulse: HealthMonitor | None = None,
) -> Plan:
    """Whatever ends it early, what was graded is stored. Jobs that share a judge share its `slots`."""
    pulse = pulse or HealthMonitor(judge.name)
    async with grading_lock(workspace.store, job, judge, monitor):
        with pulse.working():
            return await _run(workspace, job, judge, monitor, slots, pulse.heard)


async def _run(
    workspace: Workspace,
    job: jobs.Job,
    judge: Judge,
    monitor: Monitor,
    slots: asyncio.Semaphore | None,
    heard: Callable[[Verdict], None],
) -> Plan:
    store = workspace.store
    try:
        plan = await asyncio.to_thread(make_plan, workspace, job, judge)
    except SecondReaderError as error:
        await asyncio.to_thread(store.call, jobs.update_job, job.id, "stopped", None, str(error))
        raise
    recorder = Recorder(store, job, plan, monitor)
    saving = asyncio.create_task(recorder.keep_saving())
    grading = asyncio.create_task(
        _grade_all(workspace, plan, recorder, slots or asyncio.Semaphore(judge.concurrency), heard)
    )
    unwanted = asyncio.create_task(recorder.unwanted.wait())
    try:
        # If saving fails, grading must not go on paying for verdicts that cannot be kept.
        await asyncio.wait([saving, grading, unwanted], return_when=asyncio.FIRST_COMPLETED)
        if not (grading.done() or saving.done()):
            raise RunCancelled(jobs.CANCELLED)
        (grading if grading.done() else saving).result()
    except BaseException as error:
        grading.cancel()
        await asyncio.wait([grading])
        recorder.close(finished=False)
        await saving
        await recorder.mark("stopped", str(error) or "It was interrupted.")
        with suppress(SecondReaderError):  # what it did grade may be enough to revoke a certificate
            await asyncio.to_thread(certifying.refresh, workspace)
        raise
    finally:
        unwanted.cancel()
    recorder.close(finished=True)
    await saving
    await asyncio.to_thread(certifying.refresh, workspace)
    await recorder.mark("done")
    return plan


async def _grade_all(
    workspace: Workspace,
    plan: Plan,
    recorder: Recorder,
    slots: asyncio.Semaphore,
    heard: Callable[[Verdict], None],
) -> None:
    async def grade(grader: Grader, item: Item, twins: list[int]) -> None:
        ON_CALL.set(partial(recorder.paid, grader.rubric.name))
        try:
            verdict = await grade_or_ungraded(grader, item)
        except OverBudget as cap:
            verdict = _ungraded(grader, "budget", f"{cap} Grade again to carry on.")
        heard(verdict)
        recorder.add(twins[0], verdict)
        for seq in twins[1:]:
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
) -> list[tuple[Grader, Item, list[int]]]:
    """Records what the cache holds, and returns the rest with identical items taken together."""
    by_content = {each.content: each.item for each in loaded}
    cache = await asyncio.to_thread(
        cached_verdicts, workspace, list(plan.graders.values()), by_content, plan.served
    )
    twins: dict[tuple[str, str], list[int]] = defaultdict(list)
    for each in loaded:
        for rubric in plan.todo[each.seq]:
            if hit := cache.get((each.content, rubric)):
                recorder.reuse(each.seq, hit)
            else:
                twins[each.content, rubric].append(each.seq)
    by_seq = {each.seq: each.item for each in loaded}
    work = [(plan.graders[rubric], by_seq[seqs[0]], seqs) for (_, rubric), seqs in twins.items()]
    return sorted(work, key=lambda each: each[0].rubric.needs_judge)  # checks first: they need not wait


async def grade_or_ungraded(grader: Grader, item: Item) -> Verdict:
    """A bug that one item trips must not keep the rest of the run from being graded."""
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
