"""A run's pass rates by case, model and preset: the judge's own, and corrected by people's labels."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import groupby
from typing import Literal, NamedTuple

from pydantic import BaseModel, Field

from ..calibration.rates import readable
from ..calibration.rates.cells import Arm, Counts, Graded, RunRecord, by_cell, counted, listed, summed
from ..calibration.rates.clustered import clustered_interval
from ..calibration.rates.corrected import Corrected, Sample, correct, draws
from ..calibration.records import RubricRecord
from ..calibration.release.comparison import Outcomes
from ..calibration.release.contrasts import VariantPair, behind, variant_pairs
from ..calibration.release.gaps import unfinished
from ..calibration.trust.audit import Unit
from ..calibration.trust.certifying import Assessment, audit_of
from ..calibration.words import count
from ..datasets.errors import did_you_mean
from ..service.blindness import held_back, note_as_seen
from ..service.certifying import assess_one
from ..service.registry import require_known
from ..service.workspace import Workspace
from ..store import cells, observations, rates
from ..store.rates import ArmCounts, Copies
from .banter import BanterRates, banter_of
from .runs import is_check, load_run

ABOUT = (
    "A corrected rate is the share that your raters would pass, of the replies that the judge passed or"
    " failed; unsure and tied labels count as failures. Its 95% interval is about further rolls of this"
    " run's cases."
)
_DUE_LABELS = 5  # a random sample leaves out a group that is due this many less than 1 time in 100

# `blind` holds back what would spoil the audit. `revealed` and `spreadsheet` note it as seen instead.
View = Literal["blind", "revealed", "spreadsheet", "json"]


class _Decided(NamedTuple):
    """A reply that was passed or failed."""

    arm: Arm
    content: str
    stratum: int  # by the size of its case, since an audit that goes case by case under-samples large ones


class Rate(BaseModel):
    """Of any set of one grader version's verdicts."""

    passed: int
    failed: int
    not_applicable: int
    ungraded: int = Field(description="With those that have no verdict, and not counting the empty outputs.")
    empty: int
    cases: int = Field(description="That the passed and failed replies come from.")
    raw_pass_rate: float | None = Field(
        description="passed / (passed + failed); null if none passed, unless all the rest failed."
    )
    raw_interval: tuple[float, float] | None = Field(
        default=None, description="95%, for new cases like these: a case's rolls fail together."
    )
    repaired: int = Field(default=0, description="Of those passed, the ones that took more than one try.")
    corrected: Corrected


class ModelRate(Rate):
    model: str | None
    preset: str | None
    behind: str | None = Field(
        default=None, description="The best preset or model, if it leads by more than luck."
    )


class CellRate(Outcomes):
    case: str
    variant: str | None
    model: str | None
    preset: str | None
    repaired: int


class RubricRates(BaseModel):
    rubric: str
    version: str
    judge: str
    current: bool = Field(description="Whether it is this judge's active version, or else its latest.")
    primary: bool = Field(description="Whether it speaks for the rubric: it graded most, and is active.")
    check: bool = Field(description="Whether it asks no judge.")
    held_back: bool = Field(default=False, exclude=True)  # its counts by case, and its smallest totals
    overall: Rate
    models: list[ModelRate] = Field(description="One for each tested model and preset.")
    cells: list[CellRate] = Field(description="One for each case, variant, tested model and preset.")
    notes: list[str] = Field(description="What these rates leave out, or cannot show.")


class RunRates(BaseModel):
    run: str
    about: str = Field(description="What the corrected rates and their intervals mean.")
    suite: str | None
    rates: list[RubricRates]
    variants: list[VariantPair]
    banter: BanterRates | None = Field(description="If the run holds conversations.")
    notes: list[str]

    @property
    def held_back(self) -> list[str]:
        return list(dict.fromkeys(row.rubric for row in self.rates if row.held_back))


