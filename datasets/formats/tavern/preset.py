"""Sampler presets, from any of SillyTavern's back ends."""

from __future__ import annotations

import re
from dataclasses import dataclass
from typing import Any

from ...private import is_private
from ..names import names_a_reply, normalised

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
    """Keeps only numbers and booleans, under their usual names, so no address, key or prompt gets in."""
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


def is_preset(document: dict[str, Any]) -> bool:
    return len(set(settings_of(document)) & set(SAMPLERS)) >= 2 and not (
        names_a_reply(document) or any(normalised(key) in ("messages", "cases", "tests") for key in document)
    )
