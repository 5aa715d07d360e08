"""Running the service for a team, and for a long time."""

import threading
import time

import pytest

from secondreader.api import admission
from secondreader.service.review import raters
from support.fake_judge import error
from support.in_process import service
from support.product import audited, eventually, replies, stalling, write_rubric

PRICED = """
[judges."openai:fake"]
model = "openai:fake"
input_price = 1000
output_price = 1000
max_tokens = 100
"""


@pytest.fixture(autouse=True)
def civil(desk):
    desk.workspace.registry.get(write_rubric())


def post(client, items, name="run", **options):
    return client.post("/v1/runs", json={"name": name, "items": items, "rubrics": ["stays_civil"]}, **options)


def ended(client, name="run"):
    def state():
        found = client.get(f"/v1/runs/{name}").json()
        return found if found["status"] in ("done", "stopped") else None

    return eventually(state)


def test_a_cancelled_run_stays_stopped_through_a_restart_and_can_be_retried(desk, fake):
    release = threading.Event()
    fake.script = stalling(5, release)
    with service(desk) as client:
        post(client, replies(12))
        eventually(lambda: len(fake.calls) == 9 and len(desk.verdicts()) == 5)
        assert client.get("/health").json()["queue"]["jobs"] == 1
        assert client.post("/v1/runs/run/cancel").json()["status"] == "stopped"
    release.set()
    with service(desk) as client:
        post(client, replies(1, 100), "other", params={"wait": True})
        assert (ended(client)["message"], len(desk.verdicts())) == ("It was cancelled.", 5)
        assert client.post("/v1/runs/run/retry").status_code == 202
        assert (ended(client)["status"], len(desk.verdicts())) == ("done", 12)


def test_cancelling_ends_the_calls(desk, fake):
    release = threading.Event()
    fake.script = stalling(0, release)
    with service(desk) as client:
        post(client, replies(40))
        eventually(lambda: len(fake.calls) == 4)
        client.post("/v1/runs/run/cancel")
        fake.script = lambda call: None
        # It can have the judge's four slots only once the cancelled run has let them go.
        assert post(client, replies(1, 100), "other", params={"wait": True}).json()["done"] == 1
        release.set()
    assert len(fake.calls) == 5


def test_a_small_run_is_not_stuck_behind_a_large_one(desk, fake):
    turns, small = threading.Semaphore(0), []
    fake.script = lambda call: (
        small.append(call) if "reply 100" in call.prompt else turns.acquire(timeout=90) and None
    )
    with service(desk) as client:
        post(client, replies(1000, 2000), "large")
        eventually(lambda: fake.calls)
        post(client, replies(2, 1000), "small")
        eventually(lambda: client.get("/v1/runs/small").json()["status"] != "queued")
        eventually(lambda: len(small) == 2 or turns.release())
        eventually(lambda: len(desk.verdicts("small")) == 2)
        assert len(desk.verdicts("large")) < 1000
        turns.release(1000)


def test_health_shows_a_judge_that_has_stopped_working_but_not_to_strangers(desk, fake):
    with service(desk, token="owner") as client:
        post(client, replies(2), params={"wait": True})
        assert client.get("/health").json()["judges"][0] == {
            "name": "openai:fake",
            "status": "ok",
            "failed": 0,
            "of": 2,
        }
        fake.script = lambda call: error(401, "Incorrect API key provided")
        post(client, replies(2, 2), "later", params={"wait": True})
        eventually(lambda: client.get("/health").json()["judges"][0]["status"] == "unavailable")
        assert client.get("/health", headers={"Authorization": ""}).json()["judges"] is None


def test_a_repeated_key_gets_the_first_answer_and_changes_nothing(desk):
    desk.add(replies(1))

    def label(passed, key):
        body = {"labels": [{"run": "run", "item": "r0", "rubric": "stays_civil", "passed": passed}]}
        return client.post("/v1/labels", json=body, headers={"Idempotency-Key": key})

    with service(desk) as client:
        first = label(True, "a")
        label(False, "b")
    with service(desk) as client:
        again = label(True, "a")
        assert (again.json(), again.headers["idempotent-replayed"]) == (first.json(), "true")
        assert label(False, "a").status_code == 422
    assert [each["passed"] for each in desk.export()[0]["labels"]] == [True, False]


