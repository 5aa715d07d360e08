"""A preset's sampler settings, from its own keys and from the saved preset that it names."""

from __future__ import annotations

from typing import Any

from pydantic import ValidationError

from ..datasets.formats.companions import read_preset
from ..datasets.validation import dotted, explain
from .reading import SuiteFile
from .records import Preset, Samplers
from .scenes import read_referenced

# Servers disagree on these samplers' names and scales, so they are not sent. The values turn them off.
_OFF = {
    "dry_multiplier": 0,
    "dynatemp": 0,
    "mirostat": 0,
    "mirostat_mode": 0,
    "nsigma": 0,
    "smoothing_factor": 0,
    "tfs": 1,
    "top_a": 0,
    "xtc_probability": 0,
}


def samplers_of(source: SuiteFile, name: str, preset: Preset) -> dict[str, Any]:
    """Refuses a saved preset that turns on a sampler in `_OFF`, since the rolls would silently lack it."""
    own = preset.model_dump(include=set(Samplers.model_fields), exclude_defaults=True)
    if not preset.file:
        return own
    at = ("presets", name, "file")
    saved = read_referenced(source, at, preset.file, read_preset).settings
    known = {key: value for key, value in saved.items() if key in Samplers.model_fields and key not in own}
    if known.get("seed", 0) < 0:  # a negative seed means a random one
        del known["seed"]
    try:
        taken = Samplers.model_validate(known).model_dump(exclude_defaults=True)
    except ValidationError as error:
        location, why = next(explain(error))
        raise source.file.error_at(at, f"its `{dotted(location)}` {why}. Set that key here instead") from None
    used = [key for key, off in _OFF.items() if saved.get(key, off) != off]
    if unsent := [key for key in used if key not in preset.extra]:
        raise source.file.error_at(
            at,
            f"{preset.file} also uses {', '.join(unsent)}, and servers differ on the names and scales of"
            " those. Give each a value under `extra`, or write the preset out here without `file`",
        )
    return taken | own
