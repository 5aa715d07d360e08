"""Puts a run through the release gate."""

from __future__ import annotations

import asyncio
from collections.abc import Sequence
from contextlib import aclosing
from itertools import product

from pydantic import BaseModel, ConfigDict, Field

from ..calibration.rates import giveaways
from ..calibration.rates.cells import RunRecord, listed
from ..calibration.release.comparison import Baseline, GateResult
from ..calibration.release.gate import Terms, decide
from ..datasets.errors import Fault, InputError, NotFoundError, did_you_mean
from ..judge.interface import Judge, Monitor
from ..rubrics.grader import Grader
from ..service.blindness import record_as_shown
from ..service.coverage import certified_for
from ..service.graders import active_rubric
from ..service.grading.rechecking import replay
from ..service.run_check import finished_checks, load_run
from ..service.workspace import Workspace
from ..store import baselines, replays, verdicts
from .baselines import default_baselines, unaccepted_drops
from .runs import is_check, thresholds_of

_REPLAYS = 100  # replies that a recheck grades again, for each rubric

_COUNTED = ("drop", "below_minimum", "more_not_applicable")  # the concerns that count verdicts


class GateOptions(BaseModel):
    model_config = ConfigDict(extra="forbid")

    baseline: str | None = Field(default=None, description="By default, the pinned and the last green run.")
    rubrics: list[str] = Field(default=[], description="Only these. The result is then not recorded.")
    judge: str | None = Field(default=None, description="Where several have graded the run.")
    allow_missing: bool = Field(default=False, description="What only the baseline has is amber, not red.")
    no_baseline: bool = Field(default=False, description="Hold the run to its minimums alone.")


def compare(
    workspace: Workspace,
    run: str,
    asked: GateOptions | None = None,
    *,
    record: bool = True,
    for_a_person: bool = True,
) -> GateResult:
    """Stores the result only with `record`. For a person, verdicts that it gives away are noted as seen."""
    asked, call = asked or GateOptions(), workspace.store.call
    now = load_run(workspace, run)
    if not now.graded:
        raise InputError(
            Fault(f"run {run!r} has no verdicts yet. {now.pending or 'Grade it first'}", field="run")
        )
    earlier = [(load_run(workspace, each.run), each) for each in chosen_baselines(workspace, run, asked)]
    terms = _terms(workspace, now, [each for each, _ in earlier], asked)
    if asked.no_baseline and not any(
        t.has_minimum for n, t in terms.thresholds.items() if n in terms.rubrics
    ):
        raise InputError(
            "with no baseline and no minimums there is nothing to gate on. Set `min_pass_rate` in the suite's"
            " thresholds, or under [thresholds.RUBRIC] in secondreader.toml"
        )
    found = decide(now, [(each, baseline.role) for each, baseline in earlier], terms)
    if earlier and not any(row.changes for row in found.rubrics):
        _refuse_if_incomparable(found)
    if unused := sorted(set(workspace.thresholds()) - set(terms.rubrics)) * (not asked.rubrics):
        found.notes.append(f"secondreader.toml has a threshold for {listed(unused)}, which this run lacks.")
    if asked.rubrics:
        found.notes.append("Only some rubrics were compared, so this result is not recorded.")
    elif asked.no_baseline and found.status == "green" and (others := _skipped_baselines(workspace, run)):
        found.notes.append(f"It was not compared with {listed(others)}, so this result is not recorded.")
    elif record:
        call(baselines.add_comparison, found)
    for each in [now, *(each for each, _ in earlier)] if for_a_person else ():
        _note_what_it_shows(workspace, found, each)
    return found


def _note_what_it_shows(workspace: Workspace, found: GateResult, run: RunRecord) -> None:
    """The gate's reasons are never held back, and one may give away a single case's count."""
    for row in found.rubrics:
        by_case = [
            c for c in row.concerns if c.case and c.kind in _COUNTED and run.name in (found.run, c.baseline)
        ]
        cases = {(each.case, each.variant, each.model, each.preset) for each in by_case}
        rolls = [
            roll
            for roll in (run.rolls if cases else ())
            if any(
                (roll.cell.case, roll.cell.variant, model, preset) in cases
                for model, preset in product((None, roll.cell.model), (None, roll.cell.preset))
            )
        ]
        for graded in (each for each in run.graders(row.rubric) if each.version == row.version):
            shown = giveaways.in_cells(rolls, graded) | giveaways.in_totals(run, graded)
            record_as_shown(workspace, row.rubric, shown)


def chosen_baselines(workspace: Workspace, run: str, asked: GateOptions) -> list[Baseline]:
    if asked.baseline is not None and (asked.no_baseline or asked.baseline == run):
        why = "is named, and also not wanted" if asked.no_baseline else "is the run itself"
        raise InputError(f"the baseline {why}.")
    if asked.no_baseline:
        return []
    if asked.baseline is not None:
        return [Baseline(run=asked.baseline, role="named")]
    if found := default_baselines(workspace, run):
        return found
    raise InputError(
        f"there is nothing to compare {run!r} with: no other run of its cases is pinned or was green. Name"
        " one with --baseline, make this run the baseline with --pin, or check only the minimums with"
        " --no-baseline."
    )


