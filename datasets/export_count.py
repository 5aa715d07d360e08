"""Detects a truncated export, from the count of lines that its first line carries."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import Any

from .errors import Fault, InputError

EXPORT_LINES = "secondreader_export_lines"


def counted(entries: Iterable[tuple[str, Any]], place: str) -> Iterator[tuple[str, Any]]:
    """Yields the entries without the count field. Raises at the end if any are missing."""
    expected = found = 0  # exports may have been joined, sorted or added to
    for entry in entries:
        count = entry[1].pop(EXPORT_LINES, 0) if isinstance(entry[1], dict) else 0
        expected += count if isinstance(count, int) else 0
        found += 1
        yield entry
    if found < expected:
        message = (
            f"was exported with {expected:,} lines and now has {found:,}, so it seems to have been cut short."
            " Export or copy it again. If you left lines out on purpose, delete the field"
            f" `{EXPORT_LINES}` from the start of its first line"
        )
        raise InputError(Fault(message, place))
