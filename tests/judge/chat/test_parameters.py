"""Servers that reject part of a request."""

import pytest

from support.fake_judge import Response, error, in_turn

SWAP = "Unsupported parameter: 'max_tokens' is not supported with this model. Use 'max_completion_tokens'."


def rejecting(name, message, status=400):
    return lambda call: error(status, message) if name in call.body else None


def format_of(call):
    return "json_schema" if call.schema else call.body.get("response_format", {}).get("type")


@pytest.mark.parametrize("status", [400, 422, 500])
@pytest.mark.parametrize("name", ["temperature", "logprobs"])
def test_a_rejected_parameter_is_dropped_and_remembered(bench, name, status):
    script = rejecting(name, f"Unsupported value: '{name}' is not supported with this model.", status)
    judge = bench.judge(script, temperature=0.2, extra_body={"logprobs": True})
    assert [bench.grade(judge).outcome for _ in range(2)] == ["pass", "pass"]
    assert [name in call.body for call in bench.calls] == [True, False, False]
    assert bench.calls[-1].schema
    assert bench.notices == [f"Judge j rejects `{name}`; going on without it."]


@pytest.mark.parametrize("api", ["openai"])
def test_max_tokens_is_swapped_for_its_newer_name(bench):
    judge = bench.judge(rejecting("max_tokens", SWAP))
    assert {each.outcome for each in bench.grade_all(judge, ["Hi."] * 12)} == {"pass"}
    assert all(("max_tokens" in call.body) != ("max_completion_tokens" in call.body) for call in bench.calls)
    assert len(bench.calls) <= 12 + judge.concurrency


@pytest.mark.parametrize("message", ["response_format is not supported", "Bad request."])
def test_structured_output_falls_back_and_is_remembered(bench, message):
    judge = bench.judge(lambda call: error(400, message) if format_of(call) else None, logprobs=False)
    assert [bench.grade(judge).outcome for _ in range(2)] == ["pass", "pass"]
    tried = {"openai": ["json_schema", "json_object"], "anthropic": ["json_schema"]}[bench.api]
    assert [format_of(call) for call in bench.calls] == [*tried, None, None]


@pytest.mark.parametrize("api", ["openai"])
def test_calls_rejected_together_fall_back_only_one_step(bench):
    judge = bench.judge(lambda call: error(400, "response_format: no json_schema") if call.schema else None)
    bench.grade_all(judge, ["Hi."] * 8)
    assert {format_of(call) for call in bench.calls} == {"json_schema", "json_object"}
    assert len(bench.notices) == 1


@pytest.mark.parametrize("order", [["Odd.", "Hi."], ["Hi.", "Odd.", "Hi."]])
def test_one_rejected_item_does_not_cost_the_others_their_schema(bench, order):
    judge = bench.judge(lambda call: error(400, "Bad request.") if "Odd." in call.prompt else None)
    got = [bench.grade(judge, output) for output in order]
    assert [each.reason for each in got[-2:]] == ["provider_error", None]
    assert "Bad request." in got[-2].rationale
    assert bench.calls[-1].schema


def test_a_schema_that_is_too_complex_is_dropped_for_that_request_alone(bench):
    judge = bench.judge(in_turn(None, error(400, "Schema is too complex."), None))
    assert [bench.grade(judge).outcome for _ in range(3)] == ["pass"] * 3
    assert [bool(call.schema) for call in bench.calls] == [True, True, False, True]


def test_a_models_limit_on_its_reply_is_learned(bench):
    message = "max_tokens: 2048 > 1024, which is the maximum allowed number of output tokens for m-20240307"
    judge = bench.judge(lambda call: error(400, message) if call.body["max_tokens"] > 1024 else None)
    assert [bench.grade(judge).outcome for _ in range(2)] == ["pass", "pass"]
    assert [call.body["max_tokens"] for call in bench.calls] == [2048, 1024, 1024]


def test_a_validation_error_is_read_without_the_story_that_it_echoes(bench):
    detail = {"loc": ["body", "temperature"], "msg": "Extra inputs", "input": "She had insufficient funds."}
    assert bench.verdict(in_turn(Response(422, body={"detail": [detail]}), None)).outcome == "pass"


def test_a_gateways_routing_rules_are_never_dropped(bench):
    script = rejecting("provider", "Provider returned error: unsupported provider")
    got = bench.verdict(script, extra_body={"provider": {"data_collection": "deny"}})
    assert got.reason == "provider_error"
    assert all("provider" in call.body for call in bench.calls)


@pytest.mark.parametrize("api", ["openai"])
def test_a_model_with_no_system_role_gets_the_same_words(bench):
    assert bench.verdict(in_turn(error(400, "System role not supported"), None)).outcome == "pass"
    assert [message["role"] for message in bench.calls[1].body["messages"]] == ["user"]
    assert bench.calls[0].prompt == bench.calls[1].prompt


@pytest.mark.parametrize("api", ["anthropic"])
def test_extra_output_config_keeps_the_schema(bench):
    bench.verdict(None, extra_body={"output_config": {"effort": "low"}})
    assert set(bench.calls[0].body["output_config"]) == {"format", "effort"}
