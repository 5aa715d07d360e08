"""Numbers as they are put in sentences."""

from __future__ import annotations


def count(number: int, one: str, many: str | None = None) -> str:
    return f"{number:,} {one if number == 1 else many or one + 's'}"


def percent(value: float) -> str:
    """Never rounds to "none" or "all" what is neither."""
    if 0 < value <= 0.005:
        return "<1%"
    return ">99%" if 0.995 <= value < 1 else f"{value:.0%}"
