import json

import pytest

from secondreader.api import bodies, runs
from secondreader.datasets import validation
from support.in_process import service

JSON, LINES = ({"Content-Type": f"application/{kind}"} for kind in ("json", "x-ndjson"))
ITEM = '{"output": "Hello."}'


@pytest.fixture
def http(desk):
    with service(desk) as client:
        yield client


def test_every_route_refuses_a_large_body_by_its_stated_length(http):
    megabytes = {
        "/v1/runs": 256,
        "/v1/uploads": 256,
        "/v1/labels": 32,
        "/v1/check": 8,
        "/v1/rubrics/relevance/try": 8,
        "/v1/rubrics/relevance/tune": 1,
        "/v1/runs/run/compare": 1,
    }
    for path, limit in megabytes.items():
        kind = "multipart/form-data; boundary=x" if "uploads" in path else "application/json"
        headers = {"Content-Type": kind, "Content-Length": str((limit << 20) + 1)}
        answer = http.post(path, content=b"{}", headers=headers)
        assert (answer.status_code, f" {limit} MB" in answer.json()["detail"]) == (413, True), path
    unstated = http.post("/v1/runs/run/compare", content=iter([b" " * (1 << 20), b"{}"]), headers=JSON)
    assert unstated.status_code == 413


def test_too_many_items_are_refused_however_they_are_sent(http, monkeypatch):
    for module in (bodies, runs):
        monkeypatch.setattr(module, "MAX_ITEMS", 2)
    listed = f"[{ITEM}, {ITEM}, {ITEM}]"
    for path, body, headers in [
        ("/v1/runs", f'{{"items": {listed}}}', JSON),
        ("/v1/runs", f"{ITEM}\n" * 3, LINES),
        ("/v1/runs", f"{ITEM}\r" * 3, LINES),
        ("/v1/runs", listed, LINES),
        ("/v1/labels", '{"labels": [{}, {}, {}]}', JSON),
    ]:
        answer = http.post(path, content=body, headers=headers)
        assert (answer.status_code, "more than 2" in answer.json()["detail"]) == (413, True), body
    assert http.get("/v1/runs").json() == {"runs": []}


def test_a_body_of_countless_values_is_refused_before_it_is_parsed(http, monkeypatch):
    monkeypatch.setattr(bodies, "MAX_DELIMITERS", 100)
    body = json.dumps({"items": [{"output": "Hello.", "mine": [[]] * 60}]})
    for answer in (
        http.post("/v1/runs", content=body, headers=JSON),
        http.post("/v1/uploads", files={"file": ("items.json", body)}),
    ):
        assert (answer.status_code, "commas and brackets" in answer.json()["detail"]) == (413, True)


def test_countless_mistakes_are_counted_and_not_listed(http, monkeypatch):
    monkeypatch.setattr(validation, "_TOO_MANY", 5)
    answer = http.post("/v1/runs", json={"items": [{"id": "a", "output": "Hello.", "messages": [0] * 9}]})
    (fault,) = answer.json()["errors"]
    assert (answer.status_code, fault["item"], fault["message"]) == (422, "a", "has 9 mistakes")
