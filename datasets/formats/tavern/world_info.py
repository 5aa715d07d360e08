"""World info (lorebooks), standing alone or inside a card."""

from __future__ import annotations

import re
from dataclasses import dataclass
from typing import Any

from ...errors import Fault, InputError, TooLargeError
from ..source import as_count, as_list, as_object, as_text, as_texts, is_set
from .placement import AFTER_CARD, BEFORE_CARD, USUAL_PLACEMENT, Placement, placed

MAX_ENTRIES = 20_000

_DECORATORS = re.compile(r"\A(?:@@[^\n]*+\n?)++")


@dataclass(frozen=True)
class Entry:
    """The defaults are those that SillyTavern ships with."""

    content: str
    title: str = ""
    keys: tuple[str, ...] = ()
    secondary: tuple[str, ...] = ()
    selective: bool = False
    logic: int = 0  # of the secondary keys: 0 any, 1 not all, 2 none, 3 all
    constant: bool = False
    disabled: bool = False
    order: int = 100
    scan_depth: int = 2
    case_sensitive: bool = False
    whole_words: bool = True
    triggered_by_entries: bool = True
    triggers_entries: bool = True
    recursion_level: int = (
        0  # above 0, it waits until other entries' texts are scanned; lower levels go first
    )
    characters: frozenset[str] = frozenset()  # the names of their cards' files, without the suffix
    excludes_characters: bool = False  # it is for all but `characters`, and not only for them
    placement: Placement = USUAL_PLACEMENT
    unreplayed: tuple[str, ...] = ()  # its conditions that activation does not follow

    def is_for(self, names: set[str]) -> bool:
        """Whether its filter lets in a character who may go by any of these names."""
        return (
            not (self.characters and names) or self.characters.isdisjoint(names) == self.excludes_characters
        )


@dataclass(frozen=True)
class Book:
    name: str
    entries: tuple[Entry, ...]

    def counts(self) -> dict[str, int]:
        return {
            "lore entries": len(self.entries),
            "keys": sum(len(entry.keys) for entry in self.entries),
            "constant entries": sum(entry.constant for entry in self.entries),
            "disabled entries": sum(entry.disabled for entry in self.entries),
        }


def parse_book(data: dict[str, Any], name: str, place: str) -> Book:
    given = data.get("entries")
    entries = list(given.values()) if isinstance(given, dict) else as_list(given)
    if len(entries) > MAX_ENTRIES:
        raise TooLargeError(Fault(f"holds more than {MAX_ENTRIES:,} lore entries", place))
    for number, entry in enumerate(entries, 1):
        if not isinstance(entry, dict) or isinstance(entry.get("content"), dict | list):
            raise InputError(Fault(f"lore entry {number} should be an object with text as `content`", place))
    return Book(name, tuple(map(_entry, entries)))


def _entry(entry: dict[str, Any]) -> Entry:
    """SillyTavern ignores a book's own settings, and an entry's `case_sensitive` outside `extensions`."""
    fields = (
        entry
        | {"case_sensitive": None}
        | {key: value for key, value in as_object(entry.get("extensions")).items() if value is not None}
    )

    def first(*names: str) -> Any:
        return next((fields[name] for name in names if fields.get(name) is not None), None)

    def keys(*names: str) -> tuple[str, ...]:
        given = first(*names)
        return tuple(key.strip() for key in as_texts(given.split(",") if isinstance(given, str) else given))

    content = as_text(entry.get("content")).replace("\r\n", "\n")
    decorators = found[0].split() if (found := _DECORATORS.match(content)) else []
    depth = as_count(first("scanDepth", "scan_depth"))
    delay, only = first("delayUntilRecursion", "delay_until_recursion"), as_object(first("characterFilter"))
    order = as_count(first("order", "insertion_order"))
    position = as_count(first("position"))
    if position is None:
        position = AFTER_CARD if first("position") == "after_char" else BEFORE_CARD
    by_chance = first("useProbability") is not False and first("probability") not in (None, 100)
    conditions = {
        "a chance": by_chance,
        "an inclusion group": first("group"),
        "a timer": first("sticky") or first("cooldown") or first("delay"),
        "vector matching": first("vectorized"),
        "a character's tags": only.get("tags"),
    }
    return Entry(
        placement=placed(
            position, first("depth"), first("role"), as_text(first("outletName", "outlet_name"))
        ),
        unreplayed=tuple(name for name, used in conditions.items() if used),
        content=_DECORATORS.sub("", content),
        title=as_text(first("comment") or first("name")),
        keys=keys("key", "keys"),
        secondary=keys("keysecondary", "secondary_keys"),
        selective=is_set(first("selective")),
        logic=as_count(first("selectiveLogic")) or 0,
        constant=is_set(first("constant")) or "@@activate" in decorators,
        disabled=is_set(first("disable")) or first("enabled") is False or "@@dont_activate" in decorators,
        order=100 if order is None else order,
        scan_depth=Entry.scan_depth if depth is None else depth,
        case_sensitive=is_set(first("caseSensitive", "case_sensitive")),
        whole_words=first("matchWholeWords", "match_whole_words") is not False,
        triggered_by_entries=not is_set(first("excludeRecursion", "exclude_recursion")),
        triggers_entries=not is_set(first("preventRecursion", "prevent_recursion")),
        recursion_level=as_count(delay) or int(is_set(delay)),
        characters=frozenset(as_texts(only.get("names"))),
        excludes_characters=is_set(only.get("isExclude")),
    )


def book_in(document: dict[str, Any]) -> dict[str, Any]:
    """The book's own fields, which a V3 file wraps in `data`."""
    return as_object(document.get("data")) if document.get("spec") == "lorebook_v3" else document


def is_book(document: dict[str, Any]) -> bool:
    entries = book_in(document).get("entries")
    if not isinstance(entries, dict | list):
        return False
    first = as_object(next(iter(entries.values() if isinstance(entries, dict) else entries), None))
    return not entries or ("content" in first and bool({"key", "keys", "constant"} & set(first)))
