"""Applies the standing certificates to verdicts."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import replace

from ..calibration.trust.certificate import Coverage
from ..calibration.trust.decision import ACCEPT_ALL, MOST_UNGRADED
from ..datasets.records import Verdict
from ..store import certificates, covers
from ..store.covers import Cover
from ..store.verdicts import StoredVerdict
from .certifying import assess_audited
from .workspace import Workspace

GraderName = tuple[str, str, str]  # rubric, version and judge


def certificates_held(
    workspace: Workspace, rubrics: Collection[str] | None = None
) -> dict[GraderName, Coverage]:
    return {
        (rubric, each.grader.version, each.grader.judge): each.coverage
        for rubric, assessed in assess_audited(workspace, rubrics).items()
        for each in assessed.graders
        if each.coverage
    }


def certified_for(workspace: Workspace, run: str) -> set[GraderName]:
    """The graders whose certificates reach nearly all of a run, however sure each verdict is."""
    return {
        name
        for name, coverage in certificates_held(workspace).items()
        if workspace.store.call(covers.share_covered, Cover(*name, replace(coverage, cut=ACCEPT_ALL)), run)
        >= 1 - MOST_UNGRADED
    }


def with_review_flags(workspace: Workspace, stored: Sequence[StoredVerdict]) -> list[Verdict]:
    """`needs_review` is worked out on every read, so a revocation takes effect on old verdicts too."""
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
    for name, own in by_grader.items():
        seqs, items = [each.seq for each in own], [each.item for each in own]
        covered = set(
            call(covers.covered_among, Cover(*name, held[name]), seqs, items) if name in held else ()
        )
        for each in own:
            each.verdict.needs_review = each.seq not in covered
            each.verdict.revoked |= each.seq <= revoked_through.get(name, 0)  # an export takes this along
    return [each.verdict for each in stored]
