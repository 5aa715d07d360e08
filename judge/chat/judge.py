"""A judge that is a chat model: it builds the prompt, gets a complete reply, and repairs a bad one."""

from __future__ import annotations

from collections.abc import AsyncIterator, Callable, Mapping, Sequence
from contextlib import asynccontextmanager, suppress
from dataclasses import replace
from typing import Any

from ...datasets.digest import digest
from ...datasets.errors import SetupError
from ...datasets.records import Reason
from ..config import JudgeConfig
from ..interface import Answer, Failure, GenerationError, Monitor, Reply, Request
from ..meter import Meter
from . import confidence, parameters, parsing, prompt, tokens
from .batch_journal import BatchJournal
from .client import PING, PING_TOKENS, ChatClient, Exchange
from .errors import Role, ServerError
from .messages import ChatRequest, Completion
from .retries import RetryConfig
from .servers import CONTEXT_SETTINGS

REPAIRS = 2
_ENLARGEMENTS = 2  # how often a truncated reply is asked for again, with four times the `max_tokens`
_HIGHEST_MAX_TOKENS = 32_768
_SHORT_MAX_TOKENS = 400
_QUESTIONS_IN_FREE_TEXT = 4  # free text gets the `max_tokens` that this many questions would

_REASONS: dict[str, Reason] = {
    "refused": "judge_refused",
    "too_long": "too_long",
    "shared_context_full": "too_long",
}
_RAISE_THE_CONTEXT = f"Raise the server's context ({CONTEXT_SETTINGS}), or use a judge with a longer one."
_NAME_A_FALLBACK = "A `fallback` in the judge's settings names another judge for such items."


class ChatJudge:
    reader: str | None = None

    def __init__(
        self,
        name: str,
        config: JudgeConfig,
        *,
        monitor: Monitor,
        retry: RetryConfig | None = None,
        meter: Meter | None = None,
        journal: BatchJournal | None = None,
        role: Role | None = None,
    ) -> None:
        if meter and meter.max_dollars is not None and config.input_price is None:
            raise SetupError(
                f"A cap on money needs the prices of judge {name}. Give it a table in secondreader.toml with"
                " `input_price` and `output_price`, in dollars per million tokens, or cap the calls instead."
            )
        self.name = name
        self.config = config
        self.client = ChatClient(
            name, config, role or _role(config), monitor=monitor, retry=retry, meter=meter, journal=journal
        )
        self.concurrency = self.client.concurrency
        # The probe sets this to save time on weak models. Replies then start with a low `max_tokens`,
        # and a truncated one gets more only if this says that it is not just running on.
        self.is_runaway: Callable[[str], bool] | None = None

    def fingerprint(self) -> Mapping[str, object]:
        config, endpoint = self.config, self.client.endpoint
        temperature = _temperature(config)
        settings = {
            "provider": config.backend,
            "address": endpoint.address,
            "model": config.model_name,
            "temperature": None if temperature is None else float(temperature),
            "max_tokens": config.max_tokens,
            "samples": config.samples,
            "logprobs": config.logprobs and endpoint.api.has_logprobs,
            "context_tokens": config.context_tokens,
            # Hashed, because some gateways take a key there.
            "extra_body": digest(config.extra_body, length=16) if config.extra_body else None,
            "frame": prompt.frame_digest(),
            "logic": parsing.LOGIC,
        }
        return {name: value for name, value in settings.items() if value is not None}

    async def answer(self, request: Request) -> Reply | Failure:
        if not request.questions:
            return Reply({})
        async with self._task(len(request.questions)) as task:
            first = prompt.build(request)
            try:
                # One after another, so that later samples hit the prompt cache and a failure is paid once.
                samples = [await task.sample(request, first) for _ in range(self.config.samples)]
            except _NoReply as error:
                return Failure(error.reason, str(error), **task.record())
        answers = {key: confidence.majority([sample[key] for sample in samples]) for key in samples[0]}
        return Reply(answers, served_by=task.served_by, **task.record())

    async def identify(self) -> Reply:
        async with self._task(1) as task:
            await task.ping()
        return Reply({}, **task.record())

    async def complete(self, messages: Sequence[Mapping[str, str]]) -> str:
        asked = prompt.from_messages(messages)
        async with self._task(_QUESTIONS_IN_FREE_TEXT) as task:
            try:
                text = (await task.finished_reply(asked)).text
                if parsing.is_free_text_refusal(text):
                    raise task.refusal(text)
                return parsing.free_text(text)
            except parsing.BadReply as bad:
                raise GenerationError(
                    "bad_reply", f"The reply of judge {self.name} is unusable: {bad}."
                ) from None
            except _NoReply as error:
                raise GenerationError(error.reason, f"Judge {self.name} wrote nothing. {error}") from None

    async def converse(self, messages: Sequence[Mapping[str, str]]) -> tuple[Reply | Failure, int]:
        """Like `complete`, but keeps any reply, as the last of `raw`. The number is its prompt's tokens."""
        asked = prompt.from_messages(messages)
        async with self._task(1) as task:
            try:
                await task.finished_reply(asked)
            except _NoReply as error:
                return Failure(error.reason, str(error), **task.record()), task.input_tokens
        return Reply({}, **task.record()), task.input_tokens

    async def preview(self, request: Request) -> str:
        return prompt.build(request).preview()

    async def aclose(self) -> None:
        await self.client.aclose()

    @asynccontextmanager
    async def _task(self, questions: int) -> AsyncIterator[_JudgeTask]:
        async with self.client.exchange() as exchange:
            yield _JudgeTask(self, exchange, questions)


