"""Validates items in Second Reader's own format, and fills in their ids and cases."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from importlib.resources import files
from typing import Any

from pydantic import ValidationError

from .base import Record
from .digest import digest
from .errors import Fault, InputError, did_you_mean
from .export_count import EXPORT_LINES
from .json_text import parse_records
from .keys import Keys
from .private import rater_name, scrubbed
from .records import Item, Message
from .validation import dotted, explain

MAX_FILE_BYTES = 1024 << 20
MAX_OUTPUT_CHARACTERS = 2_000_000
MAX_FAULTS = 20  # enough to show the pattern
MESSAGES_FROM = "messages_from"

_MAX_LINKED = 110_000_000  # messages, at 8 bytes each; the longest allowed chat needs 100 million
_NO_CONTEXT = digest({})


@dataclass(frozen=True)
class LocatedItem:
    """An item, and the place in its file that it came from."""

    item: Item
    place: str


@dataclass
class Batch:
    items: Sequence[LocatedItem] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    unfit_for_audit: list[Fault] = field(default_factory=list, kw_only=True)

    def check_audit(self, declared: bool) -> None:
        """Refuses `--audit` if any label is in doubt, since audited labels can certify a judge."""
        if declared and self.unfit_for_audit:
            raise InputError(*self.unfit_for_audit)


def read_sample() -> Batch:
    """The demo's scenes: the project's own, model-labelled, and never fitted on."""
    return read_items((files(str(__package__)) / "sample.jsonl").read_text(encoding="utf-8"), "the sample")


def read_items(text: str, place: str) -> Batch:
    batch = validate_items(parse_records(text, place).entries("items", unless="output"))
    if not batch.items:
        raise InputError(Fault("holds no items", place=place))
    return batch


def validate_items(records: Iterable[tuple[str, Any]]) -> Batch:
    """Items from (place, parsed JSON) pairs. One mistake refuses them all."""
    batch = validate_records(records)
    identify(each.item for each in batch.items)
    return batch


def validate_records(records: Iterable[tuple[str, Any]], warned: set[str] | None = None) -> Batch:
    """Like `validate_items`, but leaves `identify` to the caller, who may first add context.

    Pass one `warned` set for all the pages of a file, so that each warning is given once.
    """
    items: list[LocatedItem] = []
    warnings: list[str] = []
    faults: list[Fault] = []
    warned = set() if warned is None else warned
    shared = _SharedMessages()
    for place, record in records:
        try:
            item = _item(record, place)
            shared.fill_in(item, place)
        except InputError as error:
            faults += error.faults
            if len(faults) >= MAX_FAULTS:
                break
            continue
        items.append(LocatedItem(item, place))
        for warning in (*_drop_private(item), *_misspelt(item)):
            if warning not in warned:
                warned.add(warning)
                warnings.append(f"{place}: {warning}")
    if faults:
        raise InputError(*faults[:MAX_FAULTS])
    return Batch(items, warnings)


def identify(items: Iterable[Item], copies: Counter[str] | None = None) -> None:
    """Fills in missing ids and cases.

    An id depends on position only among identical items, so inserting a line changes no other id. Pass one
    `copies` counter for all the pages of a file.
    """
    keys = Keys()
    copies = Counter() if copies is None else copies
    for item in items:
        if item.id is None:
            identity = digest(keys.content(item), item.case, item.model, item.preset, item.roll)
            copies[identity] += 1
            item.id = digest(identity, copies[identity], length=12)
        if item.case is None:
            # Items with no context share no prompt, so each output is a case of its own.
            context = keys.context(item)
            item.case = "case-" + (digest(item.output) if context == _NO_CONTEXT else context)[:10]


def has_derived_id(item: Item) -> bool:
    return bool(re.fullmatch("[0-9a-f]{12}", item.id or ""))


def _item(record: Any, place: str) -> Item:
    if isinstance(record, InputError):
        raise record
    try:
        item = Item.model_validate(record)
    except ValidationError as error:
        given = record.get("id") if isinstance(record, dict) else None
        name = None if given is None else str(given)[:100]
        raise InputError(*(Fault(why, place, name, dotted(at)) for at, why in explain(error))) from None
    if item.model_extra:
        item.model_extra.pop(EXPORT_LINES, None)  # it describes the file, not this item
    if len(item.output) > MAX_OUTPUT_CHARACTERS:
        message = f"is longer than the limit of {MAX_OUTPUT_CHARACTERS:,} characters"
        raise InputError(Fault(message, place, item.id, "output"))
    for index, verdict in enumerate(item.verdicts):
        if any(item.output[each.start : each.end] != each.quote for each in verdict.evidence):
            message = "a quote is not the output's text from `start` to `end`"
            raise InputError(Fault(message, place, item.id, f"verdicts[{index}].evidence"))
    return item


class _SharedMessages:
    """Expands `messages_from` into the earlier item's messages that it refers to."""

    def __init__(self) -> None:
        self._histories: dict[str | None, list[Message]] = {}
        self._linked = 0

    def fill_in(self, item: Item, place: str) -> None:
        if item.model_extra and (link := item.model_extra.pop(MESSAGES_FROM, None)) is not None:
            try:
                item.messages = self._history(link, item.messages)
            except ValueError as error:
                raise InputError(Fault(str(error), place, item.id, MESSAGES_FROM)) from None
        self._histories[item.id] = item.messages

    def _history(self, link: object, own: list[Message]) -> list[Message]:
        match link:
            case {"item": str(name), "count": int(count)}:
                earlier = self._histories.get(name)
            case _:
                raise ValueError('should be like {"item": "an earlier id", "count": 300}')
        if earlier is None:
            raise ValueError(f"names the item {name!r}, which does not come before it here")
        if not 0 <= count <= len(earlier):
            raise ValueError(f"item {name!r} has {len(earlier):,} messages, not {count:,}")
        if count == len(earlier) and not own:  # another swipe of the same message
            return earlier
        self._linked += count
        if self._linked > _MAX_LINKED:
            raise ValueError(f"the counts come to more than the limit of {_MAX_LINKED:,} messages")
        return earlier[:count] + own


def _drop_private(item: Item) -> list[str]:
    for label in item.labels:
        label.rater = rater_name(label.rater)
    dropped: set[str] = set()
    if item.settings:
        item.settings = scrubbed(item.settings, dropped)
    if item.origin:
        item.origin = scrubbed(item.origin, dropped)
    for record in (item, *item.labels, *item.verdicts):
        if record.model_extra:
            record.__pydantic_extra__ = scrubbed(record.model_extra, dropped)
    return [f"the field {key!r} was dropped: it looks like a secret or an address" for key in sorted(dropped)]


def _misspelt(item: Item) -> Iterator[str]:
    records: list[Record | None] = [item, item.character, *item.secrets, *item.labels, *item.verdicts]
    for record in filter(None, records):
        for key in record.model_extra or ():
            if hint := _hint(key, type(record)):
                yield f"the field {key!r} is kept but not used{hint}"


@lru_cache(maxsize=1024)
def _hint(key: str, record: type[Record]) -> str:
    return did_you_mean(key, list(record.model_fields))
