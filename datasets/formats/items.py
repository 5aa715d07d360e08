"""Second Reader's own items, which docs/items.md describes."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from ..native import LocatedItem, validate_records
from ..spool import pages
from .base import Format, ParsedFile
from .long_file import LongFile
from .names import ALIASES, normalised, request_failed
from .source import Source, as_list, as_object
from .state import ImportState

_OFTEN_RENAMED = ("case", "model", "preset", "roll", "character", "messages")


def _recognises(source: Source) -> bool:
    records = [as_object(each) for each in as_list(source.document.get("items"))[:20]] or source.first
    return any(not isinstance(each.get("output", []), list | dict) for each in records) and not any(
        map(_has_runner_fields, records)
    )


def as_native(record: dict[str, Any]) -> dict[str, Any]:
    """Adds null fields, if needed, so that an exported item is not read back as a runner's results."""
    return dict.fromkeys(_OFTEN_RENAMED) | record if _has_runner_fields(record) else record


def _has_runner_fields(record: dict[str, Any]) -> bool:
    """Whether it has a field that an item would leave unused, but that the `results` format understands."""
    others = {normalised(key) for key in record if key not in ALIASES}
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


def _read(source: Source, state: ImportState) -> ParsedFile:
    found, failed = ParsedFile(), list[str]()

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

    def in_pages(file: LongFile) -> Iterator[Sequence[LocatedItem]]:
        warned = set[str]()
        for page in pages(answered(file.entries())):
            batch = validate_records(page, warned)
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
    """A failed request that has labels or verdicts is kept, so that an export imports back whole."""
    graded = record.get("labels") or record.get("verdicts") or record.get("pair_picks")
    return not graded and request_failed(record.get("output"), record.get("error"), record.get("status"))


FORMAT = Format("items", "Second Reader items", _recognises, _read, streams=True, general=True)
