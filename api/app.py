"""Puts the routes together."""

from __future__ import annotations

import mimetypes
from importlib.metadata import version
from typing import Any

from fastapi import FastAPI
from fastapi.staticfiles import StaticFiles
from pydantic import BaseModel
from pydantic.json_schema import models_json_schema

from ..service.worker import Worker
from ..service.workspace import Workspace
from . import access, checks, labels, pages, rates, review, runs, tuning, uploads
from .problems import Problem, answer_errors_as_problems

# The routes read these bodies themselves, so FastAPI does not come across them.
_BODIES = (runs.NewRun, labels.NewLabels, *tuning.BODIES, *checks.BODIES, *uploads.BODIES, Problem)


class Health(BaseModel):
    status: str
    version: str


class _App(FastAPI):
    def openapi(self) -> dict[str, Any]:
        if self.openapi_schema:
            return self.openapi_schema
        spec = super().openapi()
        models = [(model, "validation") for model in _BODIES]
        _, schemas = models_json_schema(models, ref_template="#/components/schemas/{model}")  # type: ignore[arg-type]
        spec["components"]["schemas"] = schemas["$defs"] | spec["components"]["schemas"]
        spec["components"]["securitySchemes"] = {"token": {"type": "http", "scheme": "bearer"}}
        spec["security"] = [{}, {"token": []}]
        return spec


def create_app(workspace: Workspace, worker: Worker, *, token: str | None = None) -> FastAPI:
    app = _App(
        title="Second Reader",
        version=version("secondreader"),
        summary="Grades roleplay and story replies, and says when you can stop reading them yourself.",
        docs_url=None,  # FastAPI's own pages load their scripts from elsewhere
        redoc_url=None,
    )
    app.state.workspace, app.state.worker, app.state.token = workspace, worker, token
    app.add_middleware(access.Access, token=token)
    answer_errors_as_problems(app)
    app.include_router(runs.router)
    app.include_router(uploads.router)
    app.include_router(checks.router)
    app.include_router(labels.router)
    app.include_router(review.router)
    app.include_router(pages.router)
    app.include_router(tuning.router)
    app.include_router(access.router)
    # Windows takes this from its registry, where it is often text/plain, and browsers refuse such modules.
    mimetypes.add_type("text/javascript", ".js")
    mimetypes.add_type("text/css", ".css")
    app.mount("/static", StaticFiles(directory=review.STATIC))
    app.include_router(rates.router)

    @app.get("/health", summary="Answers 200 when the service is ready", tags=["service"])
    async def health() -> Health:
        return Health(status="ok", version=app.version)

    return app
