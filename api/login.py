"""Routes for signing in and out in a browser."""

from __future__ import annotations

import json
from urllib.parse import parse_qs

from fastapi import APIRouter
from starlette.requests import Request
from starlette.responses import FileResponse, RedirectResponse, Response

from ..service.defaults import OWNER
from ..service.review.raters import cookie_for
from .access import COOKIE, identify, rater_named
from .bodies import read_body
from .rendering import STATIC

router = APIRouter(include_in_schema=False)


@router.get("/login")
def login_page(request: Request) -> Response:
    return FileResponse(STATIC / "login.html") if request.app.state.token else RedirectResponse("/", 303)


@router.post("/login")
async def log_in(request: Request) -> Response:
    """A browser cannot send a bearer token with a link, so it trades the token for a cookie."""
    form = parse_qs(await read_body(request, "application/x-www-form-urlencoded"))
    cookie = cookie_for(form.get("token", [""])[0].strip())
    owner, rater = await identify(request, cookie) if request.app.state.token else (False, None)
    if not (owner or rater):
        return RedirectResponse("/login#wrong", 303)
    response = RedirectResponse("/review", 303)
    response.set_cookie(
        COOKIE, cookie, httponly=True, samesite="strict", secure=request.url.scheme == "https"
    )
    return response


@router.post("/logout")
def log_out() -> Response:
    response = RedirectResponse("/login", 303)
    response.delete_cookie(COOKIE, httponly=True, samesite="strict")
    return response


@router.get("/session.js")
def session(request: Request) -> Response:
    """A JavaScript module, so that a page knows who is signed in before it does anything."""
    name = rater_named(request, OWNER) if request.state.signed_in else None
    found = json.dumps({"name": name, "owner": request.state.owner})
    return Response(f"export default {found};", media_type="text/javascript")
