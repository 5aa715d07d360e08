"""Everything that the report pages show of a rubric."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence

from pydantic import BaseModel, Field

from ...calibration.records import Policy
from ...calibration.trust.agreement import latest_ratings
from ...calibration.trust.alt_test import AltTest
from ...calibration.trust.bias import Check, bias_checks
from ...calibration.trust.certifying import unproven
from ...calibration.trust.curves import Progress, Reliability, Tradeoff, progress, reliability, tradeoff
from ...calibration.trust.gate import ACCEPT_ALL
from ...calibration.trust.readings import readings
from ...calibration.trust.team import Team, judge_as_rater, team
from ...datasets.errors import Fault, NotFoundError
from ...datasets.records import Kind
from ...store import baselines, items, observations
from ...store.items import RunSummary
from ..certifying import assess_one
from ..shelf import is_path
from ..workspace import Workspace
from .agreement import Row, agreement_report
from .disputes import Disputes, disputes
from .rates import RunRates, run_rates

DISPUTES_SHOWN = 5  # of each kind
RUNS_IN_FILE = 10
_FEWEST_TO_LEAD = 30  # labelled items; a few lucky ones should not put a judge first


class JudgeAnalysis(BaseModel):
    row: Row
    progress: Progress
    tradeoff: Tradeoff
    reliability: Reliability
    bias: list[Check]
    disputes: list[Disputes]
    alt_test: AltTest


class RubricAnalysis(BaseModel):
    rubric: str
    question: str | None = Field(description="Null for a rubric known only from imported labels or verdicts.")
    run: str | None = Field(description="The run that the counts are narrowed to; decisions rest on all.")
    policy: Policy
    labelled: int = Field(description="Items with any label.")
    kinds: dict[Kind, int]
    rows: list[Row] = Field(description="Every judge and version, the most useful first.")
    judges: list[JudgeAnalysis] = Field(description="Those that were asked for in detail, in that order.")
    team: Team


class Overview(BaseModel):
    rubrics: dict[str, list[Row]] = Field(description="Empty for a rubric that has labels but no verdicts.")
    runs: list[RunSummary]
    gate: Mapping[str, str] = Field(description="By run: `pinned`, or its colour as it was last compared.")
    notes: list[str]


class WholeReport(BaseModel):
    overview: Overview
    rubrics: list[RubricAnalysis]
    rates: list[RunRates] = Field(description="Of the latest runs.")
    filters: dict[str, list[str]]


def overview(
    workspace: Workspace, *, rubrics: Sequence[str] = (), judges: Sequence[str] = (), run: str | None = None
) -> Overview:
    report = agreement_report(workspace, rubrics=rubrics, judges=judges, run=run, shown=0)
    names = workspace.shelf.names_for(rubrics)
    graded = workspace.store.call(observations.graded_rubrics)
    found: dict[str, list[Row]] = {}
    for row in _ranked(report.agreement):
        found.setdefault(row.rubric, []).append(row)
    for name in workspace.store.call(observations.labelled_rubrics):
        if name not in graded and (not names or name in names):
            found[name] = []
    runs = [each for each in workspace.store.call(items.list_runs) if run in (None, each.name)]
    gate = workspace.store.call(baselines.gate_marks)
    return Overview(rubrics=dict(sorted(found.items())), runs=runs, gate=gate, notes=report.notes)


def analyse(
    workspace: Workspace,
    rubric: str,
    *,
    judges: Sequence[str] = (),
    run: str | None = None,
    shown: int = DISPUTES_SHOWN,
) -> RubricAnalysis:
    """Every judge in detail, or those named."""
    rows = _rows(workspace, rubric, judges, run)
    return _analysis(workspace, rubric, rows, rows, run, shown)


def analyse_one(
    workspace: Workspace, rubric: str, *, judge: str | None, version: str | None, shown: int = DISPUTES_SHOWN
) -> RubricAnalysis:
    """One judge in detail, by default the most useful: a verdict on a page can no longer be read blind."""
    rows = _rows(workspace, rubric, (), None)
    chosen = [row for row in rows if judge in (None, row.judge) and version in (None, row.version)]
    if not chosen and (judge or version):
        raise NotFoundError(Fault(f"{rubric!r} has no verdicts from that judge and version"))
    return _analysis(workspace, rubric, rows, chosen[:1], None, shown)


def whole_report(
    workspace: Workspace,
    *,
    rubrics: Sequence[str] = (),
    judges: Sequence[str] = (),
    run: str | None = None,
    shown: int = DISPUTES_SHOWN,
) -> WholeReport:
    top = overview(workspace, rubrics=rubrics, judges=judges, run=run)
    rates: list[RunRates] = []
    for each in top.runs:
        if len(rates) < RUNS_IN_FILE:
            found = run_rates(workspace, each.name, rubrics=rubrics, judges=judges)
            rates += [found] if found.rates else []
    filters = {
        "rubric": workspace.shelf.names_for(rubrics),
        "judge": list(judges),
        "run": [run] if run else [],
    }
    return WholeReport(
        overview=top,
        rubrics=[_analysis(workspace, name, rows, rows, run, shown) for name, rows in top.rubrics.items()],
        rates=rates,
        filters={name: values for name, values in filters.items() if values},
    )


def rubric_team(workspace: Workspace, rubric: str, run: str | None = None) -> Team:
    return team(workspace.store.call(observations.rubric_record, rubric, run).observations)


def _rows(workspace: Workspace, rubric: str, judges: Sequence[str], run: str | None) -> list[Row]:
    # An imported name may end as a file's does, and is a name all the same.
    stored = (observations.graded_rubrics, observations.labelled_rubrics)
    looks_like_file = is_path(rubric) and any(rubric in workspace.store.call(each) for each in stored)
    report = agreement_report(
        workspace, rubrics=() if looks_like_file else [rubric], judges=judges, run=run, shown=0
    )
    return _ranked(row for row in report.agreement if row.rubric == rubric)


def _ranked(rows: Iterable[Row]) -> list[Row]:
    def usefulness(row: Row) -> tuple[bool, float, bool, float]:
        return (
            not row.current,
            -row.review_saved,
            row.n < _FEWEST_TO_LEAD,
            2 if row.kappa is None else -row.kappa,
        )

    return sorted(rows, key=usefulness)


def _analysis(
    workspace: Workspace, rubric: str, rows: list[Row], detailed: Sequence[Row], run: str | None, shown: int
) -> RubricAnalysis:
    assessed = assess_one(workspace, rubric)
    whole, policy = assessed.record, assessed.policy
    scoped = whole if run is None else workspace.store.call(observations.rubric_record, rubric, run)
    graders = {(each.version, each.judge): each for each in scoped.graders}
    labelled = scoped.observations

    def in_detail(row: Row) -> JudgeAnalysis:
        found = assessed.find(row.version, row.judge) or unproven(row.judge, policy)
        grader = graders.get((row.version, row.judge), found.grader)
        units = readings(labelled, grader.verdicts)
        everywhere = units if run is None else readings(whole.observations, found.grader.verdicts)
        return JudgeAnalysis(
            row=row,
            progress=progress(found.audit, policy, row.cut or ACCEPT_ALL, found.decision.bar),
            tradeoff=tradeoff(found.audit, everywhere, found.grader.stream, row.cut),
            reliability=reliability(units),
            bias=bias_checks(units),
            disputes=disputes(workspace, rubric, labelled, grader, shown),
            alt_test=judge_as_rater(labelled, grader.verdicts),
        )

    offered = rubric in workspace.shelf.names()
    return RubricAnalysis(
        rubric=rubric,
        question=workspace.shelf.get(rubric).definition.question if offered else None,
        run=run,
        policy=policy,
        labelled=len(labelled),
        kinds=Counter(rating.kind for each in labelled for rating in latest_ratings(each)),
        rows=rows,
        judges=[in_detail(row) for row in detailed],
        team=team(labelled),
    )
