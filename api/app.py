"""Builds the FastAPI app."""

from __future__ import annotations

import mimetypes
from typing import Any

from fastapi import FastAPI
from fastapi.staticfiles import StaticFiles
from pydantic.json_schema import models_json_schema

from ..datasets.memory import OUT_OF_MEMORY
from ..service.workspace import Workspace
from . import (
    access,
    checks,
    labels,
    login,
    page_calls,
    pages,
    ranking,
    rates,
    review,
    run_pages,
    runs,
    tuning,
    upkeep,
    uploads,
)
from .admission import Admission
from .idempotency import Idempotency
from .logs import RequestLog
from .problems import Problem, answer_errors_as_problems, problem
from .rendering import STATIC
from .worker import Worker

# The routes parse these bodies themselves, so they must be added to the OpenAPI schema by hand.
BODIES = (
    runs.NewRun,
    labels.NewLabels,
    review.ExportsRead,
    *tuning.BODIES,
    *ranking.BODIES,
    *checks.BODIES,
    *uploads.BODIES,
    Problem,
)


class _App(FastAPI):
    def openapi(self) -> dict[str, Any]:
        if self.openapi_schema:
            return self.openapi_schema
        spec = super().openapi()
        models = [(model, "validation") for model in BODIES]
        _, schemas = models_json_schema(models, ref_template="#/components/schemas/{model}")  # type: ignore[arg-type]
        spec["components"]["schemas"] = schemas["$defs"] | spec["components"]["schemas"]
        spec["components"]["securitySchemes"] = {"token": {"type": "http", "scheme": "bearer"}}
        spec["security"] = [{}, {"token": []}]
        return spec


def create_app(workspace: Workspace, worker: Worker, *, token: str | None = None) -> FastAPI:
    app = _App(
        title="Second Reader",
        version=upkeep.VERSION,
        summary="Grades roleplay and story replies, and says when you can stop reading them yourself.",
        docs_url=None,  # FastAPI's own pages load their scripts from elsewhere
        redoc_url=None,
    )
    app.state.workspace, app.state.worker, app.state.token = workspace, worker, token
    for layer in (Idempotency, Admission, access.Access, RequestLog):  # the innermost first
        app.add_middleware(layer)
    answer_errors_as_problems(app)
    app.add_exception_handler(MemoryError, lambda *_: problem(503, OUT_OF_MEMORY))
    for routes in (runs, uploads, checks, labels, review, page_calls, tuning, upkeep, rates, ranking, login):
        app.include_router(routes.router)
    for routes in (pages, run_pages):
        app.include_router(routes.router)
    app.include_router(ranking.pages)
    # Windows takes this from its registry, where it is often text/plain, and browsers refuse such modules.
    mimetypes.add_type("text/javascript", ".js")
    mimetypes.add_type("text/css", ".css")
    app.mount("/static", StaticFiles(directory=STATIC))
    return app
