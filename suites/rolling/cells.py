"""Works out what a suite has to roll: a cell for each model, case, variant and preset."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import product

from ...datasets.errors import InputError, did_you_mean
from ...datasets.formats.tavern.macros import filled
from ...datasets.records import Item, Message
from ...service.registry import RubricRegistry, is_path
from ..reading import SuiteFile
from ..records import Banter, InstructFormat, Preset, window_of
from ..scenes import Scene, scenes_of
from . import prompts
from .conditions import Condition
from .functions import Function
from .models import Tested

DEFAULT_PRESET = "default"


@dataclass(frozen=True)
class Selection:
    """The part of a suite to roll. What is left empty means all of it, as the suite has it."""

    models: Sequence[str] = ()
    presets: Sequence[str] = ()
    cases: Sequence[str] = ()
    skip: Sequence[str] = ()
    rubrics: Sequence[str] = ()
    rolls: int | None = None
    turns: int | None = None


@dataclass(frozen=True)
class PlannedCell:
    tested: Tested
    scene: Scene
    draft: Item  # with no id, roll or output yet
    system: str  # with its macros, which in banter name each speaker in turn
    rubrics: list[str]  # names and presets; no paths
    format: InstructFormat | None
    build: Function | None
    banter: Banter | None
    warnings: list[str]

    @property
    def name(self) -> str:
        return cell_name(self.draft.case, self.draft.variant, self.draft.model, self.draft.preset)

    @property
    def function(self) -> Function | None:
        """The user's own Python that has a hand in its rolls."""
        return self.build or self.tested.function


def cell_name(case: str | None, variant: str | None, model: str | None, preset: str | None) -> str:
    return "-".join(filter(None, (case, variant, model, preset)))


def make_cells(
    source: SuiteFile, choice: Selection, models: Sequence[Tested], registry: RubricRegistry
) -> list[PlannedCell]:
    """In the order that lets a server reuse most of what it has read."""
    presets = source.suite.presets or {DEFAULT_PRESET: Preset()}
    _require(choice.presets, list(presets), "preset")
    names = dict.fromkeys(choice.presets or presets)
    conditions = [Condition(source, name, presets[name], choice.turns) for name in names]
    scenes = _chosen(_scenes(source), choice)
    instead = rubric_names(registry, choice.rubrics)
    rubrics = {scene.label: instead or case_rubrics(source, scene.whole.name, registry) for scene in scenes}
    return [
        _cell(source, tested, scene, condition, rubrics[scene.label], registry)
        for tested, scene, condition in product(models, scenes, conditions)
    ]


def skipped_cells(source: SuiteFile, choice: Selection, cells: Sequence[PlannedCell]) -> set[str]:
    """The names of the cells that this choice would have had as well, but for --skip."""
    scenes = _chosen(_scenes(source), replace(choice, skip=())) if choice.skip else []
    arms = {(cell.draft.model, cell.draft.preset) for cell in cells}
    names = {cell_name(scene.whole.name, scene.variant, *arm) for scene, arm in product(scenes, arms)}
    return names - {cell.name for cell in cells}


def rubric_names(registry: RubricRegistry, written: Sequence[str]) -> list[str]:
    registry.chosen(written)
    return [registry.get(name).name if is_path(name) else name for name in written]


def case_rubrics(source: SuiteFile, case: str, registry: RubricRegistry) -> list[str]:
    names = []
    for written, at in source.cases[case].rubrics.items():
        try:
            names += rubric_names(registry, [str(source.path(written)) if is_path(written) else written])
        except InputError as error:
            causes = (str(each) if each.place else each.message for each in error.faults)
            raise InputError(*(source.file.fault(at, cause) for cause in causes)) from None
    return names


def _scenes(source: SuiteFile) -> list[Scene]:
    return [scene for case in source.cases.values() for scene in scenes_of(source, case)]


def _chosen(scenes: list[Scene], choice: Selection) -> list[Scene]:
    def names(scene: Scene) -> set[str]:
        return {scene.whole.name, scene.label, scene.variant or scene.label}

    _require([*choice.cases, *choice.skip], sorted({name for each in scenes for name in names(each)}), "case")
    wanted = (each for each in scenes if not choice.cases or names(each).intersection(choice.cases))
    if not (scenes := [each for each in wanted if names(each).isdisjoint(choice.skip)]):
        raise InputError("every case has been skipped")
    return scenes


def _require(names: Sequence[str], known: list[str], kind: str) -> None:
    for name in names:
        if name not in known:
            hint = did_you_mean(name, known) or f". There are {', '.join(known)}"
            raise InputError(f"the suite has no {kind} {name!r}{hint}")


def with_system(item: Item, system: str) -> Item:
    text = filled(system, item.character and item.character.name, item.user)
    lead = [Message(role="system", content=text)] if text else []
    return item.model_copy(update={"messages": [*lead, *item.messages]})


def _cell(
    source: SuiteFile,
    tested: Tested,
    scene: Scene,
    condition: Condition,
    rubrics: list[str],
    registry: RubricRegistry,
) -> PlannedCell:
    system, settings = condition.system(scene), condition.settings(tested, scene)
    place = {
        "case": scene.whole.name,
        "variant": scene.variant,
        "model": tested.name,
        "preset": condition.name,
    }
    draft = Item.model_validate(scene.context.model_dump() | place | {"settings": settings, "output": ""})
    draft = draft if scene.topics else with_system(draft, system)
    warnings = list(scene.warnings)
    if window := window_of(scene.variant):
        room = settings["max_tokens"]
        if (shortened := prompts.cut(draft, window - room)) is None:
            message = f"{window:,} tokens cannot hold the cards, the latest turn and a reply of {room:,}"
            raise source.file.mistake(scene.whole.at("variants"), message)
        if len(shortened.messages) == len(draft.messages):
            warnings.append(f"case {scene.label}: the whole chat fits, so nothing is cut.")
        draft = shortened
    form, banter = condition.format(tested, scene), condition.banter(scene, registry)
    return PlannedCell(tested, scene, draft, system, rubrics, form, condition.build, banter, warnings)
