"""Sentence vectors from MiniLM. Texts run one at a time, as its int8 scales are taken over a whole batch."""

from __future__ import annotations

import math
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from tokenizers import Tokenizer

from .cancellation import raise_if_cancelled
from .models import ONNX, TOKENIZER
from .runtime import onnx_session

_CHUNK_TOKENS = 254  # tokens; the model was trained on no more


class Embedder:
    def __init__(self, folder: Path) -> None:
        self._session = onnx_session((folder / Path(ONNX).name).read_bytes(), folder, cores=1)
        self._tokenizer = Tokenizer.from_file(str(folder / TOKENIZER)).compile()
        self._cls, self._sep = map(self._tokenizer.token_to_id, ("[CLS]", "[SEP]"))

    def embed(self, text: str) -> NDArray[np.float32]:
        """A unit vector. A long text is split into equal chunks, and all their tokens are pooled."""
        ids = self._tokenizer.encode(
            text.encode("utf-8", "ignore").decode("utf-8"),
            add_special_tokens=False,
            encode_special_tokens=True,
            padding=None,
            truncation=None,
        ).ids
        pieces = np.array_split(np.array(ids, dtype=np.int64), max(1, math.ceil(len(ids) / _CHUNK_TOKENS)))
        total = np.sum([self._summed(piece) for piece in pieces], axis=0)
        return (total / np.linalg.norm(total)).astype(np.float32)

    def _summed(self, piece: NDArray[np.int64]) -> NDArray[np.float32]:
        raise_if_cancelled()
        ids = np.array([[self._cls, *piece, self._sep]], dtype=np.int64)
        inputs = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
        return np.asarray(self._session.run(None, inputs)[0])[0].sum(axis=0)
