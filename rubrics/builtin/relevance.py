"""Does the reply follow on from the last lines? The first turn has nothing to follow."""

from __future__ import annotations

from ...datasets.records import Item
from ...judge.interface import Reader, Reply, Request
from ..base import Grade
from ..context import RECENT_TURNS
from ..estimates.relevance import estimate, spoken_turns
from ..plain import PlainRubric


class Relevance(PlainRubric):
    logic, estimate_logic = 3, 4
    for_turns = True
    turns = RECENT_TURNS

    def applies(self, item: Item) -> bool:
        return bool(spoken_turns(item))

    def ask(self, item: Item) -> Request | Grade:
        if not spoken_turns(item):
            return Grade.not_applicable("This is the first turn, so there is nothing to follow on from.")
        return super().ask(item)

    def estimate(self, item: Item, reader: Reader) -> Reply:
        return estimate(self.definition, item, reader)


RUBRIC = Relevance
