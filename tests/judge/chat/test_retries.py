"""Whether a fault is one item's, a passing one, or the end of the run.

Each kind of fault goes through both SDKs. What the judge does next is the same for both, so one will do.
"""

import asyncio
import threading
from datetime import UTC, datetime, timedelta
from email.utils import format_datetime

import pytest

from secondreader.datasets.records import Item
from secondreader.judge.interface import JudgeUnavailable
from support.fake_judge import DROP, HANG, Response, error, in_turn

A_DAY = error(429, "Slow down.", {"Retry-After": 86400})
TEMPORARY = {
    "500": error(500, "Internal error near 'insufficient funds'."),
    "529": error(529, "Overloaded", type="overloaded_error"),
    "429": error(429, "Slow down."),
    "a gateway's page": Response(502, body="<html>Bad gateway</html>"),
    "dropped": DROP,
    "cut off": Response(body='{"choices": [{"mess'),
    "inside a 200": error(200, "Provider returned error", code=502),
}
FATAL = {
    "401": (error(401, "Incorrect API key provided."), "_API_KEY"),
    "403": (error(403, "Your region is not supported."), "denied access"),
    "404 model": (error(404, "model: m", type="not_found_error"), "no model 'm'"),
    "400 model": (error(400, "m is not a valid model ID"), "no model 'm'"),
    "402": (error(402, "Pay up."), "out of credit"),
    "429 quota": (error(429, "You exceeded your current quota.", code="insufficient_quota"), "out of credit"),
    "400 credit": (error(400, "Your credit balance is too low."), "out of credit"),
    "inside a 200": (error(200, "No auth credentials found", code=401), "denied access"),
    "404 path": (Response(404, body="404 page not found"), "/v1"),
    "redirect": (Response(307, {"Location": "/elsewhere"}), "Check the address"),
}


def for_one_item(fault):
    return lambda call: fault if "Cursed." in call.prompt else None


def outcomes(verdicts):
    return [each.reason or each.outcome for each in verdicts]


@pytest.mark.parametrize("fault", TEMPORARY)
def test_a_temporary_error_is_retried_and_shown(bench, fault):
    assert bench.verdict(in_turn(TEMPORARY[fault], TEMPORARY[fault], None)).outcome == "pass"
    assert len(bench.waits) == 2 and bench.waits[0] < bench.waits[1]
    assert "Waiting" in bench.notices[0]


@pytest.mark.parametrize("api", ["openai"])
def test_a_rate_limit_on_every_third_call_loses_nothing(bench):
    judge = bench.judge(lambda call: None if call.number % 3 else error(429, "Slow.", {"Retry-After": 2}))
    assert outcomes(bench.grade_all(judge, ["Hi."] * 30)) == ["pass"] * 30
    assert set(bench.waits) == {2}
    assert set(bench.notices) == {"Judge j is rate-limited. Waiting 2 s to retry."}


@pytest.mark.parametrize("api", ["openai"])
def test_a_tight_rate_limit_is_a_queue_and_starves_no_item(bench):
    window, waiting, passed = threading.Semaphore(0), [], []

    async def open_a_window_when_all_wait(seconds):
        waiting.append(turn := asyncio.Event())
        if len(waiting) == 8 - len(passed):
            window.release()
            while waiting:
                waiting.pop().set()
        await asyncio.wait_for(turn.wait(), 30)

    def one_call_a_window(call):
        if window.acquire(blocking=False):
            return passed.append(call)
        return error(429, "Slow.", {"Retry-After": 20})

    bench.sleep = open_a_window_when_all_wait
    judge = bench.judge(concurrency=8)
    bench.grade(judge)
    bench.server.script = one_call_a_window
    assert outcomes(bench.grade_all(judge, ["Hi."] * 8)) == ["pass"] * 8


