"""Plans a suite's rolls, chooses the run for them, and finds what a resumed run already holds."""

from __future__ import annotations

import re
from collections import Counter
from dataclasses import dataclass, field
from itertools import takewhile

from ...datasets.errors import ConflictError, InputError, NotFoundError, TooLargeError, did_you_mean
from ...datasets.records import Item
from ...datasets.thresholds import SuiteRun, Threshold
from ...judge.chat.retries import RetryConfig
from ...judge.interface import Monitor
from ...service.grading.plan import pages
from ...service.items.importing import check_run_name
from ...service.registry import RubricRegistry
from ...service.workspace import Workspace
from ...store import items, suites
from ..reading import SuiteFile
from ..records import ModelEntry
from .cells import PlannedCell, Selection, case_rubrics, cell_name, make_cells, skipped_cells
from .models import Route, routes_of, tested_models
from .rolls import PlannedRoll
from .served import ServedAs
from .warnings import warnings_of

MAX_ITEMS = 200_000


@dataclass(frozen=True)
class RolledSoFar:
    """What a run already holds."""

    planned: list[Item] = field(default_factory=list)
    others: Counter[str] = field(default_factory=Counter)  # by cell, the items that this choice leaves out
    served: set[ServedAs] = field(default_factory=set)


@dataclass(frozen=True)
class RollPlan:
    suite: str
    cells: list[PlannedCell]
    rolls: list[PlannedRoll]
    thresholds: dict[str, Threshold]  # all of the suite's
    graded_on: set[str]
    warnings: list[str]
    choice: Selection
    skipped: set[str]  # the names of cells
    routes: dict[str, Route]

    @property
    def size(self) -> int:
        return sum(roll.length for roll in self.rolls)

    def record(self, run: str, known: SuiteRun | None, so_far: RolledSoFar) -> SuiteRun:
        """What the run should hold. Resuming a part leaves the rest due; only --skip and --rolls cut it."""
        sizes = so_far.others.copy()
        for roll in self.rolls:
            sizes[roll.cell.name] += roll.length
        given_up = self.skipped | {cell.name for cell in self.cells if self.choice.rolls}
        still_due = Counter(
            {name: n for name, n in (known.sizes if known else {}).items() if name not in given_up}
        )
        sizes |= still_due  # the larger for each cell, so that one's surplus cannot hide another's gap
        # Only for rubrics that the run is graded on. The gate would report any other as a missing result.
        earlier = known.thresholds if known else {}
        thresholds = {
            name: each for name, each in self.thresholds.items() if name in {*self.graded_on, *earlier}
        }
        return SuiteRun(
            run=run,
            suite=self.suite,
            thresholds=(earlier if so_far.others else {}) | thresholds,
            planned=sizes.total(),
            sizes=sizes,
        )


@dataclass(frozen=True)
class EarlierRun:
    run: str
    items: int
    planned: int


def plan_rolls(
    workspace: Workspace,
    source: SuiteFile,
    choice: Selection,
    monitor: Monitor,
    *,
    concurrency: int | None = None,
    retry: RetryConfig | None = None,
) -> RollPlan:
    """Finds every mistake that can be found without a call, and sends and stores nothing."""
    registry, configs = workspace.registry, workspace.settings.judges
    models = tested_models(
        source,
        choice.models,
        configs,
        concurrency=concurrency,
        monitor=monitor,
        retry=retry,
    )
    cells = make_cells(source, choice, models, registry)
    count = choice.rolls or source.suite.rolls
    if (size := count * sum(cell.banter.turns if cell.banter else 1 for cell in cells)) > MAX_ITEMS:
        raise TooLargeError(f"this would roll {size:,} replies, and the limit for one run is {MAX_ITEMS:,}")
    for name, times in Counter(cell.name for cell in cells).items():
        if times > 1 or len(name) > 480:
            why = "would be the same for two cells" if times > 1 else "is too long"
            raise InputError(f"the id {name[:200]!r} {why}. Rename the case, model or preset")
    rolls = [PlannedRoll(cell, number + 1) for cell in cells for number in range(count)]
    _check_thresholds(source, registry)
    nameable = {name: ModelEntry(model=name) for name in configs} | source.suite.models
    return RollPlan(
        suite=source.name,
        cells=cells,
        rolls=rolls,
        thresholds=source.suite.thresholds,
        graded_on=_graded_on(cells, registry),
        warnings=warnings_of(cells),
        choice=choice,
        skipped=skipped_cells(source, choice, cells),
        routes=routes_of(nameable | {each.name: each.model for each in models}, configs),
    )


