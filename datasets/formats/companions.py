"""One card, lorebook, persona or preset from its file, for a suite that names it."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path

from ..errors import did_you_mean
from .card import Card
from .persona import Persona
from .preset import Preset
from .reading import CARDS, require
from .source import Source
from .staging import Stage
from .world_info import Book


def read_card(path: Path) -> Card:
    return _read(Source.open(path), CARDS, "a character card").cards[0]


def read_book(path: Path) -> Book:
    return _read(Source.open(path), ["world_info"], "world info").books[0]


def read_preset(path: Path) -> Preset:
    return _read(Source.open(path), ["preset"], "a sampler preset").presets[0]


def read_persona(path: Path, name: str | None = None) -> Persona:
    """The persona of that name, or else the default or only one."""
    source = Source.open(path)
    stage = _read(source, ["personas"], "a persona backup")
    if persona := stage.persona_for(name):
        return persona
    names = [each.name for each in stage.personas]
    hint = did_you_mean(name or "", names) or f"; it has {', '.join(names) or 'none'}"
    raise source.error(f"has no persona named {name!r}{hint}" if name else f"has no default persona{hint}")


def _read(source: Source, formats: Sequence[str], what: str) -> Stage:
    stage = Stage()
    require(source, formats, what).read(source, stage)
    return stage
