"""Gathers a run's pass rates, and holds back the counts that would spoil blind review."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby
from typing import Literal

from ..calibration.rates import giveaways
from ..calibration.rates.cells import Graded, RunRecord, by_cell, listed
from ..calibration.records import RubricRecord
from ..calibration.release.contrasts import VariantPair, variant_pairs
from ..calibration.release.gaps import unfinished
from ..calibration.trust.certifying import audit_of
from ..datasets.errors import did_you_mean
from ..service.blindness import held_back, is_checked, record_as_shown
from ..service.certifying import assess_one
from ..service.run_check import load_run
from ..service.workspace import Workspace
from ..store import cells, rates
from .banter import banter_of
from .rate_records import RubricRates, RunRates
from .rubric_rates import rubric_rates
from .runs import known_rubrics

ABOUT = (
    "A corrected rate is the share that your raters would pass, of the replies that the judge passed or"
    " failed; unsure and tied labels count as failures. Its 95% interval is about further rolls of this"
    " run's cases."
)

# `blind` holds back what would spoil the audit. `revealed` and `spreadsheet` show it and note it as seen.
# `json` is for programs: it shows everything and notes nothing.
View = Literal["blind", "revealed", "spreadsheet", "json"]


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
        record, policy = _not_applicable_passes(assessed.record), assessed.policy
        newest = {each.judge: each.version for each in whole.graded if each.rubric == rubric and each.active}
        for _, version, judge in group:
            if (found := assessed.find(version, judge)) and (own := by_key.get((rubric, version, judge))):
                found = replace(found, audit=audit_of(record, found.grader, found.history, policy))
                current = newest.setdefault(judge, version) == version
                rows.append(
                    rubric_rates(workspace, whole, own, found, current=current, primary=own in primary)
                )
    held = _held_back_rubrics(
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
            if each.rubric not in held or _gives_no_verdict_away(pair)
        ],
        banter=banter_of(workspace, whole, primary, unstarted=unstarted, held=held),
        notes=[*notes, *_notes_on_missing_verdicts(workspace, whole, primary, unstarted)],
    )


def _held_back_rubrics(
    workspace: Workspace, run: RunRecord, rows: Sequence[tuple[RubricRates, Graded]], view: View
) -> set[str]:
    """The verdicts that the other rubrics' counts give away are noted as seen."""
    shown: dict[str, set[str]] = defaultdict(set)
    for row, graded in rows if view != "json" else ():
        shown[row.rubric] |= giveaways.in_totals(run, graded)
        if row.primary or view == "spreadsheet":
            lone = row.check or view == "spreadsheet"
            shown[row.rubric] |= giveaways.by_case_and_turn(run, graded, lone_cases=lone)
    if view == "blind" and not is_checked(workspace, run.name):
        judged = {row.rubric for row, _ in rows if not row.check}
        return {
            name for name, own in shown.items() if held_back(workspace, name, own, check=name not in judged)
        }
    for name, own in shown.items():
        record_as_shown(workspace, name, own)
    return set()


def _gives_no_verdict_away(pair: VariantPair) -> bool:
    """Whether it sums over several cases, and over enough replies on each side."""
    return len(pair.cases) > 1 and min(each.decided for each in pair.tallies) >= giveaways.FEWEST_VERDICTS


def _notes_on_missing_verdicts(
    workspace: Workspace, run: RunRecord, graders: Sequence[Graded], unstarted: Sequence[str]
) -> Iterator[str]:
    yield from (each.message for each in unfinished(run))
    if run.pending:
        yield run.pending
    if run.graded and unstarted:
        yield f"Nothing is graded yet on {listed(unstarted, 10)}."
    keys = [(each.rubric, each.judge, each.version) for each in graders]
    yield from map(str, workspace.store.call(cells.causes, run.name, keys))


def _not_applicable_passes(record: RubricRecord) -> RubricRecord:
    """Counts "not applicable" labels as passes. The audit drops them, but a rate counts their items."""
    observed = [
        replace(
            each,
            ratings=[replace(r, choice="pass") if r.choice == "not_applicable" else r for r in each.ratings],
        )
        for each in record.observations
    ]
    return replace(record, observations=observed)
