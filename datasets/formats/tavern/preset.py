"""Sampler presets, from any of SillyTavern's back ends."""

from __future__ import annotations

import re
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from ...private import is_private
from ..base import Format, Found
from ..names import names_a_reply, plain
from ..source import Source

if TYPE_CHECKING:
    from ..staging import Stage

_USUAL_NAMES = {
    "temp": "temperature",
    "rep_pen": "repetition_penalty",
    "rep_pen_range": "repetition_penalty_range",
    "rep_pen_slope": "repetition_penalty_slope",
    "freq_pen": "frequency_penalty",
    "presence_pen": "presence_penalty",
    "typical": "typical_p",
    "tail_free_sampling": "tfs",
    "openai_max_tokens": "max_tokens",
    "openai_max_context": "max_context",
}
SAMPLERS = (
    "temperature",
    "top_p",
    "top_k",
    "min_p",
    "typical_p",
    "repetition_penalty",
    "frequency_penalty",
    "presence_penalty",
)
_NUMBER = re.compile(r"-?[0-9]{1,9}(\.[0-9]{1,20})?")


@dataclass(frozen=True)
class SavedPreset:
    name: str
    settings: dict[str, Any]


def usual_name(name: str) -> str:
    return _USUAL_NAMES.get(name, name)


def settings_of(fields: dict[str, Any]) -> dict[str, Any]:
    """Numbers and switches alone, under their usual names, so no address, key or prompt can be among them."""
    typed = {
        key: float(text)
        for key, text in fields.items()
        if usual_name(key) in SAMPLERS and isinstance(text, str) and _NUMBER.fullmatch(text)
    }
    return {
        usual_name(key): value
        for key, value in (fields | typed).items()
        if isinstance(value, int | float) and not is_private(key)
    }


def _recognises(source: Source) -> bool:
    settings = settings_of(source.document)
    return len(set(settings) & set(SAMPLERS)) >= 2 and not (
        names_a_reply(source.document)
        or any(plain(key) in ("messages", "cases", "tests") for key in source.document)
    )


def _read(source: Source, stage: Stage) -> Found:
    preset = SavedPreset(source.path.stem, settings_of(source.document))
    stage.add_preset(preset, named=not source.in_folder)
    shown = {name: preset.settings[name] for name in SAMPLERS if name in preset.settings}
    return Found(
        {"keys": len(source.document), "settings kept": len(preset.settings)}, {"name": preset.name, **shown}
    )


FORMAT = Format("preset", "sampler preset", _recognises, _read, companion=True)
