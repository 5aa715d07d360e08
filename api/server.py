"""Runs the app on a socket until it is told to stop."""

from __future__ import annotations

import ctypes
import gc
import platform
import signal
import socket
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

import uvicorn

from ..datasets.errors import SetupError
from ..judge.embedded.runtime import LOW_PRIORITY
from ..service.workspace import Workspace
from .access import is_loopback
from .app import create_app
from .logs import log_to
from .worker import Worker

_M_ARENA_MAX = -8  # from malloc.h
_SWITCH_SECONDS = 0.0002  # Python's default is 25 times as long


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
        create_app(workspace, worker, token=token),
        log_level="warning",
        timeout_graceful_shutdown=3,
        proxy_headers=token is not None,  # without a token, access rests on the client's true address
    )
    if log:
        log_to(log)
    # Uvicorn raises the signal again once it has stopped; as an interrupt, that still closes the store.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    _limit_malloc_arenas()
    with _prioritise_requests(), worker.running(), _listen(host, port) as listener:
        ready(f"http://{f'[{host}]' if ':' in host else host}:{listener.getsockname()[1]}")
        uvicorn.Server(config).run([listener])


@contextmanager
def _prioritise_requests() -> Iterator[None]:
    """Keeps the grading and retuning threads from delaying requests.

    A request releases the GIL many times in each query, and each time a busy thread keeps it for one switch
    interval. A full garbage collection would hold it while walking every loaded module.
    """
    usual = sys.getswitchinterval()
    sys.setswitchinterval(_SWITCH_SECONDS)
    gc.freeze()
    LOW_PRIORITY.set()
    try:
        yield
    finally:
        LOW_PRIORITY.clear()
        gc.unfreeze()
        sys.setswitchinterval(usual)


def _limit_malloc_arenas() -> None:
    """By default glibc makes up to eight heaps for each core, and each keeps the memory it has freed."""
    if platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).mallopt(_M_ARENA_MAX, 2)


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
