"""A run's progress and its verdicts."""

from __future__ import annotations

from pydantic import BaseModel, Field

from ...datasets.errors import Fault, InputError
from ...datasets.records import Verdict
from ...store import cells, items, jobs, verdicts
from ..coverage import with_review_flags
from ..workspace import Workspace


class RunState(BaseModel):
    id: str
    status: jobs.Status
    items: int
    done: int = Field(description="Verdicts stored, of the `total` that the latest request needs.")
    total: int
    ungraded: int = Field(default=0, description="Once it has ended: verdicts that no judge could give.")
    message: str | None = Field(default=None, description="Why it stopped, or why any are ungraded.")


class VerdictPage(BaseModel):
    verdicts: list[Verdict]
    next: str | None = Field(description="The `cursor` for the next page; null on the last.")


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


def verdict_page(
    workspace: Workspace, run: str, *, cursor: str | None, limit: int, rubric: str | None, judge: str | None
) -> VerdictPage:
    """In the order that they were stored, so paging misses nothing while a run is still being graded."""
    if cursor and not (cursor.isascii() and cursor.isdigit() and len(cursor) < 18):
        raise InputError(Fault("should be the `next` of an earlier page", field="cursor"))
    workspace.store.call(items.require_run, run)
    found = workspace.store.call(
        verdicts.find_verdicts, run=run, rubric=rubric, judge=judge, after=int(cursor or 0), limit=limit + 1
    )
    following = str(found[limit - 1].seq) if len(found) > limit else None
    return VerdictPage(verdicts=with_review_flags(workspace, found[:limit]), next=following)