def run_rates(
    workspace: Workspace,
    run: str,
    *,
    rubrics: Sequence[str] = (),
    judges: Sequence[str] = (),
    view: View = "blind",
) -> RunRates:
    store = workspace.store
    whole = load_run(workspace, run)
    graders = store.call(rates.run_graders, run)
    names = known_rubrics(workspace, rubrics)
    chosen = [
        (rubric, version, judge)
        for rubric, version, judge in graders
        if (not names or rubric in names) and (not judges or judge in judges)
    ]
    rows: list[RubricRates] = []
    primary = [found[0] for name in names or whole.rubrics if (found := whole.graders(name, judges))]
    by_key = {(each.rubric, each.version, each.judge): each for each in whole.graded}
    for rubric, group in groupby(chosen, key=lambda each: each[0]):
        assessed = assess_one(workspace, rubric)
        two_way, policy = _not_applicable_passes(assessed.record), assessed.policy
        newest = {each.judge: each.version for each in whole.graded if each.rubric == rubric and each.active}
        for _, version, judge in group:
            if (found := assessed.find(version, judge)) and (own := by_key.get((rubric, version, judge))):
                found = replace(found, audit=audit_of(two_way, found.grader, found.history, policy))
                current = newest.setdefault(judge, version) == version
                rows.append(_row(workspace, whole, own, found, current=current, primary=own in primary))
    held = _kept_blind(
        workspace, whole, [(row, by_key[row.rubric, row.version, row.judge]) for row in rows], view
    )
    rows = [row.model_copy(update={"held_back": row.rubric in held}) for row in rows]
    unstarted = [name for name in whole.unstarted if not names or name in names]
    graded, seen = {each[0] for each in graders}, sorted({each[2] for each in graders})
    notes = [
        *(f"{name} has no verdicts in this run." for name in names if name not in graded),
        *(
            f"The judge {name!r} has no verdicts in this run{did_you_mean(name, seen) or '.'}"
            for name in judges
            if name not in seen
        ),
    ]
    return RunRates(
        run=run,
        about=ABOUT,
        suite=whole.suite.suite if whole.suite else None,
        rates=rows,
        variants=[
            pair
            for each in primary
            for pair in variant_pairs(each.rubric, by_cell(whole.rolls, each))
            if each.rubric not in held or _is_a_rate(pair)
        ],
        banter=banter_of(workspace, whole, primary, unstarted=unstarted, held=held),
        notes=[*notes, *_cautions(workspace, whole, primary, unstarted)],
    )


def _kept_blind(
    workspace: Workspace, run: RunRecord, rows: Sequence[tuple[RubricRates, Graded]], view: View
) -> set[str]:
    """The rubrics that are held back. Whatever the others give away is noted as seen."""
    shown: dict[str, set[str]] = defaultdict(set)
    for row, graded in rows if view != "json" else ():
        shown[row.rubric] |= readable.in_totals(run, graded)
        if row.primary or view == "spreadsheet":
            lone = row.check or view == "spreadsheet"
            shown[row.rubric] |= readable.by_case_and_turn(run, graded, lone_cases=lone)
    if view == "blind":
        judged = {row.rubric for row, _ in rows if not row.check}
        return {
            name for name, own in shown.items() if held_back(workspace, name, own, check=name not in judged)
        }
    for name, own in shown.items():
        note_as_seen(workspace, name, own)
    return set()


def _is_a_rate(pair: VariantPair) -> bool:
    """Rather than the count of one case, or of a few replies."""
    return len(pair.cases) > 1 and min(each.decided for each in pair.tallies) >= readable.FEWEST_VERDICTS


def _cautions(
    workspace: Workspace, run: RunRecord, graders: Sequence[Graded], unstarted: Sequence[str]
) -> Iterator[str]:
    """What is missing from the rates, and why."""
    yield from (each.message for each in unfinished(run))
    if run.pending:
        yield run.pending
    if run.graded and unstarted:
        yield f"Nothing is graded yet on {listed(unstarted, 10)}."
    keys = [(each.rubric, each.judge, each.version) for each in graders]
    yield from map(str, workspace.store.call(cells.causes, run.name, keys))


def known_rubrics(workspace: Workspace, given: Sequence[str]) -> Sequence[str]:
    call, registry = workspace.store.call, workspace.registry
    known = [*call(observations.graded_rubrics), *call(observations.labelled_rubrics), *registry.names()]
    return require_known(registry.names_for(given), known)


def _not_applicable_passes(record: RubricRecord) -> RubricRecord:
    """The audit drops these labels, but their items are in the run's counts, and did not fail."""
    two_way = [
        replace(
            each,
            ratings=[replace(r, choice="pass") if r.choice == "not_applicable" else r for r in each.ratings],
        )
        for each in record.observations
    ]
    return replace(record, observations=two_way)


