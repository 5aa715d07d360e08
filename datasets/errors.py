"""The product's exceptions, named by cause. Each message is fit to show to a user as it is."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from difflib import get_close_matches


class SecondReaderError(Exception):
    """The root of everything that Second Reader raises on purpose."""


@dataclass(frozen=True)
class Fault:
    """One mistake in the input, and where it is."""

    message: str
    place: str | None = None  # "results.jsonl, line 3" or "items[2]"
    item: str | None = None
    field: str | None = None

    def __str__(self) -> str:
        where = [self.place, self.item and f"item {self.item!r}", self.field and f"field {self.field}"]
        prefix = ", ".join(part for part in where if part)
        text = f"{prefix}: {self.message}" if prefix else self.message
        return text.encode("utf-8", "backslashreplace").decode()  # a file's name need not be Unicode


class InputError(SecondReaderError):
    """The input is wrong, and none of it was stored."""

    def __init__(self, *faults: Fault | str) -> None:
        self.faults = [Fault(fault) if isinstance(fault, str) else fault for fault in faults]
        super().__init__("\n".join(map(str, self.faults)))


class ConflictError(InputError):
    """The input disagrees with what is already stored."""


class TooLargeError(InputError):
    """The input is past a stated limit."""


class NotFoundError(InputError):
    """The input names a run, item or ticket that does not exist."""


class SetupError(SecondReaderError):
    """The environment is wrong: the settings, the database file, a model or a judge's key."""


class NoRoomError(SetupError):
    """The disk is full."""


def did_you_mean(word: str, known: Sequence[str]) -> str:
    """A spelling suggestion to append to a message, or an empty string."""
    close = get_close_matches(word.lower(), known, n=1, cutoff=0.75)
    return f"; did you mean {close[0]!r}?" if close else ""
