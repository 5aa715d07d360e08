"""FastAPI dependencies that give a route the workspace or the worker."""

from __future__ import annotations

from typing import Annotated

from fastapi import Depends, Request

from ..service.workspace import Workspace
from .worker import Worker


async def _workspace(request: Request) -> Workspace:
    return request.app.state.workspace


async def _worker(request: Request) -> Worker:
    return request.app.state.worker


TheWorkspace = Annotated[Workspace, Depends(_workspace)]
TheWorker = Annotated[Worker, Depends(_worker)]
