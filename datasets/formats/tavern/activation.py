"""Estimates which lore entries a writer was shown, from their keys and the latest messages.

It is an estimate: chance, token budgets, inclusion groups, timers and vector matching are not replayed.
"""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from math import prod
from pathlib import PurePosixPath
from typing import Any

from ...records import Lore, Message
from .fixed_macros import FixedMacros
from .placement import ABOVE_NOTE, BELOW_NOTE
from .world_info import Entry

_PATTERN = re.compile(r"/(.{1,1000})/([gimsuy]*)", re.DOTALL)
_WORD = re.compile(r"[A-Za-z0-9_]+")  # as in SillyTavern, so that Japanese, with no spaces, matches
_COUNT = re.compile(r"\{(\d+)")
_PATTERN_SECONDS = 0.05
_MOST_ROUNDS = 20

_At = tuple[int, int, int]  # a key: its entry, 1 if it is secondary, and its position


def _names_in_filters(character: str | None, file: str) -> set[str]:
    """A card may have been exported under another name. But `Odile1` is how a second Odile is saved."""
    stem = PurePosixPath(file).stem
    is_namesake = character and re.fullmatch(re.escape(character) + "[0-9]+", stem)
    return set(filter(None, [stem] if is_namesake else [stem, character]))


class LoreIndex:
    """The lore entries for one character and one user, with an index of their keys."""

    def __init__(
        self,
        entries: Iterable[Entry],
        character: str | None,
        user: str | None,
        *,
        file: str = "",
        macros: FixedMacros | None = None,
    ) -> None:
        """`file` is that of the character's card, by which an entry's filter names them."""
        self.unusable: set[str] = set()  # keys that are broken or too slow as patterns
        self._patterns: dict[str, Any] = {}
        fill = (macros or FixedMacros(character, user, {})).fill
        names = _names_in_filters(character, file)
        # A card often both embeds and links its book. The same words under the same keys are one entry.
        distinct: dict[tuple[str, tuple[str, ...]], Entry] = {}
        for each in (each for each in entries if each.content.strip()):
            same = each.content.strip(), each.keys
            other = distinct.get(same)
            if not (other and other.characters and other.is_for(names) and not each.is_for(names)):
                distinct[same] = each
        self._entries = sorted(
            (each for each in distinct.values() if not each.disabled), key=lambda e: e.order
        )
        self._barred = {index for index, entry in enumerate(self._entries) if not entry.is_for(names)}
        self._constant = {index for index, entry in enumerate(self._entries) if entry.constant}
        self._levels = sorted({entry.recursion_level for entry in self._entries} - {0})[:_MOST_ROUNDS]
        self._texts = [fill(entry.content) for entry in self._entries]
        self._by_word: dict[str, list[tuple[_At, str]]] = {}  # one-word keys, found by lookup
        self._others: list[tuple[_At, str]] = []
        for index, entry in enumerate(self._entries):
            for secondary, keys in enumerate((entry.keys, entry.secondary)):
                for number, key in enumerate(map(fill, keys)):
                    one_word = entry.whole_words and _WORD.fullmatch(key)
                    kept = self._by_word.setdefault(key.lower(), []) if one_word else self._others
                    kept.append(((index, secondary, number), key))
        self._lore = [
            [
                Lore(content=text, title=entry.title or None, shown=shown, estimated=True)
                for shown in (False, True)
            ]
            for entry, text in zip(self._entries, self._texts, strict=True)
        ]
        self._lists: dict[frozenset[int], list[Lore]] = {}
        self._named: dict[str, set[_At]] = {}

    def lore(self, messages: Sequence[Message], *, note_is_due: bool = True) -> list[Lore]:
        """Every enabled entry, with `shown` set if the latest messages would have triggered it.

        An entry that is placed beside the author's note is sent only when the note is.
        """
        if not self._entries:
            return []
        shown = frozenset(
            index
            for index in self._shown(messages)
            if note_is_due or self._entries[index].placement.position not in (ABOVE_NOTE, BELOW_NOTE)
        )
        if shown not in self._lists:
            self._lists[shown] = [pair[index in shown] for index, pair in enumerate(self._lore)]
        return self._lists[shown]

    def active(self, messages: Sequence[Message]) -> list[tuple[Entry, Lore]]:
        """The triggered entries, in the order in which SillyTavern takes them."""
        shown = self._shown(messages) if self._entries else ()
        return [(self._entries[index], self._lore[index][True]) for index in shown]

    def unreplayed(self) -> list[str]:
        return sorted({condition for entry in self._entries for condition in entry.unreplayed})

    def _shown(self, messages: Sequence[Message]) -> list[int]:
        entries = self._entries
        depth = max(entry.scan_depth for entry in entries)
        recent = [each for each in reversed(messages[-depth:] if depth else []) if each.role != "system"]
        met: set[_At] = set()
        for age, message in enumerate(recent):
            found = self._keys_in(f"{message.name}: {message.content}" if message.name else message.content)
            met |= {key for key in found if age < entries[key[0]].scan_depth}
        shown: list[int] = []
        level, *later_levels = self._levels or [0]
        for round_ in range(_MOST_ROUNDS + len(later_levels)):
            fresh = [
                index
                for index in (self._constant | self._triggered(met)).difference(shown, self._barred)
                if entries[index].recursion_level <= (level if round_ else 0)
                and (entries[index].triggered_by_entries or not round_)
            ]
            shown += sorted(fresh, key=lambda index: (-entries[index].order, index))
            if scanned := [self._texts[index] for index in fresh if entries[index].triggers_entries]:
                met |= {key for text in scanned for key in self._keys_in(text) if entries[key[0]].scan_depth}
            elif later_levels:
                level = later_levels.pop(0)
            else:
                break
        return shown

    def _triggered(self, met: set[_At]) -> set[int]:
        triggered: set[int] = set()
        for index in {index for index, secondary, _ in met if not secondary}:
            entry = self._entries[index]
            hits = [(index, 1, number) in met for number in range(len(entry.secondary))]
            by_logic = {1: not all(hits), 2: not any(hits), 3: all(hits)}
            if not (entry.selective and hits) or by_logic.get(entry.logic, any(hits)):
                triggered.add(index)
        return triggered

    def _keys_in(self, text: str) -> set[_At]:
        if text not in self._named:
            lower = text.lower()
            words = set(_WORD.findall(lower)) & self._by_word.keys()
            likely = [pair for word in words for pair in self._by_word[word]]
            likely += [(at, key) for at, key in self._others if key.lower() in lower or key.startswith("/")]
            self._named[text] = {
                at for at, key in likely if self._holds(text, lower, key, self._entries[at[0]])
            }
        return self._named[text]

    def _holds(self, text: str, lower: str, key: str, entry: Entry) -> bool:
        if pattern := _PATTERN.fullmatch(key):
            return self._matches(text, key, pattern[1], pattern[2])
        if not entry.case_sensitive:
            text, key = lower, key.lower()
        at = text.find(key) if key else -1
        while at >= 0 and entry.whole_words and " " not in key:
            if not _WORD.search(text[max(at - 1, 0) : at] + text[at + len(key) : at + len(key) + 1]):
                break
            at = text.find(key, at + 1)
        return at >= 0

    def _matches(self, text: str, key: str, pattern: str, flags: str) -> bool:
        import regex

        if key not in self.unusable:
            with suppress(regex.error, TimeoutError, RecursionError, OverflowError, ValueError, KeyError):
                if key not in self._patterns:
                    # Repeats are unrolled as the pattern is compiled, before any time limit applies.
                    if prod(int(count) + 1 for count in _COUNT.findall(pattern)) > 10_000:
                        raise OverflowError
                    inline = "".join(flag for flag in "ims" if flag in flags)
                    self._patterns[key] = regex.compile(f"(?{inline}){pattern}" if inline else pattern)
                return bool(self._patterns[key].search(text, timeout=_PATTERN_SECONDS))
        self.unusable.add(key)
        return False
