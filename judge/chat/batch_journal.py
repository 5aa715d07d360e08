"""The batches that a command has sent, on disk, so that the next command collects them and pays only once."""

from __future__ import annotations

import time
import uuid
from functools import cached_property
from pathlib import Path

from pydantic import BaseModel, Field, TypeAdapter, ValidationError

from ...datasets.errors import SetupError
from ...datasets.whole_files import write_file

_KEPT_SECONDS = 30 * 24 * 3600  # by then the providers have deleted the results


class SentBatch(BaseModel):
    server: str
    keys: list[str]  # each request's `custom_id`, in order. They are hashes, so no story is written here
    token: str = Field(default_factory=lambda: uuid.uuid4().hex)
    sent_at: float = Field(default_factory=time.time)
    id: str | None = None  # None until the provider has answered
    ended: bool = False
    counted: set[str] = set()  # the requests whose cost has been recorded


_BATCHES = TypeAdapter(list[SentBatch])


class BatchJournal:
    """One run's batches for one judge. The file is read on first use, when the run's lock is held."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.used: set[str] = set()  # the requests that this command has had results for

    @cached_property
    def batches(self) -> list[SentBatch]:
        try:
            found = _BATCHES.validate_json(self.path.read_bytes())
        except FileNotFoundError:
            return []
        except (OSError, ValidationError):
            raise SetupError(
                f"{self.path} cannot be read. Delete it to go on; any batch that it names is then sent again."
            ) from None
        return [each for each in found if each.sent_at > time.time() - _KEPT_SECONDS]

    def save(self) -> None:
        if not self.batches:
            self.path.unlink(missing_ok=True)
            return
        self.path.parent.mkdir(exist_ok=True)
        write_file(self.path, [_BATCHES.dump_json(self.batches)])

    def remove(self, batch: SentBatch) -> None:
        self.batches.remove(batch)
        self.save()

    def forget_used(self) -> None:
        """For when the verdicts are stored. Grading again must then retry a bad reply, not read it again."""
        if not self.used:
            return
        for batch in self.batches:
            batch.keys = [key for key in batch.keys if key not in self.used]
            batch.counted -= self.used
        self.batches[:] = [batch for batch in self.batches if batch.keys]
        self.save()
