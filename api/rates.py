"""Routes for a run's check, its pass rates, their trends, and the release gate."""

from __future__ import annotations

from typing import Annotated, Literal

from fastapi import APIRouter, Query, Request, Response
from fastapi.concurrency import run_in_threadpool

from ..calibration.release.comparison import GateResult
from ..results import baselines, summaries
from ..results.baselines import Pin
from ..results.comparing import GateOptions, compare
from ..results.rate_records import RunRates
from ..results.rates import run_rates
from ..results.run_reading import RunReading, run_reading
from ..results.trends import Trends, run_trends
from .bodies import JSON, parse_body, read_body
from .problems import documented
from .state import TheWorkspace

router = APIRouter(prefix="/v1/runs", tags=["rates and the release gate"])

Names = Annotated[list[str] | None, Query()]

_ASKED = {
    "content": {JSON: {"schema": GateOptions.model_json_schema(), "example": {"baseline": "lantern-1"}}}
}


@router.get("/{id}/reading", summary="Where a run's check stands", responses=documented(404, 422))
def get_reading(
    id: str,
    workspace: TheWorkspace,
    reveal: Annotated[bool, Query(description="Give the `result` before the check is finished.")] = False,
) -> RunReading:
    return run_reading(workspace, id, reveal=reveal, for_a_person=False)


@router.get("/{id}/rates", summary="A run's pass rates, raw and corrected", responses=documented(404, 422))
def get_rates(id: str, workspace: TheWorkspace, rubric: Names = None, judge: Names = None) -> RunRates:
    return run_rates(workspace, id, rubrics=rubric or (), judges=judge or (), view="json")


@router.get("/{id}/trends", summary="Pass rates over the runs of its cases", responses=documented(404, 422))
def get_trends(id: str, workspace: TheWorkspace, rubric: Names = None, judge: Names = None) -> Trends:
    return run_trends(workspace, id, rubrics=rubric or (), judges=judge or (), for_a_person=False)


@router.post(
    "/{id}/compare",
    summary="Put a run through the release gate",
    response_model=GateResult,
    responses=documented(404, 413, 415, 422),
    openapi_extra={"requestBody": _ASKED},
)
async def post_compare(
    id: str, request: Request, workspace: TheWorkspace, format: Literal["json", "junit", "markdown"] = "json"
) -> GateResult | Response:
    """Red is a 200 too: read `status`. Runs that cannot be compared are a 422."""
    text = await read_body(request, JSON, limit=1 << 20, optional=True)
    asked = parse_body(text or "{}", GateOptions)
    found = await run_in_threadpool(compare, workspace, id, asked, for_a_person=format != "json")
    if format == "junit":
        return Response(summaries.junit(found), media_type="application/xml")
    return Response(summaries.markdown(found), media_type="text/markdown") if format == "markdown" else found


@router.put("/{id}/pin", summary="Make a run the baseline of later ones", responses=documented(404, 422))
def put_pin(id: str, workspace: TheWorkspace) -> Pin:
    return baselines.pin(workspace, id)


@router.delete("/{id}/pin", summary="Unpin a run", responses=documented(404, 422))
def delete_pin(id: str, workspace: TheWorkspace) -> Pin:
    return baselines.pin(workspace, id, pinned=False)
