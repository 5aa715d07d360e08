"""A rubric and a judge together: the one path from an item to a verdict."""

from __future__ import annotations

from dataclasses import replace
from datetime import UTC, datetime

from ..datasets.digest import digest
from ..datasets.records import Item, Usage, Verdict
from ..judge.interface import Failure, Judge, Reply, Request
from .base import Grade, Rubric
from .text.quotes import verify
from .text.reasoning import without_reasoning

_MOST_HALVINGS = 8


class Grader:
    def __init__(self, rubric: Rubric, judge: Judge) -> None:
        self.rubric = rubric
        self.judge = judge
        # Known before any call, unlike the version, so it is what verdicts are cached under.
        if rubric.needs_judge:
            self.key = digest(rubric.fingerprint(judge.reader), judge.fingerprint(), length=16)
        else:
            self.key = digest(rubric.fingerprint(None), length=16)

    def version(self, model: str | None) -> str:
        """The grader version, given the model that the server says it ran."""
        return digest(self.key, model, length=10)

    def ask(self, item: Item) -> Request | Grade:
        """What the judge is asked about this item, or the grade if it is asked nothing."""
        story = self._story(item)
        if not (self.rubric.reads_raw_output or story.output.strip()):
            cause = "holds only reasoning" if item.output.strip() else "is empty"
            return Grade.ungraded("empty_output", f"The output {cause}.")
        if missing := self.rubric.missing(story):
            needs = " and ".join(f"`{need}`" for need in missing)
            return Grade.ungraded("missing_context", f"{self.rubric.name} needs the item's {needs}.")
        return self.rubric.ask(story)

    async def grade(self, item: Item) -> Verdict:
        """The verdict. Its `version` is unset where no model answered to say which it is."""
        asked = self.ask(item)
        if isinstance(asked, Grade):
            return self._verdict(item, asked, None)
        story = self._story(item)
        reply = await self._answer(story, asked, _MOST_HALVINGS)
        if isinstance(reply, Failure):
            return self._verdict(item, Grade.ungraded(reply.reason, reply.message), reply)
        grade = self.rubric.combine(story, reply.answers)
        return self._verdict(item, replace(grade, signals={**reply.signals, **grade.signals}), reply)

    def _story(self, item: Item) -> Item:
        if self.rubric.reads_raw_output:
            return item
        return item.model_copy(update={"output": without_reasoning(item.output)})

    async def _answer(self, item: Item, request: Request, halvings: int) -> Reply | Failure:
        whole = await self.judge.answer(request)
        if not (isinstance(whole, Failure) and whole.reason == "too_long" and halvings):
            return whole
        replies: list[Reply] = []
        usage = whole.usage or Usage()
        for part in self.rubric.split(item):
            asked = self.rubric.ask(part)
            if isinstance(asked, Grade):
                return whole
            reply = await self._answer(part, asked, halvings - 1)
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
            grader=self.key,
            signals={name: round(value, 4) for name, value in grade.signals.items()},
            raw=list(reply.raw) if reply else [],
            usage=reply.usage if reply else None,
            at=datetime.now(UTC),
        )
