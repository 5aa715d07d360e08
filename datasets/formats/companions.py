"""Reads a single card, lorebook or persona, for a suite that names its file."""

from __future__ import annotations

from pathlib import Path

from ..errors import did_you_mean
from .reading import require
from .source import Source
from .state import ImportState
from .tavern.card import Card
from .tavern.persona import Persona
from .tavern.world_info import Book


def read_card(path: Path) -> Card:
    return _read(Source.open(path), "card").cards[0]


def read_book(path: Path) -> Book:
    return _read(Source.open(path), "lore").books[0]


def read_persona(path: Path, name: str | None = None) -> Persona:
    """The persona of that name, or else the default or only one."""
    source = Source.open(path)
    state = _read(source, "persona")
    if persona := state.persona_for(name):
        return persona
    names = [each.name for each in state.personas]
    hint = did_you_mean(name or "", names) or f"; it has {', '.join(names) or 'none'}"
    raise source.error(f"has no persona named {name!r}{hint}" if name else f"has no default persona{hint}")


def _read(source: Source, kind: str) -> ImportState:
    state = ImportState()
    require(source, kind).read(source, state)
    return state