class _NoReply(Exception):
    def __init__(self, reason: Reason, message: str) -> None:
        super().__init__(message)
        self.reason: Reason = reason


class _JudgeTask:
    """The calls that one request to the judge takes, and the raw replies that they got."""

    def __init__(self, judge: ChatJudge, exchange: Exchange, questions: int) -> None:
        self.input_tokens = 0  # of the last call; 0 if the server does not say
        self.served_by: str | None = None
        self._client, self._config, self._is_runaway = judge.client, judge.config, judge.is_runaway
        self._exchange, self._profile = exchange, exchange.profile
        self._raw: list[str] = []
        self._model: str | None = None
        self._settings: dict[str, Any] = dict(self._config.extra_body)
        if (temperature := _temperature(self._config)) is not None:
            self._settings["temperature"] = temperature

        self._min_tokens = min(320 + 32 * questions, self._config.max_tokens or _HIGHEST_MAX_TOKENS)
        default = _SHORT_MAX_TOKENS if self._is_runaway else min(1792 + 256 * questions, _HIGHEST_MAX_TOKENS)
        self._max_tokens = self._config.max_tokens or max(default, self._profile.max_tokens_needed)
        self._context_is_tight = False  # the context has space for only `_min_tokens` after the prompt

    def record(self) -> dict[str, Any]:
        """The fields that a `Reply` and a `Failure` share."""
        model = self._model or self._profile.model or self._config.model_name
        return {"model": model, "raw": tuple(self._raw), "usage": self._exchange.usage}

    async def ping(self) -> None:
        # Some servers reject a `max_tokens` that is too low for a reasoning model to finish.
        for max_tokens in (min(PING_TOKENS, self._max_tokens), self._max_tokens):
            self._max_tokens = max_tokens
            with suppress(_NoReply):
                await self._send(prompt.from_messages(PING))
                return

    async def sample(self, request: Request, first: prompt.Prompt) -> dict[str, Answer]:
        """One set of answers. An unusable reply is sent back with its mistake, `REPAIRS` times at most."""
        asked, mistake = first, ""
        for _ in range(1 + REPAIRS):
            try:
                reply = await self.finished_reply(asked)
                answers = parsing.parse(reply.text, request)
                answers = confidence.with_token_odds(answers, request.questions, reply.logprobs)
                return await self._explained(answers, request, first)
            except parsing.Refusal as refusal:
                raise self.refusal(str(refusal)) from None
            except parsing.BadReply as bad:
                mistake = str(bad)
                asked = first.with_repair(self._raw[-1], mistake)
            except _NoReply as error:
                if not (mistake and error.reason == "too_long"):
                    raise
                raise _too_long(
                    f"The judge's reply could not be used: {mistake}. There was no space to ask again."
                ) from None
        raise _NoReply("bad_reply", f"The judge's reply could not be used in {1 + REPAIRS} tries: {mistake}.")

    async def _explained(
        self, answers: dict[str, Answer], request: Request, first: prompt.Prompt
    ) -> dict[str, Answer]:
        """Asks once for any missing reasons. The answers stand, so that a model cannot take a fault back."""
        if not (keys := parsing.unexplained(answers, request.questions)):
            return answers
        try:
            reply = await self.finished_reply(first.asking_why(self._raw[-1], keys))
            again = parsing.parse(reply.text, request)
        except parsing.BadReply:
            return answers
        except _NoReply as error:
            if error.reason == "judge_refused":
                raise
            return answers
        for key in keys:
            if again[key].choice == answers[key].choice:
                answers[key] = replace(answers[key], quotes=again[key].quotes, rationale=again[key].rationale)
        return {key: confidence.asked_again(answer, again[key]) for key, answer in answers.items()}

    async def finished_reply(self, asked: prompt.Prompt) -> Completion:
        """A reply for which the server read the whole prompt, and which was not truncated."""
        enlargements = 0
        while True:
            reply, max_tokens = await self._send(asked)
            if reply.finish_reason == "refused":
                raise self.refusal(reply.text)
            only_thought = not reply.text.strip() and reply.output_tokens >= max_tokens
            truncated = reply.finish_reason != "stop" or only_thought
            # In a truncated reply, a JSON object with other text around it may be only a draft.
            if not truncated or (reply.finish_reason == "length" and parsing.is_one_object(reply.text)):
                if enlargements:
                    self._profile.max_tokens_needed = max(self._profile.max_tokens_needed, max_tokens)
                return reply

            if self._is_runaway and self._is_runaway(reply.text):
                raise _NoReply("bad_reply", "The judge's reply ran on and on until it was cut off.")
            if not self._config.max_tokens:
                self._max_tokens = min(4 * max_tokens, _HIGHEST_MAX_TOKENS)
            tries_left = enlargements < _ENLARGEMENTS + bool(self._is_runaway)
            can_enlarge = tries_left and self._max_tokens_for(asked) > max_tokens
            if reply.finish_reason == "context_full" or not can_enlarge:
                raise self._truncation(reply, max_tokens)
            enlargements += 1
            if self._is_runaway:  # truncated by our low `max_tokens`, so it must not count as a repair
                self._raw.pop()

    def refusal(self, text: str) -> _NoReply:
        quote = f": {' '.join(text.split())[:200]!r}" if text.strip() else ""
        remedy = "" if self._config.fallback else f" {_NAME_A_FALLBACK}"
        return _NoReply("judge_refused", f"The judge refused this item{quote}.{remedy}")

    async def _send(self, asked: prompt.Prompt) -> tuple[Completion, int]:
        """A reply and the `max_tokens` that it had, which is changed if the server asks for that."""
        while True:
            max_tokens = self._max_tokens_for(asked)
            result = await self._exchange.send(self._request(asked, max_tokens))
            if isinstance(result, Completion):
                self._raw.append(result.text)
                self._model, self.input_tokens = self._profile.model, result.input_tokens
                self.served_by = result.served_by
                return result, max_tokens
            if not (
                self._raise_max_tokens(result, asked, max_tokens)
                or self._lower_max_tokens(result, max_tokens)
            ):
                self._raw += [result.body] if result.body else []
                raise _NoReply(_REASONS.get(result.kind, "provider_error"), self._client.explain(result))

    def _request(self, asked: prompt.Prompt, max_tokens: int) -> ChatRequest:
        config, endpoint = self._config, self._client.endpoint
        if not asked.schema:
            return ChatRequest(asked.messages(), max_tokens, self._settings)
        bounded = endpoint.is_local and endpoint.api.has_schema_bounds
        return ChatRequest(
            asked.messages(),
            max_tokens,
            self._settings,
            schema=prompt.with_bounds(asked.schema) if bounded else asked.schema,
            logprobs=config.logprobs and self._client.endpoint.api.has_logprobs,
            cached_prefix=len(asked.shared) if config.prompt_cache else 0,
            cached_context=asked.context_length,
        )

    def _max_tokens_for(self, asked: prompt.Prompt) -> int:
        wanted = self._min_tokens if self._context_is_tight else self._max_tokens
        max_tokens = min(wanted, self._profile.max_tokens_allowed or self._max_tokens)
        if context := self._config.context_tokens:
            length = tokens.estimate(asked.text)
            if length + self._min_tokens > context:
                raise _too_long(
                    f"The prompt is about {length:,} tokens and its reply needs {self._min_tokens:,},"
                    f" but the judge's `context_tokens` is {context:,}."
                )
            max_tokens = min(max_tokens, context - length)
        return max_tokens

    def _raise_max_tokens(self, error: ServerError, asked: prompt.Prompt, max_tokens: int) -> bool:
        """Whether the error asks for a higher `max_tokens`, and the next request can have one."""
        if error.kind != "needs_room" or self._config.max_tokens:
            return False
        needed = parameters.more_max_tokens(error.message, self._settings, max_tokens, _HIGHEST_MAX_TOKENS)
        self._max_tokens = self._profile.max_tokens_needed = max(needed, self._profile.max_tokens_needed)
        return self._max_tokens_for(asked) > max_tokens

    def _lower_max_tokens(self, error: ServerError, max_tokens: int) -> bool:
        """Whether the error shows that a lower `max_tokens` may work. If so, the next request has one."""
        if error.kind == "rejected" and (allowed := parameters.lower_max_tokens(error.message, max_tokens)):
            self._profile.max_tokens_allowed = min(allowed, self._profile.max_tokens_allowed or allowed)
            return True
        can_shrink = max_tokens > self._min_tokens
        if error.kind == "too_long" and can_shrink and parameters.counts_the_reply(error.message):
            self._context_is_tight = True
            return True
        return False

    def _truncation(self, reply: Completion, max_tokens: int) -> _NoReply:
        # llama.cpp gives the same finish reason for a full context as for `max_tokens`.
        total = reply.input_tokens + reply.output_tokens
        filled = 0 < reply.output_tokens < max_tokens and tokens.is_context_size(total)
        if reply.finish_reason == "context_full" or filled or self._context_is_tight:
            return _too_long("The judge's reply hit the token limit of its context.")
        return _NoReply(
            "bad_reply",
            f"The judge's reply was cut off at the token limit of {max_tokens:,}."
            " Raise the judge's `max_tokens`, or have the model reason less.",
        )


def _too_long(cause: str) -> _NoReply:
    return _NoReply("too_long", f"{cause} {_RAISE_THE_CONTEXT}")


def _temperature(config: JudgeConfig) -> float | None:
    """A single sample defaults to 0. Several need to differ, so they get the server's default."""
    return 0 if config.temperature is None and config.samples == 1 else config.temperature


def _role(config: JudgeConfig) -> Role:
    return Role(
        "judge",
        refused=("refused this item", "" if config.fallback else _NAME_A_FALLBACK),
        if_too_long=_RAISE_THE_CONTEXT,
        if_rate_limited="Grade again later, or lower the concurrency.",
        if_failing="Grading again retries what is ungraded.",
    )
