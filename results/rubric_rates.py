"""One grader's pass rates in a run: the raw rates, and those corrected by people's labels."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from ..calibration.rates.cells import Arm, Counts, Graded, RunRecord, by_cell, counted, summed
from ..calibration.rates.clustered import clustered_interval
from ..calibration.rates.corrected import Corrected, Sample, correct, draws
from ..calibration.release.comparison import Outcomes
from ..calibration.release.contrasts import behind
from ..calibration.trust.audit import LabelVerdictPair
from ..calibration.trust.certifying import GraderAssessment
from ..calibration.words import count
from ..service.workspace import Workspace
from ..store import rates
from ..store.rates import ArmCounts, Copies
from .rate_records import CellRate, ModelRate, Rate, RubricRates
from .runs import is_check

_EXPECTED_LABELS = 5  # a random sample misses a group that expects this many labels under 1 time in 100


class _DecidedReply(NamedTuple):
    """A reply that was passed or failed."""

    arm: Arm
    content: str
    stratum: int  # by the size of its case, since an audit that goes case by case under-samples large ones


def rubric_rates(
    workspace: Workspace,
    run: RunRecord,
    graded: Graded,
    assessed: GraderAssessment,
    *,
    current: bool,
    primary: bool,
) -> RubricRates:
    store, audited, rubric = workspace.store, assessed.audit.blind, graded.rubric
    blank = [roll.seq for roll in run.rolls if roll.blank]
    scope = (run.name, rubric, assessed.grader.version, assessed.grader.judge, blank)
    failed = {each.observation.content: each.failed for each in audited}
    contents_by_arm: dict[Arm, set[str]] = defaultdict(set)
    for content, *arm in store.call(rates.writers, list(failed)):
        contents_by_arm[Arm(*arm)].add(content)
    labelled = store.call(rates.copies, *scope, list(failed))
    whole, *groups = store.call(rates.arm_counts, *scope)
    counts = by_cell(run.rolls, graded)
    without_verdicts = {cell.arm for cell in counts} - {Arm(g.model, g.preset) for g in groups}
    groups += [ArmCounts(False, *arm) for arm in sorted(without_verdicts, key=str)]
    by_group = [
        (group, [each for each in labelled if (each.model, each.preset) == (group.model, group.preset)])
        for group in groups
    ]
    clusters = counted(run.rolls, graded, lambda roll: (roll.cell.arm, roll.conversation or roll.cell.case))
    by_case = counted(run.rolls, graded, lambda roll: roll.conversation or roll.cell.case)
    replies, trailing, models = _decided_replies(run, graded), behind(counts), []
    for group, own in by_group:
        arm = Arm(group.model, group.preset)
        sample = _sample_from_this_run(group, own, failed, [each for each in replies if each.arm == arm])
        rate = _rate(group, sample, _sample_from_any_run(audited, contents_by_arm[arm]))
        rate = _with_raw_interval(rate, [each for (whose, _), each in clusters.items() if whose == arm])
        models.append(ModelRate(**dict(rate), model=arm.model, preset=arm.preset, behind=trailing.get(arm)))
    every = Sample()
    if all(each.corrected.method for each in models if each.passed + each.failed):
        every = _sample_from_any_run(
            audited, set[str]().union(*(contents_by_arm[Arm(each.model, each.preset)] for each in models))
        )
    overall = _rate(whole, _sample_from_this_run(whole, labelled, failed, replies), every)
    share_labelled = overall.corrected.labels / max(whole.passed + whole.failed, 1)
    left_out = [
        g for g, own in by_group if not own and share_labelled * (g.passed + g.failed) >= _EXPECTED_LABELS
    ]
    if left_out and overall.corrected.method == "stratified":
        # The labels are not a random sample of the whole run, as when a model was added later.
        overall = _rate(whole, Sample(), every)
        if not overall.corrected.method:
            overall.corrected = Corrected(undefined="Some tested model or preset has no labels yet")
    waiting = sum(rubric in roll.rubrics and roll.seq not in graded.results for roll in run.rolls)
    return RubricRates(
        rubric=rubric,
        version=assessed.grader.version,
        judge=assessed.grader.judge,
        current=current,
        primary=primary,
        check=is_check(workspace, graded),
        overall=_with_raw_interval(overall, list(by_case.values())),
        models=models,
        cells=[
            CellRate(**dict(Outcomes.of(each)), **cell._asdict(), repaired=each.repaired)
            for cell, each in counts.items()
        ],
        notes=_notes(overall, audited, waiting, len(left_out)),
    )


def _decided_replies(run: RunRecord, graded: Graded) -> list[_DecidedReply]:
    sizes = Counter(roll.cell.case for roll in run.rolls)
    return [
        _DecidedReply(roll.cell.arm, roll.content, sizes[roll.cell.case].bit_length())
        for roll in run.rolls
        if graded.results.get(roll.seq) in ("pass", "fail")
    ]


def _sample_from_this_run(
    counts: ArmCounts,
    labelled: Sequence[Copies],
    failed: Mapping[str, bool],
    replies: Sequence[_DecidedReply],
) -> Sample:
    """The labels on these very replies, weighted to stand for all of them."""
    copies: Counter[tuple[str, bool]] = Counter()
    for each in labelled:
        copies[each.content, each.flagged] += each.count
    share = min(len(copies) / max(counts.contents, 1), 1)
    strata = {each.content: each.stratum for each in replies}
    drawn = [
        (failed[key], flagged, draws(n, share), strata[key])
        for (key, flagged), n in copies.items()
        if key in strata
    ]
    return Sample.weighted(drawn, Counter(each.stratum for each in replies))


def _sample_from_any_run(audited: Sequence[LabelVerdictPair], contents: set[str]) -> Sample:
    """The labels on any of `contents`, which show how accurate the judge is."""
    return Sample.of(
        (each.failed, each.verdict.outcome == "fail", 1)
        for each in audited
        if each.verdict.outcome in ("pass", "fail") and each.observation.content in contents
    )


def _rate(counts: ArmCounts, own: Sample, every: Sample) -> Rate:
    decided = counts.passed + counts.failed
    return Rate(
        passed=counts.passed,
        failed=counts.failed,
        not_applicable=counts.not_applicable,
        ungraded=counts.ungraded,
        empty=counts.empty,
        cases=counts.cases,
        raw_pass_rate=round(counts.passed / decided, 4) if decided else None,
        corrected=correct(counts.failed, counts.passed, own=own, every=every),
    )


def _with_raw_interval(rate: Rate, clusters: Sequence[Counts]) -> Rate:
    whole = summed(clusters)
    rate = rate.model_copy(update={"repaired": whole.repaired, "ungraded": whole.ungraded})
    if whole.rate is not None:
        rate.raw_interval = clustered_interval((each.passed, each.decided) for each in clusters)
    elif whole.failed:
        rate.raw_pass_rate = None
        rate.corrected = Corrected(undefined="The rest of these replies are ungraded")
    return rate


def _notes(overall: Rate, audited: Sequence[LabelVerdictPair], waiting: int, left_out: int) -> list[str]:
    decided = overall.passed + overall.failed
    notes: list[str] = []
    if overall.corrected.method and decided >= 2 * overall.cases:
        notes.append(
            f"These {decided:,} replies come from {count(overall.cases, 'case')}. Rolls of a case fail"
            " together, so the corrected intervals are too narrow for new cases."
        )
    if left_out:
        notes.append(
            f"{count(left_out, 'tested model or preset has', 'tested models or presets have')} no labels,"
            " so the labels are not a random sample of the whole run."
        )
    if waiting:
        notes.append(f"{count(waiting, 'item is', 'items are')} ungraded for want of this judge's verdict.")
    undecided = [each.failed for each in audited if each.verdict.outcome in ("not_applicable", "ungraded")]
    if any(undecided) and overall.not_applicable + overall.ungraded + overall.empty:
        notes.append(
            "Neither rate includes replies that were empty, ungraded or judged not applicable. In all runs,"
            f" people failed {sum(undecided):,} of {len(undecided):,} such replies in the audit."
        )
    return notes
