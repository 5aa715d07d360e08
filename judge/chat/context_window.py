"""Finds out whether a server read the whole of a prompt, since many cut one in silence.

The evidence is the context size that the server tells, and its count of the tokens that it read. Where that
leaves a doubt, the prompt is sent again with some words added: if the count does not grow by as many, part
of the prompt is being dropped. That needs no tokenizer.
"""

from __future__ import annotations

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, replace

from . import servers, tokens
from .errors import ServerError
from .messages import ChatRequest, Completion
from .servers import Server

Count = Callable[[ChatRequest], Awaitable[int | ServerError]]  # sends a request, for its input tokens alone

_SHORT_PROMPT = 800  # estimated tokens that fit any context in use
_SLACK = 5  # tokens that a server may keep for itself
_PAD_TOKENS = 32
_PAD = "the " * _PAD_TOKENS  # each is one token in every tokenizer
_LEAST_ROOM = 128  # no answer fits in fewer tokens


@dataclass(frozen=True)
class Cut:
    error: ServerError
    length: int | None = None  # the whole prompt's tokens, if less room for the reply would save it


class ContextWindow:
    """What is known of one model's context. `get` is None where the server is not to be asked anything."""

    def __init__(self, server: Server, model: str, stated: int | None, get: servers.Get | None) -> None:
        self.server = server
        self._model, self._stated, self._get = model, stated, get
        self._told = 0  # the size, as the server gave it or as a cut showed it
        self._refuses = get is None
        self._reserves_reply = server.reserves_reply
        self._asked = False
        self._counts = True  # until its count turns out to be a constant
        self._has_cut = False
        self._ratio = 1.0  # the server's tokens for each that is estimated
        self._proven = 0  # the estimate of the longest prompt that was shown to be read whole
        self._whole: set[tuple[int, int]] = set()  # the estimate and the count of each such prompt
        self._highest = (0, 0)  # the highest count so far, and its prompt's estimate
        self._lock = asyncio.Lock()

    @property
    def size(self) -> int:
        """0 if it is not known."""
        return min(filter(None, (self._told, self._stated)), default=0)

    async def before(self, request: ChatRequest) -> ServerError | None:
        """An error if the prompt cannot fit, and the server would spend minutes on a part of it."""
        if self.server.title or request.exact or tokens.estimate(request.text) >= _SHORT_PROMPT:
            await self._ask_once()
        if self._refuses or not (self._told and self.server.context_size):
            return None
        if (least := tokens.at_least(request.text)) < self._told:
            return None
        await self._ask_size()
        too_long = ServerError(
            "too_long", f"its context is {self._told:,} tokens, and the prompt over {least:,}"
        )
        return too_long if least >= self._told else None

    def room_for(self, request: ChatRequest) -> int:
        """The `max_tokens` to ask for, so that it does not push the prompt out."""
        if request.exact or not (self._reserves_reply and self._told):
            return request.max_tokens
        room = self._told - round(1.1 * self._ratio * tokens.estimate(request.text))
        return min(request.max_tokens, max(room, 2 * _LEAST_ROOM))

    def room_left(self, request: ChatRequest, length: int) -> int | None:
        """The same, once the prompt is known to be `length` tokens. None if no `max_tokens` helps."""
        room = self._told - length - 2 * _SLACK
        helps = self._reserves_reply and not request.exact and room >= _LEAST_ROOM
        return min(request.max_tokens, room) if helps else None

    def is_full(self, reply: Completion) -> bool:
        return 0 < self._told <= reply.input_tokens + reply.output_tokens + _SLACK

    async def after(self, request: ChatRequest, reply: Completion, count: Count) -> Cut | None:
        """Why the reply cannot be used, unless the server read the whole prompt for it."""
        read, length = reply.input_tokens, tokens.estimate(request.text)
        if reply.system_fingerprint == servers.OLLAMA_FINGERPRINT:
            self.server = servers.OLLAMA_AS_OPENAI
        elif reply.cache_write_tokens:  # only the hosted APIs bill for that, here through a gateway
            self._refuses = True
        elif read < 0.8 * length:
            await self._ask_once()
        # A model may only now have been loaded, or have been loaded again with another context.
        if not (self._refuses and self._told) or self.is_full(reply):
            await self._ask_size()
        if read > self._told:  # the context has grown
            self._told = 0

        cut = None
        if self._in_doubt(request, read, length):
            async with self._lock:  # one proof often settles the prompts that wait behind it
                if self._in_doubt(request, read, length):
                    cut = await self._prove(request, read, length, count)
        cut = cut or self._plainly_cut(request, reply, length)
        self._highest = max(self._highest, (read, length))
        self._has_cut |= cut is not None and cut.error.kind == "too_long"
        return cut

    async def _ask_once(self) -> None:
        if self._asked or self._get is None:
            return
        async with self._lock:
            if not self._asked:
                if self.server.owner or not self.server.title:  # it may not be what the user called it
                    self.server = await servers.recognise(self._get) or self.server
                    self._reserves_reply = self.server.reserves_reply
                await self._ask_size()
                confirmed = bool(self._told) or not self.server.owner
                self._refuses = confirmed and await self.server.refuses_long_prompts(self._get)
                self._asked = True

    async def _ask_size(self) -> None:
        if self._get and self.server.context_size:
            self._told = await self.server.context_size(self._get, self._model) or self._told

    def _plainly_cut(self, request: ChatRequest, reply: Completion, length: int) -> Cut | None:
        read, size = reply.input_tokens, self.size
        if (length, read) not in self._whole and tokens.was_truncated(request.text, read, self._stated):
            return _cut(read, length)
        if self._get is None or not size:
            return None
        if not self._refuses and (not self._counts or read < min(tokens.LEAST_REAL_COUNT, length / 2)):
            room = request.max_tokens if self._reserves_reply else tokens.estimate(reply.text)
            if round(1.1 * length) + room > size:
                return _too_long(f"its context is {size:,} tokens, and the prompt about {length:,}")
        if read + reply.output_tokens > size + _SLACK:
            return _too_long(f"the reply pushed the prompt's start out of its context of {size:,} tokens")
        return None

    def _in_doubt(self, request: ChatRequest, read: int, length: int) -> bool:
        if self._refuses or not (self._counts and read):
            return False
        if self._reserves_reply and self._told and self.server.title:
            return read + request.max_tokens >= self._told - _SLACK
        if self._told:
            if tokens.at_most(request.text) + request.max_tokens <= self._told:
                return False
        elif length < _SHORT_PROMPT:
            return False
        repeated = read == self._highest[0] and length != self._highest[1]
        if read < tokens.LEAST_REAL_COUNT:  # a placeholder, unless most of the prompt was dropped
            counts_truly = self._has_cut or self._highest[0] >= tokens.LEAST_REAL_COUNT
            return (length, read) not in self._whole and (
                counts_truly or (request.turns > 1 and not repeated)
            )
        if (length, read) in self._whole:
            return False

        expected, known_to_cut = self._ratio * length, self._has_cut or bool(self._told)
        # Some gateways count nothing, and report a quarter of the characters. A proof would show nothing.
        if abs(read - len(request.text) / 4) <= 2 + request.turns / 2 and not known_to_cut:
            return False
        if repeated or self._is_limit(read) or self._is_limit(read + request.max_tokens):
            return True
        if length <= self._proven:
            return read < 0.85 * expected
        # A server that drops whole turns may stop at any count.
        return not self._proven or read < 0.97 * expected or (known_to_cut and request.turns > 1)

    def _is_limit(self, count: int) -> bool:
        """Whether the count is at the context's size, or at any size that a context is likely to have."""
        return abs(count - self.size) <= _SLACK or (count + _SLACK) % 1024 <= 2 * _SLACK

    async def _prove(self, request: ChatRequest, read: int, length: int, count: Count) -> Cut | None:
        padded, added = _padded(request)
        grown = await count(padded)
        if isinstance(grown, ServerError):  # a server that refuses the longer prompt had not cut this one
            return None if grown.kind == "too_long" else Cut(grown)

        if grown > read + added:  # a count has little room for a reply, so that room may be the cause
            whole = await count(request)
            if isinstance(whole, ServerError):
                return Cut(whole)
            if whole > read:
                self._reserves_reply, self._ratio = True, whole / length
                self._told = self._told or read + request.max_tokens
                return replace(_cut(read, whole), length=whole)
        elif grown < read + 0.8 * added:
            at_limit = self._is_limit(read) or self._is_limit(read + request.max_tokens)
            if grown == read and not at_limit and await count(_hello(request)) == read:
                self._counts = False
                return None
            return _cut(read, length)

        self._whole.add((length, read))
        if length > self._proven:
            self._proven, self._ratio = length, read / length
        return None


def _cut(read: int, length: int) -> Cut:
    return _too_long(f"it read only {read:,} tokens" + f" of about {length:,}" * (length > read))


def _too_long(message: str) -> Cut:
    return Cut(ServerError("too_long", message))


def _padded(request: ChatRequest) -> tuple[ChatRequest, int]:
    """The request with more words in the turns that servers drop first and last, and their tokens."""
    if isinstance(request.prompt, str):
        return replace(request, prompt=_PAD + request.prompt), _PAD_TOKENS
    turns = [n for n, each in enumerate(request.prompt) if each["role"] != "system"] or [0]
    chosen = {*turns[:2], turns[len(turns) // 2], turns[-1]}
    prompt = [
        {**each, "content": _PAD + each["content"]} if n in chosen else each
        for n, each in enumerate(request.prompt)
    ]
    return replace(request, prompt=prompt), _PAD_TOKENS * len(chosen)


def _hello(request: ChatRequest) -> ChatRequest:
    return replace(request, prompt=request.hello)
