"""Halves of a labelled set: `dev` to look at and fit on, `report` to give figures on."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import Literal

from secondreader.datasets.digest import digest
from secondreader.datasets.records import Item

Part = Literal["dev", "report", "all"]

_SEED = 1  # changing it would move cases that were fitted on into the report half


def case_of(item: Item) -> str:
    return item.case or digest(item.context())


def part_of(item: Item) -> Part:
    """Depends on the item's case alone, so a case is never on both sides."""
    return "dev" if int(digest(_SEED, case_of(item)), 16) % 2 == 0 else "report"


def in_part(items: Iterable[Item], part: Part) -> list[Item]:
    return [item for item in items if part in ("all", part_of(item))]


def sample(items: Sequence[Item], limit: int | None) -> list[Item]:
    """A seeded sample that ignores labels. A larger limit keeps all that a smaller one drew."""
    return sorted(items, key=lambda item: digest(_SEED, item.content_key()))[:limit]
