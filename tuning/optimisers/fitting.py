"""Fits a rubric's combiner to labels, and tests it on groups that it never saw."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from functools import partial

import numpy as np

from ...datasets.records import Verdict
from ...judge.embedded import vectors
from ...judge.embedded.install import is_installed
from ...judge.embedded.models import EMBEDDER, models_folder
from ...rubrics.adjusting import Embed, adjusted, inputs, to_embed
from ...rubrics.combiner import Combiner
from .logistic import FeatureTable, fit
from .records import LabelledItem, Task, serving_model
from .splitting import folds

_FOLDS = 10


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


def cross_fitted_combiner(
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
    served = serving_model(verdicts)
    if served is None or not table.can_be_fitted():
        return None
    return fit(table, task.model or served).model_copy(
        update={"served": served, "releases_guesses": task.releases_guesses}
    )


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
