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

_EXACT, _BUCKETS, _FURTHEST = 128, 256, 512  # distances past the first share buckets, by their logarithm
_HEAD = 64  # the width of an attention head
# With no square brackets left, no text is a special token.
_PLAIN = str.maketrans("[]“”„«»‘’", "()" + '"""""\'\'')


class Nli:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._tokenizer = Tokenizer.from_file(str(folder / TOKENIZER)).compile()
        self._first, self._between = map(self._tokenizer.token_to_id, ("[CLS]", "[SEP]"))
        self._words = np.load(folder / WORDS, mmap_mode="r")

    def ids(self, premise: str, hypothesis: str) -> list[Any]:
        return [self._first, *self._ids(premise), self._between, *self._ids(hypothesis), self._between]

    def log_odds(self, ids: list[int]) -> list[float]:
        """The log-probabilities that the hypothesis follows, is left open, and is contradicted."""
        places = np.arange(len(ids))
        distance = places[:, None] - places
        far = np.log(np.maximum(abs(distance), 1) / _EXACT) / math.log((_FURTHEST - 1) / _EXACT)
        bucket = np.where(abs(distance) <= _EXACT, abs(distance), np.ceil(far * (_EXACT - 1)) + _EXACT)
        position = np.clip(np.sign(distance) * bucket + _BUCKETS, 0, 2 * _BUCKETS - 1).astype(np.int32)
        heads = (max(1, self._words.shape[1] // _HEAD), 1, 1)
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
