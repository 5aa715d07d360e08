"""The release gate: a run and its baselines go in, and green, amber or red comes out."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from ...datasets.thresholds import Threshold
from ..rates.cells import Cell, Counts, Graded, RunRecord, by_cell, listed, summed
from ..words import count
from . import gaps
from .causes import Replayed, steadiness, suspect
from .comparison import Baseline, Change, Concern, GateResult, Outcomes, Role, RubricComparison, worst
from .drops import Drop, change, concern, drops
from .pairing import Alignment, Pairing, Trial, trials
from .ungraded import hidden_drops

_ORDER = ("red", "amber", "green")
_TOO_FEW = "there are too few rolls, or the baseline passed too few. Add rolls or cases, or set a minimum."


@dataclass(frozen=True)
class Terms:
    """What the gate is asked, and what is known of the graders."""

    rubrics: Sequence[str]
    thresholds: Mapping[str, Threshold] = field(default_factory=dict)
    judges: Sequence[str] = ()
    allow_missing: bool = False
    checks: Collection[str] = ()  # the rubrics that ask no judge
    certified: Collection[tuple[str, str, str]] = ()  # by rubric, version and judge
    replays: Mapping[tuple[str, str], Sequence[Replayed]] = field(default_factory=dict)  # rubric, version

    @property
    def missing(self) -> gaps.Severity:
        return "amber" if self.allow_missing else "red"


@dataclass
class _Work:
    rubric: str
    now: Graded | None = None
    cells: dict[Cell, Counts] = field(default_factory=dict)
    pairings: list[Pairing] = field(default_factory=list)
    concerns: list[Concern] = field(default_factory=list)
    hidden: list[Concern] = field(default_factory=list)  # drops that its ungraded replies could hide


def decide(run: RunRecord, baselines: Sequence[tuple[RunRecord, Role]], terms: Terms) -> GateResult:
    alignments = [Alignment(run, baseline) for baseline, _ in baselines]
    works = [
        _prepare(run, [each for each in alignments if each.shared], name, terms) for name in terms.rubrics
    ]
    tested = [each for work in works for pairing in work.pairings for each in trials(pairing)]
    found = drops(tested)
    for rubric, hidden in hidden_drops([pairing for work in works for pairing in work.pairings]):
        next(work for work in works if work.rubric == rubric).hidden.append(hidden)
    rows = [_conclude(work, tested, found, terms) for work in works]
    rows.sort(key=lambda row: _ORDER.index(row.status))
    concerns = [
        *gaps.unfinished(run),
        *(c for each in alignments for c in gaps.unmatched(each, terms.missing)),
    ]
    if not any(row.tally.decided for row in rows):
        concerns.append(Concern(kind="ungraded", status="red", message="No reply was passed or failed."))
    comparison = GateResult(
        run=run.name,
        baselines=[Baseline(run=baseline.name, role=role) for baseline, role in baselines],
        status=worst(each.status for each in (*concerns, *rows)),
        summary="",
        concerns=concerns,
        rubrics=rows,
        notes=[*filter(None, [run.pending]), *_on_cases(alignments), *_on_graders(run, works, rows, terms)],
    )
    comparison.summary = _summary(comparison)
    return comparison


def _prepare(run: RunRecord, alignments: Sequence[Alignment], rubric: str, terms: Terms) -> _Work:
    work = _Work(rubric)
    earlier = [(each, each.baseline.graders(rubric)) for each in alignments]
    candidates = run.graders(rubric, terms.judges)
    if not candidates:
        work.concerns = [gaps.absent(each.baseline.name, terms.missing) for each, had in earlier if had][:1]
        message = "The run has no verdicts on it. Grade the run."
        work.concerns = work.concerns or [Concern(kind="ungraded", status="red", message=message)]
        return work

    def fit(grader: Graded) -> tuple[int, int]:
        """A version that graded a few items on both sides is no better than none."""
        theirs = sum(old.reach for _, had in earlier for old in had if old.same_grader(grader))
        graded_enough = 2 * grader.reach > candidates[0].reach
        return min(theirs, grader.reach * len(earlier)) if graded_enough else 0, grader.reach

    work.now = now = max(candidates, key=fit)
    work.cells = by_cell(run.rolls, now)
    for alignment, had in earlier:
        name = alignment.baseline.name
        then = next((old for old in had if old.same_grader(now)), None)
        pairing = then and Pairing(alignment, then, now, work.cells)
        if pairing and pairing.pairs:
            work.pairings.append(pairing)
            work.concerns += gaps.left_out(pairing, terms.missing)
        elif had and not then:
            message = (
                f"The grader has changed, so the runs cannot be compared: {name} was graded by {had[0].judge}"
                f" (version {had[0].version}), and this run by {now.judge} (version {now.version}). Grade"
                f" {name} again, with the same judge and rubric."
            )
            work.concerns.append(Concern(kind="judge_moved", status="red", message=message, baseline=name))
        else:
            message = f"{name} has no verdicts on it for these cases. Grade {name} on it, or pin this run."
            status = terms.missing if then else "amber"  # a new rubric has lost nothing
            work.concerns.append(Concern(kind="not_compared", status=status, message=message, baseline=name))
    return work


def _conclude(work: _Work, tested: Sequence[Trial], found: Sequence[Drop], terms: Terms) -> RubricComparison:
    threshold, now = terms.thresholds.get(work.rubric, Threshold()), work.now
    is_check = work.rubric in terms.checks and not (now and now.outside)
    concerns: list[Concern] = []
    changes: list[Change] = []
    for pairing in work.pairings:
        own = [drop for drop in found if drop.trial.pairing is pairing]
        concerns += map(concern, own)
        judge = None
        if not is_check:
            judge = steadiness(pairing, terms.replays.get((work.rubric, pairing.now.version), ()))
        if judge and judge.moved:
            name, message = pairing.alignment.baseline.name, f"The judge has moved. {judge}"
            concerns.append(Concern(kind="judge_moved", status="amber", message=message, baseline=name))
        if moved := change(pairing, tested):
            changes.append(moved)
            if cells := {cell for drop in own if drop.trial.measure == "drop" for cell in drop.pairs}:
                worse = {
                    c for c in cells if (pairing.pairs[c][1].rate or 0) < (pairing.pairs[c][0].rate or 0)
                }
                moved.cause, moved.explanation = suspect(pairing, worse or cells, judge)
                if not any(drop.status == "red" for drop in own if drop.trial.measure == "drop"):
                    moved.explanation = f"If the drop is real: {moved.explanation}"
    concerns += work.concerns
    if now:
        concerns += [*gaps.ungraded(work.cells), *gaps.below_minimum(work.cells, threshold)]
    if not any(each.status == "red" for each in concerns):
        concerns += work.hidden
        blind = all(each.smallest_drop is None and each.interval[1] > 0 for each in changes)
        if changes and blind and not threshold.has_minimum:
            message = f"No drop at all could turn it red: {_TOO_FEW}"
            concerns.append(Concern(kind="not_compared", status="amber", message=message))
    concerns.sort(key=lambda each: each.status != "red")
    if threshold.gate == "warn":
        concerns = [each.model_copy(update={"status": "amber"}) for each in concerns]
    certified = now and (now.rubric, now.version, now.judge) in terms.certified
    return RubricComparison(
        rubric=work.rubric,
        status=worst(each.status for each in concerns),
        judge=now and now.judge,
        version=now and now.version,
        trust="check" if is_check else "certified" if certified else "uncertified",
        threshold=threshold,
        tally=Outcomes.of(summed(work.cells.values())),
        changes=changes,
        concerns=concerns,
    )


def _summary(comparison: GateResult) -> str:
    status = comparison.status
    if status != "green":
        named = [row.rubric for row in comparison.rubrics if row.status == status]
        whole = ["the run as a whole"] * any(each.status == status for each in comparison.concerns)
        lead = "Blocked by" if status == "red" else "Not blocked, but look at"
        return f"{lead} {listed([*whole, *named], 6)}."
    if not comparison.baselines:
        return "Every minimum is met. No baseline was compared."
    return f"No drop detected in {count(sum(bool(row.changes) for row in comparison.rubrics), 'rubric')}."


def _on_cases(alignments: Sequence[Alignment]) -> Iterator[str]:
    for each in (each for each in alignments if each.shared):
        name, (before, after) = each.baseline.name, each.keys
        if not each.same_models:
            yield f"The run shares no tested model with {name}, so its models are compared with {name}'s."
        if not each.same_presets:
            yield f"The run shares no preset with {name}, so its presets are compared with {name}'s."
        known = {key.title for key in before}
        if new := [key.title for key in after if key.title not in known]:
            yield f"New since {name}, and held only to the minimums: {listed(new)}."
        then, now = (
            sum(each.key(r.cell) in each.shared for r in own.rolls) for own in (each.baseline, each.run)
        )
        if 2 * now < then:
            yield f"The run has {now:,} rolls of these cases, where {name} has {then:,}."
        if each.run.suite and each.baseline.suite:
            old, new = each.baseline.suite.thresholds, each.run.suite.thresholds
            if edited := [rubric for rubric in {**old, **new} if old.get(rubric) != new.get(rubric)]:
                yield f"The suite's thresholds have changed since {name}: {listed(edited)}."
        if {roll.content for roll in each.run.rolls} <= {roll.content for roll in each.baseline.rolls}:
            yield f"Every reply is word for word one of {name}'s. Was the run really rolled again?"


def _on_graders(
    run: RunRecord, works: Sequence[_Work], rows: Sequence[RubricComparison], terms: Terms
) -> Iterator[str]:
    with_minimum = (row for row in rows if row.threshold.has_minimum)
    if blind := [row.rubric for row in with_minimum if any(c.smallest_drop is None for c in row.changes)]:
        yield f"No drop at all could turn {listed(blind)} red: {_TOO_FEW}"
    for work in works:
        if now := work.now:
            others = [g.judge for g in run.graders(work.rubric, terms.judges) if g.judge != now.judge]
            if others and work.rubric not in terms.checks:
                yield f"{work.rubric} is gated on {now.judge}. For {listed(others)}, use --judge."
            if now.by_fallback:
                yield f"{work.rubric}: a fallback judge gave {count(now.by_fallback, 'verdict')} in this run."
    if unproven := [row.rubric for row in rows if row.trust == "uncertified" and row.judge]:
        yield f"No certificate shows that the judge agrees with you on {listed(unproven)}."
