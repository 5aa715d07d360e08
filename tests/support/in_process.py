"""The service in this process, which starts far sooner than `serve` does."""

from contextlib import contextmanager

from fastapi.testclient import TestClient

from secondreader.api.app import create_app
from secondreader.judge.interface import Monitor
from secondreader.service.operating.worker import Worker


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
