"""DeBERTa's hidden states, and whether a claim follows. Texts run one at a time, so none affects another."""

from __future__ import annotations

import math
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np
from tokenizers import Tokenizer

from ..interface import Encoding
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

    def tokenise(self, parts: Sequence[str], claim: str) -> tuple[list[int], list[slice]]:
        """The token ids, and where each part and then the claim lie among them."""
        ids: list[Any] = [self._cls]
        places: list[slice] = []
        for texts in (parts, [claim]):
            for text in texts:
                places.append(slice(len(ids), len(ids := ids + self._ids(text))))
            ids += [self._sep] * (texts is parts or bool(claim))
        return ids, places

    def encode(self, ids: list[int], texts: Sequence[slice]) -> Encoding:
        logits, *layers = self._session.run(None, self._inputs(ids))
        states, logits = np.hstack(layers), np.asarray(logits[0], dtype=np.float64)
        means = np.stack([states[text].sum(axis=0) / max(1, text.stop - text.start) for text in texts])
        return Encoding(means[:-1], means[-1], (logits - np.logaddexp.reduce(logits)).tolist())

    def _inputs(self, ids: list[int]) -> dict[str, Any]:
        places = np.arange(len(ids))
        distance = places[:, None] - places
        far = np.log(np.maximum(abs(distance), 1) / _EXACT) / math.log((_MAX_DISTANCE - 1) / _EXACT)
        bucket = np.where(abs(distance) <= _EXACT, abs(distance), np.ceil(far * (_EXACT - 1)) + _EXACT)
        position = np.clip(np.sign(distance) * bucket + _BUCKETS, 0, 2 * _BUCKETS - 1).astype(np.int32)
        heads = (max(1, self._words.shape[1] // _HEAD_SIZE), 1, 1)
        return {
            "words": np.asarray(self._words[ids], dtype=np.float32),
            "positions": np.arange(position.min(), position.max() + 1, dtype=np.int64),
            "by_query": np.tile(position - position.min(), heads),
            "by_key": np.tile(position.T - position.min(), heads),
        }

    def _ids(self, text: str) -> list[int]:
        plain = " ".join(text.encode("utf-8", "ignore").decode("utf-8").translate(_PLAIN).split())
        options = {"add_special_tokens": False, "encode_special_tokens": True, "padding": None}
        return list(self._tokenizer.encode(plain, truncation=None, **options).ids)

    @cached_property
    def _session(self) -> Any:
        """The graph also puts out the states of two late layers. The last keeps only its first token."""
        import onnx

        model = onnx.load(self._folder / GRAPH, load_external_data=False)
        layers = [node.output[0] for node in model.graph.node if node.op_type == "LayerNormalization"][::2]
        last = len(layers) - 1
        for name in (layers[last * 5 // 6], layers[last - 1]):
            model.graph.output.append(onnx.helper.make_tensor_value_info(name, onnx.TensorProto.FLOAT, None))
        return onnx_session(model.SerializeToString(), self._folder, threads())
