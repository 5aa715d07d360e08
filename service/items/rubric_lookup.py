"""A quick guess at which rubrics each imported item gets. Grading decides again, from the whole item."""

from __future__ import annotations

from collections.abc import Sequence

from ...datasets.records import Item
from ...rubrics.base import Rubric
from ..registry import RubricRegistry

_FIRST, _LAST = 8, 64  # of a long chat, only the first and last messages are looked at


class RubricLookup:
    def __init__(self, registry: RubricRegistry, override: Sequence[str] = ()) -> None:
        self._registry, self._override = registry, override
        self._latest: tuple[Item, list[Rubric]] | None = None

    def rubrics(self, item: Item) -> list[Rubric]:
        """The swipes of one message are adjacent and share a context, so only the first is looked up."""
        if not (self._latest and self._latest[0].messages is item.messages and "selected" in item.origin):
            self._latest = item, self._registry.for_item(_shortened(item), self._override)
        return self._latest[1]


def _shortened(item: Item) -> Item:
    if len(item.messages) <= _FIRST + _LAST:
        return item
    return item.model_copy(update={"messages": item.messages[:_FIRST] + item.messages[-_LAST:]})
