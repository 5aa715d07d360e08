"""Who may talk to the service, and what a browser may do with its answers."""

from __future__ import annotations

import hashlib
import hmac
import ipaddress
from urllib.parse import parse_qs, urlsplit

from fastapi import APIRouter
from starlette.datastructures import MutableHeaders
from starlette.requests import HTTPConnection, Request
from starlette.responses import FileResponse, RedirectResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from .bodies import read_body
from .problems import problem
from .review import STATIC

_COOKIE = "secondreader"
_OPEN = ("/health", "/login", "/openapi.json")
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; img-src 'self' data:; base-uri 'none'; form-action 'self';"
        " frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-store",
}

router = APIRouter(include_in_schema=False)


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host.lower() == "localhost"


class Access:
    """With a token, the service answers only those who have it; without one, only under loopback names."""

    def __init__(self, app: ASGIApp, token: str | None) -> None:
        self._app = app
        self._token = token

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_guarded(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_HEADERS)
            await send(message)

        refusal = self._refusal(HTTPConnection(scope)) if scope["type"] == "http" else None
        await (refusal or self._app)(scope, receive, send_guarded)

    def _refusal(self, request: HTTPConnection) -> Response | None:
        headers, path = request.headers, request.scope["path"]
        # Even a GET has effects here: it draws a ticket, or notes that a verdict was seen.
        from_elsewhere = headers.get("sec-fetch-site") in ("cross-site", "same-site")
        if origin := headers.get("origin"):  # older browsers send only this
            from_elsewhere |= "sec-fetch-site" not in headers and origin.partition("://")[2] != headers.get(
                "host"
            )
        if from_elsewhere and (path.startswith("/v1") or headers.get("sec-fetch-dest") != "document"):
            return problem(403, "Another site's pages may not use this service.")
        if self._token is None:
            # Another site can point its own name at 127.0.0.1, and would then be let in by the browser.
            if is_loopback(_hostname(headers.get("host", "localhost"))):
                return None
            return problem(403, "Without SECONDREADER_TOKEN, this service answers only as localhost.")
        scheme, _, given = headers.get("authorization", "").partition(" ")
        known = scheme.lower() == "bearer" and _same(given.strip(), self._token)
        known = known or _same(request.cookies.get(_COOKIE, ""), _cookie_for(self._token))
        if known or path in _OPEN or path.startswith("/static/"):
            return None
        if not path.startswith("/v1"):
            return RedirectResponse("/login", 303)
        detail = "Send the header Authorization: Bearer, with the service's SECONDREADER_TOKEN."
        return problem(401, detail, headers={"WWW-Authenticate": "Bearer"})


@router.get("/login")
def login_page(request: Request) -> Response:
    return FileResponse(STATIC / "login.html") if request.app.state.token else RedirectResponse("/", 303)


@router.post("/login")
async def log_in(request: Request) -> Response:
    """A browser cannot send a bearer token with a link, so it trades the token for a cookie."""
    form = parse_qs(await read_body(request, "application/x-www-form-urlencoded", limit=1 << 20))
    token = request.app.state.token
    if not (token and _same(form.get("token", [""])[0].strip(), token)):
        return RedirectResponse("/login#wrong", 303)
    response = RedirectResponse("/review", 303)
    response.set_cookie(_COOKIE, _cookie_for(token), httponly=True, samesite="strict")
    return response


def _cookie_for(token: str) -> str:
    return hmac.new(token.encode(), b"cookie", hashlib.sha256).hexdigest()


def _same(given: str, expected: str) -> bool:
    return hmac.compare_digest(given.encode(), expected.encode())


def _hostname(host: str) -> str:
    try:
        return urlsplit(f"//{host}").hostname or ""
    except ValueError:
        return ""
