"""Grades candidate versions during a search, and ranks them."""

from __future__ import annotations

from collections.abc import Sequence

from ...datasets.records import Verdict
from ...rubrics.definition import Definition
from .acceptance import balanced_accuracy
from .records import GradeItems, LabelledItem


class Search:
    """Remembers every verdict, so that a search that a cap cuts short still has a best candidate."""

    def __init__(self, grade: GradeItems, validation: Sequence[LabelledItem], reserve: int) -> None:
        self._grade, self._validation, self._reserve = grade, validation, reserve
        self._graded: dict[str, tuple[Definition, dict[str, Verdict]]] = {}

    def grade(self, candidate: Definition, labelled: Sequence[LabelledItem]) -> list[Verdict]:
        verdicts = self._grade(candidate, labelled, self._reserve)
        _, by_content = self._graded.setdefault(candidate.model_dump_json(), (candidate, {}))
        by_content.update(zip((each.content for each in labelled), verdicts, strict=True))
        return verdicts

    def ranked(self) -> list[tuple[float, Definition]]:
        """The candidates that have graded the whole validation set, best first. Ties go to the earliest."""
        items = self._validation
        scores = [
            (balanced_accuracy(items, [verdicts[each.content] for each in items]), candidate)
            for candidate, verdicts in self._graded.values()
            if all(each.content in verdicts for each in items)
        ]
        return sorted(scores, key=lambda pair: -pair[0])

    def is_perfect(self) -> bool:
        return any(score == 1 for score, _ in self.ranked())
