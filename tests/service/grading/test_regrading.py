"""Grading a stored run again, as the pages' buttons do."""

import time

from secondreader.results.grading_status import grading_status
from secondreader.service.grading import health
from secondreader.service.grading.regrading import grade_again
from secondreader.store import jobs
from support.in_process import page_at, service
from support.rolled import words

ITEMS = [
    {"id": "a", "output": "She bows.", "rubrics": ["no_insults", "well_formed"]},
    {"id": "b", "output": "He waves.", "rubrics": ["well_formed", "known_only_by_name"]},
]


def graded_again(desk, client, **body):
    assert client.post("/v1/runs/run/grade", json=body).status_code == 202
    while not client.get("/v1/runs/run/progress").json()["ended"]:
        time.sleep(0.01)
    return {(each.item, each.rubric) for each in desk.verdicts()}


def test_each_reply_keeps_its_own_rubrics_and_only_the_service_s_judges_can_be_named(desk, fake):
    desk.add(ITEMS)
    assert grading_status(desk.workspace, "run").stage == "new"
    with service(desk) as client:
        assert client.post("/v1/runs/run/grade", json={"judge": "openai:other"}).status_code == 422
        assert graded_again(desk, client, rubrics=["no_insults"]) == {("a", "no_insults")}
        status = grading_status(desk.workspace, "run")
        assert (status.stage, status.rubrics, status.ungraded) == ("ungraded", ["well_formed"], 2)
        assert graded_again(desk, client) == {("a", "no_insults"), ("a", "well_formed"), ("b", "well_formed")}
    assert grading_status(desk.workspace, "run").stage == "graded" and len(fake.calls) == 1


def test_a_second_press_queues_nothing_and_carrying_on_keeps_to_the_same_rubrics(desk):
    desk.add(ITEMS)
    for _ in range(2):
        grade_again(desk.workspace, "run", "openai:fake", ["no_insults"])
    assert desk.workspace.store.call(jobs.backlog).jobs == 1
    desk.workspace.store.call(jobs.cancel, "run")
    status = grading_status(desk.workspace, "run")
    assert (status.stage, status.rubrics) == ("cancelled", ["no_insults"])


def test_with_no_other_judge_the_page_says_how_to_get_one(desk):
    desk.grade([{"output": "彼女は静かにお辞儀をした。"}], ["no_insults"], judge="embedded")
    text = words(page_at(desk, "/result?run=run", judges=["embedded"]))
    assert "serve --judge embedded --judge" in text and "with another judge" not in text


def test_a_silent_judge_and_a_download_are_reported(monkeypatch):
    monitor, began = health.HealthMonitor("slow"), time.monotonic()
    with monitor.working():
        monkeypatch.setattr(health.time, "monotonic", lambda: began + 600.5)
        assert "has not answered for" in monitor.delay()
        monitor.progress("Downloading a model", 1, 4, "bytes")
        assert monitor.delay().startswith("Downloading a model: 25%")
        monitor.progress("Downloading a model", 4, 4, "bytes")
        assert monitor.delay() is None
