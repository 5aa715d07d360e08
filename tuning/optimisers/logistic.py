"""The logistic model behind a combiner, and the choice of how freely it is fitted."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray

from ...rubrics.adjusting import OWN_ODDS
from ...rubrics.combiner import Combiner, Term
from .records import LabelledItem
from .splitting import folds

Floats = NDArray[np.float64]

_LEAST = 3  # of each class
_FOLDS = 4


@dataclass(frozen=True)
class FeatureTable:
    """A row for each item."""

    labelled: Sequence[LabelledItem]
    weights: Floats  # such that the two classes weigh the same
    names: Sequence[str]
    signals: Floats
    vectors: Floats | None

    @property
    def passed(self) -> NDArray[np.bool_]:
        return np.array([each.passed for each in self.labelled], dtype=bool)

    def can_be_fitted(self) -> bool:
        return _LEAST <= self.passed.sum() <= len(self.labelled) - _LEAST

    def without(self, fold: Sequence[LabelledItem]) -> FeatureTable:
        units = {each.unit for each in fold}
        return self._rows([n for n, each in enumerate(self.labelled) if each.unit not in units])

    def only(self, fold: Sequence[LabelledItem]) -> FeatureTable:
        units = {each.unit for each in fold}
        return self._rows([n for n, each in enumerate(self.labelled) if each.unit in units])

    def _rows(self, rows: list[int]) -> FeatureTable:
        return replace(
            self,
            labelled=[self.labelled[n] for n in rows],
            weights=self.weights[rows],
            signals=self.signals[rows],
            vectors=None if self.vectors is None else self.vectors[rows],
        )


@dataclass(frozen=True)
class Freedom:
    """How far each weight may stray from zero: its prior's standard deviation, on standardised inputs."""

    signals: float
    embedding: float = 0.0


_FREEDOMS = (Freedom(0.03), Freedom(0.3), Freedom(0.3, 1.5), Freedom(0.3, 4.0))


@dataclass(frozen=True)
class _Model:
    bias: float
    weights: Floats
    low: Floats
    high: Floats
    embedding: Floats | None

    def margins(self, table: FeatureTable) -> Floats:
        margins = self.bias + table.signals.clip(self.low, self.high) @ self.weights
        if self.embedding is None or table.vectors is None:
            return margins
        return margins + table.vectors @ self.embedding


def fit(table: FeatureTable, judge: str) -> Combiner:
    """With the freedom whose models best predict the units that they were not fitted on."""
    splits = [(table.without(fold), table.only(fold)) for fold in folds(table.labelled, _FOLDS)]
    splits = [(train, test) for train, test in splits if train.can_be_fitted()]
    choices = [each for each in _FREEDOMS if table.vectors is not None or not each.embedding]
    best = min(choices, key=lambda each: sum(_loss(_model(train, each), test) for train, test in splits))
    model = _model(table, best)
    terms = zip(table.names, model.weights, model.low, model.high, strict=True)
    return Combiner(
        judge=judge,
        bias=_short(model.bias),
        signals={n: Term(weight=_short(w), low=_short(lo), high=_short(hi)) for n, w, lo, hi in terms if w},
        embedding=() if model.embedding is None else tuple(map(_short, model.embedding)),
    )


def _model(table: FeatureTable, freedom: Freedom) -> _Model:
    from sklearn import config_context
    from sklearn.linear_model import LogisticRegression

    low, high, middle = table.signals.min(axis=0), table.signals.max(axis=0), table.signals.mean(axis=0)
    allowed = np.array([1.0 if name == OWN_ODDS else freedom.signals for name in table.names])
    scale = np.divide(allowed, table.signals.std(axis=0), out=np.zeros_like(allowed), where=high > low)
    columns = table.signals
    if freedom.embedding and table.vectors is not None:
        columns = np.hstack([columns, table.vectors])
        middle = columns.mean(axis=0)
        scale = np.append(scale, np.full(table.vectors.shape[1], freedom.embedding))
    # The default solver's BLAS threads make a small fit many times slower on a busy machine.
    regression = LogisticRegression(solver="liblinear", intercept_scaling=10, random_state=0, max_iter=1000)
    with config_context(assume_finite=True, skip_parameter_validation=True):
        fitted = regression.fit((columns - middle) * scale, table.passed, table.weights)
    weights, count = fitted.coef_[0] * scale, len(table.names)
    bias = float(np.ravel(fitted.intercept_)[0] - weights @ middle)
    return _Model(bias, weights[:count], low, high, weights[count:] if len(weights) > count else None)


def _loss(model: _Model, table: FeatureTable) -> float:
    """Log loss, which is far steadier than accuracy on a few labels."""
    return float(table.weights @ np.logaddexp(0, np.where(table.passed, -1, 1) * model.margins(table)))


def _short(number: float) -> float:
    return float(f"{number:.6g}")
