"""Reads request bodies by the same rules as files, and describes them to OpenAPI."""

from __future__ import annotations

from typing import Any, TypeVar

from fastapi import HTTPException, Request
from pydantic import BaseModel, ValidationError

from ..datasets.decoding import decode
from ..datasets.errors import Fault, InputError, TooLargeError
from ..datasets.json_text import parse_json
from ..datasets.native import MAX_FAULTS
from ..datasets.validation import dotted, explain

MAX_BODY_BYTES = 256 << 20
JSON = "application/json"
JSON_LINES = ("application/x-ndjson", "application/jsonl")

Model = TypeVar("Model", bound=BaseModel)


def media_type(request: Request) -> str:
    return request.headers.get("content-type", "").partition(";")[0].strip().lower()


async def read_body(
    request: Request, *accepted: str, limit: int = MAX_BODY_BYTES, optional: bool = False
) -> str:
    """A web page elsewhere cannot send these types without asking first, which is never granted."""
    if (
        optional
        and not int(request.headers.get("content-length", 0))
        and "transfer-encoding" not in request.headers
    ):
        return ""
    if media_type(request) not in accepted:
        raise HTTPException(415, f"Send the header Content-Type: {' or '.join(accepted)}.")
    too_large = TooLargeError(f"the body is larger than the limit of {limit >> 20} MB; send it in parts")
    if int(request.headers.get("content-length", 0)) > limit:
        raise too_large
    data = bytearray()
    async for chunk in request.stream():
        data += chunk
        if len(data) > limit:
            raise too_large
    return decode(bytes(data), place="body")


def parse_body(text: str, model: type[Model]) -> Model:
    data = parse_json(text, "body")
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


def described(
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
