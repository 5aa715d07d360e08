"""Users' regular expressions, with a limit on what they may cost."""

from __future__ import annotations

import math
import re
import time
from collections.abc import Iterator
from functools import lru_cache
from typing import Any

from .findings import CannotCheck

MAX_PATTERN = 2000  # characters
_MAX_UNROLLED = 100_000  # the engine writes out counted repeats, so nested ones multiply
_SECONDS = 0.25
_SECONDS_PER_MB = 4.0


class TimeLimit:
    """The time that the patterns or the schema of one check may take on one reply."""

    def __init__(self, characters: int) -> None:
        self._ends = time.thread_time() + _SECONDS + _SECONDS_PER_MB * characters / 1e6

    def left(self, what: str) -> float:
        if (seconds := self._ends - time.thread_time()) <= 0:
            raise _too_costly(what)
        return seconds

    def matches(self, pattern: str, text: str, *, ignore_case: bool = False) -> Iterator[str]:
        what = f"The pattern {pattern[:60]!r}"
        try:
            for match in compiled(pattern, ignore_case).finditer(text, timeout=self.left(what)):
                yield match[0]
        except (TimeoutError, MemoryError):
            raise _too_costly(what) from None

    def finds(self, pattern: str, text: str) -> bool:
        return next(self.matches(pattern, text), None) is not None


@lru_cache(maxsize=256)
def compiled(pattern: str, ignore_case: bool = False) -> Any:
    """Raises `ValueError`, with the cause."""
    import regex

    if len(pattern) > MAX_PATTERN:
        raise ValueError(f"a pattern can be {MAX_PATTERN:,} characters long at most")
    counts = re.findall(r"\{(\d+)", re.sub(r"\s", "", pattern))
    if math.prod(max(1, int(count)) for count in counts) > _MAX_UNROLLED:
        raise ValueError(f"a pattern's counted repeats can multiply to {_MAX_UNROLLED:,} at most")
    try:
        return regex.compile(pattern, regex.IGNORECASE if ignore_case else 0)
    except (regex.error, RecursionError, OverflowError, KeyError) as error:
        raise ValueError(f"is not a valid regular expression: {error}") from None


def _too_costly(what: str) -> CannotCheck:
    return CannotCheck("too_long", f"{what} took too long on this reply, and was stopped. Make it simpler.")
