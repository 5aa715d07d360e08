"""Reads the native formats: JSON Lines, a JSON list of items, or an object with `items`."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from importlib.resources import files
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from .base import Record
from .decoding import read_text
from .digest import digest
from .errors import Fault, InputError, did_you_mean
from .json_text import parse_json
from .records import Item
from .validation import dotted, explain

MAX_FILE_BYTES = 1024 << 20
MAX_OUTPUT_CHARACTERS = 2_000_000
MAX_FAULTS = 20  # enough to show the pattern

_LINE_END = re.compile(r"\r\n|\n|\r")  # not `splitlines`, which also breaks at U+2028 inside a story


@dataclass(frozen=True)
class Placed:
    """An item with its id and case filled in, and where it came from."""

    item: Item
    place: str


@dataclass
class Batch:
    items: list[Placed] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)


def read_files(paths: Iterable[Path], *, encoding: str | None = None) -> Batch:
    whole = Batch()
    for path in paths:
        batch = read_items(read_text(path, max_bytes=MAX_FILE_BYTES, encoding=encoding), str(path))
        whole.items += batch.items
        whole.warnings += batch.warnings
    return whole


def read_sample() -> Batch:
    """The demo's scenes: the project's own, model-labelled, and never fitted on."""
    return read_items((files(str(__package__)) / "sample.jsonl").read_text(encoding="utf-8"), "the sample")


def read_items(text: str, place: str) -> Batch:
    batch = validate_items(_records(text, place))
    if not batch.items:
        raise InputError(Fault("holds no items", place=place))
    return batch


def validate_items(records: Iterable[tuple[str, Any]]) -> Batch:
    """Items from (place, parsed JSON) pairs. Any mistake refuses them all."""
    batch = Batch()
    faults: list[Fault] = []
    copies: Counter[str] = Counter()
    strays: dict[str, str] = {}
    for place, record in records:
        try:
            item = _item(record, place)
        except InputError as error:
            faults += error.faults
            if len(faults) >= MAX_FAULTS:
                break
            continue
        batch.items.append(Placed(_identified(item, copies), place))
        for warning in _misspelt(item):
            strays.setdefault(warning, place)
    if faults:
        raise InputError(*faults[:MAX_FAULTS])
    batch.warnings = [f"{place}: {warning}" for warning, place in strays.items()]
    return batch


def _records(text: str, place: str) -> Iterator[tuple[str, Any]]:
    lines = [(number, line) for number, line in enumerate(_LINE_END.split(text), 1) if line.strip()]
    if len(lines) > 1 and _one_item_a_line(lines[0][1].strip(), lines[1][1].strip()):
        for number, line in lines:
            yield f"{place}, line {number}", _parsed_or_error(line, place, number)
    elif lines:
        document = parse_json(text.rstrip(), place)
        if isinstance(document, dict) and "items" in document and "output" not in document:
            document = document["items"]
        if isinstance(document, list):
            yield from ((f"{place}, entry {number}", each) for number, each in enumerate(document, 1))
        else:
            yield f"{place}, line {lines[0][0]}", document


def _one_item_a_line(first: str, second: str) -> bool:
    """The second line settles it where the first is broken."""
    opens_a_document = first.startswith("[") or first.endswith(("{", "[")) or '"items"' in first[:12]
    return not opens_a_document and any(line[0] + line[-1] == "{}" for line in (first, second))


def _parsed_or_error(line: str, place: str, number: int) -> Any:
    try:
        return parse_json(line, place, number)
    except InputError as error:
        return error


def _item(record: Any, place: str) -> Item:
    if isinstance(record, InputError):
        raise record
    try:
        item = Item.model_validate(record)
    except ValidationError as error:
        given = record.get("id") if isinstance(record, dict) else None
        name = None if given is None else str(given)[:100]
        raise InputError(*(Fault(why, place, name, dotted(at)) for at, why in explain(error))) from None
    if len(item.output) > MAX_OUTPUT_CHARACTERS:
        message = f"is longer than the limit of {MAX_OUTPUT_CHARACTERS:,} characters"
        raise InputError(Fault(message, place, item.id, "output"))
    for index, verdict in enumerate(item.verdicts):
        if any(item.output[each.start : each.end] != each.quote for each in verdict.evidence):
            message = "a quote is not the output's text from `start` to `end`"
            raise InputError(Fault(message, place, item.id, f"verdicts[{index}].evidence"))
    return item


def _identified(item: Item, copies: Counter[str]) -> Item:
    """An item's position is counted among its twins alone, so inserting a line renames nothing."""
    if item.id is None:
        twins = digest(item.content_key(), item.case, item.model, item.preset, item.roll)
        copies[twins] += 1
        item.id = digest(twins, copies[twins], length=12)
    if item.case is None:
        # With no context there is no shared prompt to be seen, so each output stands alone.
        item.case = "case-" + digest(item.context() or item.output, length=10)
    return item


def _misspelt(item: Item) -> Iterator[str]:
    records: list[Record | None] = [item, item.character, *item.secrets, *item.labels, *item.verdicts]
    for record in filter(None, records):
        for key in record.model_extra or ():
            if hint := _hint(key, type(record)):
                yield f"the field {key!r} is kept but not used{hint}"


@lru_cache(maxsize=1024)
def _hint(key: str, record: type[Record]) -> str:
    return did_you_mean(key, list(record.model_fields))
