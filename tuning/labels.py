"""The labels that a rubric can be tuned on, and why the others cannot be used."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import median_high

from ..calibration.trust.agreement import latest_ratings, majority
from ..calibration.trust.audit import holdout_key
from ..datasets.records import Verdict
from ..datasets.spool import pages
from ..rubrics.guesses import leaning
from ..service.workspace import Workspace
from ..store import items, observations
from .optimisers.records import LabelledItem


@dataclass(frozen=True)
class TuningLabels:
    labelled: list[LabelledItem]
    unusable: Counter[str]  # by cause: a tie, a duplicate, or the reason that the item is ungraded
    median_label: int  # the median seq of the items' first labels

    def graded(self, verdicts: Sequence[Verdict]) -> TuningLabels:
        """Without the items that the current version could not grade, which no wording would change."""
        pairs = list(zip(self.labelled, map(leaning, verdicts), strict=True))
        reasons = Counter(verdict.reason for _, verdict in pairs if verdict.reason)
        usable = [each for each, verdict in pairs if not verdict.reason]
        return TuningLabels(usable, self.unusable + reasons, self.median_label)


def tuning_labels(workspace: Workspace, rubric: str) -> TuningLabels:
    """Takes each item's majority answer, from labels of any kind, audited or not."""
    call, claim = workspace.store.call, workspace.policy(rubric).claim
    record = call(observations.rubric_record, rubric)
    seqs = call(items.find_items, [(each.run, each.item) for each in record.observations])
    loaded = {
        each.seq: each.item
        for page in pages(list(filter(None, seqs)))
        for each in call(items.load_items, page)
    }
    found: dict[str, LabelledItem] = {}
    unusable: Counter[str] = Counter()
    for seq, each in zip(seqs, record.observations, strict=True):
        ratings = latest_ratings(each)
        answer = majority(ratings)
        if answer not in ("pass", "fail") or each.content in found:
            unusable["duplicate" if each.content in found else answer] += 1
            continue
        notes = tuple(rating.note for rating in ratings if rating.note and rating.choice == answer)
        found[each.content] = LabelledItem(
            loaded[seq or 0], each.content, holdout_key(each, claim), answer == "pass", notes
        )
    middle = median_high([each.ratings[0].seq for each in record.observations] or [0])
    return TuningLabels([found[content] for content in sorted(found)], unusable, middle)
