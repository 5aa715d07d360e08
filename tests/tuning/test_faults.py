"""Outages, caps, cancelling and kills: none is a score, and none moves the active version."""

import signal
import threading
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import pytest

from secondreader.datasets.errors import InputError, SecondReaderError, SetupError
from secondreader.judge.interface import Monitor
from secondreader.judge.meter import Meter, OverBudget
from secondreader.store import tunings
from secondreader.tuning import jobs, versioning
from secondreader.tuning.evaluator import Cancelled
from support.fake_judge import HANG, Completion, error
from support.in_process import run, service
from support.product import eventually, finish, start
from support.teachable import is_reflection, job_for, lessons, taught, teachable, tune

PRICED = '[judges.priced]\nmodel = "openai:fake"\ninput_price = 10\noutput_price = 10\nmax_tokens = 400\n'


def untouched(desk, status, judge="openai:fake"):
    listed = versioning.list_versions(desk.workspace, "stays_civil", judge)
    assert [(each.number, each.active) for each in listed.versions] == [(1, True)]
    assert (listed.jobs[0].status, listed.jobs[0].result) == (status, None)
    return listed.jobs[0]


def failing(when, reply):
    script = teachable()
    return lambda call: reply if when(call) else script(call)


def on_new_wording(call):
    return not is_reflection(call) and taught(call)


@pytest.mark.parametrize(
    ("when", "reply", "cause"),
    [
        (on_new_wording, error(401, "Invalid API key"), "key"),
        (on_new_wording, error(400, "The gateway is misconfigured"), "gateway is misconfigured"),
        (is_reflection, error(401, "Invalid API key"), "key"),
        (is_reflection, error(400, "The gateway is misconfigured"), "gateway is misconfigured"),
        (is_reflection, Completion("No.", "refusal"), "no usable wording.*refused"),
    ],
)
def test_an_outage_stops_the_job_with_its_cause(labelled, fake, when, reply, cause):
    fake.script = failing(when, reply)
    with pytest.raises(SecondReaderError, match=cause) as stopped:
        tune(labelled)
    assert untouched(labelled, "stopped").message == str(stopped.value)


def test_an_outage_while_the_labelled_items_are_graded_is_not_a_result(labelled, fake):
    down = error(400, "The gateway is misconfigured")
    fake.script = failing(lambda call: call.number > 18, down)
    with pytest.raises(SetupError, match=r"could not grade 8 of 26.*gateway is misconfigured"):
        tune(labelled, parts=["combiner"])
    untouched(labelled, "stopped")
    labelled.add(lessons(0, 1, prefix="b"), "later")
    fake.script = failing(lambda call: "guest b0 " in call.prompt, down)
    assert tune(labelled, parts=["combiner"]).result.unusable == {"provider_error": 1}


def test_a_useless_reflector_is_asked_afresh_next_time(labelled, fake):
    fake.script = failing(is_reflection, "Sure, happy to help!")
    with pytest.raises(SetupError, match=r"no usable wording.*not a JSON object"):
        tune(labelled)
    fake.script = teachable()
    assert tune(labelled, parts=["wording"]).result.accepted


def test_a_better_model_under_the_same_name_is_not_taken_for_better_wording(labelled, fake):
    labelled.grade(lessons(12, 14), ["rubrics/civil.yaml"])
    script = teachable(learns=lambda call: True)
    fake.script = lambda call: Completion(script(call), model="fake-2")
    result = tune(labelled, parts=["wording"]).result
    assert (result.accepted, result.before, result.after) == (False, 1, 1)


def test_a_model_that_changes_during_the_test_stops_it(labelled, fake):
    script = teachable()
    fake.script = lambda call: Completion(script(call), model="fake-2" if call.number > 45 else "fake")
    with pytest.raises(SetupError, match="no comparison would be fair"):
        tune(labelled)
    untouched(labelled, "stopped")


def test_a_judge_that_grades_nothing_is_not_a_rubric_that_cannot_improve(labelled, fake):
    fake.script = lambda call: Completion("No.", "refusal")
    with pytest.raises(SetupError, match="could not grade 26 of 26"):
        tune(labelled)


def test_a_cap_on_calls_shortens_the_test_or_refuses_before_any_is_made(labelled, fake):
    with pytest.raises(InputError, match="takes 50 calls, and the cap allows 49"):
        tune(labelled, max_calls=49)
    assert not fake.calls
    job = tune(labelled, max_calls=55)
    assert (job.result.accepted, job.result.tested_on, job.calls) == (True, 22, 52)


