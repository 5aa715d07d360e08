"""A retune as a job of the service, which survives a kill."""

from collections import Counter

from support import in_process
from support.fake_judge import HANG
from support.product import eventually, serving, write_rubric
from support.teachable import is_reflection, lessons, teachable

RUBRIC = "/v1/rubrics/stays_civil"


def test_a_job_is_resumed_after_a_kill_and_bad_requests_start_none(desk, fake):
    write_rubric()
    desk.add(lessons(12, 14))
    desk.close()
    script = teachable()
    fake.script = lambda call: HANG if call.number == 26 else script(call)
    options = ("--db", desk.path, "--judge", "openai:fake", "--rubrics", "rubrics")
    with serving(*options) as client:
        for path, body, status, words in [
            ("/v1/rubrics/stays_civl/tune", {}, 404, "stays_civil"),
            ("/v1/rubrics/relevance/tune", {}, 422, "too few labels"),
            (f"{RUBRIC}/tune", {"reflector": "openai:other"}, 422, "offers no other judge"),
            (f"{RUBRIC}/tune", {"max_calls": -1}, 422, "max_calls"),
            (f"{RUBRIC}/tune", {"budget": 1}, 422, "needs the prices"),
            (f"{RUBRIC}/try", {"yaml": "name: stays_civil\nquestoin: Is it?"}, 422, "question"),
            (f"{RUBRIC}/versions/9/activate", {}, 404, "no version 9"),
            ("/v1/jobs/none/cancel", {}, 404, "no job"),
        ]:
            refused = client.post(path, json=body)
            assert (refused.status_code, words in refused.text) == (status, True), refused.text
        assert client.post(f"{RUBRIC}/tune?dry_run=true").json()["ungraded"] == 26
        assert client.get(f"{RUBRIC}/versions").json()["jobs"] == [] == fake.calls

        started = client.post(f"{RUBRIC}/tune")
        assert started.status_code == 202
        job = started.headers["location"]
        eventually(lambda: client.get(job).json()["calls"] == 26 == len(fake.calls))
        eventually(lambda: client.get(job).json()["done"] == 25)
        client.process.kill()
        client.process.wait()

    with in_process.serving(*options) as client:
        done = eventually(lambda: (found := client.get(job).json())["status"] != "running" and found)
        assert (done["status"], done["result"]["accepted"], done["calls"]) == ("done", True, len(fake.calls))
        assert [each["active"] for each in client.get(f"{RUBRIC}/versions").json()["versions"]] == [
            False,
            True,
        ]
    asked = Counter(call.data for call in fake.calls if not is_reflection(call))
    assert [data for data, times in asked.items() if times > 1] == [fake.calls[25].data]
