"""Who may use the service, and the security headers on its responses."""

from __future__ import annotations

import hmac
import ipaddress
import re
from collections.abc import Collection
from urllib.parse import urlsplit

from fastapi import HTTPException
from fastapi.concurrency import run_in_threadpool
from starlette.datastructures import Headers, MutableHeaders
from starlette.requests import HTTPConnection, Request
from starlette.responses import RedirectResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from ..service.defaults import OWNER
from ..service.review.labelling import raters_of
from ..service.review.raters import cookie_for, rater_with, with_tokens
from .peers import is_another_user
from .problems import problem

COOKIE = "secondreader"
_PUBLIC_PATHS = ("/health", "/login", "/logout", "/session.js", "/openapi.json")
_RATER_PATHS = re.compile(
    r"/review|/v1/labels|/v1/review/(next|progress|check|open|exports|\w+/undo|\w+/reveal)"
    r"|/pick|/v1/rankings/\w+/(next|picks|undo)"
)
_ONLY_LOCALHOST = "Without SECONDREADER_TOKEN, this service answers only as localhost."
_ONLY_ITS_USER = "Without SECONDREADER_TOKEN, this service answers only the user who started it."
_OWNERS_MODEL = "model"  # the rater name of a model that labels in the owner's browser
_SECURITY_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; img-src 'self' data:; base-uri 'none'; form-action 'self';"
        " frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-store",
}


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host.lower() == "localhost"


class Access:
    """With a token, a request must have one. Without, it must come from this user, to localhost."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_guarded(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_SECURITY_HEADERS)
            await send(message)

        refusal = await _refusal(HTTPConnection(scope)) if scope["type"] == "http" else None
        await (refusal or self._app)(scope, receive, send_guarded)


async def _refusal(request: HTTPConnection) -> Response | None:
    """The response that refuses a request, or None. Sets `owner`, `rater` and `signed_in` in its state."""
    headers, path, state = request.headers, request.scope["path"], request.state
    state.owner, state.rater, state.signed_in = False, None, False
    # Even a GET has effects here: it issues a ticket, or records that a verdict was seen.
    if _is_cross_site(headers) and (path.startswith("/v1") or headers.get("sec-fetch-dest") != "document"):
        return problem(403, "Another site's pages may not use this service.")
    if request.app.state.token is None:
        if is_another_user(request.scope.get("client"), request.scope.get("server")):
            return problem(403, _ONLY_ITS_USER)
        # Against DNS rebinding: another site can point its own name at 127.0.0.1.
        state.owner = is_loopback(_hostname(headers.get("host", "localhost")))
        return None if state.owner else problem(403, _ONLY_LOCALHOST)
    if path.startswith("/static/"):
        return None
    scheme, _, given = headers.get("authorization", "").partition(" ")
    cookie = cookie_for(given.strip()) if scheme.lower() == "bearer" else request.cookies.get(COOKIE)
    state.owner, state.rater = await identify(request, cookie) if cookie else (False, None)
    state.signed_in = scheme.lower() != "bearer" and bool(state.owner or state.rater)
    if state.owner or path in _PUBLIC_PATHS or (state.rater and _RATER_PATHS.fullmatch(path)):
        return None
    if not path.startswith("/v1"):
        return RedirectResponse("/review" if state.rater else "/login", 303)
    if state.rater:
        return problem(403, "A rater's token can only review.")
    detail = "Send the header Authorization: Bearer, with SECONDREADER_TOKEN or a rater's token."
    return problem(401, detail, headers={"WWW-Authenticate": "Bearer"})


def rater_named(request: Request, asked: str) -> str:
    """The name to label under. A rater's token or a signed-in browser fixes it; others may choose."""
    if request.state.rater:
        return request.state.rater
    return OWNER if request.state.signed_in and asked != _OWNERS_MODEL else asked


def require_own_tickets(request: Request, tickets: Collection[str]) -> None:
    """A label gets its ticket's rater, so nobody may answer a ticket that another token opened."""
    state, workspace = request.state, request.app.state.workspace
    if state.rater or state.signed_in:
        others = raters_of(workspace, tickets) - {state.rater or OWNER}
        if others if state.rater else others & set(with_tokens(workspace)):
            raise HTTPException(403, "This item was opened under another token. Reload the page.")


async def identify(request: HTTPConnection, cookie: str) -> tuple[bool, str | None]:
    """Whether the cookie is the owner's, and otherwise which rater's it is."""
    if hmac.compare_digest(cookie.encode("utf-8", "replace"), cookie_for(request.app.state.token).encode()):
        return True, None
    return False, await run_in_threadpool(rater_with, request.app.state.workspace, cookie)


def _is_cross_site(headers: Headers) -> bool:
    if site := headers.get("sec-fetch-site"):
        return site in ("cross-site", "same-site")
    # To a plain HTTP address that is not loopback, browsers send only Origin.
    return "origin" in headers and headers["origin"].partition("://")[2] != headers.get("host")


def _hostname(host: str) -> str:
    try:
        return urlsplit(f"//{host}").hostname or ""
    except ValueError:
        return ""
