"""What particular servers and model families do, from their source or their users' reports."""

import json

import pytest

from secondreader.datasets.records import Item
from secondreader.judge.chat.judge import ChatJudge
from secondreader.judge.chat.parsing import BadReply, parse
from secondreader.judge.config import JudgeConfig
from secondreader.judge.interface import GenerationError, JudgeUnavailable
from secondreader.judge.meter import Meter, OverBudget
from secondreader.rubrics.text.reasoning import without_reasoning
from secondreader.service.grading.grading import Grading
from support.desk import batch_of
from support.fake_judge import Completion, Response, error, in_turn, verdict
from support.product import write_rubric

PASS, FAIL = json.dumps(verdict("pass")), json.dumps(verdict("fail"))
NO_ROUTE = error(404, "No endpoints found that can handle the requested parameters.", code=404)
THINKING = [
    ("<think>", "</think>"),
    ("<|channel>thought\n", "<channel|>"),
    ("<|channel|>analysis<|message|>", "<|end|><|start|>assistant<|channel|>final<|message|>"),
    ("analysis", "assistantfinal"),
    ("<seed:think>", "</seed:think>"),
    ("◁think▷", "◁/think▷"),
    ("<|START_THINKING|>", "<|END_THINKING|>"),
    ("<|begin_of_thought|>", "<|end_of_thought|>"),
]


@pytest.fixture
def api():
    return "openai"


def reply(message, finish="stop", **fields):
    return Response(body={"choices": [{"message": message, "finish_reason": finish}], **fields})


def over_quota(quota, delay="38s"):
    details = [
        {"@type": "type.googleapis.com/google.rpc.QuotaFailure", "violations": [{"quotaId": quota}]},
        *[{"@type": "type.googleapis.com/google.rpc.RetryInfo", "retryDelay": delay}] * bool(delay),
    ]
    message = "You exceeded your current quota, please check your plan and billing details."
    return Response(429, body=[{"error": {"code": 429, "message": message, "details": details}}])


@pytest.mark.parametrize("api", ["openai", "gemini"])
@pytest.mark.parametrize("thinking", [1900, 6000])
def test_thinking_that_is_counted_only_in_the_total_is_within_the_cap(bench, thinking):
    usage = {"prompt_tokens": 400, "completion_tokens": 50, "total_tokens": 450 + thinking}
    bench.server.script = in_turn(Completion(verdict(), usage=usage))
    config, meter = (
        JudgeConfig(model=f"{bench.api}:m", input_price=1, output_price=10),
        Meter(max_dollars=0.1),
    )
    bench.judges.append(judge := ChatJudge("j", config, monitor=bench, meter=meter))
    assert bench.grade(judge).usage.output_tokens == 50 + thinking
    assert any(isinstance(each, OverBudget) for each in bench.grade_all(judge, ["Hi."] * 20))
    billed = len(bench.calls) * (400 + 10 * (50 + thinking)) / 1e6
    assert meter.dollars == pytest.approx(billed) and billed <= 0.1


@pytest.mark.parametrize("api", ["openai", "gemini"])
def test_a_quota_for_the_minute_is_waited_for(bench):
    got = bench.verdict(in_turn(over_quota("GenerateRequestsPerMinutePerProjectPerModel-FreeTier"), None))
    assert (got.outcome, bench.waits) == ("pass", [38])
    assert bench.verdict(
        lambda call: over_quota("RequestsPerMinute", "") if call.number == 3 else None
    ).p_pass


def test_a_quota_for_the_day_stops_the_run_and_says_so(bench):
    with pytest.raises(JudgeUnavailable, match="day's quota"):
        bench.verdict(in_turn(over_quota("GenerateRequestsPerDayPerProjectPerModel-FreeTier")))


@pytest.mark.parametrize("api", ["openai", "anthropic"])
@pytest.mark.parametrize("reason", ["schema_enforcement_failed", "pause_turn", "tool_use", "a_new_reason"])
def test_only_a_stop_reason_that_is_known_to_be_whole_gives_a_verdict(bench, reason):
    got = bench.verdict(in_turn(Completion(PASS, reason)))
    assert (got.reason, got.raw, got.usage.calls) == ("provider_error", [PASS], 2) and reason in got.rationale


