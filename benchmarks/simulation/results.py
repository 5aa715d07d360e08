"""What a study reports, and where its randomness comes from."""

from __future__ import annotations

import math
import zlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.random import Generator


@dataclass(frozen=True)
class Table:
    title: str
    columns: Sequence[str]
    rows: dict[str, Sequence[float | None]]
    decimals: int = 1

    def markdown(self) -> str:
        lines = [self.columns, *([name, *map(self._cell, row)] for name, row in self.rows.items())]
        head, *body = ("| " + " | ".join(line) + " |" for line in lines)
        return "\n".join([f"{self.title}\n", head, "|-" * len(self.columns) + "|", *body])

    def _cell(self, value: float | None) -> str:
        if value is None:
            return ""
        return (
            "never" if math.isinf(value) else f"{value:,.{0 if isinstance(value, int) else self.decimals}f}"
        )


def seeded(name: str, trials: int) -> Iterator[Generator]:
    """A generator for each trial, so that a shorter study is the start of a longer one."""
    return (np.random.default_rng([zlib.crc32(name.encode()), trial]) for trial in range(trials))


def percent(outcomes: Sequence[object]) -> float:
    return 100 * sum(map(bool, outcomes)) / len(outcomes)


def median(counts: Sequence[int | None]) -> float:
    """None stands for never. Of two middle values it takes the higher."""
    return sorted(math.inf if each is None else each for each in counts)[len(counts) // 2]
