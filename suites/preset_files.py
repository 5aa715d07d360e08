"""Reads the SillyTavern files that a preset names, and works out its sampler settings."""

from __future__ import annotations

from typing import Any, NamedTuple

from pydantic import ValidationError

from ..datasets.formats.base import listed
from ..datasets.validation import dotted, explain
from .reading import SuiteFile
from .records import NOT_SENT, Samplers
from .scenes import read_referenced
from .tavern.samplers import saved_samplers
from .tavern.saved import SavedFiles, read_saved
from .varying import ResolvedPreset


class PresetSamplers(NamedTuple):
    settings: dict[str, Any]
    context_size: int | None
    notes: list[str]  # what its file holds that is not sent


def files_of(source: SuiteFile, preset: ResolvedPreset) -> SavedFiles:
    """A later file replaces the same part of an earlier one."""
    saved = SavedFiles()
    for at, names in preset.files:
        files = [read_referenced(source, (*at, n), name, read_saved) for n, name in enumerate(names)]
        for index, each in enumerate(files):
            if each.parts().keys() <= {part for later in files[index + 1 :] for part in later.parts()}:
                message = (
                    f"a later file replaces all of {names[index]}. To compare them, list them under `vary`"
                )
                raise source.file.error_at(at, message)
            saved = saved.overridden_by(each)
    if saved.chat and saved.is_text:
        raise source.file.error_at(
            preset.at("file"),
            "has both a chat completion preset and a text completion's templates, and SillyTavern uses one"
            " or the other. Make them two presets",
        )
    if saved.is_text and preset.keys.format:
        raise source.file.error_at(preset.at("format"), "has no use beside the templates under `file`")
    return saved


def samplers_of(source: SuiteFile, preset: ResolvedPreset, saved: SavedFiles, api: str) -> PresetSamplers:
    """Refuses a saved sampler that this server has no known name for, since the rolls would lack it."""
    keys, at = preset.keys, preset.at("file")
    own = keys.model_dump(include=set(Samplers.model_fields), exclude_defaults=True) | keys.extra
    found = saved_samplers(saved.samplers or {}, api)
    given = {key: value for key, value in found.settings.items() if key not in (*own, *NOT_SENT)}
    try:
        taken = Samplers.model_validate(given).model_dump(exclude_defaults=True)
    except ValidationError as error:
        location, why = next(explain(error))
        raise source.file.error_at(at, f"its `{dotted(location)}` {why}. Set that key here instead") from None
    if needed := [key for key in found.needed if key not in own]:
        raise source.file.error_at(
            at,
            f"the saved preset also uses {', '.join(needed)}, and servers differ on the names and scales of"
            " those. Give each a value under `extra`. DRY and XTC need none for a model that is named"
            " llamacpp:NAME or koboldcpp:NAME",
        )
    notes = []
    if unsent := [key for key in found.unsent if key not in own]:
        notes.append(f"these saved settings are not sent: {listed(unsent, 30)}")
    if withheld := [key for key in found.withheld if key not in own]:
        notes.append(
            f"SillyTavern does not send {listed(withheld)} in a chat completion for {api}: models, so neither"
            " does this. A value that you give in the suite is sent"
        )
    return PresetSamplers(taken | own, keys.context_size or found.context_size, notes)
