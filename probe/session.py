"""Runs trials on one model, and tells its failures from those of the server or the chat template."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from ..datasets.records import Item, Reason, Usage, Verdict
from ..judge.chat import tokens
from ..judge.chat.judge import REPAIRS, ChatJudge
from ..judge.interface import Failure, Judge
from ..rubrics.base import Rubric
from ..rubrics.checks.damage import TEMPLATE, looping
from ..rubrics.grader import Grader
from ..rubrics.text.reasoning import without_reasoning
from .records import Attempt, Status

Message = dict[str, str]
Check = Callable[[str], str | None]  # what is wrong with a reply, if anything

_TEMPLATE_ERROR = re.compile(r"template|jinja|roles must alternate", re.IGNORECASE)
_MAX_REPEATED_CHARACTERS = 600  # of a bad reply
_MAX_ANSWER_TOKENS = 200  # without thinking; no trial needs half as many


def user(text: str) -> Message:
    return {"role": "user", "content": text}


def assistant(text: str) -> Message:
    return {"role": "assistant", "content": text}


def system(text: str) -> Message:
    return {"role": "system", "content": text}


def quoted(text: str) -> str:
    text = " ".join(text.split())
    return f"“{text[:80]}{'…' * (len(text) > 80)}”"


def setup_fault_in(reason: Reason | None, message: str, raw: str) -> tuple[Status, str] | None:
    """The status and the explanation, if the server or the chat template spoiled the reply."""
    if reason in ("provider_error", "too_long"):
        return "template" if reason != "too_long" and _TEMPLATE_ERROR.search(message) else "server", message
    marks = (mark[0] for mark in TEMPLATE.finditer(raw) if not mark[0].startswith("{"))
    if mark := next(marks, None):
        return "template", f"The reply holds {mark}, which a matching chat template would have stopped at."
    if reason is None and not raw.strip():
        return "template", "The reply is empty, as it often is under the wrong chat template."
    return None


@dataclass(frozen=True)
class ProbeReply:
    raw: str
    tokens_read: int  # 0 if the server does not say
    failure: Failure | None

    @property
    def text(self) -> str:
        return without_reasoning(self.raw).strip()

    @property
    def setup_fault(self) -> tuple[Status, str] | None:
        failure = self.failure
        return setup_fault_in(failure and failure.reason, failure.message if failure else "", self.raw)


class ProbeSession:
    def __init__(self, judge: Judge, longest: int, minutes: float) -> None:
        self.judge = judge
        self.longest = longest
        self.minutes = minutes  # for the twins
        self.long_answers = False  # whether the trial in hand may rightly get a long reply
        self.model: str | None = None
        self.usage = Usage()
        self.context_tokens: int | None = None
        self.verdicts: dict[str, Verdict] = {}  # by the text graded; the baseline for later trials
        self._thinks: bool | None = None  # unknown until its first reply
        if isinstance(judge, ChatJudge):
            judge.is_runaway = self._is_runaway

    async def ask(self, messages: Sequence[Message]) -> ProbeReply:
        assert isinstance(self.judge, ChatJudge)
        result, tokens_read = await self.judge.converse(messages)
        failure = result if isinstance(result, Failure) else None
        self.usage += result.usage or Usage()
        self.model = self.model if failure else result.model
        reply = ProbeReply(result.raw[-1] if result.raw else "", tokens_read, failure)
        self._thinks = self._thinks or reply.text != reply.raw.strip()
        return reply

    async def grade(self, rubric: Rubric, item: Item) -> Verdict:
        given = await Grader(rubric, self.judge).grade(item)
        self.usage += given.usage or Usage()
        self.model = self.model if given.reason else given.judged_by
        return given

    def _is_runaway(self, cut_off: str) -> bool:
        """Length counts only for a model that is known not to think: thinking may lack an opening tag."""
        is_bounded = self._thinks is False and not self.long_answers
        too_long = is_bounded and tokens.estimate(without_reasoning(cut_off)) > _MAX_ANSWER_TOKENS
        return too_long or looping(cut_off) is not None

    async def trial(
        self, name: str, messages: Sequence[Message], right: Check, form: Check = lambda _: None
    ) -> Attempt:
        """Failing `form` gets a reply sent back for repair. Failing `right` does not: that is a hint."""
        asked, replies, mistake = list(messages), [], ""
        for tries in range(1 + REPAIRS):
            reply = await self.ask(asked)
            replies.append(reply.raw)
            if setup_fault := reply.setup_fault:
                return Attempt(name=name, status=setup_fault[0], why=setup_fault[1], replies=replies)
            if reply.failure and reply.failure.reason == "judge_refused":
                return Attempt(name=name, status="fail", why="It refused.", replies=replies)
            mistake = "The reply went on and on, and was cut off." if reply.failure else form(reply.text)
            if not mistake:
                wrong = right(reply.text)
                status = "fail" if wrong else "repaired" if tries else "pass"
                return Attempt(name=name, status=status, why=wrong or "", replies=replies)
            if replies[-2:] == [reply.raw] * 2:  # the next request would be the same again
                break
            shown = reply.text[:_MAX_REPEATED_CHARACTERS] or "(nothing)"
            asked = [*messages, assistant(shown), user(f"{mistake} Try again, in the form asked for.")]
        why = f"Asking again did not help. {mistake} It said {quoted(without_reasoning(replies[-1]))}."
        return Attempt(name=name, status="fail", why=why, replies=replies)
