import os
import signal

import pytest
from hypothesis import settings

from support.needs import environment_for, excused

# Before any dependency starts.
os.environ.update(
    ORT_DISABLE_TELEMETRY="1", HF_HUB_DISABLE_TELEMETRY="1", LITELLM_LOCAL_MODEL_COST_MAP="True"
)

# A shell ignores Ctrl-C in a background job, and the commands that tests interrupt would inherit that.
signal.signal(signal.SIGINT, signal.default_int_handler)

settings.register_profile("seeded", derandomize=True, database=None, deadline=None, max_examples=100)
settings.load_profile("seeded")

NOWHERE = "http://127.0.0.1:9"


@pytest.fixture(autouse=True)
def private_home(tmp_path, monkeypatch):
    """Each test has its own folder, and no SDK client can reach past loopback."""
    monkeypatch.chdir(tmp_path)
    for name in ("SECONDREADER_DB", "SECONDREADER_TOKEN", "SECONDREADER_CONFIG", "ANTHROPIC_AUTH_TOKEN"):
        monkeypatch.delenv(name, raising=False)
    for name, value in environment_for(NOWHERE).items():
        monkeypatch.setenv(name, value)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    if report.skipped and os.environ.get("SECONDREADER_NO_SKIPS") and not excused(report.longrepr[2]):
        report.outcome = "failed"
        report.longrepr = f"Skipped, where everything should be installed: {report.longrepr[2]}"
    return report


@pytest.fixture
def desk(private_home, monkeypatch):
    from secondreader.store import database
    from support.desk import Desk

    monkeypatch.setitem(database.OFFLINE, "threads", 1)  # on a few rows, more of them only cost time
    desk = Desk()
    yield desk
    desk.close()


@pytest.fixture
def fake(private_home, monkeypatch):
    """A fake judge server that every judge made in this test, or in a command it starts, is pointed at."""
    from support.fake_judge import FakeJudge

    with FakeJudge() as server:
        for name, value in server.env().items():
            monkeypatch.setenv(name, value)
        yield server
