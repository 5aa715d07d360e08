"""A safetensors file, a tensor at a time. It is read, not mapped, as mapped pages count as memory."""

from __future__ import annotations

import json
import math
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from .stopping import checkpoint

_TYPES = {"F32": "<f4", "F16": "<f2"}


class Tensors:
    def __init__(self, path: Path, on_read: Callable[[int], None]) -> None:
        self._path, self._on_read, self._bytes_read = path, on_read, 0
        with path.open("rb") as file:
            length = int.from_bytes(file.read(8), "little")
            self._header = json.loads(file.read(length))
        self._start = 8 + length

    def shape(self, layer: str) -> list[int]:
        return self._header[f"{layer}.weight"]["shape"]

    def read(self, *layers: str) -> NDArray[np.float32]:
        """The layers' weights, stacked."""
        parts = [self.stored(f"{layer}.weight").astype(np.float32, copy=False) for layer in layers]
        return parts[0] if len(parts) == 1 else np.concatenate(parts)

    def stored(self, name: str) -> NDArray[Any]:
        checkpoint()
        entry = self._header[name]
        offset = self._start + entry["data_offsets"][0]
        tensor = np.fromfile(self._path, _TYPES[entry["dtype"]], math.prod(entry["shape"]), offset=offset)
        self._bytes_read += tensor.nbytes
        self._on_read(self._bytes_read)
        return tensor.reshape(entry["shape"])
