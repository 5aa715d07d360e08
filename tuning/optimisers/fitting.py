"""Fits a rubric's combiner to labels, and tests it on groups that it never saw."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from functools import partial

import numpy as np

from ...datasets.errors import InputError
from ...datasets.records import Verdict
from ...judge.embedded import vectors
from ...judge.embedded.install import is_installed
from ...judge.embedded.models import EMBEDDER, models_folder
from ...rubrics.adjusting import Embed, adjusted, by_the_judge, inputs, to_embed
from ...rubrics.combiner import Combiner
from .acceptance import balanced_accuracy, compare, explain, with_inflated_variance
from .logistic import FeatureTable, fit
from .records import GradeItems, LabelledItem, Retuned, Task
from .splitting import folds, shortfall, unseen

_FOLDS = 10
# Each fold's labels help to fit the other folds' models, so the folds' errors are correlated. The paired
# test assumes that they are independent.
_VARIANCE_INFLATION = 1.25


def helpful_combiner(
    task: Task, labelled: Sequence[LabelledItem], verdicts: Sequence[Verdict]
) -> Combiner | None:
    """A combiner for these verdicts, or None if it does not improve on them in cross-validation."""
    combiner, after = _cross_fitted(task, labelled, verdicts)
    return combiner if balanced_accuracy(labelled, after) > balanced_accuracy(labelled, verdicts) else None


def retune_combiner(task: Task, grade: GradeItems) -> Retuned:
    """Scores each item with a combiner fitted without its group. The candidate is fitted on all of them."""
    if lacking := shortfall(task.labelled, ["combiner"], task.trained_on):
        raise InputError(lacking)
    verdicts = grade(task.current, task.labelled)
    combiner, after = _cross_fitted(task, task.labelled, verdicts)
    changed = combiner is not None and combiner != task.current.combiner
    pairs = zip(task.labelled, verdicts, after if changed else verdicts, strict=True)
    both = {each.content: pair for each, *pair in pairs}
    tested = unseen(task.labelled, task.trained_on)
    old, new = ([both[each.content][side] for each in tested] for side in (0, 1))
    comparison = with_inflated_variance(compare(tested, old, new), _VARIANCE_INFLATION)
    if combiner is None:
        why = "The judge graded too few of the labelled failures and passes for a combiner to be fitted."
    elif not changed:
        why = "These labels give the combiner that the current version already has."
    else:
        why = explain(comparison, task.level)
    return Retuned(
        candidate=task.current.model_copy(update={"combiner": combiner}) if changed else task.current,
        changed=["combiner"] if changed else [],
        comparison=comparison,
        method="cross_fitted",
        accepted=changed and comparison.p <= task.level,
        why=why,
        trained_on=list(task.trained_on),
        notes=[describe(combiner)] if combiner and changed else [],
    )


def describe(combiner: Combiner) -> str:
    """Tells the user which signals it weighs."""
    ranked = sorted(
        combiner.signals.items(), key=lambda pair: -abs(pair[1].weight) * (pair[1].high - pair[1].low)
    )
    embedding = " and the reply's embedding" if combiner.embedding else ""
    if not ranked:
        only = "only the reply's embedding" if combiner.embedding else "nothing: no signal varied"
        return f"The combiner weighs {only}."
    most = ", ".join(name for name, _ in ranked[:3])
    return f"The combiner weighs {len(ranked)} signals{embedding}. Those that count most: {most}."


def _cross_fitted(
    task: Task, labelled: Sequence[LabelledItem], verdicts: Sequence[Verdict]
) -> tuple[Combiner | None, list[Verdict]]:
    """The combiner fitted on all the items, and each verdict adjusted by one fitted without its group."""
    embed = _embedder(task)
    table = _table(labelled, verdicts, embed)
    combiner = _fit(task, table, verdicts)
    after = {each.content: verdict for each, verdict in zip(labelled, verdicts, strict=True)}
    for fold in folds(labelled, _FOLDS) if combiner else ():
        if fitted := _fit(task, table.without(fold), verdicts):
            after |= {each.content: adjusted(fitted, each.item, after[each.content], embed) for each in fold}
    return combiner, list(after.values())


def _fit(task: Task, table: FeatureTable, verdicts: Sequence[Verdict]) -> Combiner | None:
    if not table.can_be_fitted():
        return None
    ((served, _),) = Counter(v.judged_by for v in verdicts if v.judged_by and by_the_judge(v)).most_common(1)
    return fit(table, task.model or served).model_copy(update={"served": served})


def _table(
    labelled: Sequence[LabelledItem], verdicts: Sequence[Verdict], embed: Embed | None
) -> FeatureTable:
    """A row for each verdict that a combiner may change. The class weights count every item, as scores do."""
    found = [(each, inputs(each.item, verdict)) for each, verdict in zip(labelled, verdicts, strict=True)]
    rows = [(each, signals) for each, signals in found if signals is not None]
    names = sorted(set.intersection(*(set(signals) for _, signals in rows))) if rows else []
    texts = [text for each, _ in rows if embed and (text := to_embed(each.item)) is not None]
    sizes = Counter(each.passed for each in labelled)
    return FeatureTable(
        labelled=[each for each, _ in rows],
        weights=np.array([len(labelled) / (2 * sizes[each.passed]) for each, _ in rows]),
        names=names,
        signals=np.array([[signals[name] for name in names] for _, signals in rows]),
        vectors=np.array([embed(text) for text in texts]) if embed and len(texts) == len(rows) else None,
    )


def _embedder(task: Task) -> Embed | None:
    """None if the embedding model is absent. It is downloaded only into an embedded judge's folder."""
    folder = models_folder(task.models_dir)
    if (task.embedded and folder.is_dir()) or is_installed(EMBEDDER, folder):
        return partial(vectors.embed, folder)
    return None
