"""The fitted numbers that turn a small model's measurements into probabilities.

`NAME.json` beside a rubric's estimate holds `{reader: {model: {"bias": b, "weights": {signal: w}}}}`. A model
may also have a `head`: a linear model that scores each sentence or claim from its hidden states.
"""

from __future__ import annotations

import json
import math
from base64 import b64decode
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache
from importlib.resources import files
from typing import TYPE_CHECKING, Any

from ...datasets.digest import digest
from ...judge.interface import Unreadable

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

_FEWEST_PARTS = 15  # the twins have about this many or more, and a shorter reply is not more suspect
_NO_WEIGHTS = (
    "This size of the embedded judge is no better than chance on replies like this one."
    " Use a chat judge for this item."
)


@dataclass(frozen=True)
class Measured:
    """The parts of a reply that a head scores. The one that scores highest decides."""

    texts: list[str]  # as the reply has them
    states: NDArray[np.float32]  # a row for each
    signals: dict[str, float] = field(default_factory=dict)  # of the whole reply
    reference: NDArray[np.float32] | None = None  # the states that a sound part would resemble


@dataclass(frozen=True)
class Head:
    centre: NDArray[np.float32]
    spread: NDArray[np.float32]
    weights: NDArray[np.float32]  # on the standardised states

    def signals(self, measured: Measured) -> list[dict[str, float]]:
        """For each part, its score beside the reply's own signals."""
        rows = (measured.states - self.centre) / self.spread
        # The more parts there are, the higher the highest score is by chance.
        shared = {**measured.signals, "parts": math.log(max(len(rows), _FEWEST_PARTS))}
        found = [{**shared, "score": float(row @ self.weights)} for row in rows]
        if measured.reference is not None:
            reference = (measured.reference - self.centre) / self.spread
            for signals, row in zip(found, rows, strict=True):
                signals["likeness"] = float(row @ reference / math.sqrt(row @ row * (reference @ reference)))
        return found


def probability(rubric: str, reader: str, model: str, signals: Mapping[str, float]) -> float:
    """One of a rubric's logistic models, applied to `signals`."""
    fitted = fitted_model(rubric, reader, model)
    return sigmoid(fitted["bias"] + sum(w * signals[name] for name, w in fitted["weights"].items()))


def fault_chances(rubric: str, reader: str, model: str, measured: Measured) -> list[float]:
    """For each part, the chance that the reply is faulty if that part is its worst."""
    return [
        probability(rubric, reader, model, each) for each in _head(rubric, reader, model).signals(measured)
    ]


def sigmoid(logit: float) -> float:
    return 0.5 * (1 + math.tanh(logit / 2))


@cache
def weights_digest(rubric: str, reader: str) -> str:
    return digest(_fitted(rubric).get(reader))


@cache
def _head(rubric: str, reader: str, model: str) -> Head:
    import numpy as np

    stored = fitted_model(rubric, reader, model)["head"]
    return Head(**{key: np.frombuffer(b64decode(text), "<f2").astype("f4") for key, text in stored.items()})


def fitted_model(rubric: str, reader: str, model: str) -> dict[str, Any]:
    """A model that did not beat chance is not stored, and raises `Unreadable`."""
    fitted = _fitted(rubric).get(reader, {}).get(model)
    if fitted is None:
        raise Unreadable("unsupported", _NO_WEIGHTS)
    return fitted


@cache
def _fitted(rubric: str) -> dict[str, Any]:
    file = files(str(__package__)) / f"{rubric}.json"
    return json.loads(file.read_text(encoding="utf-8")) if file.is_file() else {}
