"""A roll is stored only if the server read the whole prompt, applied the whole preset and finished."""

import shutil

import pytest

from secondreader.suites.reading import find_suite
from support.fake_judge import Completion, Response
from support.local_servers import Cutting, DroppingTurns, KoboldCpp, LMStudio, Ollama

STORY = "She closed a door."


@pytest.fixture
def serve(roller, monkeypatch):
    def serve(server):
        roller.server = server.start()
        server.script = lambda call: STORY
        for name, value in server.env().items():
            monkeypatch.setenv(name, value)
        return server

    yield serve
    roller.server.stop()


def suite(model, preset="", case=""):
    return f"""
    models: {{m: {{model: "{model}"}}}}
    rolls: 1
    presets: {{p: {{{preset}}}}}
    cases: {{a: {{history: [user: Hello.], rubrics: [well_formed], {case}}}}}
    """


def refusal(roller, text):
    rolled = roller.roll(text, judge=None)
    assert rolled.items == 0
    return rolled.failed[0].message


@pytest.mark.parametrize(
    ("api", "kind", "characters"),
    [
        ("openai", Ollama, 4),
        ("openai", DroppingTurns, 3.4),
        ("openai", Cutting, 4.5),
        ("ollama", Ollama, 4),
        ("koboldcpp", KoboldCpp, 4),
        ("lmstudio", LMStudio, 4),
    ],
)
def test_an_8k_roll_is_not_stored_from_a_smaller_context(roller, serve, api, kind, characters):
    serve(kind(5000, characters=characters))
    choice = {
        "models": [f"{api}:m"],
        "presets": ["cool"],
        "cases": ["long_romance"],
        "rolls": 2,
        "judge": None,
    }
    bundled = find_suite("roleplay")
    for path in bundled.parent.glob("roleplay-*.yaml"):
        shutil.copy(path, ".")
    rolled = roller.roll(bundled.read_text("utf-8").replace("repetition_penalty: 1.05, ", ""), **choice)
    assert [each["variant"] for each in roller.items(rolled.run)] == ["4k", "4k"]
    assert sum(each.rolls for each in rolled.failed) == 2 and "context" in rolled.failed[0].message


@pytest.mark.parametrize(
    ("preset", "named"), [("format: alpaca", "template"), ("min_p: 0.05, top_k: 0", "`top_k`, `min_p`")]
)
def test_ollama_behind_openai_is_refused_what_it_would_not_apply(roller, serve, preset, named):
    serve(Ollama(4096))
    message = refusal(roller, suite("openai:m", preset))
    assert named in message and "ollama:MODEL" in message


def test_ollama_gets_the_whole_preset_and_the_format_as_it_is(roller, serve):
    server = serve(Ollama(4096))
    preset = "format: alpaca, min_p: 0.05, top_k: 9, repetition_penalty: 1.1, typical_p: 1, max_tokens: 50"
    roller.roll(suite("ollama:m", f"{preset}, extra: {{think: false, num_ctx: 9000}}"), judge=None)
    (call,) = server.calls
    assert (call.path, call.body["raw"], call.body["think"]) == ("/api/generate", True, False)
    assert call.body["prompt"].endswith("### Response:\n") and call.body["options"].pop("stop")
    assert call.body["options"] == {
        "min_p": 0.05,
        "top_k": 9,
        "repeat_penalty": 1.1,
        "num_ctx": 9000,
        "num_predict": 50,
    }
    assert roller.items()[0]["output"] == STORY


def test_a_models_context_tokens_sets_ollamas_context(roller, serve):
    server = serve(Ollama(4096))
    roller.roll(suite("ollama:m").replace('"ollama:m"', '"ollama:m", context_tokens: 8192'), judge=None)
    assert server.context == 8192


@pytest.mark.parametrize(
    ("model", "preset"),
    [
        ("ollama:m", "extra: {dry_multiplier: 0.8}"),
        ("koboldcpp:m", "frequency_penalty: 2"),
        ("lmstudio:m", "typical_p: 0.5"),
        ("vllm:m", "typical_p: 0.5"),
        ("openrouter:m", "typical_p: 0.5"),
        ("gemini:m", "min_p: 0.05"),
    ],
)
def test_a_sampler_that_the_server_lacks_is_refused_before_any_call(roller, model, preset):
    assert "ignores `" in refusal(roller, suite(model, preset)) and roller.server.calls == []


def test_openrouter_must_apply_the_preset_and_its_provider_is_stored(roller):
    choice = {"message": {"content": STORY}, "finish_reason": "stop"}
    roller.server.script = lambda call: Response(
        body={"choices": [choice], "provider": "AB"[call.number - 1]}
    )
    roller.roll(suite("openrouter:m", "repetition_penalty: 1.1"), rolls=2, judge=None)
    body = roller.server.calls[0].body
    assert body["provider"] == {"require_parameters": True} and "rep_pen" not in body
    assert [each["served_by"] for each in roller.items()] == ["A", "B"]
    assert "now served by B, after A" in roller.notices[0]


@pytest.mark.parametrize("api", ["openai", "anthropic"])
@pytest.mark.parametrize("reason", ["schema_enforcement_failed", "pause_turn", None])
def test_a_reply_that_is_not_known_to_be_whole_is_not_stored(roller, api, reason):
    roller.server.script = lambda call: Completion(STORY, reason)
    assert (reason or "no reason") in refusal(roller, suite(f"{api}:m"))


def test_json_that_the_server_put_in_the_thinking_is_not_stored_as_an_empty_reply(roller):
    choice = {"message": {"content": "", "reasoning_content": '{"line": "Hi."}'}, "finish_reason": "stop"}
    roller.server.script = lambda call: Response(body={"choices": [choice]})
    assert "came as thinking" in refusal(
        roller, suite("vllm:m", "enforce_schema: true", "schema: {type: object}")
    )
