"""The embedded judge's models, pinned by revision and checksum, and the folder that holds them."""

from __future__ import annotations

import os
from dataclasses import dataclass
from pathlib import Path
from typing import Literal, NamedTuple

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
    kind: Literal["t5", "deberta", "onnx"] = "t5"

    @property
    def name(self) -> str:
        return self.repository.rpartition("/")[2]

    @property
    def size_on_disk(self) -> int:
        """The approximate size after conversion. T5's originals are float32, and DeBERTa's float16."""
        percent = {"t5": 27, "deberta": 85, "onnx": 100}[self.kind]
        return sum(file.size for file in self.files) * percent // 100


# For short yes-or-no prompts, and for how likely a line is. Its large size grades no better.
LANGUAGE_MODEL = Model(
    "google/flan-t5-base",
    "7bcac572ce56db69c1ea7c8af255c5d7c9672fc2",
    (
        File(CONFIG, 1404, "7c1853dbfa0e4aac093eb109a358b6ab25fe86b7c15185a91322f0ed26f0f940"),
        File(TOKENIZER, 2424064, "fe2ebbbbde2985be723e0ce18217853e4020c5e9d35bd07be2c27ab9d3ead57a"),
        File(WEIGHTS, 990345061, "1dfb70afdcedceb9f9fae2f9b68e004ad934361fb35b9b2bd50b45ea90790fc8"),
    ),
)

# Natural language inference: whether a claim follows from a text.
NLI_MODELS: dict[str, Model] = {
    "large": Model(
        "MoritzLaurer/DeBERTa-v3-large-mnli-fever-anli-ling-wanli",
        "b3546ea6b0346eb6f8d5d68b13c7dc6d0376b3d7",
        (
            File(CONFIG, 1056, "7f9d420b616691c5b575bab8839719aefbddc656d8e1316519414b097ce43e3d"),
            File(TOKENIZER, 8648889, "7aa118770f066a74530d161c7d0b994d0629cc0ff3a0df213f184192773f960a"),
            File(WEIGHTS, 870182606, "c03cd208bf920b4fbbb182a0535859a566e8acc3477d2b536bf87b769978524b"),
        ),
        "deberta",
    ),
    "small": Model(
        "MoritzLaurer/DeBERTa-v3-base-mnli-fever-anli",
        "6f5cf0a2b59cabb106aca4c287eed12e357e90eb",
        (
            File(CONFIG, 1090, "a6c616d6dabeacf90fd0e776c741d3f0f30a05533ccf0bd3b5b62e94cfaa8d57"),
            File(TOKENIZER, 8656646, "05402ffae6dd382a8491b1d29bfc139bec5d332662e86a026f433ce54c25c202"),
            File(WEIGHTS, 368877646, "06d6fd89edd4f97816831626daafbdb0b029cf63bae8edc0bccab1d64e2e7707"),
        ),
        "deberta",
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
    "onnx",
)


class Models(NamedTuple):
    language: Model
    nli: Model
    embedder: Model

    @property
    def name(self) -> str:
        """A verdict's `judged_by`. Rubrics' fitted weights are stored under this name."""
        return f"{self.language.name}+{self.nli.name.partition('-mnli')[0].lower()}"


def models_of(size: Size) -> Models:
    return Models(LANGUAGE_MODEL, NLI_MODELS[size], EMBEDDER)


def models_folder(chosen: Path | None = None) -> Path:
    """The folder that was chosen, else SECONDREADER_MODELS, else one in the user's cache."""
    if folder := chosen or os.environ.get("SECONDREADER_MODELS"):
        return Path(folder).expanduser().absolute()
    from platformdirs import user_cache_path

    return user_cache_path("secondreader", appauthor=False) / "models"


def format_size(size: int) -> str:
    return f"{size / 1e9:.1f} GB" if size >= 1e9 else f"{max(1, round(size / 1e6))} MB"
