"""Prompts that do not fit are never cut in silence."""

import pytest

from secondreader.judge.chat import tokens
from secondreader.rubrics.plain import PlainRubric
from support.fake_judge import Completion, Response, error, in_turn, verdict

LONG = "Odile carried the lantern down to the harbour and waited there. " * 640  # about 10,000 tokens

TOO_LONG = {
    "openai": error(400, "Your input is over the limit.", code="context_length_exceeded"),
    "anthropic": error(400, "prompt is too long: 210000 tokens > 200000 maximum"),
    "llama.cpp": error(400, "request (9000 tokens) exceeds the available context size (4096 tokens)"),
    "vllm": Response(400, body={"object": "error", "message": "This model's maximum context length is 4096"}),
    "lm studio": Response(
        400, body={"error": "Trying to keep the first 9000 tokens. Context length of 4096"}
    ),
    "tgi": Response(422, body={"error": "Input validation error: `inputs` must have less than 4096 tokens."}),
    "gemini": Response(
        400, body=[{"error": {"message": "The input token count (9000) exceeds the maximum"}}]
    ),
    "ollama": error(500, "the input length exceeds the context length"),
    "a proxy": Response(413, body="<html>Request Entity Too Large</html>"),
    "a rate tier": error(429, "Request too large for m on tokens per min (TPM): Limit 6000, Requested 9000"),
    "inside a 200": error(200, "This endpoint's maximum context length is 4096 tokens.", code=400),
}


def reading(api, count):
    usage = {"prompt_tokens" if api == "openai" else "input_tokens": count}
    return in_turn(Completion(verdict(), usage=usage))


@pytest.mark.parametrize("server", TOO_LONG)
@pytest.mark.parametrize("api", ["openai"])
def test_each_servers_context_error_is_too_long(bench, server):
    got = bench.verdict(in_turn(TOO_LONG[server]), LONG)
    assert (got.reason, len(bench.calls)) == ("too_long", 1)


@pytest.mark.parametrize("api", ["openai"])
def test_a_prompt_that_fits_beside_a_shorter_reply_is_graded(bench):
    message = "The maximum context length is 2500 tokens: 500 in the messages, 2048 in the completion."
    got = bench.verdict(lambda call: error(400, message) if call.body["max_tokens"] > 2000 else None)
    assert (got.outcome, len(bench.calls)) == ("pass", 2)
    assert bench.verdict(in_turn(error(400, message))).reason == "too_long"


@pytest.mark.parametrize("api", ["openai"])
def test_a_context_shared_between_slots_is_waited_for(bench):
    crowded = error(500, "Context size has been exceeded.")
    assert bench.verdict(in_turn(crowded, None)).outcome == "pass"
    assert bench.verdict(in_turn(crowded)).reason == "too_long"


@pytest.mark.parametrize("api", ["openai"])
def test_context_tokens_spares_the_call(bench):
    got = bench.verdict(None, LONG, context_tokens=4096)
    assert (got.reason, bench.calls) == ("too_long", [])


def test_the_reply_is_given_what_the_context_has_left(bench):
    bench.verdict(None, context_tokens=2048)
    assert bench.calls[0].body["max_tokens"] + tokens.estimate(bench.calls[0].prompt) == 2048


@pytest.mark.parametrize("api", ["openai"])
def test_a_long_chat_is_judged_in_parts_where_the_rubric_allows(bench):
    class InParts(PlainRubric):
        def split(self, item):
            half = len(item.messages) // 2
            return [
                item.model_copy(update={"messages": part})
                for part in (item.messages[:half], item.messages[half:])
            ]

        def merge(self, parts):
            return parts[-1]

    bench.rubric = InParts(bench.rubric.definition)
    messages = [{"role": "user", "content": f"Turn {n}. {LONG[:5000]}"} for n in range(8)]
    assert bench.grade(bench.judge(context_tokens=4096), messages=messages).outcome == "pass"
    assert [sum(f"Turn {n}." in call.prompt for call in bench.calls) for n in range(8)] == [1] * 8


@pytest.mark.parametrize(
    ("output", "read"),
    [(LONG, 2500), (LONG, 8192), ("月が昇り、彼女は港で待った。" * 1000, 2600), ("x" * 40_000, 2500)],
    ids=["a quarter", "exactly a window", "japanese", "no spaces"],
)
def test_silent_truncation_is_too_long(bench, output, read):
    got = bench.verdict(reading(bench.api, read), output)
    assert (got.reason, got.p_pass) == ("too_long", None)
    assert "OLLAMA_CONTEXT_LENGTH" in got.rationale


@pytest.mark.parametrize("read", [None, 0, 1, 10, 100, "many", 8500, 12_000])
@pytest.mark.parametrize("api", ["openai"])
def test_a_placeholder_or_a_thrifty_tokenizer_is_not_truncation(bench, read):
    assert bench.verdict(reading(bench.api, read), LONG).outcome == "pass"


@pytest.mark.parametrize("api", ["openai"])
def test_text_that_compresses_well_is_not_truncation(bench):
    assert bench.verdict(reading(bench.api, 900), "=" * 20_000 + " " * 20_000 + "Done.").outcome == "pass"


@pytest.mark.parametrize("api", ["openai"])
def test_japanese_counted_at_four_characters_a_token_is_not_truncation(bench):
    assert bench.verdict(None, "月が昇り、彼女は港で待った。" * 1000).outcome == "pass"


@pytest.mark.parametrize("api", ["anthropic"])
def test_cached_tokens_were_read(bench):
    usage = {"input_tokens": 400, "cache_read_input_tokens": 8000, "cache_creation_input_tokens": 1500}
    got = bench.verdict(in_turn(Completion(verdict(), usage=usage)), LONG)
    assert (got.outcome, got.usage.input_tokens) == ("pass", 9900)


@pytest.mark.parametrize("api", ["anthropic"])
def test_a_reply_that_fills_the_context_is_too_long(bench):
    got = bench.verdict(in_turn(Completion('{"evid', "model_context_window_exceeded")))
    assert (got.reason, len(bench.calls)) == ("too_long", 1)