def _row(
    workspace: Workspace,
    run: RunRecord,
    graded: Graded,
    assessed: Assessment,
    *,
    current: bool,
    primary: bool,
) -> RubricRates:
    store, units, rubric = workspace.store, assessed.audit.blind, graded.rubric
    blank = [roll.seq for roll in run.rolls if roll.blank]
    scope = (run.name, rubric, assessed.grader.version, assessed.grader.judge, blank)
    failed = {unit.observation.content: unit.failed for unit in units}
    written: dict[Arm, set[str]] = defaultdict(set)
    for content, *arm in store.call(rates.writers, list(failed)):
        written[Arm(*arm)].add(content)
    labelled = store.call(rates.copies, *scope, list(failed))
    whole, *groups = store.call(rates.tallies, *scope)
    counts = by_cell(run.rolls, graded)
    unseen = dict.fromkeys(cell.arm for cell in counts).keys() - {Arm(g.model, g.preset) for g in groups}
    groups += [ArmCounts(False, *arm) for arm in sorted(unseen, key=str)]
    by_group = [
        (group, [each for each in labelled if (each.model, each.preset) == (group.model, group.preset)])
        for group in groups
    ]
    clusters = counted(run.rolls, graded, lambda roll: (roll.cell.arm, roll.conversation or roll.cell.case))
    by_case = counted(run.rolls, graded, lambda roll: roll.conversation or roll.cell.case)
    strata, trailing, models = _strata(run, graded), behind(counts), []
    for group, own in by_group:
        arm = Arm(group.model, group.preset)
        sample = _sample(group, own, failed, [each for each in strata if each.arm == arm])
        rate = _rate(group, sample, _borrowed(units, written[arm]))
        rate = _spread(rate, [each for (whose, _), each in clusters.items() if whose == arm])
        models.append(ModelRate(**dict(rate), model=arm.model, preset=arm.preset, behind=trailing.get(arm)))
    every = Sample()
    if all(each.corrected.method for each in models if each.passed + each.failed):
        every = _borrowed(
            units, set[str]().union(*(written[Arm(each.model, each.preset)] for each in models))
        )
    overall = _rate(whole, _sample(whole, labelled, failed, strata), every)
    due = overall.corrected.labels / max(whole.passed + whole.failed, 1)
    left_out = [g for g, own in by_group if not own and due * (g.passed + g.failed) >= _DUE_LABELS]
    if left_out and overall.corrected.method == "stratified":
        # These labels are no random sample of the whole run, as when a model was added after they were given.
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
        overall=_spread(overall, list(by_case.values())),
        models=models,
        cells=[
            CellRate(**dict(Outcomes.of(each)), **cell._asdict(), repaired=each.repaired)
            for cell, each in counts.items()
        ],
        notes=_notes(overall, units, waiting, len(left_out)),
    )


def _strata(run: RunRecord, graded: Graded) -> list[_Decided]:
    sizes = Counter(roll.cell.case for roll in run.rolls)
    return [
        _Decided(roll.cell.arm, roll.content, sizes[roll.cell.case].bit_length())
        for roll in run.rolls
        if graded.results.get(roll.seq) in ("pass", "fail")
    ]


def _sample(
    tally: ArmCounts, labelled: Sequence[Copies], failed: Mapping[str, bool], replies: Sequence[_Decided]
) -> Sample:
    copies: Counter[tuple[str, bool]] = Counter()
    for each in labelled:
        copies[each.content, each.flagged] += each.count
    share = min(len(copies) / max(tally.contents, 1), 1)
    strata = {each.content: each.stratum for each in replies}
    drawn = [
        (failed[key], flagged, draws(n, share), strata[key])
        for (key, flagged), n in copies.items()
        if key in strata
    ]
    return Sample.weighted(drawn, Counter(each.stratum for each in replies))


def _borrowed(units: Sequence[Unit], contents: set[str]) -> Sample:
    return Sample.of(
        (unit.failed, unit.verdict.outcome == "fail", 1)
        for unit in units
        if unit.verdict.outcome in ("pass", "fail") and unit.observation.content in contents
    )


def _rate(tally: ArmCounts, own: Sample, every: Sample) -> Rate:
    decided = tally.passed + tally.failed
    return Rate(
        passed=tally.passed,
        failed=tally.failed,
        not_applicable=tally.not_applicable,
        ungraded=tally.ungraded,
        empty=tally.empty,
        cases=tally.cases,
        raw_pass_rate=round(tally.passed / decided, 4) if decided else None,
        corrected=correct(tally.failed, tally.passed, own=own, every=every),
    )


def _spread(rate: Rate, clusters: Sequence[Counts]) -> Rate:
    whole = summed(clusters)
    rate = rate.model_copy(update={"repaired": whole.repaired, "ungraded": whole.ungraded})
    if whole.rate is not None:
        rate.raw_interval = clustered_interval((each.passed, each.decided) for each in clusters)
    elif whole.failed:
        rate.raw_pass_rate, rate.corrected = (
            None,
            Corrected(undefined="The rest of these replies are ungraded"),
        )
    return rate


def _notes(overall: Rate, units: Sequence[Unit], waiting: int, left_out: int) -> list[str]:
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
    aside = [unit.failed for unit in units if unit.verdict.outcome in ("not_applicable", "ungraded")]
    if any(aside) and overall.not_applicable + overall.ungraded + overall.empty:
        notes.append(
            "Neither rate includes replies that were empty, ungraded or judged not applicable. In all runs,"
            f" people failed {sum(aside):,} of {len(aside):,} such replies in the audit."
        )
    return notes
