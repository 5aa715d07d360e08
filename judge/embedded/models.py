"""Which models the embedded judge runs, pinned to the byte, and where they are kept."""

from __future__ import annotations

import os
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

Size = Literal["large", "small"]

CONFIG, TOKENIZER, WEIGHTS, ONNX = (
    "config.json",
    "tokenizer.json",
    "model.safetensors",
    "onnx/model_quantized.onnx",
)


@dataclass(frozen=True)
class File:
    name: str
    size: int
    sha256: str


@dataclass(frozen=True)
class Model:
    repository: str
    revision: str
    files: tuple[File, ...]

    @property
    def name(self) -> str:
        return self.repository.rpartition("/")[2]

    @property
    def needs_converting(self) -> bool:
        return any(file.name == WEIGHTS for file in self.files)


_T5_TOKENIZER = File(TOKENIZER, 2424064, "fe2ebbbbde2985be723e0ce18217853e4020c5e9d35bd07be2c27ab9d3ead57a")

LANGUAGE_MODELS: dict[str, Model] = {
    "large": Model(
        "google/flan-t5-large",
        "0613663d0d48ea86ba8cb3d7a44f0f65dc596a2a",
        (
            File(CONFIG, 662, "bfa5beeb5a4630a97f043f071b9b5d858c842604cff5db874680f33b56090c8c"),
            _T5_TOKENIZER,
            File(WEIGHTS, 3132668804, "a9dd06ce490f139af36e9eb77dd3758b4fd07a08a73d5a1abe5ff2591e2d388e"),
        ),
    ),
    "small": Model(
        "google/flan-t5-base",
        "7bcac572ce56db69c1ea7c8af255c5d7c9672fc2",
        (
            File(CONFIG, 1404, "7c1853dbfa0e4aac093eb109a358b6ab25fe86b7c15185a91322f0ed26f0f940"),
            _T5_TOKENIZER,
            File(WEIGHTS, 990345061, "1dfb70afdcedceb9f9fae2f9b68e004ad934361fb35b9b2bd50b45ea90790fc8"),
        ),
    ),
}

DIMENSIONS = 384  # of the embedder's vectors
EMBEDDER = Model(
    "Xenova/all-MiniLM-L6-v2",
    "751bff37182d3f1213fa05d7196b954e230abad9",
    (
        File(TOKENIZER, 711661, "da0e79933b9ed51798a3ae27893d3c5fa4a201126cef75586296df9b4d2c62a0"),
        File(ONNX, 22972370, "afdb6f1a0e45b715d0bb9b11772f032c399babd23bfc31fed1c170afc848bdb1"),
    ),
)


def models_folder(chosen: Path | None = None) -> Path:
    """The folder that was chosen, else SECONDREADER_MODELS, else one in the user's cache."""
    if folder := chosen or os.environ.get("SECONDREADER_MODELS"):
        return Path(folder).expanduser().absolute()
    from platformdirs import user_cache_path

    return user_cache_path("secondreader", appauthor=False) / "models"


def in_units(size: int) -> str:
    return f"{size / 1e9:.1f} GB" if size >= 1e9 else f"{max(1, round(size / 1e6))} MB"
