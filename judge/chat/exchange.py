"""All the calls that one request takes: adapting to the server, making room, and repairing."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import nullcontext, suppress
from dataclasses import dataclass, replace
from functools import partial
from typing import TYPE_CHECKING, Any

from ...datasets.records import Reason, Usage
from ..billing import ON_CALL
from ..interface import Answer, Failure, NotWritten, Reply, Request
from ..meter import OverBudget
from . import likelihood, parameters, prices, samples, tokens
from .advice import NAME_A_FALLBACK, RAISE_THE_CONTEXT
from .caching import is_worth_marking
from .connection import Connection
from .faults import ServerError
from .prompt import Prompt, build
from .reading import BadReply, Refusal, is_whole_object, read
from .refusals import is_refusal
from .scanning import scan

if TYPE_CHECKING:
    from .provider import Completion, Provider

REPAIRS = 2
ENLARGEMENTS = 2
MOST_ROOM = 32_768

_REASONS: dict[str, Reason] = {"refused": "judge_refused", "too_long": "too_long", "crowded": "too_long"}
_MAY_BE_A_PARAMETER = (("broken", 500), ("broken", 501), ("key", 403))
_PROBE = Prompt("You answer in one word.", "", "Are you there?")
_PROBE_ROOM = 16
_LITTLE_ROOM = 400


class _Failed(Exception):
    def __init__(self, reason: Reason, message: str) -> None:
        super().__init__(message)
        self.reason: Reason = reason


@dataclass(frozen=True)
class ChatReply:
    result: Reply | Failure  # with no answers: the text is the last of its `raw`
    tokens_read: int  # for the last call; 0 if the server does not say


class Exchange:
    def __init__(
        self,
        connection: Connection,
        provider: Provider,
        questions: int,
        rambles: Callable[[str], bool] | None = None,
    ) -> None:
        self._rambles = rambles
        self._tokens_read = 0
        self._connection = connection
        self._config = connection.config
        self._learned = connection.learned
        self._provider = provider
        self._raw: list[str] = []
        self._usage = Usage()
        self._model: str | None = None
        self._dropped: set[str] = set()  # for this request, beyond what the judge has learned

        # Tokens for the reply: the least worth asking for, and how many are asked for.
        self._least_room = min(256 + 96 * questions, self._config.max_tokens or MOST_ROOM)
        usual = _LITTLE_ROOM if rambles else min(1792 + 256 * questions, MOST_ROOM)
        self._room = self._config.max_tokens or max(usual, self._learned.room)
        self._squeezed = False  # the context has no space for more than the least room

    async def answer(self, request: Request) -> Reply | Failure:
        prompt, connection = build(request), self._connection
        cached = (connection.endpoint.is_hosted or self._learned.caches) and is_worth_marking(
            self._config, prompt
        )
        try:
            async with connection.warmth.turn(prompt) if cached else nullcontext():
                # In turn, so that later samples hit the prefix cache and a failure is paid for once.
                taken = [await self._sample(request, prompt) for _ in range(self._config.samples)]
        except _Failed as failed:
            return Failure(failed.reason, str(failed), **self._record())
        answers = {key: samples.merge([sample[key] for sample in taken]) for key in taken[0]}
        return Reply(answers, **self._record())

    async def write(self, prompt: Prompt) -> str:
        try:
            text = (await self._whole_reply(prompt)).text
            # What is in a code block was asked for, and may well describe a refusal.
            if "```" not in text and not (found := scan(text)).objects and is_refusal(found.prose):
                raise self._refused(text)
        except _Failed as failed:
            message = f"Judge {self._connection.name} wrote nothing. {failed}"
            raise NotWritten(failed.reason, message) from None
        return text

    async def converse(self, prompt: Prompt) -> ChatReply:
        try:
            await self._whole_reply(prompt)
        except _Failed as failed:
            return ChatReply(Failure(failed.reason, str(failed), **self._record()), self._tokens_read)
        return ChatReply(Reply({}, **self._record()), self._tokens_read)

    async def introduce(self) -> Reply:
        # Some servers reject a request that leaves a reasoning model no room to finish.
        for room in (min(_PROBE_ROOM, self._room), self._room):
            self._room = room
            with suppress(_Failed):
                await self._completion(_PROBE)
                break
        return Reply({}, **self._record())

    def _record(self) -> dict[str, Any]:
        model = self._model or self._learned.model or self._config.model_name
        return {"model": model, "raw": tuple(self._raw), "usage": self._usage}

    async def _sample(self, request: Request, first: Prompt) -> dict[str, Answer]:
        prompt, mistake = first, ""
        for _ in range(1 + REPAIRS):
            try:
                reply = await self._whole_reply(prompt)
                return likelihood.weighed(read(reply.text, request), request.questions, reply.logprobs)
            except Refusal as refusal:
                raise self._refused(str(refusal)) from None
            except BadReply as bad:
                mistake = str(bad)
                prompt = first.repairing(self._raw[-1], mistake)
            except _Failed as failed:
                if not (mistake and failed.reason == "too_long"):
                    raise
                message = f"The judge's reply could not be used: {mistake}. There was no space to ask again."
                raise _Failed("too_long", f"{message} {RAISE_THE_CONTEXT}") from None
        raise _Failed("bad_reply", f"The judge's reply could not be used in {1 + REPAIRS} tries: {mistake}.")

    async def _whole_reply(self, prompt: Prompt) -> Completion:
        """A reply to the whole prompt that the judge finished."""
        enlargements = 0
        while True:
            completion, room = await self._completion(prompt)
            text, read_tokens = completion.text, completion.input_tokens
            if completion.ending == "refused":
                raise self._refused(text)
            if tokens.was_cut(prompt.text, read_tokens, self._config.context_tokens):
                cause = (
                    f"The server read only {read_tokens:,} of about {tokens.likely(prompt.text):,} tokens."
                )
                raise _Failed("too_long", f"{cause} {RAISE_THE_CONTEXT}")
            spent = completion.ending != "done" or (not text.strip() and completion.output_tokens >= room)
            # An object amid a reply that was cut off may be a draft.
            if not spent or (completion.ending == "length" and is_whole_object(text)):
                if enlargements:
                    self._learned.room = max(self._learned.room, room)
                return completion

            if self._rambles and self._rambles(text):
                raise _Failed("bad_reply", "The judge's reply ran on and on until it was cut off.")
            if not self._config.max_tokens:
                self._room = min(4 * room, MOST_ROOM)
            more_room = enlargements < ENLARGEMENTS + bool(self._rambles) and self._room_for(prompt) > room
            if completion.ending == "context_full" or not more_room:
                raise self._out_of_room(completion, room)
            enlargements += 1
            if self._rambles:  # it was cut off by our thrift, which is nothing to hold against the model
                self._raw.pop()

    def _out_of_room(self, completion: Completion, room: int) -> _Failed:
        written = completion.output_tokens
        # llama.cpp reports a full context as it does a token limit.
        filled = 0 < written < room and tokens.is_window_size(completion.input_tokens + written)
        if completion.ending == "context_full" or filled or self._squeezed:
            cause = "The judge's reply hit the token limit of its context."
            return _Failed("too_long", f"{cause} {RAISE_THE_CONTEXT}")
        return _Failed(
            "bad_reply",
            f"The judge's reply was cut off at the token limit of {room:,}."
            " Raise the judge's `max_tokens`, or have the model reason less.",
        )

    def _room_for(self, prompt: Prompt) -> int:
        room = min(self._least_room if self._squeezed else self._room, self._learned.ceiling or self._room)
        if window := self._config.context_tokens:
            length = tokens.likely(prompt.text)
            if length + self._least_room > window:
                raise _Failed(
                    "too_long",
                    f"The prompt is about {length:,} tokens and its reply needs {self._least_room:,},"
                    f" but the judge's `context_tokens` is {window:,}. {RAISE_THE_CONTEXT}",
                )
            room = min(room, window - length)
        return room

    async def _completion(self, prompt: Prompt) -> tuple[Completion, int]:
        """A reply, and the room that it had. Every turn of the loop gives up a feature or some room."""
        connection = self._connection
        while True:
            room = self._room_for(prompt)
            body, sent = self._body(prompt, room)
            outcome = await connection.health.call(partial(self._attempt, body, sent), self._probe)
            if not isinstance(outcome, ServerError):
                break
            if not self._adapt(outcome, sent, room):
                self._raw += [outcome.body] if outcome.body else []
                raise _Failed(_REASONS.get(outcome.kind, "provider_error"), connection.advise(outcome))

        self._raw.append(outcome.text)
        self._tokens_read = outcome.input_tokens
        self._model = self._learned.model = outcome.model or self._learned.model
        self._learned.caches |= outcome.cache_written > 0
        self._remember(self._dropped)
        self._learned.accepted.update(sent)
        if connection.known_good is None or len(prompt.text) < len(connection.known_good.text):
            connection.known_good = prompt
        return outcome, room

    def _body(self, prompt: Prompt, room: int) -> tuple[dict[str, Any], list[str]]:
        return self._provider.body(prompt, room, frozenset(self._dropped | self._learned.dropped))

    async def _attempt(self, body: dict[str, Any], sent: list[str]) -> Completion | ServerError:
        outcome = await self._send(body)
        # Some servers reject a parameter with a 500, and OpenAI has rejected `logprobs` with a 403.
        if isinstance(outcome, ServerError) and (outcome.kind, outcome.status) in _MAY_BE_A_PARAMETER:
            blamed = parameters.blamed(outcome.words, set(sent) - self._learned.accepted)
            return replace(outcome, kind="rejected") if blamed else outcome
        return outcome

    async def _probe(self) -> Completion | ServerError:
        return await self._send(self._body(self._connection.known_good or _PROBE, _PROBE_ROOM)[0])

    async def _send(self, body: dict[str, Any]) -> Completion | ServerError:
        config, meter = self._config, self._connection.meter
        if meter.most_dollars is not None and config.output_price and not prices.reply_limit(body):
            raise OverBudget(
                f"Judge {self._connection.name} takes no limit on the length of a reply,"
                " so a cap on money cannot be kept. Cap the calls instead."
            )
        expected = prices.likely_tokens(body) if config.tokens_per_minute else 0
        async with (
            self._connection.pace.turn(expected) as turn,
            meter.request(prices.worst(config, body)) as charge,
        ):
            used = Usage(calls=1)  # a call that is cancelled never says what it took
            try:
                outcome = await self._provider.send(body)
                used = used if isinstance(outcome, ServerError) else outcome.usage
            finally:
                ON_CALL.get()(self._connection.name, used)
            charge.dollars = prices.settled(config, outcome, charge.dollars)
            turn.note(outcome)
        self._usage += used
        return outcome

    def _adapt(self, fault: ServerError, sent: list[str], room: int) -> bool:
        """Changes the request to suit the server, if the fault shows how."""
        if fault.kind == "too_long" and room > self._least_room and parameters.counts_the_reply(fault.words):
            self._squeezed = True
            return True
        if fault.kind != "rejected":
            return False
        if ceiling := parameters.lower_ceiling(fault.words, room):
            self._learned.ceiling = min(ceiling, self._learned.ceiling or ceiling)
            return True
        if feature := parameters.blamed(fault.words, sent):
            self._remember({feature})
        else:
            # These are the likeliest causes. The guess is remembered only if it then works.
            untried = set(sent) - self._learned.accepted
            feature = next((each for each in parameters.SUSPECTS if each in untried), None)
        if feature:
            self._dropped.add(feature)
        return feature is not None

    def _remember(self, features: set[str]) -> None:
        config, connection = self._config, self._connection
        chosen = {*config.extra_body, *["temperature"] * (config.temperature is not None)}
        for feature in self._learned.drop(features):
            if feature in chosen or feature in parameters.FORMATS:
                connection.monitor.notice(
                    f"Judge {connection.name} rejects `{feature}`; going on without it."
                )

    def _refused(self, words: str) -> _Failed:
        said = f": {' '.join(words.split())[:200]!r}" if words.strip() else ""
        remedy = "" if self._config.fallback else f" {NAME_A_FALLBACK}"
        return _Failed("judge_refused", f"The judge refused this item{said}.{remedy}")
