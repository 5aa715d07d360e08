"""How far each rubric is from a decision. No count in it gives away a single verdict."""

from __future__ import annotations

from ...calibration.trust.certifying import empty_assessment
from ...calibration.trust.sentences import guarantee, rounded_forecast
from ...store import grader_versions, items, queues, tickets
from ...store.coverage_filter import GraderRef
from ...store.queues import QueueRequest
from ..certifying import assess, decision_of
from ..workspace import RubricAssessment, Workspace
from .records import Progress, RubricProgress
from .reviewing import active_graders, card_for, to_reconsider


def review_progress(workspace: Workspace, *, rater: str = "me", judge: str | None = None) -> Progress:
    call = workspace.store.call
    request = QueueRequest(rater, call(queues.rubrics_in_use))
    graders = {grader.rubric: grader for grader in active_graders(workspace, request.rubrics, judge)}
    waiting = call(queues.waiting, rater, list(graders.values()))
    return Progress(
        rubrics=[
            _progress(
                workspace, rubric, assessment, graders.get(rubric), request, waiting.get(rubric, (0, 0))
            )
            for rubric, assessment in assess(workspace, request.rubrics).items()
        ],
        runs=[run.name for run in call(items.list_runs)],
        judges=sorted({each.judge for each in call(grader_versions.graded_versions)}),
        labelled=call(tickets.answered_by, rater),
    )


def _progress(
    workspace: Workspace,
    rubric: str,
    assessment: RubricAssessment,
    grader: GraderRef | None,
    request: QueueRequest,
    waiting: tuple[int, int],
) -> RubricProgress:
    record, found = assessment.record, grader and assessment.find(grader.version, grader.judge)
    decision = decision_of(workspace, rubric, found or empty_assessment("", assessment.policy))
    return RubricProgress(
        rubric=rubric,
        question=card_for(workspace, rubric).question,
        judge=grader and grader.judge,
        decision=decision.decision,
        revoked=found and found.revoked,
        summary=guarantee(decision),
        audited=len(found.audit.blind) if found else 0 if grader else len(record.reached),
        labels_needed=decision.labels_needed and rounded_forecast(decision.labels_needed),
        review_saved=decision.review_saved,
        audit_due=found.audit_due if found else 0,
        waiting={
            "audit": waiting[0],
            "uncovered": waiting[1],
            "disagreements": len(to_reconsider(workspace, record, grader, request)) if grader else 0,
        },
    )
