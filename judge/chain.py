"""Judges in order of cost. Each is asked only if the one before it was unsure or could not answer."""

from __future__ import annotations

import asyncio
from collections.abc import Awaitable, Callable, Mapping, Sequence
from contextlib import AsyncExitStack
from dataclasses import replace
from pathlib import Path

from ..datasets.records import JUDGE_FAILURES, Usage
from .interface import Failure, Judge, Reply, Request, ServerBacked, TextGenerator, model_of

LINK = "chain_link"  # the signal that holds the position of the last judge asked, from 1
THEN = " > "

# An outage is not escalated, or a verdict and its cost would depend on when it was graded.
_ESCALATED = ("judge_refused", "too_long", "unsupported", "bad_reply")


class Chain:
    """Acts as one judge. Its `model` lists the models of all its links, whichever link answered.

    So all its verdicts have one grader version, which changes if any link's server changes its model.
    """

    def __init__(self, name: str, links: Sequence[Judge], min_confidence: float) -> None:
        self.name = name
        self.links = tuple(links)
        self.concurrency = sum(link.concurrency for link in links)  # each link enforces its own
        self.reader = next((link.reader for link in links if link.reader), None)
        folders: list[Path | None] = [getattr(link, "models_dir", None) for link in links]
        self.models_dir = next(filter(None, folders), None)
        self._min_confidence = min_confidence
        self._served: list[str] = []
        self._lock: tuple[asyncio.AbstractEventLoop, asyncio.Lock] | None = None

    def fingerprint(self) -> Mapping[str, object]:
        return {
            "model": THEN.join(map(model_of, self.links)),
            "chain": [dict(link.fingerprint()) for link in self.links],
            "min_confidence": float(self._min_confidence),
        }

    async def answer(self, request: Request) -> Reply | Failure:
        def lowest_confidence(reply: Reply) -> float:
            return min((answer.p(answer.choice) for answer in reply.answers.values()), default=1.0)

        return await self.escalate(lambda link: link.answer(request), lowest_confidence)

    async def escalate(
        self, ask: Callable[[Judge], Awaitable[Reply | Failure]], confidence_of: Callable[[Reply], float]
    ) -> Reply | Failure:
        """The caller gives `confidence_of`, since only the rubric can turn answers into a verdict."""
        usage = await self._identify_models()
        results: list[Reply | Failure] = []
        for position, link in enumerate(self.links):
            results.append(result := await ask(link))
            usage += result.usage or Usage()
            if isinstance(result, Reply) and result.model and not result.fallback:
                self._served[position] = result.model
            unsure = isinstance(result, Reply) and confidence_of(result) < max(
                self._min_confidence, result.guess_below
            )
            if not (unsure or (isinstance(result, Failure) and result.reason in _ESCALATED)):
                break
        last = results[-1]
        if isinstance(last, Failure) and len(results) > 1:
            last = self._combined_failure(last, results[:-1])
        raw = tuple(text for result in results for text in result.raw)
        link = (len(results), self.links[len(results) - 1].name)
        return replace(last, model=THEN.join(self._served), raw=raw, usage=usage, link=link)

    async def preview(self, request: Request) -> str:
        enough = f"{self._min_confidence:.0%}"
        only_if = f", if the one before is less than {enough} sure, refuses or cannot read it"
        return "\n\n".join(
            [
                f"##### Judge {number}: {link.name}{only_if * (number > 1)}\n\n{await link.preview(request)}"
                for number, link in enumerate(self.links, 1)
            ]
        )

    async def aclose(self) -> None:
        self._lock = None
        async with AsyncExitStack() as links:
            for link in self.links:
                links.push_async_callback(link.aclose)

    async def _identify_models(self) -> Usage:
        """Runs once, before the first verdict. So a bad key shows at once, not at the first escalation."""
        loop = asyncio.get_running_loop()
        if self._lock is None or self._lock[0] is not loop:
            self._lock, self._served = (loop, asyncio.Lock()), []
        async with self._lock[1]:
            if self._served:
                return Usage()
            replies = [
                await link.identify() if isinstance(link, ServerBacked) else Reply({}) for link in self.links
            ]
            self._served = [
                each.model or model_of(link) for each, link in zip(replies, self.links, strict=True)
            ]
            return sum((each.usage or Usage() for each in replies), Usage())

    def _combined_failure(self, last: Failure, before: Sequence[Reply | Failure]) -> Failure:
        """An earlier link's unsure verdict is not used instead: once cached, it would never be escalated."""
        messages = [
            f"{link.name} was unsure." if isinstance(each, Reply) else f"{link.name}: {each.message}"
            for link, each in zip(self.links, [*before, last], strict=False)
        ]
        reasons = [each.reason for each in (last, *reversed(before)) if isinstance(each, Failure)]
        reason = next((each for each in reasons if each in JUDGE_FAILURES), last.reason)
        return replace(last, reason=reason, message=" ".join(messages))


class WritingChain(Chain):
    """A chain that has a chat judge. The last of them generates any free text, as for a retune."""

    async def complete(self, messages: Sequence[Mapping[str, str]]) -> str:
        return await [link for link in self.links if isinstance(link, TextGenerator)][-1].complete(messages)


def chain_of(name: str, links: Sequence[Judge], min_confidence: float) -> Chain:
    kind = WritingChain if any(isinstance(link, TextGenerator) for link in links) else Chain
    return kind(name, links, min_confidence)
