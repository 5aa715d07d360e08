"""Loads the evidence for `calibration.trust.certifying`, and stores the certificate events that follow.

Certificates are always derived from the current evidence. So reading them writes nothing, and a crash, new
limits or an upgrade cannot leave one in force that should not be.
"""

from __future__ import annotations

from collections.abc import Collection, Sequence
from datetime import UTC, datetime

from ..calibration.records import GraderRecord, RubricRecord
from ..calibration.trust import certifying as rules
from ..calibration.trust.audit import not_drawn_at_random
from ..calibration.trust.certifying import GraderAssessment
from ..calibration.trust.decision import Decision, with_covered_share
from ..store import certificates, coverage_filter, observations
from ..store.coverage_filter import GraderRef
from .workspace import RubricAssessment, Workspace


def assess(workspace: Workspace, rubrics: Sequence[str]) -> dict[str, RubricAssessment]:
    """By rubric. The results are cached until the evidence or the limits change, so do not modify them."""
    if not rubrics:
        return {}
    with workspace.assessing:  # so that requests which arrive together share one assessment
        return _assess(workspace, rubrics)


def _assess(workspace: Workspace, rubrics: Sequence[str]) -> dict[str, RubricAssessment]:
    call, cache = workspace.store.call, workspace.assessments
    revisions = call(observations.revisions, list(rubrics))
    policies = {rubric: workspace.policy(rubric) for rubric in rubrics}
    found = {
        rubric: each
        for rubric in rubrics
        if (each := cache.get(rubric))
        and (each.revision, each.policy) == (revisions[rubric], policies[rubric])
    }
    if stale := [rubric for rubric in rubrics if rubric not in found]:
        # Read the events before the evidence, so that none is seen without the labels that caused it.
        events = {rubric: call(certificates.events, rubric) for rubric in stale}
        for rubric, record in call(observations.rubric_records, stale).items():
            graders = rules.assess(record, events[rubric], policies[rubric], datetime.now(UTC))
            found[rubric] = cache[rubric] = RubricAssessment(
                revisions[rubric], policies[rubric], record, graders
            )
    return {rubric: found[rubric] for rubric in rubrics}


def assess_one(workspace: Workspace, rubric: str) -> RubricAssessment:
    return assess(workspace, [rubric])[rubric]


def assess_audited(workspace: Workspace, among: Collection[str] | None = None) -> dict[str, RubricAssessment]:
    """Assesses the rubrics that have, or once had, labels that could certify a judge."""
    audited = workspace.store.call(observations.audited_rubrics)
    return assess(workspace, [name for name in audited if among is None or name in among])


def refresh(workspace: Workspace, rubrics: Collection[str] | None = None) -> None:
    """Stores the events that the evidence calls for. Call it after storing items, labels or verdicts."""
    for assessment in assess_audited(workspace, rubrics).values():
        for each in assessment.graders:
            for count, event in enumerate(each.history[each.stored_events :], each.stored_events):
                workspace.store.call(certificates.add_event, event, after=count)


def revoke(workspace: Workspace, record: RubricRecord, grader: GraderRecord, cause: str) -> None:
    """Revokes a grader's certificate for a cause other than its labels, such as a recheck."""
    refresh(workspace, [record.name])
    event = rules.revocation(record, grader, cause, datetime.now(UTC))
    workspace.store.call(certificates.add_event, event, after=None)
    refresh(workspace, [record.name])


def non_random_warnings(workspace: Workspace, runs: Collection[str]) -> list[str]:
    """Warns of labels on these runs' replies that were declared a random sample, and cannot be one."""
    warnings: list[str] = []
    for rubric, assessment in assess_audited(workspace).items():
        samples = not_drawn_at_random(assessment.record.declared)
        observations = assessment.record.observations if samples else ()
        related = {run for each in observations if set(each.runs) & set(runs) for run in each.runs}
        if first := next((each for each in samples if each.run in related), None):
            own = [each for each in samples if (each.judge, each.version) == (first.judge, first.version)]
            warnings.append(
                f"{rubric}: {first.judge} flags {sum(e.labelled_flagged for e in own):,} of the"
                f" {sum(e.labelled for e in own):,} items whose labels are declared audited, but"
                f" {sum(e.flagged for e in own):,} of the {sum(e.items for e in own):,} in the runs that hold"
                " them. A random draw would not do that, so these labels are stored but do not count toward a"
                " certificate."
            )
    return warnings


def grader_ref(rubric: str, assessment: GraderAssessment) -> GraderRef:
    return GraderRef(rubric, assessment.grader.version, assessment.grader.judge, assessment.coverage)


def decision_of(workspace: Workspace, rubric: str, assessment: GraderAssessment) -> Decision:
    """The assessment's decision, with the share of the stored verdicts that its certificate covers."""
    if assessment.coverage is None:
        return assessment.decision
    return with_covered_share(
        assessment.decision,
        workspace.store.call(coverage_filter.share_covered, grader_ref(rubric, assessment)),
    )
