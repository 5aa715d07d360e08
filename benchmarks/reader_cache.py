"""A reader that keeps its measurements on disk, so that refitting runs no model twice."""

from __future__ import annotations

import json
import os
import sqlite3
import time
from base64 import b64decode, b64encode
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from platformdirs import user_cache_path

from secondreader.datasets.digest import digest
from secondreader.judge.embedded.judge import LOGIC, EmbeddedJudge
from secondreader.judge.embedded.models import Model, Models, Size, models_of
from secondreader.judge.interface import Encoding, Reader


def cached_reader(size: Size, folder: Path | None = None) -> CachedReader:
    """Its files are in `folder`, else SECONDREADER_MEASUREMENTS, else the user's cache."""
    default = os.environ.get("SECONDREADER_MEASUREMENTS") or user_cache_path("secondreader") / "measurements"
    return CachedReader(EmbeddedJudge(size=size).open_reader(), models_of(size), Path(folder or default))


class CachedReader:
    """Each measurement is saved as it is taken, in its model's file, so a run cut short loses nothing."""

    def __init__(self, reader: Reader, models: Models, folder: Path) -> None:
        self.name, self.window = reader.name, reader.window
        self.seconds_saved = 0.0  # the processor time that the measurements found on disk once took
        self._reader, self._models = reader, models
        self._seen: set[str] = set()
        folder.mkdir(parents=True, exist_ok=True)
        self._files = {m: _open(folder / f"{m.name}-{m.revision[:8]}-{LOGIC}.sqlite") for m in models}

    def count_tokens(self, text: str) -> int:
        return self._reader.count_tokens(text)

    def yes_logits(self, prompts: Sequence[str]) -> list[float]:
        return self._kept(self._models.language, self._reader.yes_logits, "yes", prompts)

    def log_likelihoods(self, pairs: Sequence[tuple[str, str]]) -> list[list[float]]:
        return self._kept(self._models.language, self._reader.log_likelihoods, "likelihood", pairs)

    def entailments(self, pairs: Sequence[tuple[str, str]]) -> list[list[float]]:
        return self._kept(self._models.nli, self._reader.entailments, "entailment", pairs)

    def encode(self, parts: Sequence[str], claim: str = "") -> Encoding:
        def measure(_: object) -> list[Any]:
            found = self._reader.encode(parts, claim)
            return [[b64encode(np.vstack([found.parts, found.claim])).decode(), found.entailment]]

        [(packed, entailment)] = self._kept(self._models.nli, measure, "encoding", [(parts, claim)])
        states = np.frombuffer(b64decode(packed), np.float32).reshape(len(parts) + 1, -1)
        return Encoding(states[:-1], states[-1], entailment)

    def embed(self, texts: Sequence[str]) -> NDArray[np.float32]:
        if not texts:
            return self._reader.embed(texts)
        vectors = self._kept(
            self._models.embedder, lambda one: self._reader.embed(one).tolist(), "embed", texts
        )
        return np.array(vectors, dtype=np.float32)

    def close(self) -> None:
        for file in self._files.values():
            file.close()

    def _kept(
        self, model: Model, measure: Callable[[list[Any]], Sequence[Any]], kind: str, given: Sequence[object]
    ) -> list[Any]:
        file, values = self._files[model], []
        for one in given:
            key = digest(kind, one)
            row = file.execute("select value, seconds from measurements where key = ?", [key]).fetchone()
            if row is None:
                started = time.process_time()
                row = (json.dumps(measure([one])[0]), time.process_time() - started)
                file.execute("insert or replace into measurements values (?, ?, ?)", [key, *row])
            elif key not in self._seen:  # the product remembers repeats too, so they save no time
                self.seconds_saved += row[1]
            self._seen.add(key)
            values.append(json.loads(row[0]))
        return values


def _open(path: Path) -> sqlite3.Connection:
    file = sqlite3.connect(path, timeout=60, isolation_level=None, check_same_thread=False)
    file.executescript(
        "pragma journal_mode = wal; pragma synchronous = off;"
        "create table if not exists measurements (key text primary key, value text, seconds real)"
    )
    return file
