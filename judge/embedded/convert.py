"""Turns a T5's safetensors into a CTranslate2 int8 model, with one tensor in memory at a time."""

from __future__ import annotations

import json
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np
from ctranslate2.specs import Activation, TransformerSpec
from ctranslate2.specs.model_spec import NumpyVariable
from numpy.typing import NDArray

from .tensors import Tensors


def convert(
    config_file: Path, tokenizer_file: Path, weights: Path, into: Path, on_read: Callable[[int], None]
) -> None:
    """`on_read` is called with the bytes of `weights` that have been read so far."""
    config = json.loads(config_file.read_text(encoding="utf-8"))
    tensors = Tensors(weights, on_read)
    spec: Any = TransformerSpec.from_config(
        (config["num_layers"], config["num_decoder_layers"]),
        config["num_heads"],
        pre_norm=True,
        activation=Activation.GELUTanh,
        ffn_glu=True,
        relative_attention_bias=True,
        rms_norm=True,
    )
    for side in ("encoder", "decoder"):
        _fill_stack(getattr(spec, side), side, tensors, config["relative_attention_max_distance"])
    _fill(spec.decoder.projection, tensors, "lm_head")

    tokens = [token for token, _ in json.loads(tokenizer_file.read_text(encoding="utf-8"))["model"]["vocab"]]
    tokens += [f"<padding_{n}>" for n in range(config["vocab_size"] - len(tokens))]
    spec.register_source_vocabulary(tokens)
    spec.register_target_vocabulary(tokens)
    spec.config.bos_token = spec.config.decoder_start_token = "<pad>"
    spec.config.layer_norm_epsilon = config["layer_norm_epsilon"]
    spec.validate()
    spec.save(str(into))


def _fill_stack(stack: Any, side: str, tensors: Tensors, max_distance: int) -> None:
    stack.scale_embeddings = False
    stack.layer_norm.gamma = tensors.read(f"{side}.final_layer_norm")
    _fill(stack.embeddings[0] if side == "encoder" else stack.embeddings, tensors, "shared")
    position_bias = tensors.read(f"{side}.block.0.layer.0.SelfAttention.relative_attention_bias")
    for number, layer in enumerate(stack.layer):
        block = f"{side}.block.{number}.layer"
        layer.self_attention.relative_attention_bias = position_bias
        layer.self_attention.relative_attention_max_distance = np.int32(max_distance)
        attentions: list[tuple[Any, str, tuple[str, ...]]] = [
            (layer.self_attention, "SelfAttention", ("qkv", "o"))
        ]
        if side == "decoder":
            attentions.append((layer.attention, "EncDecAttention", ("q", "kv", "o")))
        for place, (attention, kind, fused) in enumerate(attentions):
            attention.queries_scale = 1.0
            attention.layer_norm.gamma = tensors.read(f"{block}.{place}.layer_norm")
            for linear, letters in zip(attention.linear, fused, strict=True):
                _fill(linear, tensors, *(f"{block}.{place}.{kind}.{letter}" for letter in letters))
        last = f"{block}.{len(attentions)}"
        layer.ffn.layer_norm.gamma = tensors.read(f"{last}.layer_norm")
        _fill(layer.ffn.linear_0, tensors, f"{last}.DenseReluDense.wi_0")
        _fill(layer.ffn.linear_0_noact, tensors, f"{last}.DenseReluDense.wi_1")
        _fill(layer.ffn.linear_1, tensors, f"{last}.DenseReluDense.wo")


def _fill(layer: Any, tensors: Tensors, *names: str) -> None:
    """Gives a layer the named matrices, which are stacked and quantised by row when they are written.

    Processors without VNNI add adjacent products in 16 bits, so each adjacent pair's sum must fit int8 too.
    """
    rows = sum(tensors.shape(name)[0] for name in names)
    scales: list[NDArray[Any]] = []

    def quantised() -> NDArray[Any]:
        matrix = tensors.read(*names)
        largest = np.maximum(_max_abs(matrix), _max_abs(matrix[:, :-1:2] + matrix[:, 1::2]))
        scales.append(np.float32(127) / np.where(largest > 1e-30, largest, np.float32(127)))
        matrix *= scales[0][:, None]
        return np.rint(matrix, out=matrix).astype(np.int8)

    # Variables are written in order of name, so `weight` computes the scale before it is needed.
    layer.weight = _LazyVariable(np.int8, (rows, tensors.shape(names[0])[1]), quantised)
    layer.weight_scale = _LazyVariable(np.float32, (rows,), scales.pop)


def _max_abs(matrix: NDArray[Any]) -> NDArray[Any]:
    return np.maximum(matrix.max(axis=1), -matrix.min(axis=1))


class _LazyVariable(NumpyVariable):
    """A variable that has a shape and a type, and takes no memory until it is written."""

    def __init__(self, dtype: type, shape: tuple[int, ...], make: Callable[[], NDArray[Any]]) -> None:
        super().__init__(np.broadcast_to(np.zeros((), dtype), shape))
        self._make = make

    def to_bytes(self) -> bytes:
        return self._make().tobytes()
