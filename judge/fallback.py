"""A judge whose refusals are sent to a second judge."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace

from ..datasets.records import Usage
from .interface import Failure, GenerationError, Judge, Reply, Request, ServerBacked, TextGenerator


class FallbackJudge:
    def __init__(self, first: Judge, second: Judge) -> None:
        self._first = first
        self._second = second
        self.name = first.name
        self.concurrency = first.concurrency
        self.reader = first.reader or second.reader

    def fingerprint(self) -> Mapping[str, object]:
        return {**self._first.fingerprint(), "fallback": dict(self._second.fingerprint())}

    async def answer(self, request: Request) -> Reply | Failure:
        refusal = await self._first.answer(request)
        if not (isinstance(refusal, Failure) and refusal.reason == "judge_refused"):
            return refusal
        second = await self._second.answer(request)
        raw = refusal.raw + second.raw
        usage = (refusal.usage or Usage()) + (second.usage or Usage())
        if isinstance(second, Reply):
            return replace(second, fallback=second.fallback or self._second.name, raw=raw, usage=usage)
        # Still a refusal, so that it is not cached as the fallback's `unsupported` would be.
        message = f"{refusal.message} Its fallback, {self._second.name}, failed too: {second.message}"
        return replace(refusal, message=message, raw=raw, usage=usage)

    async def identify(self) -> Reply:
        return await self._first.identify() if isinstance(self._first, ServerBacked) else Reply({})

    async def complete(self, messages: Sequence[Mapping[str, str]]) -> str:
        if not isinstance(self._first, TextGenerator):
            raise GenerationError("unsupported", f"Judge {self.name} cannot write. Use a chat judge.")
        try:
            return await self._first.complete(messages)
        except GenerationError as refusal:
            if refusal.reason != "judge_refused" or not isinstance(self._second, TextGenerator):
                raise
            try:
                return await self._second.complete(messages)
            except GenerationError as second:
                raise GenerationError(
                    refusal.reason, f"{refusal} Its fallback failed too. {second}"
                ) from None

    async def preview(self, request: Request) -> str:
        return await self._first.preview(request)

    async def aclose(self) -> None:
        try:
            await self._first.aclose()
        finally:
            await self._second.aclose()
