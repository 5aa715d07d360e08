"""The service, over HTTP."""

import json
import os
import threading
from pathlib import Path

import pytest

from secondreader.service.defaults import DEFAULT_DB
from support import product
from support.fake_judge import error, verdict
from support.in_process import run, serving
from support.product import audited, eventually, replies, stalling, write_items, write_rubric

OPTIONS = ("--judge", "openai:fake", "--judge", "anthropic:fake", "--rubrics", "rubrics")
CIVIL = ["stays_civil"]


@pytest.fixture(autouse=True)
def rubric_folder(private_home):
    write_rubric()


@pytest.fixture
def client(fake):
    with serving(*OPTIONS) as client:
        yield client


def settled(client, name):
    def state():
        found = client.get(f"/v1/runs/{name}").json()
        return found if found["status"] in ("done", "stopped") else None

    return eventually(state)


def all_verdicts(client, name, **query):
    found = []
    while True:
        page = client.get(f"/v1/runs/{name}/verdicts", params=query).json()
        found += page["verdicts"]
        if page["next"] is None:
            return found
        query["cursor"] = page["next"]


def test_from_posting_to_the_report(client, fake):
    fake.script = lambda call: verdict("fail", evidence=["reply 3"]) if "reply 3." in call.prompt else None
    body = {"items": replies(25), "rubrics": CIVIL}
    accepted = client.post("/v1/runs", json=body)
    name = accepted.json()["id"]
    assert (accepted.status_code, accepted.headers["location"]) == (202, f"/v1/runs/{name}")
    assert settled(client, name) | {"id": 0} == {
        "id": 0, "status": "done", "items": 25, "done": 25, "total": 25, "ungraded": 0, "message": None,
    }  # fmt: skip
    again = client.post("/v1/runs?wait=true", json=body)
    assert (again.status_code, again.json()["id"], len(fake.calls)) == (200, name, 25)
    assert again.json()["verdicts"][3]["evidence"] == [{"quote": "reply 3", "start": 8, "end": 15}]
    assert sorted(each["item"] for each in all_verdicts(client, name, limit=7)) == sorted(
        f"r{n}" for n in range(25)
    )

    labels = [{"run": name, "item": f"r{n}", "rubric": "stays_civil", "passed": n < 3} for n in range(5)]
    assert client.post("/v1/labels", json={"labels": labels}).json() == {
        "labels": 5,
        "new_labels": 5,
        "warnings": [],
    }
    report = client.get("/v1/agreement").json()
    assert [report["agreement"][0][key] for key in ("caught", "missed", "false_flags", "cleared")] == [
        1,
        1,
        0,
        3,
    ]
    assert run("report", "--json").json == report

    lines = "".join(json.dumps(item) + "\n" for item in replies(2, start=50))
    query = {"name": "灯り 2", "rubric": CIVIL, "judge": "anthropic:fake", "wait": True}
    graded = client.post(
        "/v1/runs", params=query, content=lines, headers={"content-type": "application/x-ndjson"}
    )
    assert [each["judge"] for each in graded.json()["verdicts"]] == ["anthropic:fake"] * 2
    assert client.get(graded.headers["location"]).json()["id"] == "灯り 2"


def test_mistakes_are_problem_documents_and_store_nothing(client):
    client.post("/v1/runs?wait=true", json={"name": "a", "items": replies(1), "rubrics": CIVIL})
    label = {"run": "a", "item": "r0", "rubric": "stays_civil", "passed": True}
    for path, body, status, fault in [
        ("runs", {"name": "b", "items": [*replies(1), {"id": "x"}]}, 422, ("items[1]", "x", "output")),
        (
            "runs",
            {"name": "a", "items": [{"id": "r0", "output": "Other."}]},
            409,
            ("items[0]", "r0", "output"),
        ),
        ("runs", {"name": "b", "items": replies(1), "judge": "openai:costly"}, 422, (None, None, "judge")),
        (
            "runs",
            {"name": "b", "items": replies(1, rubrics=["rubrics/civil.yaml"])},
            422,
            ("items[0]", "r0", "rubrics"),
        ),
        (
            "runs",
            {"name": "b", "items": replies(1), "rubrics": ["rubrics/civil.yaml"]},
            422,
            (None, None, "rubrics"),
        ),
        ("runs", {"name": "b", "items": replies(1), "base_url": "x"}, 422, ("body", None, "base_url")),
        ("runs", {"name": "b/c", "items": replies(1)}, 422, (None, None, "name")),
        ("runs", {"items": []}, 422, ("body", None, "items")),
        ("runs", [], 422, ("body", None, None)),
        ("labels", {"labels": [label, label | {"item": "nope"}]}, 404, ("labels[1]", "nope", "item")),
        ("labels", {"labels": [label | {"passed": "so-so"}]}, 422, ("labels[0]", "r0", "passed")),
    ]:
        answer = client.post(f"/v1/{path}", json=body)
        assert (answer.status_code, answer.headers["content-type"]) == (status, "application/problem+json"), (
            body
        )
        first = answer.json()["errors"][0]
        assert (first["place"], first["item"], first["field"]) == fault
    for path, status in [
        ("/v1/runs/b", 404),
        ("/v1/runs/a/verdicts?cursor=x", 422),
        ("/v1/runs/a/verdicts?limit=0", 422),
        ("/x", 404),
    ]:
        assert client.get(path).json()["status"] == status
    assert (
        client.post("/v1/runs", content="{", headers={"content-type": "application/json"}).status_code == 422
    )
    assert client.post("/v1/runs", content="{}", headers={"content-type": "text/plain"}).status_code == 415
    assert client.get("/health", headers={"host": "rebound.example"}).status_code == 403
    assert client.get("/v1/agreement").json()["agreement"][0]["n"] == 0