def _check_thresholds(source: SuiteFile, registry: RubricRegistry) -> None:
    named = [case_rubrics(source, case, registry) for case in source.cases]
    known = registry.expand([name for names in named for name in names]) if all(named) else registry.names()
    for name in source.suite.thresholds:
        if name not in known:
            hint = did_you_mean(name, known) or f". The rubrics are {', '.join(known)}"
            raise source.file.error_at(
                ("thresholds", name), f"no case is graded on a rubric of this name{hint}"
            )


def _graded_on(cells: list[PlannedCell], registry: RubricRegistry) -> set[str]:
    asked: set[str] = set()
    for cell in cells:
        first = PlannedRoll(cell, 1).draft()
        asked.update(rubric.name for rubric in registry.for_item(first, cell.rubrics))
        asked.update(registry.expand(cell.rubrics) if cell.banter else ())
    return asked


def choose_run(workspace: Workspace, suite: str, run: str | None, *, resume: bool) -> str:
    """A new run unless the user names or resumes one, so that old rolls are not mistaken for new."""
    call = workspace.store.call
    held = {each.name for each in call(items.list_runs)}
    earlier = call(suites.suite_runs, suite)
    if run is not None:
        check_run_name(run)
        if resume and run not in earlier:
            raise NotFoundError(f"the suite {suite} has no run {run!r} to resume{did_you_mean(run, earlier)}")
        if run in held and run not in earlier:
            raise ConflictError(f"run {run!r} was not rolled from the suite {suite}. Name another run")
        return run
    if resume:
        if not earlier:
            raise NotFoundError(f"the suite {suite} has no run to resume in {workspace.store.path.name}")
        return earlier[-1]
    numbers = (re.fullmatch(rf"{re.escape(suite)}-(\d{{1,9}})", name) for name in {*held, *earlier})
    return f"{suite}-{max((int(found[1]) for found in numbers if found), default=0) + 1}"


def run_before(workspace: Workspace, suite: str, run: str) -> EarlierRun | None:
    """The suite's latest run before this one that holds anything."""
    call = workspace.store.call
    for name in reversed(list(takewhile(lambda name: name != run, call(suites.suite_runs, suite)))):
        if (held := _stored_count(workspace, name)) and (record := call(suites.suite_of, name)):
            return EarlierRun(name, held, record.planned or held)
    return None


def _stored_count(workspace: Workspace, run: str) -> int:
    return next((each.items for each in workspace.store.call(items.list_runs) if each.name == run), 0)


def resume_rolls(workspace: Workspace, plan: RollPlan, run: str, *, resume: bool = True) -> RolledSoFar:
    """Advances each roll past its stored items. Raises if those had other prompts or settings."""
    if not _stored_count(workspace, run):
        return RolledSoFar()
    call = workspace.store.call
    loaded = (
        each.item for page in pages(call(items.item_seqs, run)) for each in call(items.load_items, page)
    )
    stored = {item.id: item for item in loaded}
    served = {
        (each.model, str(name))
        for each in stored.values()
        if each.model and (name := getattr(each, "served_as", None))
    }
    planned = []
    for roll in plan.rolls:
        for id_ in roll.ids():
            if (item := stored.pop(id_, None)) is None:
                break
            if changed := _changed(item, roll):
                raise ConflictError(
                    f"run {run!r} rolled {id_} with other {changed} than the suite has now, and one run"
                    " cannot mix the two. Roll into a new run: leave out --resume and --run"
                )
            roll.advance(item)
            planned.append(item)
    if len(planned) == plan.size and not resume:  # else CI that reuses a run name would gate on old rolls
        raise ConflictError(
            f"run {run!r} already holds all these rolls, so nothing would be written. Name a new run, or"
            " add --resume to grade the old rolls"
        )
    others = Counter(cell_name(each.case, each.variant, each.model, each.preset) for each in stored.values())
    return RolledSoFar(planned, others, served)


def _changed(item: Item, roll: PlannedRoll) -> str:
    before, now = (each.context() | each.settings for each in (item, roll.draft()))
    changed = [f"`{key}`" for key in before | now if before.get(key) != now.get(key)]
    if (
        not changed
        and (found := roll.replayed())
        and getattr(item, "prompt", None) != roll.formatted(found.prompt)
    ):
        changed.append("prompts")
    if (function := roll.cell.function) and getattr(item, "function_hash", function.code) != function.code:
        changed.append(f"code in {function.name.rpartition(':')[0]}")
    return " and ".join(changed)
