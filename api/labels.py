"""Routes for labels, and for how the judges agree with them."""

from __future__ import annotations

from typing import Annotated

from fastapi import APIRouter, HTTPException, Query, Request
from fastapi.concurrency import run_in_threadpool
from pydantic import BaseModel, ConfigDict

from ..service.previews import RubricCard, describe
from ..service.reports.agreement import Report, agreement_report
from ..service.review import labelling
from ..service.review.labelling import AddressedLabel, LabelsStored
from .access import require_own_tickets
from .bodies import JSON, openapi_body, parse_body, read_body
from .problems import documented
from .state import TheWorkspace

router = APIRouter(prefix="/v1", tags=["labels and agreement"])

_MAX_BODY_BYTES = 32 << 20


class NewLabels(BaseModel):
    model_config = ConfigDict(extra="forbid")

    labels: list[AddressedLabel]


class Rubrics(BaseModel):
    rubrics: list[RubricCard]


_EXAMPLE = {
    "labels": [
        {
            "run": "lantern",
            "item": "lantern-1",
            "rubric": "theory_of_mind",
            "rater": "me",
            "passed": False,
            "note": "She answers as the pen pal, as if Ines knew.",
        }
    ]
}


@router.post(
    "/labels",
    summary="Store labels",
    responses=documented(404, 413, 415, 422),
    openapi_extra=openapi_body(NewLabels, _EXAMPLE),
)
async def post_labels(request: Request, workspace: TheWorkspace) -> LabelsStored:
    """All are stored or none. A rater's latest label on an item is the one that counts."""
    text = await read_body(request, JSON, limit=_MAX_BODY_BYTES)
    given = (await run_in_threadpool(parse_body, text, NewLabels)).labels
    if request.state.rater and not all(label.ticket for label in given):
        raise HTTPException(403, "A rater's token can only give labels on review tickets.")
    await run_in_threadpool(require_own_tickets, request, [label.ticket for label in given if label.ticket])
    return await run_in_threadpool(labelling.add_labels, workspace, given)


@router.get("/agreement", summary="Each judge against the people's labels", responses=documented(404, 422))
def get_agreement(
    workspace: TheWorkspace,
    rubric: Annotated[list[str] | None, Query()] = None,
    judge: Annotated[list[str] | None, Query()] = None,
    run: str | None = None,
) -> Report:
    return agreement_report(workspace, rubrics=rubric or (), judges=judge or (), run=run)


@router.get("/rubrics", summary="The rubrics that this service offers")
def get_rubrics(workspace: TheWorkspace) -> Rubrics:
    return Rubrics(rubrics=[describe(workspace.registry.get(name)) for name in workspace.registry.names()])
