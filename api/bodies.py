"""Reads request bodies by the same rules as files, and describes them to OpenAPI.

FastAPI's own body models would read a body of any size before checking it, and silently keep only the last
of two equal keys.
"""

from __future__ import annotations

from collections.abc import AsyncGenerator
from typing import Any, TypeVar

from fastapi import HTTPException, Request
from fastapi.concurrency import run_in_threadpool
from pydantic import BaseModel, ValidationError

from ..datasets.decoding import decode
from ..datasets.errors import Fault, InputError, TooLargeError
from ..datasets.json_text import parse_json
from ..datasets.native import MAX_FAULTS
from ..datasets.validation import dotted, explain

MAX_BODY_BYTES = 256 << 20  # of items or files
MAX_DELIMITERS = 10_000_000  # commas and brackets; empty objects take 50 times their size once parsed
MAX_ITEMS = 100_000  # or labels
JSON = "application/json"
JSON_LINES = ("application/x-ndjson", "application/jsonl")

Model = TypeVar("Model", bound=BaseModel)


def media_type(request: Request) -> str:
    return request.headers.get("content-type", "").partition(";")[0].strip().lower()


async def read_body(request: Request, *accepted: str, limit: int = 1 << 20, optional: bool = False) -> str:
    """Requires an `accepted` content type. Another site cannot send JSON without a CORS preflight."""
    if (
        optional
        and not int(request.headers.get("content-length", 0))
        and "transfer-encoding" not in request.headers
    ):
        return ""
    if media_type(request) not in accepted:
        raise HTTPException(415, f"Send the header Content-Type: {' or '.join(accepted)}.")
    data = b"".join([chunk async for chunk in within_limits(request, limit)])
    return await run_in_threadpool(decode, data, place="body")


async def within_limits(request: Request, limit: int) -> AsyncGenerator[bytes]:
    """Streams the body, and refuses it as soon as it is too large."""
    too_large = TooLargeError(f"the body is larger than the limit of {limit >> 20} MB; send it in parts")
    if int(request.headers.get("content-length", 0)) > limit:
        raise too_large
    size = delimiters = 0
    async for chunk in request.stream():
        size, delimiters = size + len(chunk), delimiters + sum(map(chunk.count, b",[{"))
        if size > limit:
            raise too_large
        if delimiters > MAX_DELIMITERS:
            message = f"the body holds more than {MAX_DELIMITERS:,} commas and brackets; send it in parts"
            raise TooLargeError(message)
        yield chunk


def parse_body(text: str, model: type[Model]) -> Model:
    data = parse_json(text, "body")
    for name, value in data.items() if isinstance(data, dict) else ():
        if isinstance(value, list):
            check_count(len(value), name)
    try:
        return model.model_validate(data)
    except ValidationError as error:
        faults = [
            Fault(why, dotted(at[:2]), _item_named(data, at), dotted(at[2:]))
            if len(at) > 1 and isinstance(at[1], int)
            else Fault(why, "body", field=dotted(at))
            for at, why in explain(error, list(model.model_fields))
        ]
        raise InputError(*faults[:MAX_FAULTS]) from None


def check_count(count: int, what: str) -> None:
    if count > MAX_ITEMS:
        raise TooLargeError(Fault(f"holds more than {MAX_ITEMS:,} {what:.50}; send them in parts", "body"))


def openapi_body(
    model: type[BaseModel], example: dict[str, Any], *, required: bool = True, **other_types: Any
) -> dict[str, Any]:
    """For a route's `openapi_extra`. The app adds the model to the components."""
    schema = {"$ref": f"#/components/schemas/{model.__name__}"}
    return {
        "requestBody": {
            "required": required,
            "content": {JSON: {"schema": schema, "example": example}, **other_types},
        }
    }


def _item_named(data: Any, at: tuple[int | str, ...]) -> str | None:
    entry = data[at[0]][at[1]]
    return str(entry["item"])[:100] if isinstance(entry, dict) and "item" in entry else None