@pytest.mark.parametrize(
    ("headers", "least", "most"),
    [
        ({"retry-after-ms": 1500}, 1.5, 1.5),
        ({"Retry-After": format_datetime(datetime.now(UTC) + timedelta(days=1))}, 15, 15),
        ({"Retry-After": "Mon, 01 Jan 2001 00:00:00 GMT"}, 0, 0),
        ({"Retry-After": "soon"}, 0.5, 0.6),
        ({"Retry-After": "nan"}, 0.5, 0.6),
    ],
    ids=["milliseconds", "a date", "a past date", "words", "nan"],
)
@pytest.mark.parametrize("api", ["anthropic"])
def test_retry_after_is_read_in_every_form(bench, headers, least, most):
    bench.verdict(in_turn(error(429, "Slow.", headers), None))
    assert least <= bench.waits[0] <= most


@pytest.mark.parametrize("api", ["openai"])
def test_a_retry_after_of_a_day_is_cut_short_and_shown(bench):
    assert bench.verdict(in_turn(A_DAY, None)).outcome == "pass"
    assert bench.waits == [15]
    assert "24 hours" in bench.notices[0]


@pytest.mark.parametrize("answered", [0, 1])
@pytest.mark.parametrize("api", ["openai"])
def test_being_shut_out_for_a_day_stops_the_run(bench, answered):
    judge = bench.judge(in_turn(*[None] * answered, A_DAY))
    with pytest.raises(JudgeUnavailable, match="24 hours"):
        for _ in range(2):
            bench.grade(judge)
    assert sum(bench.waits) < 60


@pytest.mark.parametrize("fault", FATAL)
def test_what_no_item_can_survive_stops_the_judge_at_once(bench, fault):
    response, cause = FATAL[fault]
    judge = bench.judge(in_turn(response), concurrency=1)
    raised = bench.grade_all(judge, ["Hi."] * 5) + bench.grade_all(judge, ["Later."])
    assert all(isinstance(each, JudgeUnavailable) and cause in str(each) for each in raised)
    assert (len(bench.calls), bench.waits) == (1, [])


def test_calls_in_flight_raise_too(bench):
    together = threading.Barrier(3)
    judge = bench.judge(lambda call: error(401, "Revoked.") if together.wait(30) == 0 else HANG)
    assert [type(each) for each in bench.grade_all(judge, ["Hi."] * 3)] == [JudgeUnavailable] * 3


@pytest.mark.parametrize("api", ["openai"])
def test_a_closed_judge_starts_afresh(bench):
    judge = bench.judge(in_turn(error(402, "Pay up."), None))
    with pytest.raises(JudgeUnavailable):
        bench.grade(judge)
    bench.run(judge.aclose())
    assert bench.grade(judge).outcome == "pass"


def test_nothing_listening_from_the_start_stops_at_once(bench):
    bench.server.stop()
    with pytest.raises(JudgeUnavailable, match=f"{bench.server.url}.* cannot be reached"):
        bench.verdict(None)
    assert bench.waits == []


@pytest.mark.parametrize("api", ["openai"])
def test_a_model_that_is_still_loading_is_waited_for(bench):
    assert bench.verdict(in_turn(*[error(503, "Loading model")] * 20, None)).outcome == "pass"
    assert "Paused" in bench.notices[0]


def test_a_judge_that_goes_away_is_waited_for(bench):
    judge = bench.judge()
    bench.grade(judge)
    bench.server.stop()
    bench.on_wait = lambda: len(bench.waits) == 12 and bench.server.start()
    assert outcomes(bench.grade_all(judge, ["Hi."] * 8)) == ["pass"] * 8
    assert sum("Paused" in notice for notice in bench.notices) == 1
    assert bench.notices[-1] == "Judge j is answering again."


@pytest.mark.parametrize(
    "outage", [TEMPORARY["529"], DROP, Response(404, body="<html>Tunnel offline</html>")]
)
@pytest.mark.parametrize("api", ["openai"])
def test_an_outage_behind_a_gateway_is_not_blamed_on_the_items(bench, outage):
    judge = bench.judge(in_turn(None, *[outage] * 40, None))
    bench.grade(judge)
    assert outcomes(bench.grade_all(judge, ["Hi."] * 8)) == ["pass"] * 8
    assert any("Paused" in notice for notice in bench.notices)


@pytest.mark.parametrize("api", ["openai"])
def test_a_pause_is_bounded(bench):
    judge = bench.judge(in_turn(None, DROP), retry={"max_pause": 180})
    bench.grade(judge)
    raised = bench.grade_all(judge, ["Hi."] * 3)
    assert all(isinstance(each, JudgeUnavailable) and "3 minutes" in str(each) for each in raised)


