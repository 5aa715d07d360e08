"""The logistic model behind a combiner, and the choice of its regularisation."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray

from ...rubrics.combiner import OWN_ODDS, Combiner, Term
from .records import LabelledItem
from .splitting import folds

Floats = NDArray[np.float64]

_LEAST = 3  # items of each class
_FOLDS = 4


@dataclass(frozen=True)
class FeatureTable:
    """A row for each item."""

    labelled: Sequence[LabelledItem]
    weights: Floats  # for each row, such that the two classes weigh the same
    names: Sequence[str]
    signals: Floats
    vectors: Floats | None

    @property
    def passed(self) -> NDArray[np.bool_]:
        return np.array([each.passed for each in self.labelled], dtype=bool)

    def can_be_fitted(self) -> bool:
        return _LEAST <= self.passed.sum() <= len(self.labelled) - _LEAST

    def without(self, fold: Sequence[LabelledItem]) -> FeatureTable:
        groups = {each.group for each in fold}
        return self._rows([n for n, each in enumerate(self.labelled) if each.group not in groups])

    def only(self, fold: Sequence[LabelledItem]) -> FeatureTable:
        groups = {each.group for each in fold}
        return self._rows([n for n, each in enumerate(self.labelled) if each.group in groups])

    def _rows(self, rows: list[int]) -> FeatureTable:
        return replace(
            self,
            labelled=[self.labelled[n] for n in rows],
            weights=self.weights[rows],
            signals=self.signals[rows],
            vectors=None if self.vectors is None else self.vectors[rows],
        )


@dataclass(frozen=True)
class Prior:
    """The standard deviation of each weight's prior, on standardised inputs. Smaller is more regularised."""

    signals: float
    embedding: float = 0.0


_PRIORS = (Prior(0.03), Prior(0.3), Prior(0.3, 1.5), Prior(0.3, 4.0))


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
    """Chooses the prior by cross-validation, and then fits on the whole table."""
    splits = [(table.without(fold), table.only(fold)) for fold in folds(table.labelled, _FOLDS)]
    splits = [(train, test) for train, test in splits if train.can_be_fitted()]
    choices = [each for each in _PRIORS if table.vectors is not None or not each.embedding]
    best = min(choices, key=lambda each: sum(_loss(_model(train, each), test) for train, test in splits))
    model = _model(table, best)
    terms = zip(table.names, model.weights, model.low, model.high, strict=True)
    return Combiner(
        judge=judge,
        bias=_rounded(model.bias),
        signals={
            n: Term(weight=_rounded(w), low=_rounded(lo), high=_rounded(hi)) for n, w, lo, hi in terms if w
        },
        embedding=() if model.embedding is None else tuple(map(_rounded, model.embedding)),
    )


def _model(table: FeatureTable, prior: Prior) -> _Model:
    from sklearn import config_context
    from sklearn.linear_model import LogisticRegression

    low, high, centre = table.signals.min(axis=0), table.signals.max(axis=0), table.signals.mean(axis=0)
    deviations = np.array([1.0 if name == OWN_ODDS else prior.signals for name in table.names])
    scale = np.divide(deviations, table.signals.std(axis=0), out=np.zeros_like(deviations), where=high > low)
    columns = table.signals
    if prior.embedding and table.vectors is not None:
        columns = np.hstack([columns, table.vectors])
        centre = columns.mean(axis=0)
        scale = np.append(scale, np.full(table.vectors.shape[1], prior.embedding))
    # The default solver's BLAS threads make a small fit many times slower on a busy machine.
    regression = LogisticRegression(solver="liblinear", intercept_scaling=10, random_state=0, max_iter=1000)
    with config_context(assume_finite=True, skip_parameter_validation=True):
        fitted = regression.fit((columns - centre) * scale, table.passed, table.weights)
    weights, count = fitted.coef_[0] * scale, len(table.names)
    bias = float(np.ravel(fitted.intercept_)[0] - weights @ centre)
    return _Model(bias, weights[:count], low, high, weights[count:] if len(weights) > count else None)


def _loss(model: _Model, table: FeatureTable) -> float:
    """Log loss, which is far steadier than accuracy on a few labels."""
    return float(table.weights @ np.logaddexp(0, np.where(table.passed, -1, 1) * model.margins(table)))


def _rounded(number: float) -> float:
    return float(f"{number:.6g}")
