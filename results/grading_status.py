"""How far a run's grading has got, and what grading it again would gain."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from typing import Literal

from ..calibration.run_check.pool import UNGRADED, Pool
from ..service.active import active_versions
from ..service.grading.runs import run_state
from ..service.run_check import check_of
from ..service.workspace import Workspace
from ..store import cells, jobs, rates
from ..store.cells import Cause
from .runs import results_of

Stage = Literal["new", "queued", "grading", "stopped", "cancelled", "outdated", "ungraded", "graded"]


@dataclass(frozen=True)
class GradingStatus:
    run: str
    replies: int
    stage: Stage
    judge: str | None = None  # the one that the stage is about
    rubrics: list[str] = field(default_factory=list)  # those to grade again; empty for all
    judges: list[str] = field(default_factory=list)  # all that have judged the run
    done: int = 0
    total: int = 0
    message: str | None = None  # why it stopped
    ungraded: int = 0  # replies that lack a verdict
    causes: list[Cause] = field(default_factory=list)  # the commonest first

    @property
    def waits_for_user(self) -> bool:
        return self.stage in ("new", "stopped", "cancelled")

    @property
    def under_way(self) -> bool:
        return self.stage in ("queued", "grading")


def grading_status(workspace: Workspace, run: str) -> GradingStatus:
    call, registry, state = workspace.store.call, workspace.registry, run_state(workspace, run)
    job, graders = call(jobs.latest_job, run), call(rates.run_graders, run)
    judges = sorted({judge for rubric, _, judge in graders if not registry.is_check(rubric)})
    status = GradingStatus(run, state.items, "graded", job and job.judge, judges=judges)
    if job and state.status != "done":
        return replace(
            status,
            stage="cancelled" if state.message == jobs.CANCELLED else state.status,
            rubrics=job.rubrics if job.where_assigned else [],
            done=state.done,
            total=state.total,
            message=state.message,
        )
    if not graders:
        return replace(status, stage="new")
    pool = check_of(workspace, run).pool
    return _outdated(workspace, status, pool, graders) or _ungraded(workspace, status, pool) or status


def _outdated(
    workspace: Workspace, status: GradingStatus, pool: Pool, graders: list[tuple[str, str, str]]
) -> GradingStatus | None:
    by_judge: dict[str, list[str]] = {}
    for each in active_versions(workspace):
        shown = pool.graders.get(each.rubric)
        in_use = shown and shown.judge == each.judge and not shown.outside
        if in_use and (each.rubric, each.version, each.judge) not in graders:
            by_judge.setdefault(each.judge, []).append(each.rubric)
    for judge, rubrics in by_judge.items():
        return replace(status, stage="outdated", judge=judge, rubrics=sorted(rubrics))
    return None


def _ungraded(workspace: Workspace, status: GradingStatus, pool: Pool) -> GradingStatus | None:
    graders, known = list(pool.graders.values()), set(workspace.registry.names())
    unstarted = known - pool.graders.keys()
    lacking = [
        {name for name, result in results_of(each.roll, graders, unstarted).items() if result in UNGRADED}
        for each in pool.replies
        if not each.empty
    ]
    rubrics = known & set[str]().union(*lacking)
    if not rubrics:
        return None
    keys = [(each.rubric, each.judge, each.version) for each in graders if each.rubric in rubrics]
    causes = sorted(workspace.store.call(cells.causes, status.run, keys), key=lambda each: -each.verdicts)
    return replace(
        status,
        stage="ungraded",
        judge=pool.graders[causes[0].rubrics[0]].judge if causes else status.judge,
        rubrics=sorted(rubrics),
        ungraded=sum(bool(own & rubrics) for own in lacking),
        causes=causes,
    )
