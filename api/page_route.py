"""What the routes of the HTML pages share. Their addresses are not part of the public API."""

from __future__ import annotations

from collections.abc import Callable, Coroutine
from typing import Any

from fastapi import APIRouter, Request, Response
from fastapi.responses import HTMLResponse
from fastapi.routing import APIRoute

from ..datasets.errors import InputError
from .rendering import render


class _PageRoute(APIRoute):
    """Answers a link to something that is not there with a page, where other routes send JSON."""

    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        handle = super().get_route_handler()

        async def handle_missing(request: Request) -> Response:
            try:
                return await handle(request)
            except InputError as error:
                return HTMLResponse(render("missing.html", why=error.faults[0].message), 404)

        return handle_missing


def page_router() -> APIRouter:
    return APIRouter(route_class=_PageRoute, include_in_schema=False)


def page(template: str, **values: object) -> HTMLResponse:
    return HTMLResponse(render(template, **values))
