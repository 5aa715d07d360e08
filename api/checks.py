"""The route that checks one line before it is spoken."""

from __future__ import annotations

from fastapi import APIRouter, Request
from fastapi.concurrency import run_in_threadpool

from ..datasets.json_text import parse_json
from ..datasets.native import validate_records
from ..datasets.records import Item
from ..service.grading.checking import CheckResult, check
from ..service.registry import RubricRegistry
from .bodies import JSON, openapi_body, read_body
from .problems import documented
from .state import TheWorkspace

router = APIRouter(prefix="/v1", tags=["checks"])

MAX_BODY_BYTES = 8 << 20


class LineToCheck(Item):
    """An item. Its `rubrics` may name checks and presets."""


BODIES = (LineToCheck,)

_EXAMPLE = {
    "language": "ja",
    "expect": {"max_sentences": 2},
    "character": {"name": "ミオ"},
    "messages": [{"role": "assistant", "name": "ケン", "content": "タイムマシンがあったら、どこへ行く？"}],
    "output": "江戸時代かな。屋台のお寿司を食べてみたい！",
}


@router.post(
    "/check",
    summary="Run the deterministic checks on one line",
    responses=documented(413, 415, 422),
    openapi_extra=openapi_body(LineToCheck, _EXAMPLE),
)
async def post_check(request: Request, workspace: TheWorkspace) -> CheckResult:
    """Nothing is stored, and no judge is asked. A line that fails is still a 200, with `ok` false."""
    text = await read_body(request, JSON, limit=MAX_BODY_BYTES)
    return await run_in_threadpool(_check, workspace.registry, text)


def _check(registry: RubricRegistry, text: str) -> CheckResult:
    batch = validate_records([("body", parse_json(text, "body"))])
    return check(registry, batch.items[0].item).model_copy(update={"warnings": batch.warnings})
