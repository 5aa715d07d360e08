"""Grading a stored run again: to carry on, to try another judge, or to use a rubric's new version."""

from __future__ import annotations

import uuid
from collections.abc import Sequence

from ...store import cells, jobs
from ..active import active_versions
from ..registry import require_known
from ..workspace import Workspace
from .runs import RunState, run_state


def grade_again(workspace: Workspace, run: str, judge: str, rubrics: Sequence[str] = ()) -> RunState:
    """Queues the run, unless it is being graded. Each reply keeps its rubrics, and `rubrics` narrows them."""
    if (state := run_state(workspace, run)).status in ("queued", "grading"):
        return state
    call, known = workspace.store.call, workspace.registry.names()
    # A rubric that came with imported labels may be only a name, which no judge can be asked.
    assigned = {name for names in call(cells.assigned_rubrics, run).values() for name in names}
    names = [name for name in require_known(rubrics, known) or known if name in assigned]
    job = jobs.Job(
        id=uuid.uuid4().hex,
        run=run,
        owner="service",
        judge=judge,
        rubrics=names or list(rubrics),
        where_assigned=bool(names),
    )
    call(jobs.add_job, job)
    return run_state(workspace, run)


def outdated_runs(workspace: Workspace, rubric: str, judge: str) -> list[str]:
    """The runs that this judge has graded on the rubric, but never with the version that it uses now."""
    versions = [e.version for e in active_versions(workspace) if (e.rubric, e.judge) == (rubric, judge)]
    return workspace.store.call(cells.runs_lacking, rubric, judge, versions[0]) if versions else []
