"""Second Reader's own items, which docs/items.md describes."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from ..native import Placed, checked
from ..spool import pages
from .base import Format, Found
from .long_file import LongFile
from .names import ALIASES, never_came, plain
from .source import Source, as_list, as_object
from .staging import Stage

_OFTEN_RENAMED = ("case", "model", "preset", "roll", "character", "messages")


def _recognises(source: Source) -> bool:
    records = [as_object(each) for each in as_list(source.document.get("items"))[:20]] or source.first
    return any(not isinstance(each.get("output", []), list | dict) for each in records) and not any(
        map(_foreign, records)
    )


def unmistakable(record: dict[str, Any]) -> dict[str, Any]:
    """An item that will not be read as a runner's, whose `prompt` would be taken for its `messages`."""
    return dict.fromkeys(_OFTEN_RENAMED) | record if _foreign(record) else record


def _foreign(record: dict[str, Any]) -> bool:
    """Whether it has a field that we would leave unused, and that a runner's reader would understand."""
    others = {plain(key) for key in record if key not in ALIASES}
    lacking = [name for name in _OFTEN_RENAMED if name not in record]
    if "messages" in lacking:
        lacking += ["prompt", "system"]
        others |= {"prompt", "system"} & set(record)
    if any(others & set(ALIASES[name]) for name in lacking):
        return True
    turns = [each for each in as_list(record.get("messages")) if isinstance(each, dict)]
    return isinstance(record.get("character"), str) or any(
        ("role" not in each and {"from", "type"} & set(each)) or isinstance(each.get("content"), list)
        for each in turns
    )


def _read(source: Source, stage: Stage) -> Found:
    found, failed = Found(), list[str]()

    def answered(entries: Iterable[tuple[str, Any]]) -> Iterator[tuple[str, Any]]:
        replies = 0
        for place, record in entries:
            if _is_a_failed_request(as_object(record)):
                failed.append(place.removeprefix(f"{source.place}, "))
            else:
                replies += 1
                yield place, record
        if not replies:
            raise source.error("holds no reply: every request failed" if failed else "holds no items")

    def in_pages(file: LongFile) -> Iterator[Sequence[Placed]]:
        told = set[str]()
        for page in pages(answered(file.entries())):
            batch = checked(page, told)
            found.warnings += batch.warnings
            yield batch.items
        found.no_reply(source, failed)

    if isinstance(source, LongFile):
        found.pages = in_pages(source)
    else:
        found.add(answered(source.records.entries("items", unless="output")))
        found.no_reply(source, failed)
    return found


def _is_a_failed_request(record: dict[str, Any]) -> bool:
    """One that has been graded is kept, so that an export imports back whole."""
    graded = record.get("labels") or record.get("verdicts")
    return not graded and never_came(record.get("output"), record.get("error"), record.get("status"))


FORMAT = Format("items", "Second Reader items", _recognises, _read, streams=True, general=True)
