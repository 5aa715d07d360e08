"""Moves the line between pass and fail to the raters'. It asks the judge nothing."""

from __future__ import annotations

from collections.abc import Sequence

from ...calibration.trust.strictness import JUDGES_OWN, best_line
from ...datasets.records import Verdict
from ...rubrics.adjusting import adjustable, adjusted
from ...rubrics.combiner import Combiner
from .records import LabelledItem, Task, serving_model
from .splitting import folds

_FOLDS = 10


def cross_fitted_line(
    task: Task, labelled: Sequence[LabelledItem], verdicts: Sequence[Verdict]
) -> tuple[Combiner | None, list[Verdict]]:
    """The line fitted on all the items, and each verdict under a line that was fitted without its group.

    The line is None if the judge's own is best, unless it is needed to release withheld verdicts.
    """
    own = {each.content: verdict for each, verdict in zip(labelled, verdicts, strict=True)}
    served = serving_model(verdicts)

    def fitted(left_out: Sequence[LabelledItem]) -> Combiner | None:
        groups = {each.group for each in left_out}
        scored = [
            (p_pass, each.passed)
            for each in labelled
            if each.group not in groups and (p_pass := adjustable(own[each.content])) is not None
        ]
        line = best_line(scored)
        if not served or (line == JUDGES_OWN and not task.releases_guesses):
            return None
        combiner = Combiner.at_line(line, task.model or served, served)
        return combiner.model_copy(update={"releases_guesses": task.releases_guesses})

    after = dict(own)
    for fold in folds(labelled, _FOLDS):
        line = fitted(fold)
        after |= {each.content: adjusted(line, each.item, own[each.content], None) for each in fold}
    return fitted(()), list(after.values())


def describe_line(line: float, *, reworded: bool) -> str:
    """After rewording, the line says little of how the raters differ from the judge that they know."""
    if line == JUDGES_OWN:
        return "The judge now gives the verdicts that it withheld as guesses."
    strict = line > JUDGES_OWN
    rule = f"{line:.0%} sure to pass" if strict else f"over {1 - line:.0%} sure to fail"
    if reworded:
        return f"The judge must also be {rule} a reply."
    return f"You are {'stricter' if strict else 'more lenient'} than the judge, so it must be {rule} a reply."
