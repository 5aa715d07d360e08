"""Stores each message, card and lore entry (a *part*) once, however many items share it."""

from __future__ import annotations

import json
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from ..datasets.base import Record
from ..datasets.keys import Keys
from ..datasets.records import Character, Item, Lore, Message
from .session import Session, body, numbers, texts

KINDS: dict[str, type[Record]] = {
    "messages": Message,
    "character": Character,
    "cast": Character,
    "lore": Lore,
}

# Parts are numbered as they arrive, so a chat's history is a few (first, last) ranges of numbers.
Ranges = list[tuple[int, int]]
Layout = dict[str, Ranges]  # by field


def layouts(keys: Keys, items: Sequence[Item], db: Session | None = None) -> list[Layout]:
    """Where each item's parts are. With `db` they are stored, and otherwise numbered as in `keys.parts`."""
    ends = [keys.history(item.messages) for item in items]
    others = [
        {
            "character": keys.each([item.character] if item.character else []),
            "cast": keys.each(item.cast),
            "lore": keys.each(item.lore),
        }
        for item in items
    ]
    number = _store(db, keys.parts) if db else {key: seq for seq, key in enumerate(keys.parts)}
    histories: dict[str | None, Ranges] = {None: []}
    for key, before in keys.before.items():
        histories[key] = _extended(histories[before], [number[key]])
    found: list[Layout] = []
    for end, fields in zip(ends, others, strict=True):
        layout = {name: _extended([], map(number.__getitem__, each)) for name, each in fields.items()}
        found.append({name: each for name, each in {"messages": histories[end], **layout}.items() if each})
    return found


def load(db: Session, needed: Iterable[Layout]) -> Assembler:
    seqs: list[int] = []
    for first, last in sorted(
        tuple(each) for layout in needed for field in layout.values() for each in field
    ):
        seqs += range(max(first, seqs[-1] + 1 if seqs else 0), last + 1)
    if not seqs:
        return Assembler({})
    sql = f"SELECT seq, body FROM parts WHERE seq BETWEEN $low AND $high AND seq IN {numbers('seqs')}"
    return Assembler(dict(db.rows(sql, seqs=seqs, low=seqs[0], high=seqs[-1])))


class Assembler:
    """Rebuilds items, with one object for each part however many items hold it."""

    def __init__(self, bodies: Mapping[int, str]) -> None:
        self._bodies = bodies
        self._ranges: dict[tuple[type[Record], int], list[Any]] = {}  # by kind and first number
        self._records: dict[tuple[type[Record], int], Record] = {}

    def item(self, fields: Mapping[str, Any], layout: Layout) -> Item:
        item = Item.model_validate(fields)
        for name, ranges in layout.items():
            records: list[Any] = []
            for first, last in ranges:
                records += self._range(KINDS[name], first, last)
            setattr(item, name, records[0] if name == "character" else records)
        return item

    def _range(self, kind: type[Record], first: int, last: int) -> list[Any]:
        made = self._ranges.setdefault((kind, first), [])
        for seq in range(first + len(made), last + 1):
            if (kind, seq) not in self._records:
                self._records[kind, seq] = kind.model_validate_json(self._bodies[seq])
            made.append(self._records[kind, seq])
        return made[: last - first + 1]


def packed(items: Sequence[Item]) -> dict[str, Any]:
    """Items as JSON for another process."""
    keys = Keys()
    laid_out = layouts(keys, items)
    return {
        "parts": [body(record) for record in keys.parts.values()],
        "items": [(body(item, list(KINDS)), layout) for item, layout in zip(items, laid_out, strict=True)],
    }


def unpacked(data: Mapping[str, Any]) -> list[Item]:
    assembler = Assembler(dict(enumerate(data["parts"])))
    return [assembler.item(json.loads(fields), layout) for fields, layout in data["items"]]


def _store(db: Session, parts: Mapping[str, Record]) -> dict[str, int]:
    number = dict(db.rows(f"SELECT key, seq FROM parts WHERE key IN {texts('keys')}", keys=list(parts)))
    fresh = {
        key: seq for seq, key in enumerate((k for k in parts if k not in number), db.last_seq("parts") + 1)
    }
    db.insert("parts", ({"seq": seq, "key": key, "body": body(parts[key])} for key, seq in fresh.items()))
    return number | fresh


def _extended(ranges: Ranges, seqs: Iterable[int]) -> Ranges:
    result = list(ranges)
    for seq in seqs:
        if result and result[-1][1] == seq - 1:
            result[-1] = result[-1][0], seq
        else:
            result.append((seq, seq))
    return result
