"""The `Format` interface, and the `ParsedFile` that reading a file returns."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any

from ..errors import Fault, InputError
from ..native import LocatedItem, validate_records
from ..records import Label
from .source import Source
from .state import ImportState


class UnknownFormat(InputError):
    """A reader did not understand the file. The caller adds the list of formats to the message."""


@dataclass(frozen=True)
class Review:
    """Labels from a sheet or a labelling tool, for an item that may be in another file or already stored."""

    place: str
    keys: dict[str, str]  # any of run, id, case, model, preset, variant, roll and output
    labels: list[Label]
    own: LocatedItem | None = None  # the row's own item, used if it matches no other
    repeated: bool = False  # its file lists it more than once


@dataclass(frozen=True)
class Unmatched:
    """A label that was not stored."""

    place: str
    rubric: str
    answer: str
    why: str


@dataclass
class ParsedFile:
    """What one file held: its items and labels, and the counts and warnings to report."""

    counts: dict[str, int] = field(default_factory=dict)  # by the plural of what was counted
    details: dict[str, Any] = field(default_factory=dict)
    items: list[LocatedItem] = field(default_factory=list)
    reviews: list[Review] = field(default_factory=list)
    unmatched: list[Unmatched] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    unfit_for_audit: list[Fault] = field(default_factory=list)  # why --audit would refuse it
    pages: Iterable[Sequence[LocatedItem]] = ()  # for a `LongFile`, in place of `items`; read lazily
    has_context: bool = False  # the reader has already added cards, lore and persona

    def add(self, records: Iterable[tuple[str, Any]]) -> list[LocatedItem]:
        """Validates records in the native format, and adds them as items."""
        batch = validate_records(records)
        self.items += batch.items
        self.warnings += batch.warnings
        return list(batch.items)

    def count(self, what: str, number: int = 1) -> None:
        self.counts[what] = self.counts.get(what, 0) + number

    def no_reply(self, source: Source, requests: Sequence[object]) -> None:
        """Reports the requests that failed, which were left out."""
        if requests:
            self.count("request errors", len(requests))
            self.warnings.append(
                f"{source.place}: no reply came, which is no failure of the model's, for {listed(requests)}"
            )


@dataclass(frozen=True)
class Format:
    name: str
    title: str
    recognises: Callable[[Source], bool]
    read: Callable[[Source, ImportState], ParsedFile]
    companion: bool = False  # a card, lorebook or the like, read first to give other files context
    streams: bool = False  # it can read a `LongFile`
    general: bool = False  # a runner's results may look like this format, so --map overrides it


def listed(things: Iterable[object], most: int = 8) -> str:
    texts = [str(each) for each in things]
    return ", ".join(texts[:most]) + (f" and {len(texts) - most:,} more" if len(texts) > most else "")
