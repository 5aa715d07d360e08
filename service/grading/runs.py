"""A run's progress."""

from __future__ import annotations

from pydantic import BaseModel, Field

from ...datasets.errors import InputError
from ...store import cells, items, jobs
from ..workspace import Workspace


class RunState(BaseModel):
    id: str
    status: jobs.Status
    items: int
    done: int = Field(description="Verdicts stored, of the `total` that the latest request needs.")
    total: int
    ungraded: int = Field(default=0, description="Once it has ended: verdicts that no judge could give.")
    message: str | None = Field(default=None, description="Why it stopped, or why any are ungraded.")


def latest_run(workspace: Workspace) -> str:
    if (run := workspace.store.call(items.last_added_run)) is None:
        raise InputError(
            f"{workspace.store.path.name} holds no runs yet. Start with `secondreader grade FILE`."
        )
    return run


def run_state(workspace: Workspace, run: str, job: str | None = None) -> RunState:
    count = workspace.store.call(items.count_items, run)
    states = workspace.store.call(jobs.job_states, run, job)
    active = [state for state in states if state.status in ("queued", "grading")]
    shown = active or states[-1:]
    causes = [] if active else workspace.store.call(cells.causes, run)
    stopped = shown[0].message if shown else None
    return RunState(
        id=run,
        status=shown[0].status if shown else "done",
        items=count,
        done=sum(state.done for state in shown),
        total=sum(state.total for state in shown),
        ungraded=sum(each.verdicts for each in causes),
        message=stopped or " ".join(map(str, causes)) or None,
    )


def all_runs(workspace: Workspace) -> list[RunState]:
    return [run_state(workspace, run.name) for run in workspace.store.call(items.list_runs)]
