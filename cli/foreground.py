"""Grades with a progress bar, for `grade` and `demo`, and says how to resume if it is stopped."""

from __future__ import annotations

from collections.abc import Sequence

from ..datasets.errors import SetupError
from ..datasets.native import Batch
from ..datasets.records import Verdict
from ..datasets.spool import Spool
from ..judge.interface import JudgeUnavailable, Monitor
from ..judge.meter import Meter
from ..service.certifying import non_random_warnings
from ..service.grading import runs
from ..service.grading.grading import Grading
from ..service.grading.locks import RunCancelled
from ..service.grading.spending import Spending, estimate
from ..service.workspace import Workspace
from ..store import jobs
from .progress import TerminalMonitor
from .terminal import say, warn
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
    in_batches: bool = False,
) -> Spool[Verdict]:
    monitor = TerminalMonitor()
    journal, meter = workspace.batch_journal(run, judge), Meter(max_dollars=budget)
    asked = workspace.judge(judge, monitor, concurrency, meter, journal if in_batches else None)
    if not in_batches and not all(each.ended for each in journal.batches):
        warn("Warning: a batch for this run has not been collected. Without --batch, it is paid for twice.")
    grading = Grading.new(workspace, run, asked, rubrics, monitor=monitor)
    imported = grading.add(batch, audit=audit)
    for warning in batch.warnings:
        warn(f"Warning: {warning}")
    if batch.items and not quiet:
        say(imported_line(imported))

    def how_to_resume() -> str:
        state = runs.run_state(workspace, run, grading.job.id)
        return f"{state.done:,} of {state.total:,} verdicts are stored. Run the same command to carry on."

    try:
        with monitor:
            grading.run()
        journal.forget_used()
    except KeyboardInterrupt:
        warn(f"Stopped. {how_to_resume()}")
        raise
    except (JudgeUnavailable, RunCancelled) as error:
        raise SetupError(f"{error}\n{how_to_resume()}") from error
    for warning in non_random_warnings(workspace, [run]):
        if warning not in batch.warnings:  # the import could not check this before there were verdicts
            warn(f"Warning: {warning}")
    verdicts = Spool[Verdict]()
    for page in grading.verdict_pages():
        (verdicts.extend if len(verdicts) < _MOST_IN_MEMORY else verdicts.spill)(page)
    return verdicts


def import_and_estimate(
    workspace: Workspace,
    run: str,
    batch: Batch,
    *,
    rubrics: Sequence[str],
    judge: str | None,
    audit: bool,
    in_batches: bool = False,
) -> Spending:
    grading = Grading.new(workspace, run, workspace.judge(judge, Monitor()), rubrics)
    grading.add(batch, audit=audit)
    workspace.store.call(jobs.update_job, grading.job.id, "stopped", None, "Its cost was only estimated.")
    return estimate(workspace, grading.job, grading.judge, in_batches=in_batches)
