"""Whether one text follows from another, by DeBERTa. Pairs run one at a time, so none depends on another."""

from __future__ import annotations

import math
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np
from tokenizers import Tokenizer

from .models import TOKENIZER
from .runtime import onnx_session, threads

GRAPH, WORDS = "model.onnx", "words.npy"

_EXACT, _BUCKETS, _MAX_DISTANCE = 128, 256, 512  # distances over `_EXACT` share logarithmic buckets
_HEAD_SIZE = 64
# Square brackets are replaced, so that no text can be read as a special token.
_PLAIN = str.maketrans("[]“”„«»‘’", "()" + '"""""\'\'')


class Nli:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._tokenizer = Tokenizer.from_file(str(folder / TOKENIZER)).compile()
        self._cls, self._sep = map(self._tokenizer.token_to_id, ("[CLS]", "[SEP]"))
        self._words = np.load(folder / WORDS, mmap_mode="r")

    def ids(self, premise: str, hypothesis: str) -> list[Any]:
        return [self._cls, *self._ids(premise), self._sep, *self._ids(hypothesis), self._sep]

    def log_probabilities(self, ids: list[int]) -> list[float]:
        """Of entailment, neutral and contradiction."""
        places = np.arange(len(ids))
        distance = places[:, None] - places
        far = np.log(np.maximum(abs(distance), 1) / _EXACT) / math.log((_MAX_DISTANCE - 1) / _EXACT)
        bucket = np.where(abs(distance) <= _EXACT, abs(distance), np.ceil(far * (_EXACT - 1)) + _EXACT)
        position = np.clip(np.sign(distance) * bucket + _BUCKETS, 0, 2 * _BUCKETS - 1).astype(np.int32)
        heads = (max(1, self._words.shape[1] // _HEAD_SIZE), 1, 1)
        inputs = {
            "words": np.asarray(self._words[ids], dtype=np.float32),
            "positions": np.arange(position.min(), position.max() + 1, dtype=np.int64),
            "by_query": np.tile(position - position.min(), heads),
            "by_key": np.tile(position.T - position.min(), heads),
        }
        logits = np.asarray(self._session.run(None, inputs)[0], dtype=np.float64)[0]
        return (logits - np.logaddexp.reduce(logits)).tolist()

    def _ids(self, text: str) -> list[int]:
        plain = " ".join(text.encode("utf-8", "ignore").decode("utf-8").translate(_PLAIN).split())
        options = {"add_special_tokens": False, "encode_special_tokens": True, "padding": None}
        return list(self._tokenizer.encode(plain, truncation=None, **options).ids)

    @cached_property
    def _session(self) -> Any:
        return onnx_session(self._folder / GRAPH, threads())