def test_what_was_paid_for_before_a_cap_is_kept(labelled, fake):
    fake.script = failing(lambda call: 31 <= call.number <= 33, "Not JSON, so it is asked again.")
    with pytest.raises(OverBudget):
        tune(labelled, max_calls=50)
    assert untouched(labelled, "stopped").calls == len(fake.calls) == 50
    assert tune(labelled).calls < 15


def test_a_cap_on_money_holds(labelled, fake):
    with pytest.raises(InputError, match="needs the prices"):
        tune(labelled, budget=1)
    labelled.reopen(PRICED)
    with pytest.raises(OverBudget):
        tune(labelled, judge="priced", budget=0.08)
    spent = untouched(labelled, "stopped", "priced").dollars
    assert 10e-6 * sum(len(call.prompt) // 4 for call in fake.calls) < spent <= 0.08


def test_the_cap_of_the_service_holds_and_is_charged(labelled, fake):
    labelled.reopen(PRICED)
    cap = Meter(max_dollars=0.08, dollars=0.02)
    with pytest.raises(OverBudget):
        jobs.run_tuning(labelled.workspace, job_for(labelled, judge="priced", budget=5), Monitor(), cap=cap)
    spent = untouched(labelled, "stopped", "priced").dollars
    assert 0 < spent <= 0.06 and cap.dollars == pytest.approx(0.02 + spent)


def test_a_call_is_charged_on_disk_before_it_is_sent_so_a_kill_cannot_lift_a_cap(labelled, fake, monkeypatch):
    monkeypatch.setattr(jobs, "_HEARTBEAT_SECONDS", 3600)
    labelled.reopen(f"{PRICED}concurrency = 1\n")
    job, stored = job_for(labelled, judge="priced", budget=5, parts=["combiner"]), []
    fake.script = lambda call: stored.append(labelled.workspace.store.call(tunings.find, job.id))
    ended = jobs.run_tuning(labelled.workspace, job, Monitor())
    assert [each.calls for each in stored] == list(range(1, 27))
    assert stored[0].dollars > 0 and stored[-1].dollars > ended.dollars


def test_cancelling_does_not_wait_for_the_judge(labelled, fake):
    fake.script = failing(on_new_wording, HANG)
    job = job_for(labelled)
    with ThreadPoolExecutor(1) as pool:
        running = pool.submit(jobs.run_tuning, labelled.workspace, job, Monitor())
        eventually(lambda: any(map(on_new_wording, fake.calls)))
        assert eventually(
            lambda: labelled.workspace.store.call(tunings.find, job.id).step.startswith("Testing")
        )
        labelled.workspace.store.call(tunings.cancel, job.id)
        assert isinstance(running.exception(60), Cancelled)
    untouched(labelled, "cancelled")
    eventually(lambda: not any(each.name == "tuning-judges" for each in threading.enumerate()))


@pytest.mark.parametrize("when", [on_new_wording, is_reflection])
def test_ctrl_c_does_not_wait_for_the_judge_or_the_reflector(labelled, fake, when):
    script, once = teachable(), threading.Lock()

    def interrupting(call):
        if when(call) and once.acquire(blocking=False):
            signal.raise_signal(signal.SIGINT)
        return HANG if when(call) else script(call)

    fake.script = interrupting
    with pytest.raises(KeyboardInterrupt):
        tune(labelled)
    untouched(labelled, "cancelled")


def test_a_killed_retune_changes_nothing_and_pays_for_no_verdict_twice(labelled, fake):
    labelled.reopen('[judges.one]\nmodel = "openai:fake"\nconcurrency = 1\n')
    labelled.close()
    fake.script = failing(lambda call: call.number == 37, HANG)
    command = ("tune", "rubrics/civil.yaml", "--judge", "one", "--db", labelled.path, "--json")
    process = start(*command)
    eventually(lambda: len(fake.calls) == 37)
    process.kill()
    finish(process)
    labelled.reopen()
    assert len(versioning.list_versions(labelled.workspace, "stays_civil", "one").versions) == 1

    result = run(*command)
    assert result.json.items() >= {"accepted": True, "before": 0.5, "after": 1.0, "candidate": 2}.items()
    asked = Counter(call.data for call in fake.calls)
    assert [data for data, times in asked.items() if times > 1] == [fake.calls[36].data]


def test_a_service_hands_its_budget_to_its_retunes(labelled, fake):
    labelled.reopen(PRICED)
    labelled.grade(lessons(1, 0), ["rubrics/civil.yaml"], judge="priced")
    with service(labelled, budget=0.05, judges=["priced"]) as client:
        place = client.post("/v1/rubrics/stays_civil/tune").headers["location"]
        eventually(lambda: client.get(place).json()["status"] == "stopped")
        job = client.get(place).json()
    assert "The cap of $0.05" in job["message"] and job["dollars"] <= 0.05
