"""How far each rubric is from a decision. It holds no count from which one verdict could be read."""

from __future__ import annotations

from ...calibration.trust.certifying import unproven
from ...calibration.trust.sentences import about, promise
from ...store import items, queues, tickets, versions
from ...store.covers import Cover
from ...store.queues import QueueRequest
from ..certifying import assess, decision_of
from ..workspace import Assessed, Workspace
from .records import Progress, RubricProgress
from .reviewing import card_for, covers_for, to_reconsider


def review_progress(workspace: Workspace, *, rater: str = "me", judge: str | None = None) -> Progress:
    call = workspace.store.call
    ask = QueueRequest(rater, call(queues.wanted_rubrics))
    covers = {cover.rubric: cover for cover in covers_for(workspace, ask.rubrics, judge)}
    waiting = call(queues.waiting, rater, list(covers.values()))
    return Progress(
        rubrics=[
            _progress(workspace, rubric, assessed, covers.get(rubric), ask, waiting.get(rubric, (0, 0)))
            for rubric, assessed in assess(workspace, ask.rubrics).items()
        ],
        runs=[run.name for run in call(items.list_runs)],
        judges=sorted({each.judge for each in call(versions.graded_versions)}),
        labelled=call(tickets.answered_by, rater),
    )


def _progress(
    workspace: Workspace,
    rubric: str,
    assessed: Assessed,
    cover: Cover | None,
    ask: QueueRequest,
    waiting: tuple[int, int],
) -> RubricProgress:
    record, found = assessed.record, cover and assessed.find(cover.version, cover.judge)
    decision = decision_of(workspace, rubric, found or unproven("", assessed.policy))
    return RubricProgress(
        rubric=rubric,
        question=card_for(workspace, rubric).question,
        judge=cover and cover.judge,
        decision=decision.decision,
        revoked=found and found.revoked,
        summary=promise(decision),
        audited=len(found.audit.blind) if found else 0 if cover else len(record.reached),
        labels_needed=decision.labels_needed and about(decision.labels_needed),
        review_saved=decision.review_saved,
        audit_due=found.audit_due if found else 0,
        waiting={
            "audit": waiting[0],
            "uncovered": waiting[1],
            "disagreements": len(to_reconsider(workspace, record, cover, ask)) if cover else 0,
        },
    )
