"""Works out what a suite has to roll: a cell for each model, case, variant and preset."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import product

from ...datasets.errors import InputError, did_you_mean
from ...datasets.formats.base import listed
from ...datasets.formats.tavern.macros import filled, unreplayable
from ...datasets.records import Item, Message
from ...rubrics.builtin.right_command import steps_done
from ...service.registry import RubricRegistry, is_path
from ..reading import SuiteFile
from ..records import Banter, InstructFormat, context_size_of
from ..scenes import Scene, scenes_of
from ..tavern.replay import Replay, ReplayedItem
from ..tavern.story import NoRoom
from . import prompts
from .functions import Function
from .models import Tested
from .presets import PresetResolver

_SCHEMA_KEYS = {"type", "properties", "required", "$ref", "allOf", "anyOf", "oneOf", "enum", "const"}


@dataclass(frozen=True)
class Selection:
    """The part of a suite to roll. An empty field means whatever the suite says."""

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
    draft: Item  # with no id, roll or output yet, nor a system prompt if it is replayed or is banter
    system: str  # with macros unfilled, since in banter {{char}} changes with the speaker
    rubrics: list[str]  # names and presets; no paths
    format: InstructFormat | None
    build: Function | None
    banter: Banter | None
    replay: Replay | None
    case_notes: list[str]  # for warnings
    preset_notes: list[str]

    @property
    def name(self) -> str:
        return cell_name(self.draft.case, self.draft.variant, self.draft.model, self.draft.preset)

    @property
    def function(self) -> Function | None:
        """The user's function that builds its prompts or writes its replies, if any."""
        return self.build or self.tested.function


def cell_name(case: str | None, variant: str | None, model: str | None, preset: str | None) -> str:
    return "-".join(filter(None, (case, variant, model, preset)))


def make_cells(
    source: SuiteFile, choice: Selection, models: Sequence[Tested], registry: RubricRegistry
) -> list[PlannedCell]:
    """Ordered by model, then scene, to make the most of a server's prefix cache."""
    resolvers = [
        PresetResolver(source, source.presets[name], choice.turns) for name in _presets(source, choice)
    ]
    scenes = _chosen(_scenes(source), choice)
    instead = rubric_names(registry, choice.rubrics)
    rubrics = {
        scene.label: instead or case_rubrics(source, scene.resolved.name, registry) for scene in scenes
    }
    return [
        _cell(source, tested, scene, resolver, rubrics[scene.label], registry)
        for tested, scene, resolver in product(models, scenes, resolvers)
    ]


def skipped_cells(source: SuiteFile, choice: Selection, cells: Sequence[PlannedCell]) -> set[str]:
    """The names of the cells that --skip left out."""
    scenes = _chosen(_scenes(source), replace(choice, skip=())) if choice.skip else []
    arms = {(cell.draft.model, cell.draft.preset) for cell in cells}
    names = {cell_name(scene.resolved.name, scene.variant, *arm) for scene, arm in product(scenes, arms)}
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


def _presets(source: SuiteFile, choice: Selection) -> list[str]:
    """A name chooses that preset, or every combination that it is a part of."""
    names = {name: (name, *each.parts) for name, each in source.presets.items()}
    _require(
        choice.presets, list(dict.fromkeys(part for parts in names.values() for part in parts)), "preset"
    )
    chosen = (name for wanted in choice.presets for name in names if wanted in names[name])
    return list(dict.fromkeys(chosen) or names)


def _scenes(source: SuiteFile) -> list[Scene]:
    return [scene for case in source.cases.values() for scene in scenes_of(source, case)]


def _chosen(scenes: list[Scene], choice: Selection) -> list[Scene]:
    def names(scene: Scene) -> set[str]:
        return {scene.resolved.name, scene.label, scene.variant or scene.label}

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


def replayed(replay: Replay, draft: Item) -> ReplayedItem:
    try:
        return replay.of(draft, prompts.record_of(draft))
    except NoRoom:
        raise InputError(
            f"the preset {draft.preset} has a context of {replay.context_size:,} tokens, which cannot hold"
            f" its prompts, the cards and latest turn of the case {draft.case}, and a reply of"
            f" {draft.settings['max_tokens']:,}. Raise its `context_size`, or lower `max_tokens`"
        ) from None


def with_system(item: Item, system: str) -> Item:
    text = filled(system, item.character and item.character.name, item.user)
    lead = [Message(role="system", content=text)] if text else []
    return item.model_copy(update={"messages": [*lead, *item.messages]})


def _cell(
    source: SuiteFile,
    tested: Tested,
    scene: Scene,
    resolver: PresetResolver,
    rubrics: list[str],
    registry: RubricRegistry,
) -> PlannedCell:
    system, settings = resolver.system(scene), resolver.settings(tested, scene)
    place = {
        "case": scene.resolved.name,
        "variant": scene.variant,
        "model": tested.name,
        "preset": resolver.name,
    }
    draft = Item.model_validate(scene.context.model_dump() | place | {"settings": settings, "output": ""})
    notes: list[str] = []
    if not (replay := resolver.replay(tested, scene)):
        notes = _unfilled_macros(draft, system)
        draft = draft if scene.topics else with_system(draft, system)
    if not replay and (window := context_size_of(scene.variant)):
        room = settings["max_tokens"]
        if (shortened := prompts.cut(draft, window - room)) is None:
            message = f"{window:,} tokens cannot hold the cards, the latest turn and a reply of {room:,}"
            raise source.file.error_at(scene.resolved.at("variants"), message)
        if len(shortened.messages) == len(draft.messages):
            notes.append("the whole chat fits, so nothing is cut")
        draft = shortened
    _require_testable_commands(source, scene, draft)
    form, banter = resolver.format(tested, scene), resolver.banter(scene, registry)
    return PlannedCell(
        tested,
        scene,
        draft,
        system,
        rubrics,
        form,
        resolver.build,
        banter,
        replay,
        notes,
        resolver.notes(tested),
    )


def _require_testable_commands(source: SuiteFile, scene: Scene, draft: Item) -> None:
    """Refuses a case that `right_command` would pass without testing what the case asks for."""
    for number, command in enumerate(draft.commands):
        if command.parameters and _SCHEMA_KEYS.isdisjoint(command.parameters):
            raise source.file.error_at(
                scene.resolved.at("commands", number, "parameters"),
                "is not a JSON Schema, so any arguments would pass. Write it as"
                " {type: object, properties: {NAME: {type: string}}, required: [NAME]}",
            )
    chain = draft.expect.chain if draft.expect else []
    if chain and (done := steps_done(draft, chain)) < len(chain) - 1:
        raise source.file.error_at(
            scene.resolved.at("expect", "chain"),
            f"a roll is one reply, so it would pass on {chain[done]} and never reach {chain[-1]}. Put the"
            f" earlier calls and results in `history`, or test one step with `commands: [{chain[done]}]`",
        )


def _unfilled_macros(draft: Item, system: str) -> list[str]:
    text = draft.model_dump_json(exclude={"schema_", "commands", "settings"})
    notes = []
    if macros := unreplayable(text + system):
        notes.append(f"{listed(macros)} cannot be filled in, and will be sent as written")
    if "{{user}}" in text + system and not draft.user:
        notes.append("{{user}} will be sent as written; give the case a `user`")
    return notes
