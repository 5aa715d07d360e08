"""Who may talk to the service, and what a browser may do with its answers."""

from __future__ import annotations

import hmac
import ipaddress
import json
import re
from collections.abc import Collection
from urllib.parse import parse_qs, urlsplit

from fastapi import APIRouter, HTTPException
from fastapi.concurrency import run_in_threadpool
from starlette.datastructures import Headers, MutableHeaders
from starlette.requests import HTTPConnection, Request
from starlette.responses import FileResponse, RedirectResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from ..service.review.labelling import raters_of
from ..service.review.raters import cookie_for, rater_with, with_tokens
from .bodies import read_body
from .peers import is_another_user
from .problems import problem
from .rendering import STATIC

_COOKIE = "secondreader"
_OPEN = ("/health", "/login", "/logout", "/session.js", "/openapi.json")
_FOR_RATERS = re.compile(r"/review|/v1/labels|/v1/review/(next|progress|exports|\w+/undo|\w+/reveal)")
_ONLY_LOCALHOST = "Without SECONDREADER_TOKEN, this service answers only as localhost."
_ONLY_ITS_USER = "Without SECONDREADER_TOKEN, this service answers only the user who started it."
_OWNER, _OWNERS_MODEL = "me", "model"  # the names on labels that are given in the owner's browser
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
    """With a token, the service answers only those who have one; without, only under loopback names."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_guarded(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_HEADERS)
            await send(message)

        refusal = await _refusal(HTTPConnection(scope)) if scope["type"] == "http" else None
        await (refusal or self._app)(scope, receive, send_guarded)


async def _refusal(request: HTTPConnection) -> Response | None:
    """Notes in the request's state who is asking: the `owner`, a `rater`, or neither."""
    headers, path, state = request.headers, request.scope["path"], request.state
    state.owner, state.rater, state.signed_in = False, None, False
    # Even a GET has effects here: it draws a ticket, or notes that a verdict was seen.
    if _from_elsewhere(headers) and (path.startswith("/v1") or headers.get("sec-fetch-dest") != "document"):
        return problem(403, "Another site's pages may not use this service.")
    if request.app.state.token is None:
        if is_another_user(request.scope.get("client"), request.scope.get("server")):
            return problem(403, _ONLY_ITS_USER)
        # Another site can point its own name at 127.0.0.1, and would then be let in by the browser.
        state.owner = is_loopback(_hostname(headers.get("host", "localhost")))
        return None if state.owner else problem(403, _ONLY_LOCALHOST)
    if path.startswith("/static/"):
        return None
    scheme, _, given = headers.get("authorization", "").partition(" ")
    cookie = cookie_for(given.strip()) if scheme.lower() == "bearer" else request.cookies.get(_COOKIE)
    state.owner, state.rater = await _holder(request, cookie) if cookie else (False, None)
    state.signed_in = scheme.lower() != "bearer" and bool(state.owner or state.rater)
    if state.owner or path in _OPEN or (state.rater and _FOR_RATERS.fullmatch(path)):
        return None
    if not path.startswith("/v1"):
        return RedirectResponse("/review" if state.rater else "/login", 303)
    if state.rater:
        return problem(403, "A rater's token can only review.")
    detail = "Send the header Authorization: Bearer, with SECONDREADER_TOKEN or a rater's token."
    return problem(401, detail, headers={"WWW-Authenticate": "Bearer"})


@router.get("/login")
def login_page(request: Request) -> Response:
    return FileResponse(STATIC / "login.html") if request.app.state.token else RedirectResponse("/", 303)


@router.post("/login")
async def log_in(request: Request) -> Response:
    """A browser cannot send a bearer token with a link, so it trades the token for a cookie."""
    form = parse_qs(await read_body(request, "application/x-www-form-urlencoded"))
    cookie = cookie_for(form.get("token", [""])[0].strip())
    owner, rater = await _holder(request, cookie) if request.app.state.token else (False, None)
    if not (owner or rater):
        return RedirectResponse("/login#wrong", 303)
    response = RedirectResponse("/review", 303)
    response.set_cookie(
        _COOKIE, cookie, httponly=True, samesite="strict", secure=request.url.scheme == "https"
    )
    return response


@router.post("/logout")
def log_out() -> Response:
    response = RedirectResponse("/login", 303)
    response.delete_cookie(_COOKIE, httponly=True, samesite="strict")
    return response


@router.get("/session.js")
def session(request: Request) -> Response:
    """A module, so that a page knows who is signed in before it does anything."""
    name = rater_named(request, _OWNER) if request.state.signed_in else None
    found = json.dumps({"name": name, "owner": request.state.owner})
    return Response(f"export default {found};", media_type="text/javascript")


def rater_named(request: Request, asked: str) -> str:
    """The token decides. Only a program with the owner's token, or a user where there is none, may choose."""
    if request.state.rater:
        return request.state.rater
    return _OWNER if request.state.signed_in and asked != _OWNERS_MODEL else asked


def require_own_tickets(request: Request, tickets: Collection[str]) -> None:
    """A label takes its ticket's name, so nobody may answer on a ticket of another token's."""
    state, workspace = request.state, request.app.state.workspace
    if state.rater or state.signed_in:
        others = raters_of(workspace, tickets) - {state.rater or _OWNER}
        if others if state.rater else others & set(with_tokens(workspace)):
            raise HTTPException(403, "This item was opened under another token. Reload the page.")


async def _holder(request: HTTPConnection, cookie: str) -> tuple[bool, str | None]:
    if hmac.compare_digest(cookie.encode("utf-8", "replace"), cookie_for(request.app.state.token).encode()):
        return True, None
    return False, await run_in_threadpool(rater_with, request.app.state.workspace, cookie)


def _from_elsewhere(headers: Headers) -> bool:
    if site := headers.get("sec-fetch-site"):
        return site in ("cross-site", "same-site")
    # Browsers send only this to a plain HTTP address that is not loopback.
    return "origin" in headers and headers["origin"].partition("://")[2] != headers.get("host")


def _hostname(host: str) -> str:
    try:
        return urlsplit(f"//{host}").hostname or ""
    except ValueError:
        return ""