def test_the_openapi_examples_work_and_its_references_resolve(client):
    spec = client.get("/openapi.json").json()
    for path in ("/v1/runs", "/v1/labels"):
        example = spec["paths"][path]["post"]["requestBody"]["content"]["application/json"]["example"]
        assert client.post(path, json=example).is_success
    referenced = {part.partition('"')[0] for part in json.dumps(spec).split("#/components/schemas/")[1:]}
    assert {"Item", "NewRun", "Problem"} <= referenced <= set(spec["components"]["schemas"])


def test_ten_thousand_items_are_taken_and_a_small_run_is_not_stuck_behind_them(client):
    assert (
        client.post("/v1/runs", json={"name": "big", "items": replies(10_000), "rubrics": CIVIL}).status_code
        == 202
    )
    small = client.post("/v1/runs?wait=true", json={"items": replies(1, start=-1), "rubrics": CIVIL})
    big = client.get("/v1/runs/big").json()
    assert (len(small.json()["verdicts"]), big["status"], big["items"]) == (1, "grading", 10_000)


@pytest.mark.parametrize("end", ["kill", "terminate"])
def test_accepted_work_resumes_after_a_restart(fake, end):
    restarted = threading.Event()
    fake.script = stalling(10, restarted)
    with product.serving(*OPTIONS) as client:
        client.post("/v1/runs", json={"name": "a", "items": replies(40), "rubrics": CIVIL})
        eventually(lambda: len(all_verdicts(client, "a")) == 10 and len(fake.calls) == 10 + 4)  # in flight
        getattr(client.process, end)()
    if end == "terminate":
        assert os.name == "nt" or not Path(f"{DEFAULT_DB}.holder").exists()
    before = len(fake.calls)
    restarted.set()
    with serving(*OPTIONS) as client:
        assert settled(client, "a")["status"] == "done"
        assert (
            len({each["item"] for each in all_verdicts(client, "a")}) == len(all_verdicts(client, "a")) == 40
        )
    assert len(fake.calls) - before == 30


def test_a_run_stopped_by_its_judge_says_why_and_can_be_sent_again(client, fake):
    fake.script = lambda call: error(401, "Incorrect API key")
    stopped = client.post(
        "/v1/runs?wait=true", json={"name": "a", "items": replies(3), "rubrics": CIVIL}
    ).json()
    assert (stopped["status"], stopped["verdicts"]) == ("stopped", [])
    assert "OPENAI_API_KEY" in stopped["message"]
    fake.script = lambda call: None
    resumed = client.post("/v1/runs?wait=true", json={"name": "a", "items": [], "rubrics": CIVIL}).json()
    assert (resumed["status"], len(resumed["verdicts"])) == ("done", 3)


def test_commands_work_beside_the_service_but_a_second_service_does_not(client):
    run("grade", write_items(audited(1, 0, 0, 2)), "--rubric", "rubrics/civil.yaml", "--judge", "openai:mine")
    assert {each["judge"] for each in all_verdicts(client, "results")} == {"outside", "openai:mine"}
    assert len(run("export", "--run", "results").out.splitlines()) == 3
    assert "already using" in run("serve", "--port", "0", status=2).err
    assert (
        "Try another --port"
        in run("serve", "--port", client.base_url.port, "--db", "other.duckdb", status=2).err
    )


def test_a_token_guards_every_route_but_health(fake):
    with serving(*OPTIONS, env={"SECONDREADER_TOKEN": "hush"}) as client:
        assert client.get("/health").status_code == 200
        assert client.get("/v1/agreement").status_code == 401
        assert client.post("/v1/runs", json={}, headers={"authorization": "Bearer wrong"}).status_code == 401
        assert client.get("/v1/agreement", headers={"authorization": "Bearer hush"}).status_code == 200


def test_a_browser_trades_the_token_for_a_cookie(fake):
    with serving(*OPTIONS, env={"SECONDREADER_TOKEN": "hush"}) as client:
        assert {client.get(page).headers["location"] for page in ("/", "/review")} == {"/login"}
        assert client.post("/login", data={"token": "wrong"}).headers["location"] == "/login#wrong"
        assert client.get("/v1/review/next").status_code == 401
        assert "hush" not in client.post("/login", data={"token": "hush"}).headers["set-cookie"]
        assert client.get("/v1/review/next").json()["ticket"] is None


def test_review_over_http_and_not_from_another_site(client):
    client.post("/v1/runs?wait=true", json={"items": replies(1), "rubrics": CIVIL})
    assert client.get("/v1/review/next", headers={"sec-fetch-site": "cross-site"}).status_code == 403
    answer = client.get("/v1/review/next", params={"rubric": "stays_civil", "rater": "a"})
    assert "default-src 'self'" in answer.headers["content-security-policy"]
    ticket = answer.json()["ticket"]
    assert client.post(f"/v1/review/{ticket}/reveal").status_code == 409
    assert client.post("/v1/labels", json={"labels": [{"ticket": ticket, "passed": False}]}).is_success
    assert client.post(f"/v1/review/{ticket}/reveal").json()["verdicts"][0]["outcome"] == "pass"
    assert client.get("/v1/agreement").json()["agreement"][0]["audit"]["labels"] == 1