@pytest.mark.parametrize("fault", [*TEMPORARY, "a day", "a firewall"])
@pytest.mark.parametrize("api", ["anthropic"])
def test_one_item_that_keeps_failing_is_given_up_within_a_minute(bench, fault):
    faults = {**TEMPORARY, "a day": A_DAY, "a firewall": Response(403, body="<html>Blocked</html>")}
    judge = bench.judge(for_one_item(faults[fault]))
    bench.grade(judge)
    assert outcomes(bench.grade_all(judge, ["Cursed.", "Hi.", "Hi."])) == ["provider_error", "pass", "pass"]
    assert sum(bench.waits) < 45
    assert not any("Paused" in notice for notice in bench.notices)


@pytest.mark.parametrize("fault", ["500", "dropped"])
@pytest.mark.parametrize("before", [["Hi."], []], ids=["the last", "the only"])
@pytest.mark.parametrize("api", ["openai"])
def test_a_failing_item_with_no_others_left_is_given_up_too(bench, fault, before):
    judge = bench.judge(for_one_item(TEMPORARY[fault]))
    bench.grade_all(judge, before)
    assert bench.grade(judge, "Cursed.").reason == "provider_error"
    assert sum(bench.waits) < 15


@pytest.mark.parametrize("api", ["openai"])
def test_an_item_that_crashes_the_server_is_given_up(bench):
    def crash(call):
        if "Cursed." in call.prompt:
            bench.server.stop()
            return DROP
        return None

    judge = bench.judge(crash)
    bench.grade(judge)
    bench.on_wait = lambda: "Paused" in bench.notices[-1] and bench.server.start()
    assert bench.grade(judge, "Cursed.").reason == "provider_error"


@pytest.mark.parametrize("api", ["openai"])
def test_a_server_that_fails_every_call_stops_the_run(bench):
    got = bench.grade_all(bench.judge(in_turn(TEMPORARY["500"]), {"max_initial_failures": 2}), ["Hi."] * 20)
    assert isinstance(got[-1], JudgeUnavailable) and "every call has failed" in str(got[-1])


@pytest.mark.parametrize("api", ["openai"])
def test_many_failing_items_at_the_start_do_not_stop_a_working_judge(bench):
    judge = bench.judge(for_one_item(TEMPORARY["500"]), {"max_initial_failures": 2}, concurrency=1)
    assert outcomes(bench.grade_all(judge, ["Cursed."] * 4 + ["Hi."])) == ["provider_error"] * 4 + ["pass"]


def test_a_call_that_hangs_names_the_timeout(bench):
    got = bench.verdict(in_turn(HANG), timeout=0.05)
    assert got.reason == "provider_error" and "`timeout`" in got.rationale


@pytest.mark.parametrize(
    "body", ["<!doctype html><title>Chat</title>", {}, [], "data: {}\n\n", {"choices": []}]
)
def test_a_200_that_is_no_reply_hints_at_the_address(bench, body):
    got = bench.verdict(in_turn(Response(body=body)))
    assert (got.reason, len(bench.calls)) == ("provider_error", 1)
    assert f"{bench.api.upper()}_BASE_URL" in got.rationale and got.raw


@pytest.mark.parametrize("api", ["openai"])
def test_calls_run_together_up_to_the_concurrency(bench):
    together, running, most = threading.Barrier(3), set(), []

    def script(call):
        running.add(call.number)
        together.wait(30)
        most.append(len(running))
        running.discard(call.number)

    assert outcomes(bench.grade_all(bench.judge(script, concurrency=3), ["Hi."] * 9)) == ["pass"] * 9
    assert max(most) == 3


def test_cancelling_a_call_leaves_the_judge_working(bench):
    judge = bench.judge(in_turn(HANG, None), concurrency=1)

    async def cancelled():
        task = asyncio.create_task(judge.answer(bench.rubric.ask(Item(output="Hi."))))
        while not bench.calls:
            await asyncio.sleep(0.01)
        task.cancel()
        await asyncio.wait([task])
        return task.cancelled()

    assert bench.run(cancelled())
    assert bench.grade(judge).outcome == "pass"
