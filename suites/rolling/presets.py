"""Applies a preset to one model and one scene, giving the settings, format, system prompt and banter."""

from __future__ import annotations

from functools import cache, partial
from typing import Any

from ...datasets.errors import InputError
from ...service.registry import RubricRegistry
from ..instruct import FORMATS
from ..preset_files import files_of, samplers_of
from ..reading import SuiteFile
from ..records import CHAT, FULL, Banter, InstructFormat, context_size_of
from ..scenes import Scene
from ..tavern.replay import Replay
from ..varying import ResolvedPreset
from . import prompts
from .functions import load_function
from .models import Tested

DEFAULT_MAX_TOKENS = 1024

_REPLAYED, _TEXT = "sillytavern", "sillytavern text"  # an item's `layout` and `format`


class PresetResolver:
    def __init__(self, source: SuiteFile, resolved: ResolvedPreset, turns: int | None) -> None:
        self.name, preset = resolved.name, resolved.keys
        self._source, self._resolved, self._preset = source, resolved, preset
        self._saved = files_of(source, resolved)
        self._samplers = cache(partial(samplers_of, source, resolved, self._saved))
        self.build = load_function(source, preset.prompt, resolved.at("prompt")) if preset.prompt else None
        self._own_banter = preset.banter.model_dump(exclude_unset=True) if preset.banter else {}
        self._banter = source.suite.banter.model_copy(update=self._own_banter)
        self._banter.turns = turns or self._banter.turns
        if preset.context_size and not (self._saved.chat or self._saved.is_text):
            message = (
                "is for SillyTavern's presets and templates. Cut other prompts with a variant such as 4k"
            )
            raise source.file.error_at(resolved.at("context_size"), message)

    def system(self, scene: Scene) -> str:
        """Each replaces the one before: the usual or saved one, the card's or case's, and the preset's."""
        saved, case = self._saved.system, scene.resolved.case.system
        system = f"{saved.content}\n\n{saved.post_history}".strip() if saved else _usual_system(scene)
        card = scene.card_system if self._preset.card_prompts else None
        for own in (card if case is None else case, self._preset.system):
            system = system if own is None else own.replace("{{original}}", system)
        return system

    def replay(self, tested: Tested, scene: Scene) -> Replay | None:
        """None unless SillyTavern's files lay out the prompt."""
        if not self._replays(tested):
            return None
        if self._saved.is_text and not tested.writer.takes_text:
            message = (
                f"has text completion templates, and the model {tested.name} takes only chat completions"
            )
            raise self._source.file.error_at(self._resolved.at("file"), message)
        size = self._samplers(tested.api).context_size or tested.model.context_tokens
        return Replay(
            saved=self._saved,
            sheet=scene.sheet,
            api=tested.api,
            context_size=None if scene.variant == FULL else context_size_of(scene.variant) or size,
            usual_system=_usual_system(scene),
            suite_system=[
                text for text in (scene.resolved.case.system, self._preset.system) if text is not None
            ],
            card_prompts=self._preset.card_prompts,
        )

    def notes(self, tested: Tested) -> list[str]:
        """What its files hold, or lack, that makes the request differ from SillyTavern's."""
        saved, notes = self._saved, self._samplers(tested.api).notes
        if self._replays(tested):
            return [*notes, *saved.unreplayed(tested.api)]
        if saved.chat or saved.is_text:
            return [*notes, "a function builds the prompt, so the saved prompts and templates are not used"]
        if saved.system or saved.reply_start:
            own = (
                "there is no chat completion preset or template, so the prompt is not laid out as"
                " SillyTavern's. Add the instruct and context templates under `file`"
            )
            return [*notes, own]
        return notes

    def _replays(self, tested: Tested) -> bool:
        return bool(self._saved.chat or self._saved.is_text) and not (self.build or tested.function)

    def format(self, tested: Tested, scene: Scene) -> InstructFormat | None:
        chosen = self._format_name(tested)
        form = self._source.suite.formats.get(chosen) or FORMATS.get(chosen)
        if form is None or tested.model.python:
            return None
        if not tested.writer.takes_text:
            at = self._resolved.at("format") if self._preset.format else ("models", tested.name, "format")
            message = f"needs /v1/completions, which the API of the model {tested.name} lacks"
            raise self._source.file.error_at(at, message)
        turns = form.model_dump(exclude={"stop"}, exclude_none=True)
        return form.model_copy(update={role: _with_names(text, scene) for role, text in turns.items()})

    def settings(self, tested: Tested, scene: Scene) -> dict[str, Any]:
        """The item's `settings`: everything besides its context that affects the reply."""
        preset, context, form = self._preset, scene.context, self.format(tested, scene)
        if tested.model.python and preset.prompt:
            message = f"builds prompts for a server, and the model {tested.name} is a function"
            raise self._source.file.error_at(self._resolved.at("prompt"), message)
        samplers = self._samplers(tested.api).settings
        stops = dict.fromkeys([*(form.stop if form else ()), *samplers.get("stop", ())])
        own_format = form and self._format_name(tested) in self._source.suite.formats
        max_tokens = samplers.get("max_tokens", DEFAULT_MAX_TOKENS)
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
                "layout": None if preset.prompt else _REPLAYED if self._replays(tested) else prompts.LAYOUT,
                "enforce_schema": context.schema_ and preset.enforce_schema,
                "repairs": (context.schema_ or context.commands) and preset.repairs,
            }
        return samplers | {key: value for key, value in shaping.items() if value}

    def banter(self, scene: Scene, registry: RubricRegistry) -> Banter | None:
        if not scene.topics:
            return None
        banter, file = self._banter, self._source.file
        if 0 < banter.switch_every < banter.turns and len(scene.topics) < 2:
            message = (
                f"holds one topic, and the preset {self.name} switches every {banter.switch_every} turns"
            )
            raise file.error_at(scene.resolved.at("topics"), message)
        at = (
            *(self._resolved.at("banter") if "drop_broken" in self._own_banter else ["banter"]),
            "drop_broken",
        )
        try:
            judged = [rubric.name for rubric in registry.chosen(banter.drop_broken) if rubric.needs_judge]
        except InputError as error:
            raise file.error_at(at, error.faults[0].message) from None
        if judged:
            raise file.error_at(at, f"takes only checks, and {judged[0]} needs a judge")
        return banter

    def _format_name(self, tested: Tested) -> str:
        if self._saved.is_text and self._replays(tested):
            return _TEXT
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


def _usual_system(scene: Scene) -> str:
    if scene.topics:
        return prompts.BANTER
    if scene.context.commands and not scene.context.schema_:
        return prompts.AGENT
    return prompts.ROLEPLAY if scene.context.character else prompts.NO_CHARACTER
