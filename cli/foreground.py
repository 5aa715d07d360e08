"""Grades while the user watches, for `grade` and `demo`, and says how to carry on if it is stopped."""

from __future__ import annotations

import asyncio
from collections.abc import Sequence
from contextlib import aclosing

from ..datasets.errors import SetupError
from ..datasets.native import Batch
from ..datasets.records import Verdict
from ..datasets.spool import Spool
from ..judge.interface import JudgeUnavailable, Monitor
from ..judge.meter import Meter
from ..service.grading import runs
from ..service.grading.grading import run_job
from ..service.grading.locks import RunCancelled
from ..service.grading.plan import Plan
from ..service.grading.spending import Spending, estimate
from ..service.items import importing
from ..service.workspace import Workspace
from ..store import jobs
from .terminal import TerminalMonitor, say, warn
from .views.imports import imported_line

_MOST_IN_MEMORY = 4000  # verdicts


def import_and_grade(
    workspace: Workspace,
    run: str,
    batch: Batch,
    *,
    rubrics: Sequence[str],
    judge: str | None,
    concurrency: int | None = None,
    budget: float | None = None,
    audit: bool = False,
    quiet: bool = False,
) -> Spool[Verdict]:
    monitor = TerminalMonitor()
    asked = workspace.judge(judge, monitor, concurrency, Meter(most_dollars=budget))
    job = importing.new_job(run, asked.name, rubrics, "command")
    imported = importing.import_batch(workspace, run, batch, audit=audit, job=job)
    for warning in batch.warnings:
        warn(f"Warning: {warning}")
    if batch.items and not quiet:
        say(imported_line(imported))

    async def grade() -> Plan:
        async with aclosing(asked):
            return await run_job(workspace, job, asked, monitor)

    def kept() -> str:
        state = runs.run_state(workspace, run, job.id)
        return f"{state.done:,} of {state.total:,} verdicts are stored. Run the same command to carry on."

    try:
        with monitor:
            plan = asyncio.run(grade())
    except KeyboardInterrupt:
        warn(f"Stopped. {kept()}")
        raise
    except (JudgeUnavailable, RunCancelled) as error:
        raise SetupError(f"{error}\n{kept()}") from error
    for doubt in importing.doubts_on_audit(workspace, run):
        if doubt not in batch.warnings:  # the import could not know, if there were no verdicts yet
            warn(f"Warning: {doubt}")
    verdicts = Spool[Verdict]()
    for page in runs.planned_pages(workspace, run, asked.name, plan):
        (verdicts.extend if len(verdicts) < _MOST_IN_MEMORY else verdicts.set_aside)(page)
    return verdicts


def import_and_estimate(
    workspace: Workspace, run: str, batch: Batch, *, rubrics: Sequence[str], judge: str | None, audit: bool
) -> Spending:
    asked = workspace.judge(judge, Monitor())
    job = importing.new_job(run, asked.name, rubrics, "command")
    importing.import_batch(workspace, run, batch, audit=audit, job=job)
    workspace.store.call(jobs.update_job, job.id, "stopped", None, "Its cost was only estimated.")
    return estimate(workspace, job, asked)
