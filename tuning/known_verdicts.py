"""The verdicts that a retune already has, from this job or any earlier work."""

from __future__ import annotations

import threading
from collections import defaultdict
from collections.abc import Sequence

from ..datasets.records import Item, Verdict
from ..rubrics.adjusting import by_the_judge
from ..rubrics.grader import Grader
from ..service.graders import cached_verdicts
from ..service.workspace import Workspace
from .optimisers.records import LabelledItem


class KnownVerdicts:
    """Only those of the model that answered last count: another's would pass for a change in the rubric."""

    def __init__(self, workspace: Workspace) -> None:
        self._workspace = workspace
        self._items: dict[str, Item] = {}
        self._looked_for: defaultdict[str, set[str]] = defaultdict(set)
        self._verdicts: dict[tuple[str, str], Verdict] = {}
        self._newest: Verdict | None = None
        self._looking = threading.Lock()

    @property
    def model(self) -> str | None:
        return self._newest.judged_by if self._newest else None

    def add(self, grader: Grader, content: str, verdict: Verdict) -> None:
        self._verdicts[grader.key, content] = verdict
        newest = self._newest and self._newest.at
        if by_the_judge(verdict) and verdict.at and (newest is None or verdict.at >= newest):
            self._newest = verdict

    def get(self, grader: Grader, content: str) -> Verdict | None:
        verdict = self._verdicts.get((grader.key, content))
        return None if verdict and by_the_judge(verdict) and verdict.judged_by != self.model else verdict

    def unknown(self, grader: Grader, labelled: Sequence[LabelledItem]) -> list[LabelledItem]:
        """Optimisers ask item by item, so the store is searched for every item met so far."""
        with self._looking:
            self._items.update((each.content, each.item) for each in labelled)
            looked_for = self._looked_for[grader.key]
            if wanted := {
                content: item for content, item in self._items.items() if content not in looked_for
            }:
                for (content, _), verdict in cached_verdicts(self._workspace, [grader], wanted, {}).items():
                    self.add(grader, content, verdict)
                looked_for.update(wanted)
        return [each for each in labelled if self.get(grader, each.content) is None]
