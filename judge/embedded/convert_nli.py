"""Turns a DeBERTa-v3 classifier's safetensors into an int8 ONNX graph, with one tensor in memory at a time.

The graph takes one sequence. Its inputs are the token embeddings, looked up in `WORDS`, and the relative
position bucket of each pair of tokens, so the graph itself is only arithmetic.
"""

from __future__ import annotations

import json
import math
from collections.abc import Callable
from pathlib import Path
from typing import Any, BinaryIO

import numpy as np
import onnx
from numpy.typing import NDArray
from onnx import TensorProto, helper

from .nli import GRAPH, WORDS
from .tensors import Tensors

_DATA = "model.data"
_STEPS = 64  # quantisation levels on each side of zero; with more, processors that lack VNNI overflow
_ONE, _ZERO = np.array(1, np.float32), np.array(128, np.uint8)
_PAGE = 1 << 16  # the runtime maps a tensor that starts on a page, on Windows too
_LABELS = ["entailment", "neutral", "contradiction"]


def convert_nli(config_file: Path, weights: Path, into: Path, on_read: Callable[[int], None]) -> None:
    """`on_read` is called with the bytes of `weights` that have been read so far."""
    config = json.loads(config_file.read_text(encoding="utf-8"))
    tensors = Tensors(weights, on_read)
    np.save(into / WORDS, tensors.stored("deberta.embeddings.word_embeddings.weight").astype(np.float16))
    with (into / _DATA).open("wb") as data:
        graph = _Graph(config, tensors, data)
        graph.classify()
    inputs = [
        helper.make_tensor_value_info("words", TensorProto.FLOAT, ["n", config["hidden_size"]]),
        helper.make_tensor_value_info("positions", TensorProto.INT64, ["m"]),
        helper.make_tensor_value_info("by_query", TensorProto.INT32, ["heads", "n", "n"]),
        helper.make_tensor_value_info("by_key", TensorProto.INT32, ["heads", "n", "n"]),
    ]
    outputs = [helper.make_tensor_value_info("logits", TensorProto.FLOAT, [1, len(_LABELS)])]
    model = helper.make_model(
        helper.make_graph(graph.nodes, "deberta", inputs, outputs, graph.constants),
        opset_imports=[helper.make_opsetid("", 20), helper.make_opsetid("com.microsoft", 1)],
        ir_version=9,
    )
    (into / GRAPH).write_bytes(model.SerializeToString())


