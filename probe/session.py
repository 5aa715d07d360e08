"""One model's turn under the probe: asking it things, and telling whose fault a bad reply is."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from ..datasets.records import Reason, Usage, Verdict
from ..judge.chat import tokens
from ..judge.chat.exchange import REPAIRS
from ..judge.chat.judge import ChatJudge
from ..judge.interface import Failure, Judge
from ..rubrics.checks.damage import TEMPLATE, looping
from ..rubrics.text.reasoning import without_reasoning
from .records import Attempt, Status

Message = dict[str, str]
Check = Callable[[str], str | None]  # what is wrong with a reply, if anything

_TEMPLATE_ERROR = re.compile(r"template|jinja|roles must alternate", re.IGNORECASE)
_MOST_SHOWN_AGAIN = 600  # characters of a bad reply
_LONGEST_ANSWER = 200  # tokens, thinking aside; no trial needs half as many


def user(text: str) -> Message:
    return {"role": "user", "content": text}


def assistant(text: str) -> Message:
    return {"role": "assistant", "content": text}


def system(text: str) -> Message:
    return {"role": "system", "content": text}


def quoted(text: str) -> str:
    text = " ".join(text.split())
    return f"“{text[:80]}{'…' * (len(text) > 80)}”"


def blame(reason: Reason | None, message: str, raw: str) -> tuple[Status, str] | None:
    """The server's or the template's part in a reply that could not be used, if it had one."""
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
    def excuse(self) -> tuple[Status, str] | None:
        failure = self.failure
        return blame(failure and failure.reason, failure.message if failure else "", self.raw)


class ProbeSession:
    def __init__(self, judge: Judge, longest: int) -> None:
        self.judge = judge
        self.longest = longest
        self.model: str | None = None
        self.usage = Usage()
        self.context_tokens: int | None = None
        self.verdicts: dict[str, Verdict] = {}  # by the text graded: what later trials are compared with
        self._thinks: bool | None = None  # unknown until its first reply
        if isinstance(judge, ChatJudge):
            judge.rambles = self._rambles

    async def say(self, messages: Sequence[Message]) -> ProbeReply:
        assert isinstance(self.judge, ChatJudge)
        heard = await self.judge.converse(messages)
        result = heard.result
        failure = result if isinstance(result, Failure) else None
        self.usage += result.usage or Usage()
        self.model = self.model if failure else result.model
        said = ProbeReply(result.raw[-1] if result.raw else "", heard.tokens_read, failure)
        self._thinks = self._thinks or said.text != said.raw.strip()
        return said

    def _rambles(self, cut_off: str) -> bool:
        """Thinking can look like an answer until it closes, since a template may hold the opening tag."""
        too_long = self._thinks is False and tokens.likely(without_reasoning(cut_off)) > _LONGEST_ANSWER
        return too_long or looping(cut_off) is not None

    async def trial(
        self, name: str, messages: Sequence[Message], right: Check, form: Check = lambda _: None
    ) -> Attempt:
        """A fault in `form` is sent back to be repaired. One in `right` is not: that would be a hint."""
        asked, replies, mistake = list(messages), [], ""
        for tries in range(1 + REPAIRS):
            said = await self.say(asked)
            replies.append(said.raw)
            if excuse := said.excuse:
                return Attempt(name=name, status=excuse[0], why=excuse[1], replies=replies)
            if said.failure and said.failure.reason == "judge_refused":
                return Attempt(name=name, status="fail", why="It refused.", replies=replies)
            mistake = "The reply went on and on, and was cut off." if said.failure else form(said.text)
            if not mistake:
                wrong = right(said.text)
                status = "fail" if wrong else "repaired" if tries else "pass"
                return Attempt(name=name, status=status, why=wrong or "", replies=replies)
            if replies[-2:] == [said.raw] * 2:  # the next request would be the same again
                break
            shown = said.text[:_MOST_SHOWN_AGAIN] or "(nothing)"
            asked = [*messages, assistant(shown), user(f"{mistake} Try again, in the form asked for.")]
        return Attempt(name=name, status="fail", why=f"Not repaired. {mistake}", replies=replies)
