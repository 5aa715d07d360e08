"""Second Reader's own items, which docs/items.md describes."""

from __future__ import annotations

from typing import Any

from .base import Format, Found
from .names import ALIASES, plain
from .source import Source, as_list, as_object
from .staging import Stage


def _recognises(source: Source) -> bool:
    records = [as_object(each) for each in as_list(source.document.get("items"))[:20]] or source.first
    return any(not isinstance(each.get("output", []), list | dict) for each in records) and not any(
        map(_foreign, records)
    )


def _foreign(record: dict[str, Any]) -> bool:
    """Whether it has a field that we would leave unused, and that a runner's reader would understand."""
    others = {plain(key) for key in record if key not in ALIASES}
    lacking = [
        name for name in ("case", "model", "preset", "roll", "character", "messages") if name not in record
    ]
    if "messages" in lacking:
        lacking += ["prompt", "system"]
        others |= {"prompt", "system"} & set(record)
    if any(others & set(ALIASES[name]) for name in lacking) or (
        record.get("error") and not record.get("output")
    ):
        return True
    turns = [each for each in as_list(record.get("messages")) if isinstance(each, dict)]
    return isinstance(record.get("character"), str) or any(
        ("role" not in each and {"from", "type"} & set(each)) or isinstance(each.get("content"), list)
        for each in turns
    )


def _read(source: Source, stage: Stage) -> Found:
    found = Found()
    if not found.add(source.records.entries("items", unless="output")):
        raise source.error("holds no items")
    return found


FORMAT = Format("items", "Second Reader items", _recognises, _read, general=True)
