"""Second Reader's own items, which docs/items.md describes."""

from __future__ import annotations

from .base import Format, Found
from .source import Source
from .staging import Stage


def _recognises(source: Source) -> bool:
    return bool(source.records.values)


def _read(source: Source, stage: Stage) -> Found:
    found = Found()
    if not found.add(source.records.entries("items", unless="output")):
        raise source.error("holds no items")
    return found


FORMAT = Format("items", "Second Reader items", _recognises, _read)