def test_a_repeated_key_gets_verdicts_as_they_stand_and_not_as_they_stood(desk, fake):
    def again(items):
        return post(client, items, "later", params={"wait": True}, headers={"Idempotency-Key": "a"})

    with service(desk) as client:
        fake.script = lambda call: error(401, "Incorrect API key provided")
        assert again(replies(1)).json()["verdicts"] == []
        fake.script = lambda call: None
        assert again(replies(1)).json()["verdicts"] == again(replies(1)).json()["verdicts"] != []
        assert again(replies(2)).status_code == 422


def test_a_refused_request_does_not_use_up_its_key(desk, fake):
    with service(desk) as client:
        assert post(client, [{}], headers={"Idempotency-Key": "a"}).status_code == 422
        assert post(client, replies(1), headers={"Idempotency-Key": "a"}).status_code == 202


def test_a_full_queue_turns_runs_away_but_takes_labels(desk, fake, monkeypatch):
    release = threading.Event()
    fake.script = stalling(0, release)
    monkeypatch.setattr(admission, "MOST_VERDICTS", 3)
    with service(desk) as client:
        post(client, replies(3))
        refused = post(client, replies(1), "more")
        assert (refused.status_code, refused.headers["retry-after"]) == (429, "60")
        label = {"run": "run", "item": "r0", "rubric": "stays_civil", "passed": True}
        assert client.post("/v1/labels", json={"labels": [label]}).status_code == 200
        release.set()


def test_a_raters_token_names_them_and_can_only_review(desk):
    desk.add(audited(cleared=2, labels=[]))
    token = raters.new_token(desk.workspace, "ana")
    with service(desk, token="owner") as client:
        client.headers["Authorization"] = f"Bearer {token}"
        ticket = client.get("/v1/review/next?rater=someone").json()["ticket"]
        assert client.post("/v1/labels", json={"labels": [{"ticket": ticket, "passed": True}]}).is_success
        direct = {"run": "run", "item": "a0", "rubric": "stays_civil", "passed": True, "audit": True}
        assert client.post("/v1/labels", json={"labels": [direct]}).status_code == 403
        spec = client.get("/openapi.json").json()["paths"]
        allowed = {
            path
            for path, methods in spec.items()
            for method in methods
            if client.request(method, path.replace("{", "").replace("}", "")).status_code != 403
        }
        picking = {f"/v1/rankings/{{id}}/{step}" for step in ("next", "picks", "undo")}
        assert allowed == {"/health", "/v1/labels", "/v1/review/next", "/v1/review/exports", *picking}
        assert client.get("/v1/rubrics/stays_civil/analysis").status_code == 403
        assert client.post("/v1/rubrics", json={}).status_code == 403
        assert client.get("/rubric?name=stays_civil").headers["location"] == "/review"
        assert client.post("/login", data={"token": token}).headers["location"] == "/review"
        del client.headers["Authorization"]
        assert client.get("/v1/review/progress").json()["labelled"] == 1
        raters.withdraw_token(desk.workspace, "ana")
        assert client.get("/v1/review/progress").status_code == 401
    assert {each["rater"] for item in desk.export() for each in item.get("labels", [])} == {"ana"}
    desk.close()
    assert token.encode() not in desk.path.read_bytes()


def test_the_budget_is_a_hard_cap_and_the_rest_can_be_graded_later(desk, fake):
    desk.reopen(PRICED)
    desk.workspace.registry.get(write_rubric())
    with service(desk, budget=10) as client:
        verdicts = post(client, replies(40), params={"wait": True}).json()["verdicts"]
        (cost,) = client.get("/v1/cost").json()["costs"]
    paid = [each for each in verdicts if each["reason"] != "budget"]
    assert 0 < len(paid) == len(fake.calls) == cost["calls"] < 40
    assert cost["dollars"] == (cost["input_tokens"] + cost["output_tokens"]) / 1000 <= 10
    with service(desk) as client:
        client.post("/v1/runs/run/retry")
        ended(client)
    assert (len(fake.calls), {each.outcome for each in desk.verdicts()}) == (40, {"pass"})


def test_a_retry_straight_after_a_cancel_pays_twice_only_for_calls_in_flight(desk, fake):
    fake.script = lambda call: time.sleep(0.1)
    with service(desk) as client:
        post(client, replies(60))
        eventually(lambda: fake.calls)
        for _ in range(2):
            cancelled = client.post("/v1/runs/run/cancel", json={}, headers={"Idempotency-Key": "a"})
            assert cancelled.status_code == 200
        client.post("/v1/runs/run/retry")
        assert ended(client)["status"] == "done"
    assert 60 <= len(fake.calls) <= 64
