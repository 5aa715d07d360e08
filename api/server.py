"""Runs the app on a socket until it is told to stop."""

from __future__ import annotations

import signal
import socket
from collections.abc import Callable
from pathlib import Path

import uvicorn

from ..datasets.errors import SetupError
from ..service.operating.worker import Worker
from ..service.workspace import Workspace
from .access import is_loopback
from .app import create_app
from .logs import log_to


def serve(
    workspace: Workspace,
    worker: Worker,
    *,
    host: str,
    port: int,
    token: str | None,
    log: Path | None,
    ready: Callable[[str], None],
) -> None:
    """`ready` is given the address once it accepts connections."""
    if token is None and not is_loopback(host):
        raise SetupError(f"Anyone who can reach {host} could read your chats. Set SECONDREADER_TOKEN first.")
    config = uvicorn.Config(
        create_app(workspace, worker, token=token), log_level="warning", timeout_graceful_shutdown=3
    )
    if log:
        log_to(log)
    # Uvicorn raises the signal again once it has stopped; as an interrupt, that still closes the store.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with worker.running(), _listen(host, port) as listener:
        ready(f"http://{f'[{host}]' if ':' in host else host}:{listener.getsockname()[1]}")
        uvicorn.Server(config).run([listener])


def _listen(host: str, port: int) -> socket.socket:
    try:
        listener = socket.create_server(
            (host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET
        )
    except OSError as error:
        cause = (error.strerror or str(error)).partition(" (while")[0]
        raise SetupError(f"Cannot listen on {host} port {port}: {cause}. Try another --port.") from error
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)  # accepted sockets inherit it
    return listener
