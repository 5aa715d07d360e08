import sys

import pytest

from support.rolling import FakeModel, Roller


@pytest.fixture
def roller(desk, monkeypatch):
    monkeypatch.setattr(sys, "path", list(sys.path))  # a suite's functions add their folder to it
    with FakeModel() as server:
        for name, value in server.env().items():
            monkeypatch.setenv(name, value)
        yield Roller(desk, server)
