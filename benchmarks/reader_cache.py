"""A reader that keeps its measurements on disk, so that refitting runs no model twice."""

from __future__ import annotations

import json
import os
import sqlite3
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from platformdirs import user_cache_path

from secondreader.datasets.digest import digest
from secondreader.judge.embedded.judge import EmbeddedJudge
from secondreader.judge.embedded.models import Size
from secondreader.judge.interface import Reader


def cached_reader(size: Size, folder: Path | None = None) -> CachedReader:
    """Its file is in `folder`, else SECONDREADER_MEASUREMENTS, else the user's cache."""
    default = os.environ.get("SECONDREADER_MEASUREMENTS") or user_cache_path("secondreader") / "measurements"
    judge = EmbeddedJudge(size=size)
    file = Path(folder or default) / f"{judge.reader}-{digest(judge.fingerprint(), length=8)}.sqlite"
    return CachedReader(judge.open_reader(), file)


class CachedReader:
    """Each measurement is saved as it is taken, so a run that is cut short loses nothing."""

    def __init__(self, reader: Reader, file: Path) -> None:
        self.name, self.window = reader.name, reader.window
        self.seconds_saved = 0.0  # what the measurements found on disk took when they were made
        self._reader = reader
        self._seen: set[str] = set()
        file.parent.mkdir(parents=True, exist_ok=True)
        self._db = sqlite3.connect(file, timeout=60, isolation_level=None, check_same_thread=False)
        self._db.executescript(
            "pragma journal_mode = wal; pragma synchronous = off;"
            "create table if not exists measurements (key text primary key, value text, seconds real)"
        )

    def count_tokens(self, text: str) -> int:
        return self._reader.count_tokens(text)

    def yes_logits(self, prompts: Sequence[str]) -> list[float]:
        return [self._kept(self._reader.yes_logits, "yes", prompt) for prompt in prompts]

    def log_likelihoods(self, pairs: Sequence[tuple[str, str]]) -> list[list[float]]:
        return [self._kept(self._reader.log_likelihoods, "likelihood", pair) for pair in pairs]

    def embed(self, texts: Sequence[str]) -> NDArray[np.float32]:
        if not texts:
            return self._reader.embed(texts)
        vectors = [self._kept(lambda one: self._reader.embed(one).tolist(), "embed", text) for text in texts]
        return np.array(vectors, dtype=np.float32)

    def close(self) -> None:
        self._db.close()

    def _kept(self, measure: Callable[[list[Any]], Sequence[Any]], kind: str, given: object) -> Any:
        key = digest(kind, given)
        again = key in self._seen  # the product remembers these too, so they save no time
        self._seen.add(key)
        if row := self._db.execute("select value, seconds from measurements where key = ?", [key]).fetchone():
            self.seconds_saved += 0 if again else row[1]
            return json.loads(row[0])
        started = time.perf_counter()
        [value] = measure([given])
        row = [key, json.dumps(value), time.perf_counter() - started]
        self._db.execute("insert or replace into measurements values (?, ?, ?)", row)
        return value
