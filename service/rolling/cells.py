"""Works out what a suite has to roll: a cell for each model, case, variant and preset."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from ...datasets.errors import InputError, did_you_mean
from ...datasets.formats.macros import filled
from ...datasets.records import Item, Message
from ...datasets.suites.instruct import FORMATS
from ...datasets.suites.reading import SuiteFile
from ...datasets.suites.records import CHAT, Banter, Format, Preset, window_of
from ...datasets.suites.samplers import samplers_of
from ...datasets.suites.scenes import Scene, scenes_of
from ..shelf import Shelf, is_path
from . import prompts
from .functions import Function, load_function
from .models import Tested

DEFAULT_PRESET = "default"
DEFAULT_MAX_TOKENS = 1024


@dataclass(frozen=True)
class Choice:
    """The part of a suite to roll. What is left empty means all of it, as the suite has it."""

    models: Sequence[str] = ()
    presets: Sequence[str] = ()
    cases: Sequence[str] = ()
    skip: Sequence[str] = ()
    rubrics: Sequence[str] = ()
    rolls: int | None = None
    turns: int | None = None


@dataclass(frozen=True)
class Cell:
    tested: Tested
    scene: Scene
    draft: Item  # with no id, roll or output yet
    system: str  # with its macros, which in banter name each speaker in turn
    rubrics: list[str]  # names and presets; no paths
    format: Format | None
    build: Function | None
    banter: Banter | None
    warnings: list[str]

    @property
    def name(self) -> str:
        return "-".join(
            filter(None, (self.draft.case, self.draft.variant, self.draft.model, self.draft.preset))
        )


def make_cells(source: SuiteFile, choice: Choice, models: Sequence[Tested], shelf: Shelf) -> list[Cell]:
    """In the order that lets a server reuse most of what it has read."""
    presets = source.suite.presets or {DEFAULT_PRESET: Preset()}
    _require(choice.presets, list(presets), "preset")
    presets = {name: presets[name] for name in choice.presets or presets}
    samplers = {name: samplers_of(source, name, preset) for name, preset in presets.items()}
    builders = {
        name: load_function(source, preset.prompt, ("presets", name, "prompt"))
        for name, preset in presets.items()
        if preset.prompt
    }
    scenes = _chosen([scene for case in source.cases.values() for scene in scenes_of(source, case)], choice)
    instead = rubric_names(shelf, choice.rubrics)
    rubrics = {scene.label: instead or case_rubrics(source, scene.whole.name, shelf) for scene in scenes}
    cells = []
    for tested in models:
        for scene in scenes:
            for name, preset in presets.items():
                settings, form = _settings(source, tested, scene, name, preset, samplers[name][0])
                banter = _banter(source, scene, name, preset, choice, shelf)
                settings |= {"banter": banter.model_dump()} if banter else {}
                system = _system(scene, preset)
                draft = _draft(source, scene, system, model=tested.name, preset=name, settings=settings)
                warnings = [*scene.warnings, *samplers[name][1]]
                if (
                    window_of(scene.variant)
                    and scene.context.messages == draft.messages[bool(system.strip()) :]
                ):
                    warnings.append(f"case {scene.label}: the whole chat fits, so nothing is cut.")
                cells.append(
                    Cell(
                        tested,
                        scene,
                        draft,
                        system,
                        rubrics[scene.label],
                        form,
                        builders.get(name),
                        banter,
                        warnings,
                    )
                )
    return cells


def rubric_names(shelf: Shelf, written: Sequence[str]) -> list[str]:
    shelf.chosen(written)
    return [shelf.get(name).name if is_path(name) else name for name in written]


def case_rubrics(source: SuiteFile, case: str, shelf: Shelf) -> list[str]:
    names = []
    for written, at in source.cases[case].rubrics.items():
        try:
            names += rubric_names(shelf, [str(source.path(written)) if is_path(written) else written])
        except InputError as error:
            causes = (str(each) if each.place else each.message for each in error.faults)
            raise InputError(*(source.file.fault(at, cause) for cause in causes)) from None
    return names


def _chosen(scenes: list[Scene], choice: Choice) -> list[Scene]:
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


def _settings(
    source: SuiteFile, tested: Tested, scene: Scene, name: str, preset: Preset, samplers: dict[str, Any]
) -> tuple[dict[str, Any], Format | None]:
    """All that shapes a roll and is not in its context."""
    room = scene.whole.case.max_tokens or samplers.get("max_tokens") or DEFAULT_MAX_TOKENS
    settings = samplers | {"max_tokens": room} | preset.extra
    if tested.model.python:
        if preset.prompt:
            message = (
                f"builds prompts for a server, and the model {tested.name} is a function that has its own"
            )
            raise source.file.mistake(("presets", name, "prompt"), message)
        return settings | {"python": tested.model.python} | (
            {"format": preset.format} if preset.format else {}
        ), None

    chosen = preset.format or tested.model.format or CHAT
    form = source.suite.formats.get(chosen) or FORMATS.get(chosen)
    if form and not tested.takes_text:
        at = ("presets", name, "format") if preset.format else ("models", tested.name, "format")
        raise source.file.mistake(
            at, f"needs /v1/completions, which the anthropic: model {tested.name} lacks"
        )
    settings |= {"format": chosen} | (
        {"prompt": preset.prompt} if preset.prompt else {"layout": prompts.LAYOUT}
    )
    if form and (stops := list(dict.fromkeys([*form.stop, *settings.get("stop", ())]))):
        settings["stop"] = stops
    if form and chosen in source.suite.formats:
        settings["template"] = form.model_dump(exclude={"stop"})
    if preset.enforce_schema and scene.context.schema_:
        settings["enforce_schema"] = True
    if preset.repairs and (scene.context.schema_ or scene.context.commands):
        settings["repairs"] = preset.repairs
    return settings, form


def _banter(
    source: SuiteFile, scene: Scene, name: str, preset: Preset, choice: Choice, shelf: Shelf
) -> Banter | None:
    if not scene.topics:
        return None
    own = preset.banter.model_dump(exclude_unset=True) if preset.banter else {}
    banter = source.suite.banter.model_copy(update=own | ({"turns": choice.turns} if choice.turns else {}))
    if 0 < banter.switch_every < banter.turns and len(scene.topics) < 2:
        message = (
            f"holds one topic, and the preset {name} switches to another every {banter.switch_every} turns"
        )
        raise source.file.mistake(scene.whole.at("topics"), message)
    at = (*(("presets", name) if "drop_broken" in own else ()), "banter", "drop_broken")
    for check in banter.drop_broken:
        try:
            judged = [rubric.name for rubric in shelf.chosen([check]) if rubric.needs_judge]
        except InputError as error:
            raise source.file.mistake(at, error.faults[0].message) from None
        if judged:
            raise source.file.mistake(at, f"takes only checks, and {judged[0]} needs a judge")
    return banter


def _system(scene: Scene, preset: Preset) -> str:
    """A preset's replaces a case's, which replaces the usual one. `{{original}}` is what was replaced."""
    system = prompts.BANTER if scene.topics else prompts.ROLEPLAY
    for own in (scene.system, preset.system):
        system = system if own is None else own.replace("{{original}}", system)
    return system


def with_system(item: Item, system: str) -> Item:
    text = filled(system, item.character and item.character.name, item.user)
    lead = [Message(role="system", content=text)] if text else []
    return item.model_copy(update={"messages": [*lead, *item.messages]})


def _draft(source: SuiteFile, scene: Scene, system: str, **fields: Any) -> Item:
    draft = Item(
        **scene.context.model_dump(), **fields, case=scene.whole.name, variant=scene.variant, output=""
    )
    if scene.topics:
        return draft
    draft = with_system(draft, system)
    if not (window := window_of(scene.variant)):
        return draft
    room = draft.settings["max_tokens"]
    if (shortened := prompts.cut(draft, window - room)) is None:
        message = f"{window:,} tokens cannot hold the cards, the latest turn and a reply of {room:,} tokens"
        raise source.file.mistake(scene.whole.at("variants"), message)
    return shortened
