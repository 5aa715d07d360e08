"""The service's log: one JSON object a line, with names, counts and times but no story text or token."""

from __future__ import annotations

import json
import logging
import time
import traceback
from datetime import UTC, datetime
from logging.handlers import RotatingFileHandler
from pathlib import Path

from starlette.types import ASGIApp, Message, Receive, Scope, Send

from ..datasets.errors import SetupError

log = logging.getLogger(__name__)

_STANDARD_FIELDS = {*vars(logging.makeLogRecord({})), "message", "asctime", "color_message"}
_FILE_BYTES = 50 << 20


def log_to(path: Path) -> None:
    """`-` is standard error."""
    try:
        handler = (
            logging.StreamHandler()
            if str(path) == "-"
            else RotatingFileHandler(path, maxBytes=_FILE_BYTES, backupCount=4, encoding="utf-8")
        )
    except OSError as error:
        raise SetupError(f"{path} cannot be written: {error.strerror}.") from error
    handler.setFormatter(_AsJson())
    logging.getLogger("secondreader").setLevel(logging.INFO)
    for name in ("secondreader", "uvicorn"):
        logging.getLogger(name).handlers = [handler]


class _AsJson(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        at = datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds")
        entry = {"at": at, "level": record.levelname.lower(), "event": record.getMessage().strip()}
        entry |= {name: value for name, value in vars(record).items() if name not in _STANDARD_FIELDS}
        if record.exc_info and (error := record.exc_info[1]):
            # An exception's message may quote a story, so only its type and its place are kept.
            frames = traceback.extract_tb(error.__traceback__)[-8:]
            places = [f"{Path(frame.filename).name}:{frame.lineno}" for frame in frames]
            return json.dumps(entry | {"error": type(error).__name__, "where": places}, default=str)
        return json.dumps(entry, default=str)


class RequestLog:
    """A request is logged by its route, since its path may hold a ticket."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        began, status = time.perf_counter(), 500

        async def note_status(message: Message) -> None:
            nonlocal status
            status = message.get("status", status)
            await send(message)

        try:
            await self._app(scope, receive, note_status)
        finally:
            if scope["type"] == "http" and log.isEnabledFor(logging.INFO):
                fields = {
                    "method": scope["method"],
                    "route": getattr(scope.get("route"), "path", None),
                    "status": status,
                    "ms": round(1000 * (time.perf_counter() - began), 1),
                    "rater": scope.get("state", {}).get("rater"),
                }
                log.info("request", extra=fields)