def recheck_baseline(workspace: Workspace, run: str, asked: GateOptions, monitor: Monitor) -> list[str]:
    """Has the comparison's judges grade some of the baseline again. Returns notes for the user."""
    first = compare(workspace, run, asked, record=False, for_a_person=False)
    judged = [row for row in first.rubrics if row.changes and row.trust != "check"]
    own = workspace.store.call(verdicts.own_judges)
    notes = [
        f"{row.rubric}: {row.judge} runs elsewhere, and cannot be rechecked."
        for row in judged
        if row.judge not in own
    ]

    async def recheck(name: str, rubrics: list[str]) -> list[str]:
        async with aclosing(workspace.judge(name, monitor)) as judge:
            return await replay_baseline(workspace, first.baselines[0].run, judge, rubrics, monitor)

    for name in own:
        if rubrics := [row.rubric for row in judged if row.judge == name]:
            notes += asyncio.run(recheck(name, rubrics))
    return notes


async def replay_baseline(
    workspace: Workspace, baseline: str, judge: Judge, rubrics: Sequence[str], monitor: Monitor
) -> list[str]:
    call, notes = workspace.store.call, []
    for name in rubrics:
        grader = Grader(active_rubric(workspace, workspace.registry.get(name), judge.name), judge)
        stored = call(verdicts.find_verdicts, run=baseline, rubric=name, graders=[grader.key])
        decided = {each.content: each.seq for each in stored if each.verdict.outcome in ("pass", "fail")}
        chosen = [decided[content] for content in sorted(decided)[:_REPLAYS]]
        done = list((await replay(workspace, grader, chosen, monitor)).values())
        if not any(verdict.outcome in ("pass", "fail") for verdict in done):
            why = (
                done[0].rationale if done else f"It, or the rubric, has changed since {baseline} was graded."
            )
            notes.append(f"{name}: {judge.name} could not be rechecked. {why}")
    return notes


def _terms(workspace: Workspace, now: RunRecord, earlier: Sequence[RunRecord], asked: GateOptions) -> Terms:
    thresholds = thresholds_of(workspace, now)
    intended = {name for roll in now.rolls for name in roll.rubrics}
    gated = {*now.rubrics, *(name for each in earlier for name in each.rubrics)}
    gated |= {*now.unstarted, *(now.suite.thresholds if now.suite else intended & set(thresholds))}
    known = sorted({*gated, *intended, *workspace.registry.names()})
    for name in workspace.thresholds():
        if name not in known and (hint := did_you_mean(name, known)):  # its minimum would go unenforced
            raise InputError(
                Fault(f"there is no such rubric{hint}", "secondreader.toml", None, f"thresholds.{name}")
            )
    names = sorted(gated)
    if asked.rubrics:
        names = _chosen_rubrics(workspace, asked.rubrics, names)
    judges = sorted({each.judge for each in now.graded})
    if asked.judge and asked.judge not in judges:
        message = f"{asked.judge!r} has no verdicts in run {now.name!r}, which was graded by {listed(judges)}"
        raise NotFoundError(Fault(message, field="judge"))
    checks = {each.rubric for each in now.graded if is_check(workspace, each)}
    return Terms(
        rubrics=names,
        thresholds=thresholds,
        judges=[asked.judge] if asked.judge else [],
        allow_missing=asked.allow_missing,
        checks=checks,
        certified=certified_for(workspace, now.name),
        unreliable={
            (each.rubric, each.version, each.judge): check.pool.run
            for check in finished_checks(workspace, {run.name for run in (now, *earlier)})
            for each in check.pool.checked
            if each.rubric in check.unreliable
        },
        replays={
            (each.rubric, each.version): workspace.store.call(replays.replayed, each.rubric, each.version)
            for each in now.graded
            if each.rubric not in checks and not each.outside
        },
        earlier_drops={
            (asked.baseline, rubric): change
            for rubric, change in unaccepted_drops(workspace, asked.baseline).items()
            if change.baseline != now.name
        }
        if asked.baseline
        else {},
    )


def _chosen_rubrics(workspace: Workspace, given: Sequence[str], names: Sequence[str]) -> list[str]:
    chosen: list[str] = []
    for each in given:
        found = [name for name in workspace.registry.names_for([each]) if name in names]
        if not found:
            message = f"neither run was graded on {each!r}{did_you_mean(each, names)}"
            raise NotFoundError(Fault(message, field="rubric"))
        chosen += found
    return list(dict.fromkeys(chosen))


def _skipped_baselines(workspace: Workspace, run: str) -> list[Baseline]:
    """If there are any, a green on the minimums alone is not recorded, or it would hide a drop from them."""
    last = workspace.store.call(baselines.last_comparison, run)
    return default_baselines(workspace, run) or (last.baselines if last else [])


def _refuse_if_incomparable(found: GateResult) -> None:
    """Runs that cannot be compared are an input error, not a red."""
    concerns = [*found.concerns, *(each for row in found.rubrics for each in row.concerns)]
    blocking = [each for each in concerns if each.kind in ("not_compared", "judge_moved") and each.baseline]
    if blocking:
        raise InputError(
            f"{found.run!r} cannot be compared with {blocking[0].baseline!r}. {blocking[0].message}"
        )
