"""What the review page shows beside a reply: where a run's check and each rubric's audit stand, and why.

No count in it gives away a single verdict.
"""

from __future__ import annotations

from collections.abc import Iterator

from pydantic import BaseModel, Field

from ..calibration.records import RubricRecord
from ..calibration.run_check.standing import Standing
from ..calibration.trust.certifying import GraderAssessment, empty_assessment
from ..calibration.trust.decision import DecisionName
from ..calibration.trust.sentences import guarantee, rounded_forecast
from ..calibration.words import count
from ..datasets.records import Queue
from ..service.certifying import assess, decision_of
from ..service.grading.runs import RunState, run_state
from ..service.review.check_queue import run_to_check, standing_for
from ..service.review.reviewing import active_graders, card_for, to_reconsider
from ..service.workspace import RubricAssessment, Workspace
from ..store import grader_versions, items, queues, tickets
from ..store.coverage_filter import GraderRef
from ..store.queues import QueueRequest

_OPENING = 12  # words of a reply, to remind a rater of it
_UNCOVERED = {
    "ungraded": "that the judge did not grade",
    "unsure": "on which the judge was not sure enough",
    "outside": "of a kind that the certificate does not cover, such as a new model’s",
    "unchecked": "that no certificate or finished run check covers",
}


class RubricProgress(BaseModel):
    rubric: str
    question: str
    judge: str | None = Field(description="Null until something is graded.")
    decision: DecisionName
    revoked: str | None = Field(description="Why it lost its certificate, if it has none since.")
    changed_answer: str | None = Field(description="This rater's change of mind just before that loss.")
    summary: str | None = Field(description="What the certificate promises, if there is one.")
    audited: int = Field(description="Labelled items that count toward a certificate.")
    not_counted: list[str] = Field(description="Why other labels from review do not count, or not yet.")
    labels_needed: int | None
    review_saved: float
    audit_due: int = Field(description="Labels that the continuing audit is behind by.")
    waiting: dict[Queue, int]
    uncovered: list[str] = Field(description="What the uncovered queue holds, if that was asked for.")


class Progress(BaseModel):
    rubrics: list[RubricProgress]
    runs: list[str]
    judges: list[str]
    labelled: int = Field(description="Items that this rater has labelled in review.")


class CheckProgress(Standing):
    grading: RunState


def check_progress(workspace: Workspace, rater: str, run: str | None) -> CheckProgress | None:
    """None if there is no run yet."""
    if not (run := run_to_check(workspace, run)):
        return None
    # The grading is read first, so that a check is never shown as graded without all of its verdicts.
    grading = run_state(workspace, run).model_copy(update={"message": None})  # it may quote a verdict
    return CheckProgress(**dict(standing_for(workspace, rater, run)), grading=grading)


def review_progress(
    workspace: Workspace, *, rater: str = "me", judge: str | None = None, queue: Queue = "audit"
) -> Progress:
    call = workspace.store.call
    request = QueueRequest(rater, call(queues.rubrics_in_use))
    graders = {grader.rubric: grader for grader in active_graders(workspace, request.rubrics, judge)}
    waiting = call(queues.waiting, rater, list(graders.values()))
    return Progress(
        rubrics=[
            _progress(workspace, each, graders.get(rubric), request, waiting.get(rubric, (0, 0)), queue)
            for rubric, each in assess(workspace, request.rubrics).items()
        ],
        runs=[run.name for run in call(items.list_runs)],
        judges=sorted({each.judge for each in call(grader_versions.graded_versions)}),
        labelled=call(tickets.answered_by, rater),
    )


def _progress(
    workspace: Workspace,
    assessment: RubricAssessment,
    grader: GraderRef | None,
    request: QueueRequest,
    waiting: tuple[int, int],
    queue: Queue,
) -> RubricProgress:
    record, found = assessment.record, grader and assessment.find(grader.version, grader.judge)
    decision = decision_of(workspace, record.name, found or empty_assessment("", assessment.policy))
    # A "not applicable" is in the audit only if the judge flagged it, so counting it would show the verdict.
    audited = sum(not pair.against_only for pair in found.audit.blind) if found else 0
    explain = queue == "uncovered" and waiting[1]
    causes = workspace.store.call(queues.why_uncovered, request.rater, grader) if explain and grader else {}
    return RubricProgress(
        rubric=record.name,
        question=card_for(workspace, record.name).question,
        judge=grader and grader.judge,
        decision=decision.decision,
        revoked=found and found.revoked,
        changed_answer=found and _changed_answer(workspace, record, found, request.rater),
        summary=guarantee(decision),
        audited=audited if grader else len(record.reached),
        not_counted=list(_not_counted(workspace, record, found, request.rater)),
        labels_needed=decision.labels_needed and rounded_forecast(decision.labels_needed),
        review_saved=decision.review_saved,
        audit_due=found.audit_due if found else 0,
        waiting={
            "audit": waiting[0],
            "uncovered": waiting[1],
            "disagreements": len(to_reconsider(workspace, record, grader, request)),
        },
        uncovered=[f"{causes[cause]:,} {words}" for cause, words in _UNCOVERED.items() if cause in causes],
    )


def _not_counted(
    workspace: Workspace, record: RubricRecord, found: GraderAssessment | None, rater: str
) -> Iterator[str]:
    reviewed = {
        each.content
        for each in record.observations
        if each.content not in record.reached
        and any(rating.blind and rating.kind == "human" for rating in each.ratings)
    }
    if reviewed:
        yield f"{len(reviewed):,} more will count once the earlier replies in the random order are read."
        if workspace.store.call(queues.open_for_others, rater):
            yield "Another rater has replies open. After five minutes, the audit offers those to you."
    if not found:
        return
    excluded = found.audit.excluded
    if ungraded := found.audit.awaiting_verdict + excluded["judge_failed"]:
        yield f"{ungraded:,} more will count once the judge has graded {'it' if ungraded == 1 else 'them'}."
    if seen := excluded["not_blind"]:
        yield f"{count(seen, 'does', 'do')} not count, because the verdict may have been seen first."
    if spent := excluded["spent"]:
        yield f"{count(spent, 'does', 'do')} not count, because this version of the rubric learnt from them."


def _changed_answer(
    workspace: Workspace, record: RubricRecord, found: GraderAssessment, rater: str
) -> str | None:
    """Names the reply, if the last label before a certificate was lost was this rater's change of mind."""
    if not found.revoked:
        return None
    lost_at = found.history[-1].last_label
    given = ((rating, each) for each in record.observations for rating in each.ratings)
    before = [pair for pair in given if pair[0].seq <= lost_at]
    if not before:
        return None
    last, reply = max(before, key=lambda pair: pair[0].seq)
    earlier = [rating for rating in reply.ratings if rating.rater == rater and rating.seq < last.seq]
    if last.rater != rater or not earlier or earlier[-1].choice == last.choice:
        return None
    call = workspace.store.call
    (stored,) = call(
        items.load_items, [seq or 0 for seq in call(items.find_items, [(reply.run, reply.item)])]
    )
    words = " ".join(stored.item.output.split()[:_OPENING])[:120]
    was, now = (rating.choice.replace("_", " ") for rating in (earlier[-1], last))
    repeat = " The audit asks about a few replies twice, without saying so, to see how steady answers are."
    return (
        f"Just before that, you answered “{now}” on a reply where you had earlier answered “{was}”. It is"
        f" {reply.item} in {reply.run}, and begins “{words}”.{repeat if last.blind else ''}"
    )
