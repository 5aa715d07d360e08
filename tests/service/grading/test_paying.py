"""No verdict is paid for twice, and `cost` counts every call."""

import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from secondreader.judge.interface import JudgeUnavailable
from secondreader.service import upkeep
from secondreader.service.grading import locks, spending
from secondreader.store import jobs
from support.desk import Desk
from support.fake_judge import Completion, error, verdict
from support.in_process import run, service
from support.product import eventually, labelled, replies, stalling, write_rubric


@pytest.fixture
def other(desk, monkeypatch):
    """As a second command, which works through the first."""
    monkeypatch.setattr(locks, "_POLL_SECONDS", 0.01)
    other = Desk()
    yield other
    other.close()


def counted(desk):
    return sum(each.calls for each in spending.spent(desk.workspace).costs)


def both_begun(desk):
    return [each.status for each in desk.workspace.store.call(jobs.job_states, "run")] == ["grading"] * 2


@pytest.mark.parametrize("second", ["command", "service"])
def test_two_graders_of_one_run_pay_once(desk, other, fake, second):
    release, rubric = threading.Event(), write_rubric()
    fake.script = stalling(0, release)
    other.workspace.registry.get(rubric)
    with ThreadPoolExecutor() as pool, service(other) as client:
        first = pool.submit(desk.grade, replies(12), [rubric])
        eventually(lambda: fake.calls)
        if second == "command":
            late = pool.submit(other.grade, [], [rubric])
        else:
            body = {"name": "run", "items": replies(12), "rubrics": ["stays_civil"]}
            late = pool.submit(lambda: client.post("/v1/runs?wait=true", json=body).json()["verdicts"])
        eventually(lambda: both_begun(desk))
        release.set()
        assert (len(first.result()), len(late.result())) == (12, 12)
    assert (len(fake.calls), counted(desk)) == (12, 12)


def test_a_grader_that_waits_can_be_cancelled(desk, other, fake):
    release, rubric = threading.Event(), write_rubric()
    fake.script = stalling(0, release)
    with ThreadPoolExecutor() as pool:
        pool.submit(desk.grade, replies(2), [rubric])
        eventually(lambda: fake.calls)
        late = pool.submit(other.grade, [], [rubric])
        eventually(lambda: both_begun(desk))
        upkeep.cancel_run(desk.workspace, "run")
        assert isinstance(late.exception(), locks.RunCancelled)
        release.set()
    assert len(fake.calls) <= 2


def test_tries_that_fail_again_and_deleted_runs_are_counted(desk, fake):
    fake.script = lambda call: "I can't help with that."
    for _ in range(3):
        assert [each.reason for each in desk.grade(replies(2), [write_rubric()])] == ["judge_refused"] * 2
    assert counted(desk) == len(fake.calls) == 6
    upkeep.delete_run(desk.workspace, "run")
    assert [(each.run, each.calls) for each in spending.spent(desk.workspace).costs] == [("(deleted)", 6)]


def test_each_judge_of_a_chain_is_paid_at_its_own_price(desk, fake):
    links = '[judges.{0}]\nmodel = "openai:{0}"\ninput_price = {1}\noutput_price = 0\n'
    desk.reopen(
        links.format("free", 0) + links.format("dear", 1e6) + '[judges.both]\nchain = ["free", "dear"]'
    )
    tokens = {"prompt_tokens": 1000, "completion_tokens": 1}
    fake.script = lambda call: Completion(verdict(confidence=0.51), usage=tokens)
    desk.grade(replies(2), [write_rubric()], judge="both")
    dear = sum(call.body["model"] == "dear" for call in fake.calls)
    assert (counted(desk), spending.spent(desk.workspace).dollars) == (len(fake.calls), 1000 * dear)


def test_calls_that_end_in_no_verdict_and_rechecks_are_counted(desk, fake):
    fake.script = lambda call: "{" if call.number == 1 else error(401, "Incorrect API key provided")
    with pytest.raises(JudgeUnavailable):
        desk.grade(replies(1), [write_rubric()], "stopped")
    assert counted(desk) == len(fake.calls) > 1
    fake.script = lambda call: None
    desk.grade(labelled(2, 2), ["stays_civil"])
    before = len(fake.calls)
    run("recheck", "--db", desk.path)
    assert counted(desk) == len(fake.calls) > before


def test_prompts_that_begin_alike_are_sent_one_after_another(desk, fake):
    desk.reopen('[judges.slow]\nmodel = "openai:m"\nconcurrency = 1\n')
    chats = {
        case: [{"role": "user", "content": f"Scene {case}, turn {n}."} for n in range(9)] for case in "AB"
    }
    items = [{"messages": chats[case], "output": f"Roll {roll}."} for roll in (1, 2) for case in "AB"]
    desk.grade(items, ["coherent", "relevance", "plausible"], judge="slow")
    cues = {"make sense": "coherent", "get bodies": "plausible", "follow on from the": "relevance"}
    sent = [
        (call.prompt.partition("Scene ")[2][0], name)
        for call in fake.calls
        for cue, name in cues.items()
        if cue in call.prompt
    ]
    assert sent == [(case, name) for case in "AB" for name in cues.values() for _ in (1, 2)]
