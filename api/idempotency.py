"""Answers a repeated POST that has an Idempotency-Key as it was answered the first time."""

from __future__ import annotations

import hashlib
from collections import deque

from fastapi.concurrency import run_in_threadpool
from starlette.datastructures import Headers
from starlette.requests import Request
from starlette.responses import Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from ..datasets.digest import digest
from ..store import access
from ..store.access import StoredResponse
from .bodies import MAX_BODY_BYTES
from .problems import problem

_LONGEST_KEY = 255
_MOST_KEPT = 1 << 20  # bytes. A longer answer is a report, and asking for that again changes nothing


def answer_afresh(request: Request) -> None:
    """For an answer with verdicts. Kept, it would outlive a certificate, or a wait that was cut short."""
    request.state.afresh = True


class Idempotency:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app
        self._under_way: set[str] = set()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        posted = scope["type"] == "http" and scope["method"] == "POST" and scope["path"].startswith("/v1")
        given = Headers(scope=scope).get("idempotency-key") if posted else None
        if not given:
            return await self._app(scope, receive, send)
        key = digest(given, scope["state"]["rater"])
        if len(given) > _LONGEST_KEY:
            refusal = problem(422, f"An Idempotency-Key has at most {_LONGEST_KEY} characters.")
        elif key in self._under_way:
            refusal = problem(409, "A request with this Idempotency-Key is still being answered.")
        else:
            self._under_way.add(key)
            try:
                return await self._once(key, scope, receive, send)
            finally:
                self._under_way.discard(key)
        return await refusal(scope, receive, send)

    async def _once(self, key: str, scope: Scope, receive: Receive, send: Send) -> None:
        kept = await run_in_threadpool(scope["app"].state.workspace.store.call, access.kept_answer, key)
        asked = _Hashed(scope, receive)
        if kept is None:
            return await self._app(scope, asked.receive, _keeping(key, asked, scope, send))
        messages: deque[Message] = deque()
        size, more = 0, kept.with_body
        while more and size <= MAX_BODY_BYTES:
            messages.append(message := await asked.receive())
            size, more = size + len(message.get("body", b"")), message.get("more_body", False)

        async def again() -> Message:
            return messages.popleft() if messages else await receive()

        if asked.hash.hexdigest() != kept.request:
            answer = problem(422, "This Idempotency-Key was used for another request.")
        elif kept.body:
            answer = Response(kept.body, kept.status, kept.headers | {"Idempotent-Replayed": "true"})
        else:
            answer = self._app
        return await answer(scope, again, send)


class _Hashed:
    """A request's path and query, and as much of its body as has been read."""

    def __init__(self, scope: Scope, receive: Receive) -> None:
        self.hash = hashlib.sha256(scope["raw_path"] + b"?" + scope["query_string"] + b"\n")
        self.with_body = False
        self._receive = receive

    async def receive(self) -> Message:
        self.with_body = True
        message = await self._receive()
        self.hash.update(message.get("body", b""))
        return message


def _keeping(key: str, asked: _Hashed, scope: Scope, send: Send) -> Send:
    """A success is on disk before the client hears of it. An empty body stands for one to be made afresh."""
    start: Message = {}

    async def keep_and_send(message: Message) -> None:
        if message["type"] == "http.response.start":
            return start.update(message)
        if start and start["status"] < 300:
            body = message.get("body", b"")
            afresh = scope["state"].get("afresh") or len(body) > _MOST_KEPT or message.get("more_body")
            answer = StoredResponse(
                request=asked.hash.hexdigest(),
                with_body=asked.with_body,
                status=start["status"],
                headers=dict(Headers(raw=start["headers"])),
                body="" if afresh else body,
            )
            await run_in_threadpool(scope["app"].state.workspace.store.call, access.keep_answer, key, answer)
        if start:
            await send(start.copy())
            start.clear()
        return await send(message)

    return keep_and_send
