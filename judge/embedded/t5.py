"""Measurements from a T5. Prompts run one at a time, so that none depends on its neighbours."""

from __future__ import annotations

import os
import unicodedata
from contextlib import suppress
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Any

import numpy as np
from tokenizers import Tokenizer

from .models import TOKENIZER
from .runtime import threads

_END = "</s>"
# Typography is replaced by the ASCII that the model knows. Without "<", no text is read as a special token.
_PLAIN = {
    **dict.fromkeys("“”„‟«»「」『』″", '"'),
    **dict.fromkeys("‘’‚‛`´′ʼ", "'"),
    **dict.fromkeys("‐‑‒–−", "-"),
    **dict.fromkeys("—―", " - "),
    **dict.fromkeys("<{", "("),
    **dict.fromkeys(">}", ")"),
    **dict(zip("øØłŁđĐðÐı", "oOlLdDdDi", strict=True)),
    **dict(zip("æÆœŒþÞ", ("ae", "Ae", "oe", "Oe", "th", "Th"), strict=True)),
    "\\": "/",
}


class T5:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._tokenizer = Tokenizer.from_file(str(folder / TOKENIZER)).compile()
        self._normalise = lru_cache(maxsize=4096)(self._in_vocabulary)
        self._yes, self._no = (self._ids(word, word.capitalize()) for word in ("yes", "no"))

    def tokens(self, text: str) -> list[str]:
        plain = " ".join("".join(map(self._normalise, text)).split())
        return self._tokenizer.tokenize(plain, add_special_tokens=False) if plain else []

    def yes_logit(self, prompt: list[str]) -> float:
        [result] = self._translator.translate_batch(
            [[*prompt, _END]],
            beam_size=1,
            max_input_length=0,
            max_decoding_length=1,
            return_logits_vocab=True,
        )
        logits = np.array(result.logits[0][0], dtype=np.float64).ravel()
        return float(np.logaddexp.reduce(logits[self._yes]) - np.logaddexp.reduce(logits[self._no]))

    def log_likelihoods(self, prompt: list[str], continuation: list[str]) -> list[float]:
        if not continuation:
            return []
        [result] = self._translator.score_batch([[*prompt, _END]], [continuation], max_input_length=0)
        return result.log_probs[: len(continuation)]  # the runtime also scores an end of text

    @cached_property
    def _translator(self) -> Any:
        # Packing the weights is no faster here, and nearly doubles the peak of memory while loading.
        os.environ.setdefault("CT2_PACKED_GEMM", "0")
        import ctranslate2

        if ctranslate2.get_cuda_device_count():
            # A GPU can be full, too old or missing its libraries, and only running on it shows that.
            with suppress(RuntimeError, ValueError):
                on_gpu = ctranslate2.Translator(str(self._folder), device="cuda", compute_type="int8_float32")
                on_gpu.score_batch([[_END]], [[_END]])
                return on_gpu
        return ctranslate2.Translator(str(self._folder), compute_type="int8", intra_threads=threads())

    def _ids(self, *words: str) -> list[int]:
        return [found for word in words if (found := self._tokenizer.token_to_id(f"▁{word}")) is not None]

    def _in_vocabulary(self, character: str) -> str:
        """The nearest text that the vocabulary has. A letter with none is kept, and becomes `<unk>`."""
        if character in _PLAIN:
            return _PLAIN[character]
        if character.isspace():
            return " "
        kind = unicodedata.category(character)[0]
        if kind in "CM":  # controls, invisible characters and accents
            return ""
        if self._tokenizer.token_to_id(character) is not None:
            return character
        if (parts := unicodedata.normalize("NFKD", character)) != character:
            return "".join(map(self._in_vocabulary, parts))
        return character if kind in "LN" else " "
