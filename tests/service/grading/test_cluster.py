"""The embedded judge on a real Dask cluster."""

import socket
from dataclasses import replace

import pytest

from secondreader.datasets.native import read_sample
from secondreader.judge.embedded import cluster as on_dask
from secondreader.judge.interface import JudgeUnavailable
from secondreader.service.grading.recorder import Recorder
from support.cluster import cluster, own_address
from support.desk import Desk
from support.models import small_reader

ITEMS = [each.item.model_dump(include={"id", "messages", "output"}) for each in read_sample().items[:16:2]]


@pytest.fixture(autouse=True)
def only_loopback(monkeypatch):
    monkeypatch.setattr("distributed.utils._get_ip", own_address)


def graded(desk, scheduler):
    desk.workspace = replace(desk.workspace, scheduler=scheduler)
    verdicts = desk.grade(ITEMS, ["relevance"], judge="embedded:small")
    return [(each.item, each.version, each.outcome, each.p_pass, each.rationale) for each in verdicts]


def test_workers_give_the_same_verdicts_and_none_is_lost_when_one_is_killed(desk, monkeypatch):
    small_reader()
    add = Recorder.add
    with cluster() as (address, workers), monkeypatch.context() as patch:
        patch.setattr(Recorder, "add", lambda *given: (workers[0].kill(), add(*given)))
        spread = graded(desk, address)
        assert workers[0].wait() and workers[1].poll() is None
    alone = Desk("alone.duckdb")
    assert spread == graded(alone, None)
    alone.close()
    assert len(spread) == len(ITEMS) and {each[2] for each in spread} <= {"pass", "fail"}


def test_with_no_scheduler_there_the_run_stops_and_says_so(desk, monkeypatch):
    monkeypatch.setattr(on_dask, "_CONNECT_SECONDS", 0.3)
    with socket.socket() as unused, pytest.raises(JudgeUnavailable, match="No Dask scheduler answers"):
        unused.bind(("127.0.0.1", 0))
        graded(desk, f"tcp://127.0.0.1:{unused.getsockname()[1]}")
