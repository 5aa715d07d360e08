"""Applies the current certificates to verdicts."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import replace

from ..calibration.trust.certificate import Coverage
from ..calibration.trust.decision import ACCEPT_ALL, MOST_UNGRADED
from ..datasets.records import Verdict
from ..store import certificates, coverage_filter
from ..store.coverage_filter import GraderRef
from ..store.verdicts import StoredVerdict
from .certifying import assess_audited
from .workspace import Workspace

GraderName = tuple[str, str, str]  # rubric, version and judge


def certificates_held(
    workspace: Workspace, rubrics: Collection[str] | None = None
) -> dict[GraderName, Coverage]:
    return {
        (rubric, each.grader.version, each.grader.judge): each.coverage
        for rubric, assessment in assess_audited(workspace, rubrics).items()
        for each in assessment.graders
        if each.coverage
    }


def certified_for(workspace: Workspace, run: str) -> set[GraderName]:
    """The graders whose certificates cover nearly all of a run, leaving confidence aside."""
    return {
        name
        for name, coverage in certificates_held(workspace).items()
        if workspace.store.call(
            coverage_filter.share_covered, GraderRef(*name, replace(coverage, cut=ACCEPT_ALL)), run
        )
        >= 1 - MOST_UNGRADED
    }


def with_review_flags(workspace: Workspace, stored: Sequence[StoredVerdict]) -> list[Verdict]:
    """Sets `needs_review`. It is derived on every read, so a revocation applies to old verdicts too."""
    call = workspace.store.call
    by_grader: dict[GraderName, list[StoredVerdict]] = defaultdict(list)
    for each in stored:
        by_grader[each.verdict.rubric, each.verdict.version or "", each.verdict.judge].append(each)
    held = certificates_held(workspace, {rubric for rubric, _, _ in by_grader})
    revoked_through = {
        (event.rubric, event.version, event.judge): event.last_verdict
        for event in call(certificates.events)
        if event.event == "revoked"
    }
    for name, verdicts in by_grader.items():
        seqs, items = [each.seq for each in verdicts], [each.item for each in verdicts]
        covered = set(
            call(coverage_filter.covered_among, GraderRef(*name, held[name]), seqs, items)
            if name in held
            else ()
        )
        for each in verdicts:
            each.verdict.needs_review = each.seq not in covered
            each.verdict.revoked |= each.seq <= revoked_through.get(name, 0)  # so that exports carry it
    return [each.verdict for each in stored]
