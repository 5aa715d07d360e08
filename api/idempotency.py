"""Replays the first response to a POST that is repeated with the same Idempotency-Key."""

from __future__ import annotations

import hashlib
from collections import deque

from fastapi.concurrency import run_in_threadpool
from starlette.datastructures import Headers
from starlette.requests import Request
from starlette.responses import Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from ..datasets.digest import digest
from ..store import responses
from ..store.responses import StoredResponse
from .bodies import MAX_BODY_BYTES
from .problems import problem

_LONGEST_KEY = 255
_MAX_STORED_BYTES = 1 << 20  # a longer response is a report, which is safe to make again


def do_not_replay(request: Request) -> None:
    """For a response with verdicts, which would go stale if a certificate changed or a wait ended early."""
    request.state.no_replay = True


class Idempotency:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app
        self._in_progress: set[str] = set()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        posted = scope["type"] == "http" and scope["method"] == "POST" and scope["path"].startswith("/v1")
        given = Headers(scope=scope).get("idempotency-key") if posted else None
        if not given:
            return await self._app(scope, receive, send)
        key = digest(given, scope["state"]["rater"])
        if len(given) > _LONGEST_KEY:
            refusal = problem(422, f"An Idempotency-Key has at most {_LONGEST_KEY} characters.")
        elif key in self._in_progress:
            refusal = problem(409, "A request with this Idempotency-Key is still being answered.")
        else:
            self._in_progress.add(key)
            try:
                return await self._once(key, scope, receive, send)
            finally:
                self._in_progress.discard(key)
        return await refusal(scope, receive, send)

    async def _once(self, key: str, scope: Scope, receive: Receive, send: Send) -> None:
        stored = await run_in_threadpool(
            scope["app"].state.workspace.store.call, responses.find_response, key
        )
        request = _RequestHash(scope, receive)
        if stored is None:
            return await self._app(scope, request.receive, _storing(key, request, scope, send))
        messages: deque[Message] = deque()
        size, more = 0, stored.with_body
        while more and size <= MAX_BODY_BYTES:
            messages.append(message := await request.receive())
            size, more = size + len(message.get("body", b"")), message.get("more_body", False)

        async def again() -> Message:
            return messages.popleft() if messages else await receive()

        if request.hash.hexdigest() != stored.request:
            response = problem(422, "This Idempotency-Key was used for another request.")
        elif stored.body:
            response = Response(stored.body, stored.status, stored.headers | {"Idempotent-Replayed": "true"})
        else:
            response = self._app
        return await response(scope, again, send)


class _RequestHash:
    """A hash of the request's path and query, and of as much of its body as has been read."""

    def __init__(self, scope: Scope, receive: Receive) -> None:
        self.hash = hashlib.sha256(scope["raw_path"] + b"?" + scope["query_string"] + b"\n")
        self.with_body = False
        self._receive = receive

    async def receive(self) -> Message:
        self.with_body = True
        message = await self._receive()
        self.hash.update(message.get("body", b""))
        return message


def _storing(key: str, request: _RequestHash, scope: Scope, send: Send) -> Send:
    """Stores a successful response before it is sent. An empty body means: run the request again."""
    start: Message = {}

    async def store_and_send(message: Message) -> None:
        if message["type"] == "http.response.start":
            return start.update(message)
        if start and start["status"] < 300:
            body = message.get("body", b"")
            no_replay = (
                scope["state"].get("no_replay") or len(body) > _MAX_STORED_BYTES or message.get("more_body")
            )
            response = StoredResponse(
                request=request.hash.hexdigest(),
                with_body=request.with_body,
                status=start["status"],
                headers=dict(Headers(raw=start["headers"])),
                body="" if no_replay else body,
            )
            await run_in_threadpool(
                scope["app"].state.workspace.store.call, responses.add_response, key, response
            )
        if start:
            await send(start.copy())
            start.clear()
        return await send(message)

    return store_and_send
