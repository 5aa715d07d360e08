"""What a check returns or raises."""

from __future__ import annotations

from ...datasets.records import Finding, Reason

_QUOTE = 200  # characters


class CannotCheck(Exception):
    """The check has no answer for this item, which is then ungraded."""

    def __init__(self, reason: Reason, message: str) -> None:
        super().__init__(message)
        self.reason: Reason = reason


class NothingToCheck(Exception):
    """The reply turns out to hold nothing for this check, which then does not apply."""


def fault(kind: str, text: str = "", note: str | None = None, source: str | None = None) -> Finding:
    return Finding(kind=kind, text=text[:_QUOTE], ok=False, note=note and note[:_QUOTE], source=source)


def ok_finding(kind: str, text: str = "", note: str | None = None) -> Finding:
    return Finding(kind=kind, text=text[:_QUOTE], note=note)
