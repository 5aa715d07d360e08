"""Expands a preset's `vary` into one preset for each combination."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import product
from math import prod

from ..datasets.errors import InputError
from ..datasets.validation import Location
from ..datasets.yaml_file import YamlFile
from .records import Preset, PresetKeys

MAX_PRESETS = 1000


@dataclass(frozen=True)
class ResolvedPreset:
    """One combination, and where each of its keys was written."""

    parts: tuple[str, ...]  # the preset's name, then that of each choice
    keys: PresetKeys
    origins: dict[str, Location] = field(default_factory=dict)
    files: tuple[tuple[Location, list[str]], ...] = ()  # each `file` key, of which the later ones win

    @property
    def name(self) -> str:
        return "+".join(self.parts)

    def at(self, key: str, *deeper: int | str) -> Location:
        return (*self.origins.get(key, ("presets", self.parts[0])), key, *deeper)

    def with_choice(self, name: str, keys: PresetKeys, at: Location) -> ResolvedPreset:
        given = {key: getattr(keys, key) for key in keys.model_fields_set - {"vary", "file"}}
        given |= {"extra": self.keys.extra | keys.extra}
        return ResolvedPreset(
            (*self.parts, name),
            self.keys.model_copy(update=given),
            self.origins | dict.fromkeys(keys.model_fields_set, at),
            (*self.files, ((*at, "file"), keys.file)),
        )


def resolved_presets(file: YamlFile, presets: dict[str, Preset]) -> dict[str, ResolvedPreset]:
    resolved: dict[str, ResolvedPreset] = {}
    for name, preset in presets.items():
        at = ("presets", name)
        if prod(map(len, preset.vary)) > MAX_PRESETS:
            raise InputError(file.fault((*at, "vary"), f"gives more than {MAX_PRESETS:,} combinations"))
        for each in _combinations(name, preset):
            if resolved.setdefault(each.name, each) is not each:
                raise InputError(file.fault(at, f"gives a second preset named {each.name!r}"))
    return resolved


def _combinations(name: str, preset: Preset) -> Iterator[ResolvedPreset]:
    at = ("presets", name)
    for choices in product(*(line.items() for line in preset.vary)):
        each = ResolvedPreset((), PresetKeys()).with_choice(name, preset, at)
        for line, (choice, keys) in enumerate(choices):
            each = each.with_choice(choice, keys, (*at, "vary", line, choice))
        yield each
