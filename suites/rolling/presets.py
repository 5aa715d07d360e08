"""Applies a preset to one model and one scene, giving the settings, format, system prompt and banter."""

from __future__ import annotations

from typing import Any

from ...datasets.errors import InputError
from ...service.registry import RubricRegistry
from ..instruct import FORMATS
from ..reading import SuiteFile
from ..records import CHAT, Banter, InstructFormat, Preset
from ..samplers import samplers_of
from ..scenes import Scene
from . import prompts
from .functions import load_function
from .models import Tested

DEFAULT_MAX_TOKENS = 1024


class PresetResolver:
    def __init__(self, source: SuiteFile, name: str, preset: Preset, turns: int | None) -> None:
        self.name = name
        self._source, self._preset, self._at = source, preset, ("presets", name)
        self._samplers = samplers_of(source, name, preset)
        self.build = load_function(source, preset.prompt, (*self._at, "prompt")) if preset.prompt else None
        self._own_banter = preset.banter.model_dump(exclude_unset=True) if preset.banter else {}
        self._banter = source.suite.banter.model_copy(update=self._own_banter)
        self._banter.turns = turns or self._banter.turns

    def system(self, scene: Scene) -> str:
        """A preset's replaces a case's, which replaces the usual one. `{{original}}` is what was replaced."""
        system = prompts.BANTER if scene.topics else prompts.ROLEPLAY
        for own in (scene.system, self._preset.system):
            system = system if own is None else own.replace("{{original}}", system)
        return system

    def format(self, tested: Tested, scene: Scene) -> InstructFormat | None:
        chosen = self._format_name(tested)
        form = self._source.suite.formats.get(chosen) or FORMATS.get(chosen)
        if form is None or tested.model.python:
            return None
        if not tested.writer.takes_text:
            at = self._at if self._preset.format else ("models", tested.name)
            message = f"needs /v1/completions, which the API of the model {tested.name} lacks"
            raise self._source.file.error_at((*at, "format"), message)
        turns = form.model_dump(exclude={"stop"}, exclude_none=True)
        return form.model_copy(update={role: _with_names(text, scene) for role, text in turns.items()})

    def settings(self, tested: Tested, scene: Scene) -> dict[str, Any]:
        """The item's `settings`: everything besides its context that affects the reply."""
        preset, context, form = self._preset, scene.context, self.format(tested, scene)
        if tested.model.python and preset.prompt:
            message = f"builds prompts for a server, and the model {tested.name} is a function"
            raise self._source.file.error_at((*self._at, "prompt"), message)
        stops = dict.fromkeys([*(form.stop if form else ()), *preset.stop])
        own_format = form and self._format_name(tested) in self._source.suite.formats
        max_tokens = self._samplers.get("max_tokens", DEFAULT_MAX_TOKENS)
        shaping = {
            "max_tokens": scene.resolved.case.max_tokens or max_tokens,
            "stop": [_with_names(stop, scene) for stop in stops],
            "banter": scene.topics and self._banter.model_dump(),
        }
        if tested.model.python:
            shaping |= {"python": tested.model.python, "format": preset.format}
        else:
            shaping |= {
                "format": self._format_name(tested),
                "template": form and own_format and form.model_dump(exclude={"stop"}),
                "prompt": preset.prompt,
                "layout": None if preset.prompt else prompts.LAYOUT,
                "enforce_schema": context.schema_ and preset.enforce_schema,
                "repairs": (context.schema_ or context.commands) and preset.repairs,
            }
        return self._samplers | preset.extra | {key: value for key, value in shaping.items() if value}

    def banter(self, scene: Scene, registry: RubricRegistry) -> Banter | None:
        if not scene.topics:
            return None
        banter, file = self._banter, self._source.file
        if 0 < banter.switch_every < banter.turns and len(scene.topics) < 2:
            message = (
                f"holds one topic, and the preset {self.name} switches every {banter.switch_every} turns"
            )
            raise file.error_at(scene.resolved.at("topics"), message)
        at = (*(self._at if "drop_broken" in self._own_banter else ()), "banter", "drop_broken")
        try:
            judged = [rubric.name for rubric in registry.chosen(banter.drop_broken) if rubric.needs_judge]
        except InputError as error:
            raise file.error_at(at, error.faults[0].message) from None
        if judged:
            raise file.error_at(at, f"takes only checks, and {judged[0]} needs a judge")
        return banter

    def _format_name(self, tested: Tested) -> str:
        return self._preset.format or tested.model.format or CHAT


def _with_names(text: str, scene: Scene) -> str:
    """Fills in {{char}} and {{user}}. Unlike `filled`, it leaves a template's white space as it is."""
    context = scene.context
    for macro, name in (
        ("{{char}}", context.character and context.character.name),
        ("{{user}}", context.user),
    ):
        text = text.replace(macro, name or macro)
    return text
