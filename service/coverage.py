"""Decides which verdicts need no review: a certificate or a finished run check covers them."""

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
from .run_check import check_of, finished_checks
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


def wholly_certified(workspace: Workspace, run: str) -> bool:
    """Whether certificates cover every judged verdict of the run."""
    pool, held = check_of(workspace, run).pool, certificates_held(workspace)
    names = [(each.rubric, each.version, each.judge) for each in pool.checked]
    return bool(names and not pool.left_out and not pool.strata["ungraded"]) and all(
        name in held
        and workspace.store.call(coverage_filter.share_covered, GraderRef(*name, held[name]), run) == 1
        for name in names
    )


def grader_refs(
    workspace: Workspace, names: Collection[GraderName], runs: set[str] | None = None
) -> dict[GraderName, GraderRef]:
    """Each grader with all that spares its verdicts from review. `runs` narrows the run checks to look at."""
    rubrics = {rubric for rubric, _, _ in names}
    held, checks = certificates_held(workspace, rubrics), _trusted_checks(workspace, rubrics)
    checked: dict[GraderName, list[str]] = defaultdict(list)
    for check in finished_checks(workspace, runs):
        for each in (each for each in check.pool.checked if each.rubric not in check.unreliable):
            checked[each.rubric, each.version, each.judge].append(check.pool.run)
    return {name: GraderRef(*name, held.get(name), checked[name], name[0] in checks) for name in names}


def with_review_flags(workspace: Workspace, stored: Sequence[StoredVerdict]) -> list[Verdict]:
    """Sets `needs_review`. It is derived on every read, so a revocation applies to old verdicts too."""
    call = workspace.store.call
    by_grader: dict[GraderName, list[StoredVerdict]] = defaultdict(list)
    for each in stored:
        by_grader[each.verdict.rubric, each.verdict.version or "", each.verdict.judge].append(each)
    graders = grader_refs(workspace, by_grader, {each.verdict.run or "" for each in stored})
    revoked_through = {
        (event.rubric, event.version, event.judge): event.last_verdict
        for event in call(certificates.events)
        if event.event == "revoked"
    }
    for name, verdicts in by_grader.items():
        seqs, items = [each.seq for each in verdicts], [each.item for each in verdicts]
        grader = graders[name]
        covered = set(call(coverage_filter.covered_among, grader, seqs, items) if grader.spares_any else ())
        for each in verdicts:
            verdict = each.verdict
            verdict.needs_review = each.seq not in covered
            verdict.revoked |= each.seq <= revoked_through.get(name, 0)  # so that exports carry it
    return [each.verdict for each in stored]


def _trusted_checks(workspace: Workspace, rubrics: Collection[str]) -> set[str]:
    """The deterministic checks among `rubrics`, except any that people's labels have shown to be wrong."""
    checks = set(filter(workspace.registry.is_check, rubrics))
    assessed = assess_audited(workspace, checks) if checks else {}
    return checks - {
        rubric
        for rubric, assessment in assessed.items()
        for each in assessment.graders
        if each.revoked or each.decision.decision == "manual"
    }
