"""`grade --batch`, through both SDKs."""

import re
from pathlib import Path

import pytest

from secondreader.judge.chat import batch_queue
from secondreader.judge.chat.retries import RetryConfig
from support.fake_batches import NOT_RUN, FakeBatches
from support.fake_judge import DROP, Completion, Response, error, verdict
from support.in_process import command, run
from support.product import eventually, finish, replies, start, write_items, write_rubric

COUNT = 6
USAGE = {"prompt_tokens": 1000, "completion_tokens": 100, "input_tokens": 1000, "output_tokens": 100}


@pytest.fixture
def server(api, monkeypatch):
    async def no_wait(seconds):
        pass

    monkeypatch.setattr(batch_queue, "_GATHER_SECONDS", 0.02)
    monkeypatch.setattr("secondreader.judge.chat.client.RetryConfig", lambda: RetryConfig(sleep=no_wait))
    write_items(replies(COUNT))
    write_rubric()
    settings(api)
    with FakeBatches() as server:
        for name, value in server.env().items():
            monkeypatch.setenv(name, value)
        server.script = by_number
        yield server


def settings(api, more=""):
    table = f'[judges.j]\nmodel = "{api}:m"\ninput_price = 2\noutput_price = 10\n{more}'
    Path("secondreader.toml").write_text(table, encoding="utf-8")


def number(call):
    return int(re.search(r"This is reply (\d+)", call.prompt)[1])


def by_number(call):
    outcome = "fail" if number(call) % 2 else "pass"
    return Completion(verdict(outcome, rationale="A line\u2028and another."), usage=USAGE)


