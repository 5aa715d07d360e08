"""The verdicts that a retune already has, from this job or any earlier work."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence

from ..datasets.records import Item, Verdict
from ..rubrics.adjusting import by_the_judge
from ..rubrics.grader import Grader
from ..service.graders import cached_verdicts
from ..service.workspace import Workspace
from .optimisers.records import LabelledItem


class KnownVerdicts:
    """Only the latest model's verdicts count, so that a change of model is not credited to the wording."""

    def __init__(self, workspace: Workspace) -> None:
        self._workspace = workspace
        self._items: dict[str, Item] = {}
        self._searched: defaultdict[str, set[str]] = defaultdict(set)
        self._verdicts: dict[tuple[str, str], Verdict] = {}
        self._newest: Verdict | None = None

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
        """The items with no verdict. The store is searched once per grader, for all items seen so far."""
        self._items.update((each.content, each.item) for each in labelled)
        searched = self._searched[grader.key]
        if wanted := {content: item for content, item in self._items.items() if content not in searched}:
            for (content, _), verdict in cached_verdicts(self._workspace, [grader], wanted, {}).items():
                self.add(grader, content, verdict)
            searched.update(wanted)
        return [each for each in labelled if self.get(grader, each.content) is None]
