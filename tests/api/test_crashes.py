"""Kills, a full disk and a damaged file."""

import json
import random
import threading
import time
from collections import Counter
from contextlib import suppress
from pathlib import Path

import httpx2
import pytest

from secondreader.datasets.errors import SetupError
from secondreader.service.defaults import DEFAULT_DB
from support import in_process
from support.desk import Desk
from support.product import eventually, replies, serving, write_rubric

OPTIONS = ("--judge", "openai:fake", "--rubrics", "rubrics")
KILLS = 3
IN_FLIGHT = 4  # a local judge's concurrency


def test_kills_lose_nothing_that_was_acknowledged_and_double_nothing(fake):
    write_rubric()
    chance, posted, labelled = random.Random(8), [], []
    answering = threading.Event()
    fake.script = lambda call: time.sleep(0.15) or (answering.wait(60) and None)

    def unsaved(client):
        page = client.get("/v1/runs/run/verdicts", params={"limit": 1000}).json()
        return len(fake.calls) - len(page["verdicts"])

    def work(client):
        with suppress(httpx2.TransportError):
            while True:
                # What got no answer is sent again, as a client would.
                start = 5 * len(posted)
                body = {"name": "run", "items": replies(5, start), "rubrics": ["stays_civil"]}
                client.post("/v1/runs", json=body).raise_for_status()
                posted.append(start)
                label = {"run": "run", "item": f"r{start}", "rubric": "stays_civil", "passed": True}
                client.post("/v1/labels", json={"labels": [label]}).raise_for_status()
                labelled.append(f"r{start}")
                time.sleep(0.1)

    for kill in range(1, KILLS + 1):
        answering.set()
        with serving(*OPTIONS) as client:
            sender, calls = threading.Thread(target=work, args=(client,)), len(fake.calls)
            sender.start()
            eventually(lambda calls=calls: len(fake.calls) > calls)
            time.sleep(chance.uniform(0, 0.8))
            answering.clear()  # on a slow disk, the commits get time to come within reach of the calls
            eventually(lambda kill=kill: unsaved(client) <= (3 * kill - 1) * IN_FLIGHT)
            client.process.kill()
            sender.join()
    answering.set()
    fake.script = lambda call: None
    with in_process.serving(*OPTIONS) as client:
        eventually(lambda: not client.get("/health").json()["queue"]["jobs"])
        desk = Desk(DEFAULT_DB)
        items = desk.export()
        desk.close()
    assert len(items) in (5 * len(posted), 5 * len(posted) + 5)
    assert len({item["id"] for item in items}) == len(items)
    assert {len(item["verdicts"]) for item in items} == {1}
    given = Counter(item["id"] for item in items for _ in item.get("labels", []))
    assert set(labelled) <= set(given) and set(given.values()) <= {1}
    # Those under way at a kill: being answered, or answered and in the next commit.
    assert len(fake.calls) - len(items) <= KILLS * 3 * IN_FLIGHT


def test_a_full_disk_is_said_plainly_and_work_goes_on_once_there_is_room(fake):
    resource = pytest.importorskip("resource")
    if not hasattr(resource, "prlimit"):
        pytest.skip("needs prlimit")
    write_rubric()
    large = [{"output": f"This is the reply of {n}, and it is long. " * 1000} for n in range(20)]
    with serving(*OPTIONS) as client:

        def post(name, items):
            return client.post(
                "/v1/runs?wait=true", json={"name": name, "items": items, "rubrics": ["well_formed"]}
            )

        assert post("before", replies(2)).status_code == 200
        room = max(path.stat().st_size for path in Path().glob(f"{DEFAULT_DB}*")) + 50_000
        resource.prlimit(client.process.pid, resource.RLIMIT_FSIZE, (room, resource.RLIM_INFINITY))
        refused = post("large", large)
        assert (refused.status_code, "no room on the disk" in refused.json()["detail"]) == (503, True)
        assert client.get("/v1/runs/large").status_code == 404
        health = client.get("/health")
        assert (health.status_code, "disk is full" in health.json()["detail"]) == (503, True)
        resource.prlimit(client.process.pid, resource.RLIMIT_FSIZE, (resource.RLIM_INFINITY,) * 2)
        assert client.get("/health").json()["status"] == "ok"
        assert post("large", large).json()["done"] == 20
        assert client.get("/v1/runs/before").json()["done"] == 2


@pytest.mark.parametrize("harm", ["cut", "overwritten"])
def test_a_damaged_file_is_said_to_be_so_and_left_alone(desk, harm):
    desk.add(replies(50))
    desk.close()
    whole = desk.path.read_bytes()
    damaged = whole[:20_000] if harm == "cut" else whole[:13_000] + bytes([7]) * (len(whole) - 13_000)
    desk.path.write_bytes(damaged)
    with pytest.raises(SetupError, match="is damaged"):
        desk.reopen()
    assert desk.path.read_bytes() == damaged


def test_the_log_has_requests_and_jobs_but_no_story_or_key(fake):
    write_rubric()
    with serving(*OPTIONS, "--log", "service.log", env={"SECONDREADER_TOKEN": "the-token"}) as client:
        client.headers["Authorization"] = "Bearer the-token"
        for item in ({"output": "A private line."}, {"output": ["A private line."]}):
            client.post(
                "/v1/runs?wait=true", json={"name": "run", "items": [item], "rubrics": ["stays_civil"]}
            )
    text = Path("service.log").read_text(encoding="utf-8")
    seen = {
        (each["event"], each.get("route"), each.get("status")) for each in map(json.loads, text.splitlines())
    }
    assert {("request", "/v1/runs", 200), ("request", "/v1/runs", 422), ("job started", None, None)} <= seen
    stored = DEFAULT_DB.read_bytes()
    assert not [each for each in ("private", "the-token", "test-key") if each in text]
    assert b"the-token" not in stored and b"test-key" not in stored
