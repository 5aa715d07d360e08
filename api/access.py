"""Who may talk to the service."""

from __future__ import annotations

import hmac
import ipaddress
from urllib.parse import urlsplit

from starlette.datastructures import Headers
from starlette.responses import Response
from starlette.types import ASGIApp, Receive, Scope, Send

from .problems import problem


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host.lower() == "localhost"


class Access:
    """With a token, the API answers only those who have it. Without one, only this machine's own names."""

    def __init__(self, app: ASGIApp, token: str | None) -> None:
        self._app = app
        self._token = token

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        refusal = self._refusal(scope["path"], Headers(scope=scope)) if scope["type"] == "http" else None
        await (refusal or self._app)(scope, receive, send)

    def _refusal(self, path: str, headers: Headers) -> Response | None:
        if self._token is None:
            # Another site can point its own name at 127.0.0.1, and would then be let in by the browser.
            if is_loopback(_hostname(headers.get("host", "localhost"))):
                return None
            return problem(403, "Without SECONDREADER_TOKEN, this service answers only as localhost.")
        scheme, _, given = headers.get("authorization", "").partition(" ")
        known = scheme.lower() == "bearer" and hmac.compare_digest(
            given.strip().encode(), self._token.encode()
        )
        if known or not path.startswith("/v1"):
            return None
        detail = "Send the header Authorization: Bearer, with the service's SECONDREADER_TOKEN."
        return problem(401, detail, headers={"WWW-Authenticate": "Bearer"})


def _hostname(host: str) -> str:
    try:
        return urlsplit(f"//{host}").hostname or ""
    except ValueError:
        return ""
