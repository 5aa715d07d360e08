"""Everything that the report pages show of a rubric."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence

from pydantic import BaseModel, Field

from ...calibration.records import Policy
from ...calibration.trust.agreement import latest_ratings
from ...calibration.trust.alt_test import AltTest
from ...calibration.trust.bias import BiasCheck, bias_checks
from ...calibration.trust.certifying import empty_assessment
from ...calibration.trust.curves import BoundHistory, Reliability, Tradeoff, progress, reliability, tradeoff
from ...calibration.trust.decision import ACCEPT_ALL
from ...calibration.trust.shares import labelled_pairs
from ...calibration.trust.team import Team, judge_as_rater, team
from ...datasets.errors import Fault, NotFoundError
from ...datasets.records import Kind
from ...store import baselines, items, observations
from ...store.items import RunSummary
from ..certifying import assess_one
from ..registry import is_path
from ..workspace import Workspace
from .agreement import AgreementRow, agreement_report
from .disputes import Disputes, disputes

DISPUTES_SHOWN = 5  # of each kind
LATEST_RUNS = 10  # how many are shown in full
_FEWEST_TO_LEAD = 30  # labelled items, so that luck on a few does not rank a judge first


class JudgeAnalysis(BaseModel):
    row: AgreementRow
    progress: BoundHistory
    tradeoff: Tradeoff
    reliability: Reliability
    bias: list[BiasCheck]
    disputes: list[Disputes]
    alt_test: AltTest


class RubricAnalysis(BaseModel):
    rubric: str
    question: str | None = Field(description="Null for a rubric known only from imported labels or verdicts.")
    run: str | None = Field(description="The run that the counts are narrowed to; decisions rest on all.")
    policy: Policy
    labelled: int = Field(description="Items with any label.")
    kinds: dict[Kind, int]
    rows: list[AgreementRow] = Field(description="Every judge and version, the most useful first.")
    judges: list[JudgeAnalysis] = Field(description="Those that were asked for in detail, in that order.")
    team: Team


class Overview(BaseModel):
    rubrics: dict[str, list[AgreementRow]] = Field(
        description="Empty for a rubric that has labels but no verdicts."
    )
    rules: list[str] = Field(description="The checks that have no label and need none. They are not above.")
    runs: list[RunSummary]
    gate: Mapping[str, str] = Field(description="By run: `pinned`, or its colour as it was last compared.")
    notes: list[str]

    @property
    def unlabelled(self) -> list[str]:
        """The graded rubrics of which there is nothing to say yet."""
        return [name for name, rows in self.rubrics.items() if rows and all(map(is_unlabelled, rows))]


def is_unlabelled(row: AgreementRow) -> bool:
    return not (row.kinds or row.history or row.chain)


def overview(
    workspace: Workspace, *, rubrics: Sequence[str] = (), judges: Sequence[str] = (), run: str | None = None
) -> Overview:
    report = agreement_report(workspace, rubrics=rubrics, judges=judges, run=run, shown=0)
    names = workspace.registry.names_for(rubrics)
    graded = workspace.store.call(observations.graded_rubrics)
    found: dict[str, list[AgreementRow]] = {}
    for row in _ranked(report.agreement):
        found.setdefault(row.rubric, []).append(row)
    for name in workspace.store.call(observations.labelled_rubrics):
        if name not in graded and (not names or name in names):
            found[name] = []
    rules = [
        name
        for name, rows in sorted(found.items())
        if rows
        and not names
        and workspace.registry.is_check(name)
        and all(r.number and is_unlabelled(r) for r in rows)
    ]
    judged = {name: rows for name, rows in sorted(found.items()) if name not in rules}
    runs = [each for each in workspace.store.call(items.list_runs) if run in (None, each.name)]
    gate = workspace.store.call(baselines.gate_statuses)
    return Overview(rubrics=judged, rules=rules, runs=runs, gate=gate, notes=report.notes)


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
    return analysis_of(workspace, rubric, rows, rows, run, shown)


def analyse_one(
    workspace: Workspace, rubric: str, *, judge: str | None, version: str | None, shown: int = DISPUTES_SHOWN
) -> RubricAnalysis:
    """Only one judge in detail, by default the most useful: each verdict shown costs a blind label."""
    rows = _rows(workspace, rubric, (), None)
    chosen = [row for row in rows if judge in (None, row.judge) and version in (None, row.version)]
    if not chosen and (judge or version):
        raise NotFoundError(Fault(f"{rubric!r} has no verdicts from that judge and version"))
    return analysis_of(workspace, rubric, rows, chosen[:1], None, shown)


def rubric_team(workspace: Workspace, rubric: str, run: str | None = None) -> Team:
    return team(workspace.store.call(observations.rubric_record, rubric, run).observations)


def _rows(workspace: Workspace, rubric: str, judges: Sequence[str], run: str | None) -> list[AgreementRow]:
    # An imported rubric's name may end in .yaml without being a file.
    stored = (observations.graded_rubrics, observations.labelled_rubrics)
    looks_like_file = is_path(rubric) and any(rubric in workspace.store.call(each) for each in stored)
    report = agreement_report(
        workspace, rubrics=() if looks_like_file else [rubric], judges=judges, run=run, shown=0
    )
    return _ranked(row for row in report.agreement if row.rubric == rubric)


def _ranked(rows: Iterable[AgreementRow]) -> list[AgreementRow]:
    def usefulness(row: AgreementRow) -> tuple[bool, float, bool, bool, float]:
        return (
            not row.current,
            -row.review_saved,
            row.n < _FEWEST_TO_LEAD,
            not row.n,
            2 if row.kappa is None else -row.kappa,
        )

    return sorted(rows, key=usefulness)


def analysis_of(
    workspace: Workspace,
    rubric: str,
    rows: list[AgreementRow],
    detailed: Sequence[AgreementRow],
    run: str | None,
    shown: int,
) -> RubricAnalysis:
    """`rows` are the rubric's rows of the agreement report, and `detailed` those to analyse."""
    rubric_assessment = assess_one(workspace, rubric)
    all_runs, policy = rubric_assessment.record, rubric_assessment.policy
    record = all_runs if run is None else workspace.store.call(observations.rubric_record, rubric, run)
    graders = {(each.version, each.judge): each for each in record.graders}
    labelled = record.observations

    def in_detail(row: AgreementRow) -> JudgeAnalysis:
        assessment = rubric_assessment.find(row.version, row.judge) or empty_assessment(row.judge, policy)
        grader = graders.get((row.version, row.judge), assessment.grader)
        pairs = labelled_pairs(labelled, grader.verdicts)
        all_pairs = (
            pairs if run is None else labelled_pairs(all_runs.observations, assessment.grader.verdicts)
        )
        return JudgeAnalysis(
            row=row,
            progress=progress(assessment.audit, policy, row.cut or ACCEPT_ALL, assessment.decision.bar),
            tradeoff=tradeoff(assessment.audit, all_pairs, assessment.grader.histogram, row.cut),
            reliability=reliability(pairs),
            bias=bias_checks(pairs),
            disputes=disputes(workspace, rubric, labelled, grader, shown),
            alt_test=judge_as_rater(labelled, grader.verdicts),
        )

    defined = rubric in workspace.registry.names()
    return RubricAnalysis(
        rubric=rubric,
        question=workspace.registry.get(rubric).definition.question if defined else None,
        run=run,
        policy=policy,
        labelled=len(labelled),
        kinds=Counter(rating.kind for each in labelled for rating in latest_ratings(each)),
        rows=rows,
        judges=[in_detail(row) for row in detailed],
        team=team(labelled),
    )
