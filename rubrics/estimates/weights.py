"""The fitted numbers that turn a small model's measurements into probabilities.

`NAME.json` beside a rubric's estimate holds `{reader: {model: {"bias": b, "weights": {signal: w}}}}`.
"""

from __future__ import annotations

import json
import math
from collections.abc import Mapping
from functools import cache
from importlib.resources import files
from typing import Any

from ...datasets.digest import digest
from ...judge.interface import Unreadable


def probability(rubric: str, reader: str, model: str, signals: Mapping[str, float]) -> float:
    """One of a rubric's logistic models, applied to `signals`."""
    fitted = _fitted(rubric).get(reader, {}).get(model)
    if fitted is None:
        raise Unreadable("unsupported", f"{rubric} has no weights for the model {reader}.")
    return sigmoid(fitted["bias"] + sum(w * signals[name] for name, w in fitted["weights"].items()))


def sigmoid(logit: float) -> float:
    return 0.5 * (1 + math.tanh(logit / 2))


def weights_digest(rubric: str, reader: str) -> str:
    return digest(_fitted(rubric).get(reader))


@cache
def _fitted(rubric: str) -> dict[str, Any]:
    file = files(str(__package__)) / f"{rubric}.json"
    return json.loads(file.read_text(encoding="utf-8")) if file.is_file() else {}