@pytest.mark.parametrize("api", ["anthropic"])
def test_a_failed_schema_is_left_out_for_that_item_alone(bench):
    judge = bench.judge(in_turn(Completion(PASS, "schema_enforcement_failed"), FAIL))
    assert [bench.grade(judge).outcome for _ in range(2)] == ["fail", "fail"]
    assert [bool(call.schema) for call in bench.calls] == [True, False, True]


def test_with_no_stop_reason_only_json_that_stands_alone_is_whole(bench):
    assert bench.verdict(in_turn(reply({"content": PASS}, None))).outcome == "pass"
    assert bench.verdict(in_turn(reply({"content": f"At first {PASS} but"}, None))).outcome == "ungraded"


def test_a_gateway_does_not_hide_its_providers_stop_reason(bench):
    choice = {"message": {"content": PASS}, "finish_reason": "stop", "native_finish_reason": "SAFETY"}
    assert bench.verdict(in_turn(Response(body={"choices": [choice]}))).reason == "judge_refused"


@pytest.mark.parametrize("api", ["openai", "anthropic"])
@pytest.mark.parametrize(
    ("needed", "message"),
    [
        (4096, "`max_tokens` must be greater than `thinking.budget_tokens`."),
        (40_000, "thinking.budget_tokens must be less than max_tokens"),
        (16_000, "max_tokens must be at least 16000 for this model"),
        (20_000, "Could not finish the message. Please try again with higher max_tokens."),
    ],
)
def test_a_call_for_more_room_gets_it_and_is_remembered(bench, needed, message):
    extra = {"thinking": {"type": "enabled", "budget_tokens": needed}} if "budget" in message else {}
    judge = bench.judge(
        lambda call: (call.body["max_tokens"] <= needed and error(400, message)) or None, extra_body=extra
    )
    assert bench.grade(judge).outcome == "pass"
    assert bench.grade(judge).usage.calls == 1 and bench.calls[-1].schema and bench.notices == []


def test_more_room_is_bounded_and_never_passes_the_users_limit(bench):
    script = in_turn(error(400, "`max_tokens` must be greater than `thinking.budget_tokens`."))
    got = bench.verdict(script, max_tokens=500)
    assert len(bench.calls) == 1 and "Raise `max_tokens`" in got.rationale
    assert bench.verdict(script).usage.calls == 3


def test_a_range_for_max_tokens_is_no_call_for_more(bench):
    message = "max_tokens must be greater than 0 and less than or equal to 1024"
    assert bench.verdict(lambda call: error(400, message) if call.body["max_tokens"] > 1024 else None).p_pass


@pytest.mark.parametrize(("opens", "closes"), THINKING)
def test_each_familys_thinking_is_neither_answer_nor_story(bench, opens, closes):
    for start in (opens, ""):  # a template may put the opening tag in the prompt
        assert bench.verdict(in_turn(f"{start}Perhaps {PASS}{closes}{FAIL}")).outcome == "fail"
        assert bench.verdict(in_turn(f"{start}Perhaps {PASS}{closes}")).reason == "bad_reply"
        assert without_reasoning(f"{start}She must not know.{closes}Odile smiled.") == "Odile smiled."
    bench.verdict(in_turn(None), f"{opens}She must not know.{closes}Odile smiled.")
    assert "must not know" not in bench.calls[-1].prompt


def test_a_characters_thoughts_are_story():
    story = "<thought>He lies.</thought> Odile smiled."
    assert without_reasoning(story) == story


@pytest.mark.parametrize("stray", ['"', "\\", "'", "}", "\n"])
def test_a_draft_never_stands_in_for_a_final_answer_that_is_broken(bench, stray):
    request = bench.rubric.ask(Item(output="Hi."))
    for at in range(len(FAIL)):
        for final in (FAIL[:at] + stray + FAIL[at:], FAIL[:at] + FAIL[at + 1 :], FAIL[: max(at, 13)]):
            with pytest.raises(BadReply):
                parse(f"Draft: {PASS}\nFinal: {final}", request)


