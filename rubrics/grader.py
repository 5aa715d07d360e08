"""A rubric and a judge together: the one path from an item to a verdict."""

from __future__ import annotations

import asyncio
from dataclasses import replace
from datetime import UTC, datetime
from functools import partial

from ..datasets.digest import digest
from ..datasets.errors import SetupError
from ..datasets.records import Item, Usage, Verdict
from ..judge.chain import LINK, Chain
from ..judge.embedded.models import models_folder
from ..judge.interface import Failure, Judge, Reply, Request, model_of
from .adjusting import adjusted, by_the_judge, story_only, to_embed, version_of
from .base import Grade, Rubric
from .combiner import LOGIC
from .guesses import withheld_if_guessed
from .text.quotes import verify
from .text.words import is_blank

_MOST_HALVINGS = 8


class Grader:
    def __init__(self, rubric: Rubric, judge: Judge) -> None:
        self.rubric = rubric
        self.judge = judge
        self._combiner = combiner = rubric.definition.combiner
        if combiner and rubric.needs_judge and combiner.judge != model_of(judge):
            raise SetupError(
                f"The combiner of {rubric.name} was fitted on the answers of {combiner.judge}, and means "
                f"nothing for {model_of(judge)}. Grade with that model, retune for this one, or use a "
                "version of the rubric with no combiner."
            )
        # The cache key, known before any call, unlike the version. `base_key` leaves out the combiner.
        self.key = self.base_key = self._key(rubric)
        if combiner:
            self.key = digest(self.key, LOGIC, length=16)
            self.base_key = self._key(type(rubric)(rubric.definition.model_copy(update={"combiner": None})))

    def version(self, model: str | None) -> str:
        """The grader version, given the model that the server says it ran."""
        return version_of(self.key, model)

    def ask(self, item: Item) -> Request | Grade:
        """What the judge is asked about this item, or the grade if it is asked nothing."""
        story = self._story(item)
        if is_blank(story.output) and not self.rubric.reads_raw_output:
            cause = "is empty" if is_blank(item.output) else "holds only reasoning"
            return Grade.ungraded("empty_output", f"The output {cause}.")
        if missing := self.rubric.missing(story):
            needs = " and ".join(f"`{need}`" for need in missing)
            return Grade.ungraded("missing_context", f"{self.rubric.name} needs the item's {needs}.")
        return self.rubric.ask(story)

    async def grade(self, item: Item) -> Verdict:
        """The verdict. Its `version` is unset if no model answered, since the version names the model."""
        asked = self.ask(item)
        if isinstance(asked, Grade):
            return self._verdict(item, asked, None)
        if self._combiner and self._combiner.embedding:
            # Embed first, so that a missing embedder fails before the judge is paid.
            await asyncio.to_thread(self._embed_ahead, item)
        story = self._story(item)
        ask = partial(self._answer, story, asked, _MOST_HALVINGS)
        if isinstance(self.judge, Chain):
            reply = await self.judge.escalate(ask, partial(self._confidence, item, story))
        else:
            reply = await ask(self.judge)
        if isinstance(reply, Failure):
            return self._verdict(item, Grade.ungraded(reply.reason, reply.message), reply)
        grade = self.rubric.combine(story, reply.answers)
        verdict = self._verdict(item, replace(grade, signals={**reply.signals, **grade.signals}), reply)
        verdict = withheld_if_guessed(verdict, reply.guess_below)
        return await asyncio.to_thread(self.adjust, item, verdict) if self._combiner else verdict

    def adjust(self, item: Item, verdict: Verdict) -> Verdict:
        """Converts a verdict of any grader with the same `base_key` into this grader's.

        It calls no judge, but it blocks while the output is embedded.
        """
        named = by_the_judge(verdict) or not self.rubric.needs_judge
        version = self.version(verdict.judged_by) if named else None
        result = adjusted(self._combiner, item, verdict, self._embed)
        return result.model_copy(update={"grader": self.key, "version": version})

    def _key(self, rubric: Rubric) -> str:
        if rubric.needs_judge and isinstance(self.judge, Chain):
            asked = [rubric.fingerprint(link.reader) for link in self.judge.links]
            return digest(asked, self.judge.fingerprint(), length=16)
        if rubric.needs_judge:
            return digest(rubric.fingerprint(self.judge.reader), self.judge.fingerprint(), length=16)
        return digest(rubric.fingerprint(None), length=16)

    def _embed(self, text: str) -> list[float]:
        from ..judge.embedded.vectors import embed

        return embed(models_folder(getattr(self.judge, "models_dir", None)), text)

    def _embed_ahead(self, item: Item) -> None:
        if (text := to_embed(item)) is not None:
            self._embed(text)

    def _story(self, item: Item) -> Item:
        return item if self.rubric.reads_raw_output else story_only(item)

    def _confidence(self, item: Item, story: Item, reply: Reply) -> float:
        """How sure the reply is. Combiners are ignored, so that a later one can reuse cached verdicts."""
        grade = self.rubric.combine(story, reply.answers)
        _, invented = verify(item.output, grade.quotes)
        if grade.p_pass is None or invented:
            return 0.0
        return round(1 - grade.p_pass if grade.outcome == "fail" else grade.p_pass, 4)

    async def _answer(self, item: Item, request: Request, halvings: int, judge: Judge) -> Reply | Failure:
        """Asks the judge. If the context is too long, asks about each half and merges the answers."""
        whole = await judge.answer(request)
        if not (isinstance(whole, Failure) and whole.reason == "too_long" and halvings):
            return whole
        replies: list[Reply] = []
        usage = whole.usage or Usage()
        for part in self.rubric.split(item):
            asked = self.rubric.ask(part)
            if isinstance(asked, Grade):
                return whole
            reply = await self._answer(part, asked, halvings - 1, judge)
            usage += reply.usage or Usage()
            if isinstance(reply, Failure):
                return replace(reply, usage=usage)
            replies.append(reply)
        if not replies:
            return whole
        answers = self.rubric.merge([reply.answers for reply in replies])
        raw = tuple(text for reply in replies for text in reply.raw)
        fallback = next((reply.fallback for reply in replies if reply.fallback), None)
        return replace(replies[-1], answers=answers, raw=raw, usage=usage, fallback=fallback)

    def _verdict(self, item: Item, grade: Grade, reply: Reply | Failure | None) -> Verdict:
        evidence, unverified = verify(item.output, grade.quotes)
        model = reply and reply.model
        fallback = reply.fallback if isinstance(reply, Reply) else None
        place, link = (reply and reply.link) or (0, None)
        signals = {**grade.signals, LINK: place} if link else grade.signals
        return Verdict(
            item=item.id,
            rubric=self.rubric.name,
            version=self.version(model) if (model and not fallback) or not self.rubric.needs_judge else None,
            judge=self.judge.name,
            outcome=grade.outcome,
            p_pass=None if grade.p_pass is None else round(grade.p_pass, 4),
            reason=grade.reason,
            rationale=grade.rationale,
            evidence=evidence,
            findings=list(grade.findings),
            unverified_quotes=len(unverified),
            judged_by=fallback or model,
            by_fallback=bool(fallback),
            answered_by=link,
            served_by=reply.served_by if isinstance(reply, Reply) else None,
            grader=self.key,
            signals={name: round(value, 4) for name, value in signals.items()},
            raw=list(reply.raw) if reply else [],
            usage=reply.usage if reply else None,
            at=datetime.now(UTC),
        )
