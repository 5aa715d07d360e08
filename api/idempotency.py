"""Answers a repeated POST that has an Idempotency-Key as it was answered the first time."""

from __future__ import annotations

import hashlib

from fastapi.concurrency import run_in_threadpool
from starlette.datastructures import Headers
from starlette.requests import Request
from starlette.responses import Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from ..datasets.digest import digest
from ..store import access
from ..store.access import Answer
from .bodies import MAX_BODY_BYTES
from .problems import problem

_LONGEST_KEY = 255
_MOST_KEPT = 1 << 20  # bytes. A longer answer holds verdicts, and asking for those again changes nothing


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
        call = scope["app"].state.workspace.store.call
        asked = hashlib.sha256(scope["raw_path"] + b"?" + scope["query_string"] + b"\n")
        kept = await run_in_threadpool(call, access.kept_answer, key)
        start: Message = {}
        read = False

        async def hashing() -> Message:
            nonlocal read
            read = True
            message = await receive()
            asked.update(message.get("body", b""))
            return message

        async def keeping(message: Message) -> None:
            if message["type"] == "http.response.start":
                return start.update(message)
            body = message.get("body", b"")
            if start and start["status"] < 300 and len(body) <= _MOST_KEPT and not message.get("more_body"):
                headers = dict(Headers(raw=start["headers"]))
                answer = Answer(
                    request=asked.hexdigest(),
                    with_body=read,
                    status=start["status"],
                    headers=headers,
                    body=body,
                )
                await run_in_threadpool(call, access.keep_answer, key, answer)
            if start:
                await send(start.copy())
                start.clear()
            return await send(message)

        if kept is None:
            return await self._app(scope, hashing, keeping)
        size = 0
        async for chunk in Request(scope, hashing if kept.with_body else receive).stream():
            if (size := size + len(chunk)) > MAX_BODY_BYTES:
                break
        if asked.hexdigest() == kept.request:
            response = Response(kept.body, kept.status, kept.headers | {"Idempotent-Replayed": "true"})
        else:
            response = problem(422, "This Idempotency-Key was used for another request.")
        return await response(scope, receive, send)
