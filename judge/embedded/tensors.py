"""Reads a safetensors file one tensor at a time, and reports the progress."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from safetensors import safe_open

from .cancellation import raise_if_cancelled


class Tensors:
    def __init__(self, path: Path, on_read: Callable[[int], None]) -> None:
        self._open = partial(safe_open, path, "numpy", backend="pread")  # mapped pages would count as memory
        self._on_read, self._bytes_read = on_read, 0

    def shape(self, layer: str) -> list[int]:
        with self._open() as file:
            return file.get_slice(f"{layer}.weight").get_shape()

    def read(self, *layers: str) -> NDArray[np.float32]:
        """The layers' weights, stacked."""
        parts = [self.stored(f"{layer}.weight").astype(np.float32, copy=False) for layer in layers]
        return parts[0] if len(parts) == 1 else np.concatenate(parts)

    def stored(self, name: str) -> NDArray[Any]:
        raise_if_cancelled()
        with self._open() as file:
            tensor = file.get_tensor(name)
        self._bytes_read += tensor.nbytes
        self._on_read(self._bytes_read)
        return tensor
