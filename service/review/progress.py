"""How far each rubric is from a decision. It holds no count from which one verdict could be read."""

from __future__ import annotations

from ...calibration.records import Stream
from ...calibration.trust.audit import Audit
from ...calibration.trust.gate import decide
from ...calibration.trust.sentences import about, promise
from ...store import items, observations, queues, tickets
from ...store.covers import Cover
from ...store.observations import RubricRecord
from ...store.queues import Ask
from ..certifying import assess
from ..workspace import Workspace
from .records import Progress, RubricProgress
from .reviewing import card_for, covers_for, to_reconsider


def review_progress(workspace: Workspace, *, rater: str = "me", judge: str | None = None) -> Progress:
    call = workspace.store.call
    ask = Ask(rater, call(queues.wanted_rubrics))
    covers = {cover.rubric: cover for cover in covers_for(workspace, ask.rubrics, judge)}
    waiting = call(queues.waiting, rater, list(covers.values()))
    records = call(observations.rubric_records, ask.rubrics)
    return Progress(
        rubrics=[
            _progress(workspace, rubric, record, covers.get(rubric), ask, waiting.get(rubric, (0, 0)))
            for rubric, record in records.items()
        ],
        runs=[run.name for run in call(items.list_runs)],
        judges=sorted({name for _, _, name in call(queues.current_graders)}),
        labelled=call(tickets.answered_by, rater),
    )


def _progress(
    workspace: Workspace,
    rubric: str,
    record: RubricRecord,
    cover: Cover | None,
    ask: Ask,
    waiting: tuple[int, int],
) -> RubricProgress:
    key = cover and (cover.version, cover.judge)
    found = next(
        (
            each
            for each in assess(workspace, rubric, record)
            if (each.grader.version, each.grader.judge) == key
        ),
        None,
    )
    ungraded = Audit(), Stream(1, 0, [(1.0, 1)]), workspace.policy(rubric)
    decision = found.decision if found else decide(*ungraded)
    return RubricProgress(
        rubric=rubric,
        question=card_for(workspace, rubric).question,
        judge=cover and cover.judge,
        decision=decision.decision,
        revoked=found and found.revoked,
        summary=promise(decision),
        audited=len(found.audit.blind) if found else len(record.reached),
        labels_needed=decision.labels_needed and about(decision.labels_needed),
        review_saved=decision.review_saved,
        audit_due=found.audit_due if found else 0,
        waiting={
            "audit": waiting[0],
            "uncovered": waiting[1],
            "disagreements": len(to_reconsider(workspace, record, cover, ask)) if cover else 0,
        },
    )
