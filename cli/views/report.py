"""What `report` prints: one run's check, or a line for each rubric and what is left to read."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from ...results.run_reading import run_reading
from ...service.reports.agreement import agreement_report
from ...service.reports.analysis import LATEST_RUNS, Overview, overview, rubric_team
from ...service.review.check_queue import standing_shown
from ...service.workspace import Workspace
from ...store import run_checks
from ..terminal import command, say
from .agreement import show_agreement, show_next_steps, show_overview
from .run_check import show_left_to_read, show_reading

_DISAGREEMENTS = 2


@dataclass(frozen=True)
class ReportOptions:
    rubrics: Sequence[str]
    judges: Sequence[str]
    run: str | None
    detail: bool
    reveal: bool
    disagreements: int | None

    @property
    def wants_detail(self) -> bool:
        return self.detail or bool(self.rubrics or self.judges) or self.disagreements is not None


def show_report(workspace: Workspace, asked: ReportOptions, db: Path) -> None:
    if asked.run is None:
        runs = _show_rubrics(workspace, asked, db).runs
        show_left_to_read(
            [standing_shown(workspace, each.name) for each in runs[:LATEST_RUNS]], len(runs), db
        )
        return
    show_reading(run_reading(workspace, asked.run, reveal=asked.reveal), db)
    if asked.wants_detail or (not asked.reveal and _has_only_other_labels(workspace, asked.run)):
        say()
        _show_rubrics(workspace, asked, db)
    else:
        say(f"Pass rates by rubric and case: {command(db, 'rates', '--run', asked.run)}", "dim")
        _offer_detail(asked, db)


def _has_only_other_labels(workspace: Workspace, run: str) -> bool:
    """Labels from before any run check have no result that would show them."""
    call = workspace.store.call
    return run not in call(run_checks.begun) and call(run_checks.has_labels, run)


def _show_rubrics(workspace: Workspace, asked: ReportOptions, db: Path) -> Overview:
    """In detail if that was asked for, or if only one rubric has anything to show."""
    top = overview(workspace, rubrics=asked.rubrics, judges=asked.judges, run=asked.run)
    labelled = [name for name, rows in top.rubrics.items() if rows and name not in top.unlabelled]
    in_detail = asked.wants_detail or len(labelled) == 1
    if in_detail:
        found = agreement_report(
            workspace,
            rubrics=asked.rubrics,
            judges=asked.judges,
            run=asked.run,
            shown=_DISAGREEMENTS if asked.disagreements is None else asked.disagreements,
            hide_upcoming=True,
            before_an_audit=True,
        )
        for name in labelled:
            rows = [row for row in found.agreement if row.rubric == name]
            show_agreement(rows, rubric_team(workspace, name, asked.run))
    show_overview(top, [] if in_detail else labelled)
    if labelled and not in_detail:
        _offer_detail(asked, db)
    show_next_steps([row for rows in top.rubrics.values() for row in rows], db)
    return top


def _offer_detail(asked: ReportOptions, db: Path) -> None:
    run = () if asked.run is None else ("--run", asked.run)
    say(f"The judge's errors, rubric by rubric: {command(db, 'report', *run, '--detail')}", "dim")
