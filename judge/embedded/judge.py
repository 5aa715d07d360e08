"""The default judge: answers a rubric's questions from small models' measurements, on the CPU."""

from __future__ import annotations

import asyncio
import threading
from collections.abc import Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from ...datasets.errors import SetupError
from ..chat.apis import ANY_CHAT_FORM
from ..interface import Encoding, Failure, JudgeUnavailable, Monitor, Reader, Reply, Request, Unreadable
from .cancellation import WorkCancelled, cancelled_by
from .install import install, is_installed
from .models import NLI_MODELS, Size, models_folder, models_of
from .runtime import lower_priority

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

LOGIC = 4  # part of the grader version: raise it when a measurement would come out differently
_INSTEAD = f"Use a chat judge for it: --judge {ANY_CHAT_FORM}."


class EmbeddedJudge:
    concurrency = 1

    def __init__(
        self,
        name: str = "embedded",
        size: Size = "large",
        models_dir: Path | None = None,
        monitor: Monitor | None = None,
        *,
        measure_with: Reader | None = None,
    ) -> None:
        """`measure_with` replaces the models, as benchmarks do to keep measurements on disk."""
        if size not in NLI_MODELS:
            raise SetupError(f"The embedded judge's size is {' or '.join(NLI_MODELS)}, not {size!r}.")
        self.name = name
        self.models_dir = models_folder(models_dir)
        self._models = models_of(size)
        self.reader: str | None = measure_with.name if measure_with else self._models.name
        self._monitor = monitor or Monitor()
        self._reader = measure_with
        self._thread: ThreadPoolExecutor | None = None
        self._running: set[threading.Event] = set()

    def fingerprint(self) -> Mapping[str, object]:
        models = {model.repository: model.revision for model in self._models}
        return {"kind": "embedded", "models": models, "logic": LOGIC}

    def is_installed(self) -> bool:
        return all(is_installed(model, self.models_dir) for model in self._models)

    def install(self) -> None:
        """Downloads and converts whatever is missing, and blocks until it is done."""
        for model in self._models:
            install(model, self.models_dir, self._monitor)

    def open_reader(self) -> Reader:
        if self._reader is None:
            from .reader import LocalReader

            self._reader = LocalReader(self._models, self.models_dir, self._monitor)
        return self._reader

    async def answer(self, request: Request) -> Reply | Failure:
        return await self._run_in_thread(request, None)

    async def preview(self, request: Request) -> str:
        """Runs the models, because which passages go into a prompt depends on what they measure."""
        prompts: list[str] = []
        result = await self._run_in_thread(request, prompts)
        parts = [f"--- Prompt {number} ---\n{prompt}" for number, prompt in enumerate(prompts, 1)]
        if isinstance(result, Failure):
            parts.append(result.message)
        return "\n\n".join(parts) or "The embedded judge needs no prompt for this item."

    async def aclose(self) -> None:
        for stop in self._running:
            stop.set()
        if self._thread:
            self._thread.shutdown(wait=False)
            self._thread = None

    async def _run_in_thread(self, request: Request, prompts: list[str] | None) -> Reply | Failure:
        self._thread = self._thread or ThreadPoolExecutor(1, "embedded-judge", initializer=lower_priority)
        stop = threading.Event()
        self._running.add(stop)
        try:
            result = await asyncio.wrap_future(self._thread.submit(self._estimate, request, prompts, stop))
        finally:
            stop.set()  # if this task was cancelled, the thread gives up at its next prompt
            self._running.discard(stop)
        return replace(result, model=self.reader)

    def _estimate(
        self, request: Request, prompts: list[str] | None, stop: threading.Event
    ) -> Reply | Failure:
        if request.estimate is None:
            return Failure("unsupported", f"The embedded judge cannot answer this rubric. {_INSTEAD}")
        if (language := request.language()) != "en":
            message = f"The embedded judge reads English only, and this item seems to be in {language!r}."
            return Failure("unsupported", f"{message} {_INSTEAD}")
        try:
            with cancelled_by(stop):
                reader = self.open_reader()
                return request.estimate(reader if prompts is None else _PromptRecorder(reader, prompts))
        except Unreadable as error:
            return Failure(error.reason, str(error))
        except WorkCancelled:
            return Failure("provider_error", "The embedded judge was closed before it had answered.")
        except JudgeUnavailable:
            raise
        except ImportError as error:
            raise JudgeUnavailable(f"The embedded judge's runtime does not load here: {error}") from error
        except MemoryError as error:
            raise JudgeUnavailable("The embedded judge ran out of memory. Try its small size.") from error
        except Exception as error:  # an item that breaks an estimate is left ungraded, and the run goes on
            return Failure("provider_error", f"The embedded judge failed on this item: {error!r}")


class _PromptRecorder:
    """Wraps a reader and records each prompt, for `preview`."""

    def __init__(self, reader: Reader, prompts: list[str]) -> None:
        self._reader, self._prompts = reader, prompts
        self.name, self.window = reader.name, reader.window

    def count_tokens(self, text: str) -> int:
        return self._reader.count_tokens(text)

    def yes_logits(self, prompts: Sequence[str]) -> list[float]:
        self._prompts.extend(prompts)
        return self._reader.yes_logits(prompts)

    def log_likelihoods(self, pairs: Sequence[tuple[str, str]]) -> list[list[float]]:
        self._prompts.extend(
            f"{prompt}\n--- scored on how likely this is to follow ---\n{then}" for prompt, then in pairs
        )
        return self._reader.log_likelihoods(pairs)

    def entailments(self, pairs: Sequence[tuple[str, str]]) -> list[list[float]]:
        self._prompts.extend(
            f"{text}\n--- scored on whether this follows ---\n{claim}" for text, claim in pairs
        )
        return self._reader.entailments(pairs)

    def encode(self, parts: Sequence[str], claim: str = "") -> Encoding:
        self._prompts.append("\n".join(parts) + f"\n--- read beside this ---\n{claim}" * bool(claim))
        return self._reader.encode(parts, claim)

    def embed(self, texts: Sequence[str]) -> NDArray[np.float32]:
        return self._reader.embed(texts)
