"""Judges in order of cost. Each is asked only what the one before it could not settle."""

from __future__ import annotations

import asyncio
from collections.abc import Awaitable, Callable, Mapping, Sequence
from contextlib import AsyncExitStack
from dataclasses import replace
from pathlib import Path

from ..datasets.records import JUDGE_FAILURES, Usage
from .interface import Failure, Judge, Reply, Request, Served, Writer, model_of

LINK = "chain_link"  # the signal that holds the place of the last judge asked, from 1
THEN = " > "

# An outage is not among them: it would make a verdict, and its cost, depend on the hour.
_PASSED_ON = ("judge_refused", "too_long", "unsupported", "bad_reply")


class Chain:
    """One judge to the rest of the product: its `model` names every link's, whichever answered.

    So a verdict's version is the same at each link, and changes when any link's server swaps its model.
    """

    def __init__(self, name: str, links: Sequence[Judge], min_confidence: float) -> None:
        self.name = name
        self.links = tuple(links)
        self.concurrency = sum(link.concurrency for link in links)  # each link keeps to its own
        self.reader = next((link.reader for link in links if link.reader), None)
        folders: list[Path | None] = [getattr(link, "models_dir", None) for link in links]
        self.models_dir = next(filter(None, folders), None)
        self._min_confidence = min_confidence
        self._served: list[str] = []
        self._asking: tuple[asyncio.AbstractEventLoop, asyncio.Lock] | None = None

    def fingerprint(self) -> Mapping[str, object]:
        return {
            "model": THEN.join(map(model_of, self.links)),
            "chain": [dict(link.fingerprint()) for link in self.links],
            "min_confidence": float(self._min_confidence),
        }

    async def answer(self, request: Request) -> Reply | Failure:
        def least_sure(reply: Reply) -> float:
            return min((answer.p(answer.choice) for answer in reply.answers.values()), default=1.0)

        return await self.escalate(lambda link: link.answer(request), least_sure)

    async def escalate(
        self, ask: Callable[[Judge], Awaitable[Reply | Failure]], sureness: Callable[[Reply], float]
    ) -> Reply | Failure:
        """Only the rubric knows how sure a set of answers makes its verdict, so its side gives `sureness`."""
        usage = await self._learn_the_models()
        results: list[Reply | Failure] = []
        for place, link in enumerate(self.links):
            results.append(result := await ask(link))
            usage += result.usage or Usage()
            if isinstance(result, Reply) and result.model and not result.fallback:
                self._served[place] = result.model
            unsure = isinstance(result, Reply) and sureness(result) < self._min_confidence
            if not (unsure or (isinstance(result, Failure) and result.reason in _PASSED_ON)):
                break
        last = results[-1]
        if isinstance(last, Failure) and len(results) > 1:
            last = self._explained(last, results[:-1])
        raw = tuple(text for result in results for text in result.raw)
        link = (len(results), self.links[len(results) - 1].name)
        return replace(last, model=THEN.join(self._served), raw=raw, usage=usage, link=link)

    async def preview(self, request: Request) -> str:
        enough = f"{self._min_confidence:.0%}"
        only_if = f", if the one before is less than {enough} sure, refuses or cannot read it"
        return "\n\n".join(
            [
                f"##### Judge {place}: {link.name}{only_if * (place > 1)}\n\n{await link.preview(request)}"
                for place, link in enumerate(self.links, 1)
            ]
        )

    async def aclose(self) -> None:
        self._asking = None
        async with AsyncExitStack() as links:
            for link in self.links:
                links.push_async_callback(link.aclose)

    async def _learn_the_models(self) -> Usage:
        """Once, before the first verdict. It also finds a bad key now, and not at the first hard item."""
        loop = asyncio.get_running_loop()
        if self._asking is None or self._asking[0] is not loop:
            self._asking, self._served = (loop, asyncio.Lock()), []
        async with self._asking[1]:
            if self._served:
                return Usage()
            said = [await link.introduce() if isinstance(link, Served) else Reply({}) for link in self.links]
            self._served = [each.model or model_of(link) for each, link in zip(said, self.links, strict=True)]
            return sum((each.usage or Usage() for each in said), Usage())

    def _explained(self, last: Failure, before: Sequence[Reply | Failure]) -> Failure:
        """An unsure verdict is not kept in place of a failure: it would be cached, and never passed on."""
        story = [
            f"{link.name} was unsure." if isinstance(each, Reply) else f"{link.name}: {each.message}"
            for link, each in zip(self.links, [*before, last], strict=False)
        ]
        reasons = [each.reason for each in (last, *reversed(before)) if isinstance(each, Failure)]
        reason = next((each for each in reasons if each in JUDGE_FAILURES), last.reason)
        return replace(last, reason=reason, message=" ".join(story))


class WritingChain(Chain):
    """A chain with a chat judge in it. The last of those does any writing, as for a retune."""

    async def complete(self, messages: Sequence[Mapping[str, str]]) -> str:
        return await [link for link in self.links if isinstance(link, Writer)][-1].complete(messages)


def chain_of(name: str, links: Sequence[Judge], min_confidence: float) -> Chain:
    kind = WritingChain if any(isinstance(link, Writer) for link in links) else Chain
    return kind(name, links, min_confidence)
