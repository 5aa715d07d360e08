"""Sets the stored evidence before `calibration.trust.certifying`, and stores the events that follow.

What is certified is always worked out from the evidence as it is now. So a reader needs to write nothing,
and a kill, new limits or an upgrade cannot leave a certificate standing that should not.
"""

from __future__ import annotations

from collections.abc import Collection, Sequence
from datetime import UTC, datetime

from ..calibration.records import GraderRecord, RubricRecord
from ..calibration.trust import certifying as rules
from ..calibration.trust.audit import not_drawn_at_random
from ..calibration.trust.certifying import Assessment
from ..calibration.trust.decision import Decision, as_covered
from ..store import certificates, covers, observations
from ..store.covers import Cover
from .workspace import Assessed, Workspace


def assess(workspace: Workspace, rubrics: Sequence[str]) -> dict[str, Assessed]:
    """By rubric. Each is kept until its evidence or its limits change, so change none."""
    call, known = workspace.store.call, workspace.assessed
    revisions = call(observations.revisions, list(rubrics)) if rubrics else {}
    policies = {rubric: workspace.policy(rubric) for rubric in rubrics}
    found = {
        rubric: each
        for rubric in rubrics
        if (each := known.get(rubric))
        and (each.revision, each.policy) == (revisions[rubric], policies[rubric])
    }
    if stale := [rubric for rubric in rubrics if rubric not in found]:
        # Events first: one that is stored in between is then derived again, and never read without its cause.
        events = {rubric: call(certificates.events, rubric) for rubric in stale}
        for rubric, record in call(observations.rubric_records, stale).items():
            graders = rules.assess(record, events[rubric], policies[rubric], datetime.now(UTC))
            found[rubric] = known[rubric] = Assessed(revisions[rubric], policies[rubric], record, graders)
    return {rubric: found[rubric] for rubric in rubrics}


def assess_one(workspace: Workspace, rubric: str) -> Assessed:
    return assess(workspace, [rubric])[rubric]


def assess_audited(workspace: Workspace, among: Collection[str] | None = None) -> dict[str, Assessed]:
    """The rubrics that have, or once had, labels that could certify a judge."""
    audited = workspace.store.call(observations.audited_rubrics)
    return assess(workspace, [name for name in audited if among is None or name in among])


def refresh(workspace: Workspace, rubrics: Collection[str] | None = None) -> None:
    """Adds to the stored history. Whatever stores items, labels or verdicts calls it."""
    for assessed in assess_audited(workspace, rubrics).values():
        for each in assessed.graders:
            for count, event in enumerate(each.history[each.stored_events :], each.stored_events):
                workspace.store.call(certificates.add_event, event, after=count)


def revoke(workspace: Workspace, record: RubricRecord, grader: GraderRecord, cause: str) -> None:
    refresh(workspace, [record.name])
    event = rules.revocation(record, grader, cause, datetime.now(UTC))
    workspace.store.call(certificates.add_event, event, after=None)
    refresh(workspace, [record.name])


def doubts_on_audit(workspace: Workspace, runs: Collection[str]) -> list[str]:
    """Why labels that were declared a random draw will certify nothing, if these runs hold their replies."""
    doubts: list[str] = []
    for rubric, assessed in assess_audited(workspace).items():
        draws = not_drawn_at_random(assessed.record.declared)
        observations = assessed.record.observations if draws else ()
        related = {run for each in observations if set(each.runs) & set(runs) for run in each.runs}
        if first := next((each for each in draws if each.run in related), None):
            own = [each for each in draws if (each.judge, each.version) == (first.judge, first.version)]
            doubts.append(
                f"{rubric}: {first.judge} flags {sum(e.labelled_flagged for e in own):,} of the"
                f" {sum(e.labelled for e in own):,} items whose labels are declared audited, but"
                f" {sum(e.flagged for e in own):,} of the {sum(e.items for e in own):,} in the runs that hold"
                " them. A random draw would not do that, so these labels are stored but do not count toward a"
                " certificate."
            )
    return doubts


def cover_of(rubric: str, assessed: Assessment) -> Cover:
    return Cover(rubric, assessed.grader.version, assessed.grader.judge, assessed.coverage)


def decision_of(workspace: Workspace, rubric: str, assessed: Assessment) -> Decision:
    """With the reading that its certificate really saves, which takes a count of the stored verdicts."""
    if assessed.coverage is None:
        return assessed.decision
    return as_covered(
        assessed.decision, workspace.store.call(covers.share_covered, cover_of(rubric, assessed))
    )
