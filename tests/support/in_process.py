"""The product in this process, where a command takes a tenth of the time that it takes to start one.

`run` and `serving` stand in for those of `product`, wherever the process itself is not the point.
"""

import gc
import io
import os
import queue
import signal
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, redirect_stderr, redirect_stdout

import httpx2
import pytest
import uvicorn
from fastapi.testclient import TestClient

from secondreader.api.app import create_app
from secondreader.api.worker import Worker
from secondreader.cli import main as cli
from secondreader.judge.interface import Monitor

from .product import Result


@contextmanager
def service(desk, *, token=None, budget=None, judges=("openai:fake",)):
    worker = Worker(desk.workspace, judges, Monitor(), budget)
    headers = {"Authorization": f"Bearer {token}"} if token else {}
    app = create_app(desk.workspace, worker, token=token)
    with (
        worker.running(),
        TestClient(app, "http://localhost", headers=headers, follow_redirects=False) as client,
    ):
        yield client


def page_at(desk, address, judges=("openai:fake",)):
    """A page's HTML, from a service that grades nothing."""
    app = create_app(desk.workspace, Worker(desk.workspace, judges, Monitor()))
    response = TestClient(app, "http://localhost").get(address)
    assert response.status_code == 200, response.text
    return response.text


@contextmanager
def serving(*arguments, env=None):
    """`secondreader serve` on a thread and a real port. Yields an HTTP client."""
    started, run_server = queue.Queue(), uvicorn.Server.run

    def announce(server, sockets):
        started.put((server, sockets[0].getsockname()[1]))
        run_server(server, sockets)

    with ThreadPoolExecutor(1) as pool:
        with _environment(env) as patch, redirect_stdout(io.StringIO()):
            patch.setattr(uvicorn.Server, "run", announce)
            patch.setattr(signal, "signal", lambda *_: None)  # it is for the main thread alone
            words = ["serve", "--port", "0", *map(str, arguments)]
            serve = pool.submit(cli.app, words, standalone_mode=False)
            serve.add_done_callback(lambda _: started.put(None))
            server, port = started.get() or serve.result()
        try:
            # It is plain HTTP, and loading the certificates would take longer than most tests do.
            options = {"timeout": 120, "trust_env": False, "verify": False}
            with httpx2.Client(base_url=f"http://127.0.0.1:{port}", **options) as client:
                yield client
        finally:
            server.should_exit = True
            serve.result()


def run(*arguments, env=None, status=0):
    with _environment(env):
        result = command(*arguments)
    assert result.status == status, result.err
    assert "Traceback" not in result.err, result.err
    return result


def command(*arguments):
    """One `secondreader` command, whatever its status."""
    return as_program(cli.main, ["secondreader", *map(str, arguments)])


@contextmanager
def _environment(variables):
    with pytest.MonkeyPatch.context() as patch:
        for name, value in (variables or {}).items():
            patch.setenv(name, value)
        yield patch


def as_program(function, argv):
    """Puts back what a program may change for its whole process."""
    encoding = os.environ.get("PYTHONIOENCODING", "utf-8")
    out, err = (io.TextIOWrapper(io.BytesIO(), encoding, write_through=True) for _ in range(2))
    thresholds, handler, status = gc.get_threshold(), signal.getsignal(signal.SIGTERM), 0
    with pytest.MonkeyPatch.context() as patch, redirect_stdout(out), redirect_stderr(err):
        patch.setattr(sys, "argv", argv)
        patch.setattr(sys, "dont_write_bytecode", True)  # a file rewritten within a second looks unchanged
        try:
            function()
        except SystemExit as end:
            status = end.code or 0
            if isinstance(status, str):
                print(status, file=err)
                status = 1
        finally:
            gc.set_threshold(*thresholds)
            signal.signal(signal.SIGTERM, handler)
    return Result(status, out.buffer.getvalue().decode(), err.buffer.getvalue().decode())
