"""Every error as an RFC 9457 problem document."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from http import HTTPStatus
from typing import Any

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from pydantic import BaseModel, Field
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect

from ..datasets.errors import ConflictError, Fault, InputError, NotFoundError, SetupError, TooLargeError
from ..datasets.validation import dotted

MEDIA_TYPE = "application/problem+json"

_STATUS = {NotFoundError: 404, ConflictError: 409, TooLargeError: 413}


class Problem(BaseModel):
    type: str = "about:blank"
    title: str
    status: int
    detail: str
    errors: list[Fault] = Field(default=[], description="Each mistake, with its place, item and field.")


def problem(
    status: int, detail: str, faults: Sequence[Fault] = (), headers: Mapping[str, str] | None = None
) -> JSONResponse:
    document = Problem(title=HTTPStatus(status).phrase, status=status, detail=detail, errors=list(faults))
    return JSONResponse(document.model_dump(mode="json"), status, headers, MEDIA_TYPE)


def documented(*statuses: int) -> dict[int | str, dict[str, Any]]:
    """For a route's `responses`."""
    content = {MEDIA_TYPE: {"schema": {"$ref": "#/components/schemas/Problem"}}}
    return {status: {"description": HTTPStatus(status).phrase, "content": content} for status in statuses}


def answer_errors_as_problems(app: FastAPI) -> None:
    @app.exception_handler(InputError)
    def _input(_: Request, error: InputError) -> JSONResponse:
        return problem(_STATUS.get(type(error), 422), str(error), error.faults)

    @app.exception_handler(RequestValidationError)
    def _parameters(request: Request, error: RequestValidationError) -> JSONResponse:
        faults = [
            Fault(each["msg"], each["loc"][0], field=dotted(each["loc"][1:])) for each in error.errors()
        ]
        return _input(request, InputError(*faults))

    @app.exception_handler(SetupError)
    def _setup(_: Request, error: SetupError) -> JSONResponse:
        return problem(503, str(error))

    @app.exception_handler(OSError)
    def _system(_: Request, error: OSError) -> JSONResponse:
        return problem(503, f"The service's machine refused: {error.strerror or type(error).__name__}.")

    @app.exception_handler(HTTPException)
    def _http(_: Request, error: HTTPException) -> JSONResponse:
        return problem(error.status_code, error.detail, headers=error.headers)

    @app.exception_handler(ClientDisconnect)
    def _gone(_: Request, __: ClientDisconnect) -> JSONResponse:
        return problem(400, "The body was cut short.")

    @app.exception_handler(Exception)
    def _bug(_: Request, __: Exception) -> JSONResponse:
        return problem(500, "Second Reader itself failed. The service's log has the cause.")