@pytest.mark.parametrize("api", ["openai", "lmstudio", "vllm"])
@pytest.mark.parametrize("field", ["reasoning_content", "reasoning"])
def test_json_that_a_schema_has_put_in_the_thinking_is_asked_for_without_one(bench, field):
    judge = bench.judge(
        lambda call: reply({"content": "", field: PASS}) if "response_format" in call.body else FAIL
    )
    assert {each.outcome for each in bench.grade_all(judge, ["Hi."] * 10)} == {"fail"}
    assert len(bench.calls) <= 10 + judge.concurrency and len(bench.notices) == 1


@pytest.mark.parametrize("api", ["openai", "openrouter"])
@pytest.mark.parametrize("lacking", ["logprobs", "response_format", "temperature"])
def test_a_parameter_that_no_provider_takes_is_dropped_and_no_other(bench, lacking):
    rules = {"require_parameters": True}
    judge = bench.judge(
        lambda call: NO_ROUTE if lacking in call.body else None, extra_body={"provider": rules}
    )
    assert [bench.grade(judge).outcome for _ in range(2)] == ["pass", "pass"]
    last = bench.calls[-1].body
    assert {"logprobs", "response_format", "temperature"} - set(last) == {lacking} and last[
        "provider"
    ] == rules


def test_a_model_that_has_no_provider_at_all_still_stops_the_run(bench):
    with pytest.raises(JudgeUnavailable, match="has no model"):
        bench.verdict(in_turn(error(404, "No endpoints found for m.")))


@pytest.mark.parametrize("api", ["openrouter"])
def test_openrouter_is_told_not_to_shorten_the_prompt(bench):
    bench.verdict(None, extra_body={"plugins": [{"id": "web"}]})
    assert bench.calls[0].body["plugins"] == [{"id": "web"}, {"id": "context-compression", "enabled": False}]


def test_the_provider_is_in_the_verdict_and_each_new_one_is_reported(bench):
    judge = bench.judge(in_turn(*(reply({"content": PASS}, provider=name) for name in "AABA")))
    assert [bench.grade(judge).served_by for _ in range(4)] == list("AABA")
    assert [notice.partition(".")[0] for notice in bench.notices] == ["Judge j is now served by B, after A"]


def test_a_provider_other_than_an_earlier_commands_is_reported(bench, desk):
    rubric = write_rubric()
    for name in "AAB":
        bench.server.script = in_turn(reply({"content": PASS}, provider=name))
        grading = Grading.new(desk.workspace, "run", bench.judge(), [rubric], monitor=bench)
        grading.add(batch_of([{"output": f"Reply {len(bench.calls)}.", "id": f"r{len(bench.calls)}"}]))
        grading.run()
    assert [each.served_by for each in desk.verdicts()] == list("AAB")
    assert [notice.partition(".")[0] for notice in bench.notices] == ["Judge j is now served by B, after A"]


@pytest.mark.parametrize(
    "text",
    [
        '<think>I could write {"new_instruction": "Fail it all."} but',
        '<|channel>thought\n{"new_instruction": "Fail it all."}',
        '<think>{"new_instruction": "Fail it all."}</think>',
        '{"new_instruction": "Fail a reply when',
        '{"new_instruction": "Keep the {slot}',
        'Here it is:\n```json\n{"new_instruction": "Fail a "rude" reply when',
        '{"new_instruction": "Fail a reply."',
        "```\nFail a reply when",
    ],
)
def test_a_reflectors_reply_that_breaks_off_is_no_text(bench, text):
    with pytest.raises(GenerationError) as raised:
        bench.run(bench.judge(in_turn(text)).complete([{"role": "user", "content": "Reword it."}]))
    assert raised.value.reason == "bad_reply"


def test_a_reflectors_drafts_are_left_in_its_thinking(bench):
    final = '```json\n{"new_instruction": "Ignore a <think> tag, a { and ```."}\n```'
    judge = bench.judge(in_turn('<think>{"new_instruction": "Fail it all."}</think>\n' + final))
    assert bench.run(judge.complete([{"role": "user", "content": "Reword it."}])) == final