RIGHT = ["pass", "fail"] * (COUNT // 2)
GRADE = ["grade", "results.jsonl", "--rubric", "rubrics/civil.yaml", "--judge", "j", "--json"]


def grade(*more, status=0):
    return [
        each.get("reason") or each["outcome"]
        for each in run(*GRADE, "--batch", *more, status=status).json["verdicts"]
    ]


def cost():
    return run("cost", "--json").json["dollars"]


def stop_at(server, what, nth=1):
    """Has the key refused at that call, which ends the command and leaves its batch at the provider."""
    seen = []

    def meddle(kind, response):
        seen.append(kind)
        return error(401, "Expired key.") if kind == what and seen.count(what) == nth else response

    server.meddle = meddle
    assert "denied access" in command(*GRADE, "--batch").out


def test_a_run_is_one_batch_at_half_the_price_and_the_same_grader(server):
    estimates = [run(*GRADE, "--estimate", *more).json["dollars"] for more in ([], ["--batch"])]
    assert estimates[1] == pytest.approx(estimates[0] / 2, abs=1e-6)
    assert grade() == RIGHT and (server.sizes, server.direct) == ([COUNT], 0)
    assert cost() == pytest.approx(COUNT * 0.003 / 2)
    run(*GRADE)
    assert server.direct == 0 and not list(Path().glob("*.batches/*"))


@pytest.mark.parametrize("api", ["openai"])
def test_identical_prompts_share_a_request_but_samples_do_not(server, api):
    write_items([{"output": "This is reply 0.", "attempts": [f"Try {n}."]} for n in range(2)])
    settings(api, "samples = 3")
    assert set(grade()) == {"pass"} and server.sizes == [1, 1, 1]
    assert cost() == pytest.approx(3 * 0.003 / 2)


def test_repairs_and_rejected_parameters_go_into_the_next_batch(server):
    def script(call):
        if "temperature" in call.body:
            return error(400, "`temperature` is not supported.", type="invalid_request_error")
        return "No JSON." if number(call) == 1 and "No JSON." not in call.prompt else by_number(call)

    server.script = script
    assert grade() == RIGHT and server.sizes == [COUNT, COUNT, 1]


def test_a_failed_request_is_tried_once_more_and_then_by_the_next_command(server):
    server.script = lambda call: error(500, "Overloaded.") if number(call) == 2 else by_number(call)
    assert grade(status=3) == [*RIGHT[:2], "provider_error", *RIGHT[3:]]
    server.script = by_number
    assert grade() == RIGHT and server.sizes == [COUNT, 1, 1]
    assert cost() == pytest.approx(COUNT * 0.003 / 2)


@pytest.mark.parametrize("api", ["anthropic"])
def test_a_bad_reply_is_asked_for_afresh_by_the_next_command(server):
    server.script = lambda call: "No JSON." if number(call) == 0 else by_number(call)
    assert grade(status=3)[0] == "bad_reply"
    server.script = by_number
    assert grade() == RIGHT


def test_an_expired_batch_keeps_what_it_finished_and_the_rest_is_sent_again(server):
    server.script = lambda call: NOT_RUN if number(call) > 3 and len(server.batches) == 1 else by_number(call)
    assert grade() == RIGHT and server.sizes == [COUNT, 2]


def test_a_cancelled_batch_keeps_what_it_finished_and_nothing_is_sent_again(server):
    server.ending, server.script = "cancelled", lambda call: NOT_RUN if number(call) > 3 else by_number(call)
    result = run(*GRADE, "--batch", status=3)
    assert [each["outcome"] for each in result.json["verdicts"]] == [*RIGHT[:4], "ungraded", "ungraded"]
    assert "answered 4 of 6 requests (the batch was cancelled" in result.err and server.sizes == [COUNT]


def test_an_account_that_runs_dry_stops_the_run_and_keeps_what_was_paid_for(server):
    dry = error(400, "Your credit balance is too low.", type="invalid_request_error")
    server.script = lambda call: dry if number(call) < 2 else by_number(call)
    assert "out of credit" in command(*GRADE, "--batch").out
    server.script = by_number
    assert grade() == RIGHT and server.sizes == [COUNT, 2]


@pytest.mark.parametrize("api", ["openai"])
def test_a_batch_that_fails_as_a_whole_stops_the_run_with_the_reason(server):
    server.validate = lambda batch: [{"code": "invalid_file", "message": "The file is not valid."}]
    assert "The file is not valid" in command(*GRADE, "--batch").out
    server.validate = lambda batch: None
    assert grade() == RIGHT and server.sizes == [COUNT, COUNT]


@pytest.mark.parametrize("api", ["openai"])
def test_one_bad_line_does_not_cost_the_others_their_verdicts(server):
    def validate(batch):
        lines = [n for n, body in enumerate(batch.requests.values(), 1) if "reply 1." in str(body)]
        return [{"code": "invalid_request", "message": "The prompt is too long.", "line": n} for n in lines]

    server.validate = validate
    assert grade(status=3) == ["pass", "too_long", *RIGHT[2:]] and server.sizes == [COUNT, COUNT - 1]


@pytest.mark.parametrize("api", ["openai"])
def test_a_batch_over_the_accounts_limit_is_split(server):
    over = [{"code": "token_limit_exceeded", "message": "Enqueued token limit reached."}]
    server.validate = lambda batch: over * (len(batch.requests) > 3)
    assert grade() == RIGHT and server.sizes == [COUNT, 3, 3]


@pytest.mark.parametrize("api", ["openai"])
def test_a_batch_is_kept_within_the_providers_size(server, monkeypatch):
    monkeypatch.setattr(batch_queue, "_MAX_BYTES", 1)
    assert grade() == RIGHT and server.sizes == [1] * COUNT


@pytest.mark.parametrize("what", ["create", "status", "results"])
def test_an_outage_is_waited_out_and_nothing_is_sent_twice(server, what):
    faults = [DROP, error(503, "Down."), Response(body=b'{"custom_id": "cut of')]
    server.meddle = lambda kind, response: faults.pop() if kind == what and faults else response
    assert grade() == RIGHT and server.sizes == [COUNT]


@pytest.mark.parametrize("what", ["status", "results"])
@pytest.mark.parametrize("api", ["openai"])
def test_the_next_command_collects_the_batch(server, what):
    stop_at(server, what)
    assert grade() == RIGHT and server.sizes == [COUNT]


@pytest.mark.parametrize("api", ["anthropic"])
def test_what_was_read_before_a_stop_is_neither_sent_nor_counted_again(server, api):
    settings(api, "samples = 2")
    stop_at(server, "status", 2)
    assert grade() == RIGHT and server.sizes == [COUNT, COUNT]
    assert cost() == pytest.approx(2 * COUNT * 0.003 / 2)


def test_a_batch_that_the_provider_no_longer_has_is_sent_again(server):
    stop_at(server, "status")
    server.batches.clear()
    server.files.clear()
    assert grade() == RIGHT


@pytest.mark.parametrize("api", ["openai"])
def test_grading_directly_warns_of_a_batch_that_is_waiting(server):
    stop_at(server, "status")
    assert "paid for twice" in run(*GRADE).err


def test_a_kill_costs_nothing_even_before_the_batchs_id_is_known(server):
    def kill(kind, response):
        process.kill()
        process.wait()
        return response

    server.meddle = kill
    process = start(*GRADE, "--batch")
    eventually(lambda: process.poll() is not None)
    assert finish(process).status < 0
    server.meddle = lambda kind, response: response
    assert grade() == RIGHT and server.sizes == [COUNT]
    assert cost() == pytest.approx(COUNT * 0.003 / 2)


@pytest.mark.parametrize("api", ["anthropic"])
def test_the_cap_holds(server):
    got = grade("--budget", "0.02", status=3)
    assert set(got) == {"pass", "fail", "budget"} and cost() <= 0.02
    assert sum(server.sizes) == COUNT - got.count("budget")


@pytest.mark.parametrize("api", ["anthropic"])
def test_a_fallback_and_a_chains_local_judge_are_asked_directly(server, api):
    settings(api, 'fallback = "llamacpp:frank"\n[judges.both]\nchain = ["vllm:unsure", "j"]')

    def script(call):
        if "This is reply" not in call.prompt or call.body["model"] == "unsure":
            return verdict(confidence=0.6)
        return (
            Completion(None, "refusal") if (call.body["model"], number(call)) == ("m", 1) else by_number(call)
        )

    server.script = script
    assert grade("--judge", "both") == RIGHT
    assert (sum(server.sizes), server.direct) == (COUNT, 2 + COUNT + 1)


@pytest.mark.parametrize("api", ["openai"])
def test_a_judge_or_a_server_with_no_batch_api_is_refused(server, fake):
    for judge in ("embedded", "ollama:m"):
        assert (
            "--batch needs a judge with a batch API" in run(*GRADE, "--batch", "--judge", judge, status=2).out
        )
    fake._respond = lambda *_: error(404, "Not found")
    assert "without --batch" in run(*GRADE, "--batch", status=2).out
    assert not list(Path().glob("*.batches/*"))
