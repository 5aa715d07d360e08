"""The route for a run's pass rates."""

from __future__ import annotations

from typing import Annotated

from fastapi import APIRouter, Query

from ..service.rates import RunRates, run_rates
from .problems import documented
from .state import TheWorkspace

router = APIRouter(prefix="/v1/runs", tags=["runs"])


@router.get("/{id}/rates", summary="A run's pass rates, raw and corrected", responses=documented(404, 422))
def get_rates(
    id: str,
    workspace: TheWorkspace,
    rubric: Annotated[list[str] | None, Query()] = None,
    judge: Annotated[list[str] | None, Query()] = None,
) -> RunRates:
    return run_rates(workspace, id, rubrics=rubric or (), judges=judge or ())
