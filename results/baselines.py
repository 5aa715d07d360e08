"""Which runs a run is compared with, and pinning one."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import takewhile

from pydantic import BaseModel

from ..calibration.release.comparison import Baseline, Change, GateResult
from ..datasets.errors import Fault, InputError
from ..service.grading.runs import latest_run
from ..service.run_check import load_run
from ..service.workspace import Workspace
from ..store import baselines, suites
from ..store.baselines import RelatedRun


class Pin(BaseModel):
    run: str
    pinned: bool


@dataclass(frozen=True)
class BaselineState:
    pinned: bool
    compared: GateResult | None  # as it was last recorded
    others: list[str]  # the runs of the same suite or cases, latest first
    previous: str | None  # the one of those that came just before it


def latest_rolled_run(workspace: Workspace) -> str:
    """The latest run. Raises if the latest roll wrote nothing, so that an older run is not taken for it."""
    run, call = latest_run(workspace), workspace.store.call
    if call(suites.suite_of, run) and (empty := call(baselines.last_roll_if_empty)):
        raise InputError(
            f"the latest roll, {empty}, wrote no reply. Carry it on with `roll --resume`, or name the run"
            f" that you mean, such as {run}."
        )
    return run


def baseline_state(workspace: Workspace, run: str) -> BaselineState:
    related = workspace.store.call(baselines.related_runs, run)
    earlier = list(takewhile(lambda each: each.run != run, related))
    return BaselineState(
        pinned=any(each.pin for each in related if each.run == run),
        compared=workspace.store.call(baselines.last_comparison, run),
        others=[each.run for each in reversed(related) if each.run != run],
        previous=earlier[-1].run if earlier else None,
    )


def pin(workspace: Workspace, run: str, *, pinned: bool = True) -> Pin:
    """Later runs of the same suite or cases are compared with the one that was pinned last."""
    if pinned:
        record = load_run(workspace, run)
        if not any({"pass", "fail"} & set(each.results.values()) for each in record.graded):
            raise InputError(Fault(f"run {run!r} has no grades yet, so it cannot be a baseline", field="run"))
        if record.suite and len(record.rolls) < (record.suite.planned or 0):
            raise InputError(Fault(f"run {run!r} is unfinished, so it cannot be a baseline", field="run"))
    workspace.store.call(baselines.set_pin, run, pinned)
    return Pin(run=run, pinned=pinned)


def default_baselines(workspace: Workspace, run: str) -> list[Baseline]:
    """The pinned run and the last green one. The last green one alone would miss a slow decline."""
    related = workspace.store.call(baselines.related_runs, run)
    names = [each.run for each in related]
    earlier = related[: names.index(run)] if run in names else related
    green = [each for each in earlier if each.status == "green"]
    last = max(green, key=lambda each: (each.same_model, each.created_at), default=None)
    pinned = pinned_among([each for each in related if each.run != run])
    found = [Baseline(run=pinned.run, role="pinned")] if pinned else []
    # Pinning accepts a run as the standard, so earlier green runs no longer count.
    if last and not (pinned and last.created_at <= pinned.created_at):
        found.append(Baseline(run=last.run, role="last_green"))
    return found


def unaccepted_drops(workspace: Workspace, run: str) -> dict[str, Change]:
    """By rubric, the drops that the run's last comparison found or carried over. A pin accepts them."""
    call, found = workspace.store.call, dict[str, Change]()
    seen = {name for name, status in call(baselines.gate_statuses).items() if status == "pinned"}
    carried: set[str] | None = None  # the rubrics to follow back to an earlier run; at first, all
    while run not in seen and (compared := call(baselines.last_comparison, run)):
        seen.add(run)
        rows = [row for row in compared.rubrics if carried is None or row.rubric in carried]
        found |= {
            row.rubric: change
            for row in rows
            for change in row.changes
            if any(each.kind == "drop" and each.baseline == change.baseline for each in row.concerns)
        }
        carried = {row.rubric for row in rows if any(each.kind == "earlier_drop" for each in row.concerns)}
        if not carried:
            break
        run = compared.baselines[0].run
    return found


def pinned_among(related: Sequence[RelatedRun]) -> RelatedRun | None:
    pinned = (each for each in related if each.pin)
    return max(pinned, key=lambda each: (each.same_model, each.pin), default=None)
