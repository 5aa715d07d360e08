"""Sentence embeddings for combiners, which need them with any judge and without the other models."""

from __future__ import annotations

import threading
from functools import cache, lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

from ..interface import JudgeUnavailable, Monitor
from .install import install
from .models import EMBEDDER

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

    from .embedder import Embedder

_lock = threading.Lock()


def embed(folder: Path, text: str) -> list[float]:
    """A unit vector. It blocks, and installs the embedder in `folder` if it is not there."""
    with _lock:
        return _vector(folder, text).tolist()


@lru_cache(maxsize=4096)
def _vector(folder: Path, text: str) -> NDArray[np.float32]:
    return _embedder(folder).embed(text)


@cache
def _embedder(folder: Path) -> Embedder:
    try:
        from .embedder import Embedder

        return Embedder(install(EMBEDDER, folder, Monitor()))
    except (ImportError, JudgeUnavailable) as error:
        raise JudgeUnavailable(f"This rubric's combiner needs {EMBEDDER.name}. {error}") from error
