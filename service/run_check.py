"""Loads the evidence for `calibration.run_check`. A check is always derived from it, and never stored."""

from __future__ import annotations

from dataclasses import replace

from ..calibration.rates.cells import RunRecord
from ..calibration.run_check.check import RunCheck, check_run
from ..calibration.run_check.pool import Pool, build_pool
from ..calibration.run_check.standing import Standing, standing_of
from ..store import cells, items, run_checks
from .active import active_versions
from .workspace import Workspace

_MOST_CACHED = 64  # runs


def load_run(workspace: Workspace, run: str) -> RunRecord:
    record = workspace.store.call(cells.run_record, run)
    active = {(each.rubric, each.version, each.judge) for each in active_versions(workspace)}
    graded = [replace(e, active=(e.rubric, e.version, e.judge) in active) for e in record.graded]
    return replace(record, graded=graded)


def check_of(workspace: Workspace, run: str) -> RunCheck:
    """It is cached until the run, its labels or the limits change."""
    call, cache, limits = workspace.store.call, workspace.run_checks, workspace.run_check_limits()
    call(items.require_run, run)
    revisions = call(run_checks.revisions, run)
    known, check = cache.pop(run, (("", ""), None))
    if check is None or known != revisions or check.limits != limits:
        pool = check.pool if check and known[0] == revisions[0] else _pool(workspace, run)
        labels = call(run_checks.run_labels, run, [(e.rubric, e.version, e.judge) for e in pool.checked])
        check = check_run(pool, labels.ratings, labels.spent, limits, begun=run in call(run_checks.begun))
    cache[run] = revisions, check
    for oldest in list(cache)[:-_MOST_CACHED]:
        cache.pop(oldest, None)
    return check


def standing(workspace: Workspace, run: str, undoable: str | None = None) -> Standing:
    check = check_of(workspace, run)
    return standing_of(check, pending=workspace.store.call(cells.pending, run), undoable=undoable)


def finished_checks(workspace: Workspace, among: set[str] | None = None) -> list[RunCheck]:
    """A run that was read whole by other means is not among them: nothing there vouches for its judge."""
    begun = workspace.store.call(run_checks.begun)
    checks = (check_of(workspace, run) for run in sorted(begun if among is None else begun & among))
    return [each for each in checks if each.stage == "finished"]


def _pool(workspace: Workspace, run: str) -> Pool:
    record = load_run(workspace, run)
    outside = {rubric for rubric in record.rubrics if record.graders(rubric)[0].outside}
    names = {name for roll in record.rolls for name in roll.rubrics}.union(record.rubrics)
    return build_pool(record, {name for name in names - outside if workspace.registry.is_check(name)})
