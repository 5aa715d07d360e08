"""The release gate: a run and its baselines go in, and green, amber or red comes out."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from ...datasets.thresholds import Threshold
from ..rates.cells import Cell, Counts, Graded, RunRecord, by_cell, listed, summed
from ..words import count
from . import gaps
from .causes import Replayed, judge_drift, likely_cause
from .comparison import Baseline, Change, Concern, GateResult, Outcomes, Role, RubricComparison, worst
from .drops import Drop, change, concern, drops
from .pairing import Alignment, Hypothesis, Pairing, hypotheses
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
    unreliable: Mapping[tuple[str, str, str], str] = field(default_factory=dict)  # the run that showed it
    replays: Mapping[tuple[str, str], Sequence[Replayed]] = field(default_factory=dict)  # rubric, version
    earlier_drops: Mapping[tuple[str, str], Change] = field(default_factory=dict)  # baseline, rubric

    @property
    def missing(self) -> gaps.Severity:
        return "amber" if self.allow_missing else "red"


@dataclass
class _RubricState:
    """What has been found so far for one rubric."""

    rubric: str
    now: Graded | None = None
    cells: dict[Cell, Counts] = field(default_factory=dict)
    pairings: list[Pairing] = field(default_factory=list)
    concerns: list[Concern] = field(default_factory=list)
    hidden: list[Concern] = field(default_factory=list)  # drops that its ungraded replies could hide


def decide(run: RunRecord, baselines: Sequence[tuple[RunRecord, Role]], terms: Terms) -> GateResult:
    alignments = [Alignment(run, baseline) for baseline, _ in baselines]
    states = [
        _prepare(run, [each for each in alignments if each.shared], name, terms) for name in terms.rubrics
    ]
    tested = [each for state in states for pairing in state.pairings for each in hypotheses(pairing)]
    found = drops(tested)
    for rubric, hidden in hidden_drops([pairing for state in states for pairing in state.pairings]):
        next(state for state in states if state.rubric == rubric).hidden.append(hidden)
    rows = [_conclude(state, tested, found, terms) for state in states]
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
        notes=[
            *filter(None, [run.pending]),
            *_notes_on_cases(alignments),
            *_notes_on_graders(run, states, rows, terms),
        ],
    )
    comparison.summary = _summary(comparison)
    return comparison


def _prepare(run: RunRecord, alignments: Sequence[Alignment], rubric: str, terms: Terms) -> _RubricState:
    state = _RubricState(rubric)
    earlier = [(each, each.baseline.graders(rubric)) for each in alignments]
    candidates = run.graders(rubric, terms.judges)
    if not candidates:
        state.concerns = [
            gaps.absent(each.baseline.name, terms.missing) for each, graders in earlier if graders
        ][:1]
        message = "The run has no verdicts on it. Grade the run."
        state.concerns = state.concerns or [Concern(kind="ungraded", status="red", message=message)]
        return state

    def overlap(grader: Graded) -> tuple[int, int]:
        """Prefers the version that also graded the baselines, unless it graded little of this run."""
        theirs = sum(old.graded_count for _, graders in earlier for old in graders if old.same_grader(grader))
        graded_enough = 2 * grader.graded_count > candidates[0].graded_count
        return min(theirs, grader.graded_count * len(earlier)) if graded_enough else 0, grader.graded_count

    state.now = now = max(candidates, key=overlap)
    state.cells = by_cell(run.rolls, now)
    for alignment, graders in earlier:
        name = alignment.baseline.name
        then = next((old for old in graders if old.same_grader(now)), None)
        pairing = then and Pairing(alignment, then, now, state.cells)
        if pairing and pairing.pairs:
            state.pairings.append(pairing)
            state.concerns += gaps.left_out(pairing, terms.missing)
        elif graders and not then:
            message = (
                f"The grader has changed, so the runs cannot be compared: {name} was graded by"
                f" {graders[0].judge} (version {graders[0].version}), and this run by {now.judge} (version"
                f" {now.version}). Grade {name} again, with the same judge and rubric."
            )
            state.concerns.append(Concern(kind="judge_moved", status="red", message=message, baseline=name))
        else:
            message = f"{name} has no verdicts on it for these cases. Grade {name} on it, or pin this run."
            status = terms.missing if then else "amber"  # a new rubric has lost nothing
            state.concerns.append(Concern(kind="not_compared", status=status, message=message, baseline=name))
    return state


def _conclude(
    state: _RubricState, tested: Sequence[Hypothesis], found: Sequence[Drop], terms: Terms
) -> RubricComparison:
    threshold, now = terms.thresholds.get(state.rubric, Threshold()), state.now
    is_check = state.rubric in terms.checks and not (now and now.outside)
    concerns: list[Concern] = []
    changes: list[Change] = []
    for pairing in state.pairings:
        own = [drop for drop in found if drop.hypothesis.pairing is pairing]
        concerns += map(concern, own)
        judge = None
        if not is_check:
            judge = judge_drift(pairing, terms.replays.get((state.rubric, pairing.now.version), ()))
        if judge and judge.moved:
            name, message = pairing.alignment.baseline.name, f"The judge has moved. {judge}"
            concerns.append(Concern(kind="judge_moved", status="amber", message=message, baseline=name))
        if moved := change(pairing, tested):
            changes.append(moved)
            if cells := {cell for drop in own if drop.hypothesis.measure == "drop" for cell in drop.pairs}:
                worse = {
                    c for c in cells if (pairing.pairs[c][1].rate or 0) < (pairing.pairs[c][0].rate or 0)
                }
                moved.cause, moved.explanation = likely_cause(pairing, worse or cells, judge)
                if not any(drop.status == "red" for drop in own if drop.hypothesis.measure == "drop"):
                    moved.explanation = f"If the drop is real: {moved.explanation}"
    for moved in changes:
        if earlier := terms.earlier_drops.get((moved.baseline, state.rubric)):
            concerns += gaps.inherited_drop(earlier, moved)
    concerns += state.concerns
    if now:
        concerns += [*gaps.ungraded(state.cells), *gaps.below_minimum(state.cells, threshold)]
    if not any(each.status == "red" for each in concerns):
        concerns += state.hidden
        underpowered = all(each.smallest_drop is None and each.interval[1] > 0 for each in changes)
        if changes and underpowered and not threshold.has_minimum:
            message = f"No drop at all could turn it red: {_TOO_FEW}"
            concerns.append(Concern(kind="not_compared", status="amber", message=message))
    if now and (checked := terms.unreliable.get((now.rubric, now.version, now.judge))):
        message = f"The judge missed most of the failures that you found in {checked}, so it may miss a drop."
        concerns.append(Concern(kind="not_compared", status="amber", message=message))
    concerns.sort(key=lambda each: each.status != "red")
    if threshold.gate == "warn":
        concerns = [each.model_copy(update={"status": "amber"}) for each in concerns]
    certified = now and (now.rubric, now.version, now.judge) in terms.certified
    return RubricComparison(
        rubric=state.rubric,
        status=worst(each.status for each in concerns),
        judge=now and now.judge,
        version=now and now.version,
        trust="check" if is_check else "certified" if certified else "uncertified",
        threshold=threshold,
        tally=Outcomes.of(summed(state.cells.values())),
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


def _notes_on_cases(alignments: Sequence[Alignment]) -> Iterator[str]:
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


def _notes_on_graders(
    run: RunRecord, states: Sequence[_RubricState], rows: Sequence[RubricComparison], terms: Terms
) -> Iterator[str]:
    with_minimum = (row for row in rows if row.threshold.has_minimum)
    if underpowered := [
        row.rubric for row in with_minimum if any(c.smallest_drop is None for c in row.changes)
    ]:
        yield f"No drop at all could turn {listed(underpowered)} red: {_TOO_FEW}"
    contested: dict[str, list[str]] = {}  # by the judge that was used, the rubrics that have another
    for state in states:
        if now := state.now:
            others = [g.judge for g in run.graders(state.rubric, terms.judges) if g.judge != now.judge]
            if others and state.rubric not in terms.checks:
                contested.setdefault(now.judge, []).append(state.rubric)
            if now.by_fallback:
                yield f"{now.rubric}: a fallback judge gave {count(now.by_fallback, 'verdict')} in this run."
    for judge, rubrics in contested.items():
        yield f"Several judges have graded {listed(rubrics)}. This comparison uses {judge}."
    if uncertified := [row.rubric for row in rows if row.trust == "uncertified" and row.judge]:
        yield f"No certificate shows that the judge agrees with you on {listed(uncertified)}."
