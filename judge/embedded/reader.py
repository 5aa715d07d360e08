"""The `Reader` that runs on this machine."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property, lru_cache
from pathlib import Path
from typing import TypeVar

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ..interface import Encoding, Monitor, Unreadable
from .cancellation import raise_if_cancelled
from .embedder import Embedder
from .install import install
from .models import DIMENSIONS, Models
from .nli import Nli
from .t5 import T5

Measured = TypeVar("Measured", bound=ArrayLike)


class LocalReader:
    """Each model is installed and loaded when it is first needed. For one thread at a time."""

    window = 1024

    def __init__(self, models: Models, folder: Path, monitor: Monitor) -> None:
        self.name = models.name
        self._models, self._folder, self._monitor = models, folder, monitor
        # The rolls of a case share their context, and so many of their measurements.
        self._yes_logit = lru_cache(maxsize=4096)(self._measure_yes)
        self._log_likelihoods = lru_cache(maxsize=1024)(self._measure_likelihoods)
        self._encoding = lru_cache(maxsize=1024)(self._measure_encoding)
        self._vector = lru_cache(maxsize=16384)(self._measure_vector)

    def count_tokens(self, text: str) -> int:
        """Counts the end-of-text token too, so a prompt fits if this is at most `window`."""
        return len(self._t5.tokens(text)) + 1

    def yes_logits(self, prompts: Sequence[str]) -> list[float]:
        return [self._yes_logit(prompt) for prompt in prompts]

    def log_likelihoods(self, pairs: Sequence[tuple[str, str]]) -> list[list[float]]:
        return [list(self._log_likelihoods(prompt, continuation)) for prompt, continuation in pairs]

    def entailments(self, pairs: Sequence[tuple[str, str]]) -> list[list[float]]:
        return [list(self._encoding((text,), claim).entailment) for text, claim in pairs]

    def encode(self, parts: Sequence[str], claim: str = "") -> Encoding:
        return self._encoding(tuple(parts), claim)

    def embed(self, texts: Sequence[str]) -> NDArray[np.float32]:
        if not texts:
            return np.zeros((0, DIMENSIONS), dtype=np.float32)
        return np.stack([self._vector(text) for text in texts])

    def _measure_yes(self, prompt: str) -> float:
        return _not_nan(self._t5.yes_logit(self._tokens(prompt)))

    def _measure_likelihoods(self, prompt: str, continuation: str) -> list[float]:
        return _not_nan(self._t5.log_likelihoods(self._tokens(prompt), self._tokens(continuation)))

    def _measure_encoding(self, parts: tuple[str, ...], claim: str) -> Encoding:
        raise_if_cancelled()
        ids, places = self._nli.tokenise(parts, claim)
        self._check_fits(len(ids))
        encoding = self._nli.encode(ids, places)
        _not_nan(encoding.entailment)
        return encoding

    def _measure_vector(self, text: str) -> NDArray[np.float32]:
        return _not_nan(self._embedder.embed(text))

    def _tokens(self, text: str) -> list[str]:
        raise_if_cancelled()
        tokens = self._t5.tokens(text)
        self._check_fits(len(tokens) + 1)
        return tokens

    def _check_fits(self, tokens: int) -> None:
        if tokens > self.window:
            raise Unreadable(
                "too_long",
                f"A passage of {tokens} tokens is more than the {self.window} that the embedded "
                "judge reads at once. Use a chat judge for this item.",
            )

    @cached_property
    def _t5(self) -> T5:
        return T5(install(self._models.language, self._folder, self._monitor))

    @cached_property
    def _nli(self) -> Nli:
        return Nli(install(self._models.nli, self._folder, self._monitor))

    @cached_property
    def _embedder(self) -> Embedder:
        return Embedder(install(self._models.embedder, self._folder, self._monitor))


def _not_nan(measured: Measured) -> Measured:
    """An overflow in a model must fail the item: every comparison with NaN is silently false."""
    if np.isnan(measured).any():
        raise FloatingPointError("a model gave NaN")
    return measured