class _Graph:
    def __init__(self, config: dict[str, Any], tensors: Tensors, data: BinaryIO) -> None:
        self.nodes: list[onnx.NodeProto] = []
        self.constants: list[TensorProto] = []
        self._quantised: dict[str, tuple[str, str]] = {}
        self._config, self._tensors, self._data = config, tensors, data
        self._heads, self._width = config["num_attention_heads"], config["hidden_size"]

    def classify(self) -> None:
        read = self._tensors.read
        positions = read("deberta.encoder.rel_embeddings")
        positions -= positions.mean(axis=1, keepdims=True)
        positions /= np.sqrt(positions.var(axis=1, keepdims=True) + self._config["layer_norm_eps"])
        positions = positions * read("deberta.encoder.LayerNorm") + self._bias("deberta.encoder.LayerNorm")

        state = self._layer_norm("words", "deberta.embeddings.LayerNorm")
        layers = self._config["num_hidden_layers"]
        for number in range(layers):
            layer = f"deberta.encoder.layer.{number}"
            attended = self._attend(state, f"{layer}.attention.self", positions)
            if number == layers - 1:  # from here on, only the first token is read
                first = self._constant(np.array([0]))
                state, attended = self._op("Gather", state, first), self._op("Gather", attended, first)
            state = self._add_and_norm(state, attended, f"{layer}.attention.output")
            inner = self._op("Gelu", self._dense(state, f"{layer}.intermediate.dense"))
            state = self._add_and_norm(state, inner, f"{layer}.output")

        pooled = self._op("Gelu", self._dense(state, "pooler.dense"))
        order = [list(self._config["id2label"].values()).index(label) for label in _LABELS]
        last = [self._constant(part[order]) for part in (read("classifier"), self._bias("classifier"))]
        self.nodes.append(helper.make_node("Gemm", [pooled, *last], ["logits"], transB=1))

    def _attend(self, state: str, name: str, positions: NDArray[np.float32]) -> str:
        """Disentangled attention: content to content, content to position, and position to content."""
        scale = 1 / math.sqrt(3 * self._width / self._heads)
        query = self._split_heads(self._dense(state, f"{name}.query_proj", scale))
        key = self._split_heads(self._dense(state, f"{name}.key_proj"))
        value = self._split_heads(self._dense(state, f"{name}.value_proj"))
        scores = self._op("MatMul", query, self._op("Transpose", key, perm=[0, 2, 1]))

        def with_position(content: str, projection: str, times: float, chosen: str) -> str:
            table = (positions @ self._tensors.read(projection).T + self._bias(projection)) * times
            stored = self._constant(table.astype(np.float32).reshape(len(table), self._heads, -1))
            near = self._op("Transpose", self._op("Gather", stored, "positions"), perm=[1, 2, 0])
            return self._op("GatherElements", self._op("MatMul", content, near), chosen, axis=2)

        scores = self._op("Add", scores, with_position(query, f"{name}.key_proj", 1, "by_query"))
        backwards = with_position(key, f"{name}.query_proj", scale, "by_key")
        scores = self._op("Add", scores, self._op("Transpose", backwards, perm=[0, 2, 1]))
        mixed = self._op("Transpose", self._op("MatMul", self._op("Softmax", scores), value), perm=[1, 0, 2])
        return self._op("Reshape", mixed, self._constant(np.array([-1, self._width])))

    def _split_heads(self, state: str) -> str:
        shape = self._constant(np.array([-1, self._heads, self._width // self._heads]))
        return self._op("Transpose", self._op("Reshape", state, shape), perm=[1, 0, 2])

    def _add_and_norm(self, state: str, change: str, name: str) -> str:
        return self._layer_norm(
            self._op("Add", state, self._dense(change, f"{name}.dense")), f"{name}.LayerNorm"
        )

    def _layer_norm(self, state: str, name: str) -> str:
        gain, bias = self._constant(self._tensors.read(name)), self._constant(self._bias(name))
        return self._op("LayerNormalization", state, gain, bias, epsilon=self._config["layer_norm_eps"])

    def _dense(self, state: str, name: str, times: float = 1) -> str:
        matrix = self._tensors.read(name) * np.float32(times)
        scales = np.maximum(np.abs(matrix).max(axis=1), np.float32(1e-30)) / _STEPS
        steps = np.rint(matrix.T / scales).astype(np.int8)
        if state not in self._quantised:
            self._quantised[state] = self._quantise(state)
        quantised, step = self._quantised[state]
        given = [self._constant(part) for part in (steps, _ONE, scales, _ZERO)]
        product = self._op("MatMulIntegerToFloat", quantised, *given, domain="com.microsoft")
        bias = self._constant(self._bias(name) * np.float32(times))
        return self._op("Add", self._op("Mul", product, step), bias)

    def _quantise(self, state: str) -> tuple[str, str]:
        """The activations as uint8, and their scales: one for each token, as a few have huge values."""
        largest = self._op("ReduceMax", self._op("Abs", state), self._constant(np.array([1])))
        step = self._op("Div", largest, self._constant(np.array(127, np.float32)))
        scaled = self._op("Mul", state, self._op("Reciprocal", step))
        return self._op("QuantizeLinear", scaled, self._constant(_ONE), self._constant(_ZERO)), step

    def _bias(self, name: str) -> NDArray[np.float32]:
        return self._tensors.stored(f"{name}.bias").astype(np.float32)

    def _op(self, kind: str, *inputs: str, **attributes: Any) -> str:
        output = f"value_{len(self.nodes)}"
        self.nodes.append(helper.make_node(kind, inputs, [output], **attributes))
        return output

    def _constant(self, array: NDArray[Any]) -> str:
        name = f"constant_{len(self.constants)}"
        tensor = TensorProto(
            name=name, dims=array.shape, data_type=helper.np_dtype_to_tensor_dtype(array.dtype)
        )
        if array.nbytes < _PAGE:
            tensor.raw_data = array.tobytes()
        else:
            self._data.write(bytes(-self._data.tell() % _PAGE))
            place = {"location": _DATA, "offset": self._data.tell(), "length": array.nbytes}
            self._data.write(array.tobytes())
            tensor.data_location = TensorProto.EXTERNAL
            for key, value in place.items():
                tensor.external_data.add(key=key, value=str(value))
        self.constants.append(tensor)
        return name
