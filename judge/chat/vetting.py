"""Lets a reply through only if it is whole, and the server read all its prompt and applied all its settings.

Judges, the reflector, the probe and tested models all get their replies this way.
"""

from __future__ import annotations

from dataclasses import replace
from typing import Protocol

from .context_window import ContextWindow
from .documents import parsed
from .errors import ServerError
from .messages import ChatRequest, Completion

_MAX_FITTINGS = 3  # tries at a `max_tokens` that leaves the prompt whole
_COUNTING_TOKENS = 16  # the lowest `max_tokens` that most servers take


class Sender(Protocol):
    window: ContextWindow
    sent_schema: bool  # in the last request that was answered

    async def answer(self, request: ChatRequest) -> Completion | ServerError: ...

    def drop_schema(self, *, for_good: bool) -> None: ...

    def notice_once(self, message: str) -> None: ...


async def vetted_reply(sender: Sender, request: ChatRequest) -> Completion | ServerError:
    window = sender.window

    async def count(request: ChatRequest) -> int | ServerError:
        request = replace(request, cached_prefix=0)
        result = await sender.answer(replace(request, max_tokens=min(_COUNTING_TOKENS, request.max_tokens)))
        if isinstance(result, ServerError) and result.kind in ("needs_room", "rejected"):
            result = await sender.answer(request)
        return result if isinstance(result, ServerError) else result.input_tokens

    if error := await window.before(request) or _unapplied(sender, request):
        return error
    request = window.server.without_idle_settings(request)
    room, tries = window.room_for(request), 1
    while True:
        asked = request if room == request.max_tokens else replace(request, max_tokens=room)
        reply = await _whole_reply(sender, asked)
        if isinstance(reply, ServerError):
            return reply
        cut = await window.after(asked, reply, count)
        if error := _unapplied(sender, request):  # the reply may have shown which server this is
            return error
        full = reply.finish_reason == "length" and (room < request.max_tokens or window.is_full(reply))
        if not (cut or full):
            return reply

        # Now that the prompt's length is known, the reply can have exactly the room that is left.
        length = cut.length if cut else reply.input_tokens
        left = window.room_left(request, length) if length else None
        if left is None or tries == _MAX_FITTINGS or not (left < room if cut else room < left):
            return (
                replace(cut.error, body=reply.text) if cut else replace(reply, finish_reason="context_full")
            )
        room, tries = left, tries + 1


def _unapplied(sender: Sender, request: ChatRequest) -> ServerError | None:
    server = sender.window.server
    if (what := server.unapplied(request)) and request.exact:
        return ServerError("ignored", f"is {what} {server.remedy}")
    if what:
        sender.notice_once(f"runs on {what}")
    return None


async def _whole_reply(sender: Sender, request: ChatRequest) -> Completion | ServerError:
    """A judge is asked again without the schema, if that may be what spoiled the reply."""
    reply = await sender.answer(request)
    if isinstance(reply, ServerError):
        return reply
    # LM Studio and vLLM hold a reasoning model to the schema from its first token, which is thinking.
    only_thought = reply.finish_reason == "stop" and not reply.text.strip() and "{" in reply.reasoning
    if only_thought and sender.sent_schema:
        fault = "under the schema, its JSON came as thinking"
    elif reply.finish_reason != "unknown":
        return reply
    elif reply.stop_reason:
        fault = f"it stopped for {reply.stop_reason[:100]!r}"
    elif not request.exact and isinstance(parsed(reply.text), dict):  # JSON shows by itself that it is whole
        return replace(reply, finish_reason="stop")
    else:
        fault = "it gave no reason for stopping"
    if request.exact or not sender.sent_schema:
        return ServerError("unfinished", fault, body=reply.text)

    sender.drop_schema(for_good=False)
    again = await _whole_reply(sender, request)
    if only_thought and isinstance(again, Completion) and again.text.strip():
        sender.drop_schema(for_good=True)
        sender.notice_once("puts its answer in its thinking when it is given a schema; going on without one.")
    return again
