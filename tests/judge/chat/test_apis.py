"""Each named server: its address, its key and its requests. An `Endpoint` calls nothing."""

import json

import pytest

from secondreader.judge.chat.apis import APIS
from secondreader.judge.chat.endpoint import Endpoint
from secondreader.judge.config import JudgeConfig
from secondreader.judge.interface import JudgeUnavailable
from support.fake_judge import FakeJudge, Response, in_turn, verdict
from support.local_servers import Ollama

USUAL = {
    "ollama": "http://localhost:11434",
    "koboldcpp": "http://localhost:5001/v1",
    "llamacpp": "http://localhost:8080/v1",
    "lmstudio": "http://localhost:1234/v1",
    "vllm": "http://localhost:8000/v1",
    "openrouter": "https://openrouter.ai/api/v1",
    "gemini": "https://generativelanguage.googleapis.com/v1beta/openai",
}


@pytest.mark.parametrize("name", USUAL)
def test_each_knows_its_usual_address_and_whether_it_needs_a_key(name, monkeypatch):
    for variable in (APIS[name].url_variable, *APIS[name].key_variables):
        monkeypatch.delenv(variable, raising=False)
    endpoint = Endpoint(JudgeConfig(model=f"{name}:m"))
    assert endpoint.address == USUAL[name]
    if endpoint.is_local:
        assert endpoint.key().variable is None
    else:
        with pytest.raises(JudgeUnavailable, match=f"Set {name.upper()}_API_KEY"):
            endpoint.key()


@pytest.mark.parametrize(
    ("name", "given", "address"),
    [
        ("ollama", "0.0.0.0", "http://localhost:11434"),
        ("ollama", ":9", "http://localhost:9"),
        ("ollama", "[::1]", "http://[::1]:11434"),
        ("ollama", "http://127.0.0.1:9/v1/", "http://127.0.0.1:9"),
        ("koboldcpp", "127.0.0.1:9", "http://127.0.0.1:9/v1"),
        ("koboldcpp", "http://127.0.0.1:9/api", "http://127.0.0.1:9/v1"),
        ("llamacpp", "https://localhost/llama", "https://localhost/llama/v1"),
    ],
)
def test_an_address_is_taken_as_the_server_prints_it(name, given, address, monkeypatch):
    monkeypatch.setenv(APIS[name].url_variable, given)
    assert Endpoint(JudgeConfig(model=f"{name}:m")).address == address


def test_a_hosted_service_is_recognised_behind_openai():
    assert Endpoint(JudgeConfig(model="openai:m", base_url=USUAL["openrouter"])).server == "openrouter"


@pytest.mark.parametrize("api", USUAL)
def test_each_judges_and_writes_with_its_own_key_and_no_other(bench, serve, monkeypatch):
    server = serve(Ollama(4096) if bench.api == "ollama" else FakeJudge())
    monkeypatch.setenv(APIS[bench.api].key_variables[0], "its-own-key")
    monkeypatch.setenv("OPENAI_ORG_ID", "test-key")
    judge = bench.judge(in_turn(verdict("fail"), "Reworded."))
    assert bench.grade(judge).outcome == "fail"
    assert bench.run(judge.complete([{"role": "user", "content": "Reword it."}])) == "Reworded."
    assert len(server.calls) == 2 and bench.notices == []
    assert server.calls[0].headers["authorization"] == "Bearer its-own-key"
    assert "test-key" not in json.dumps(server.calls[0].headers)


@pytest.mark.parametrize("api", ["ollama"])
def test_ollama_gets_a_judges_settings_under_its_own_names(bench, serve):
    server = serve(Ollama(4096))
    bench.verdict(None, context_tokens=9000, extra_body={"reasoning_effort": "none", "seed": 1})
    body = server.calls[0].body
    assert body["options"] == {"temperature": 0, "seed": 1, "num_ctx": 9000, "num_predict": 2048}
    assert (body["think"], body["logprobs"], body["format"]["type"]) == (False, True, "object")


@pytest.mark.parametrize("api", ["ollama"])
def test_ollama_without_the_model_stops_the_run(bench, serve):
    server = serve(FakeJudge())
    server._respond = lambda *_: Response(404, body={"error": "model 'm' not found"})
    with pytest.raises(JudgeUnavailable, match="has no model 'm'"):
        bench.verdict(None)


@pytest.mark.parametrize("api", ["gemini"])
def test_a_judge_is_told_once_of_a_setting_that_its_server_ignores(bench):
    bench.grade_all(bench.judge(extra_body={"min_p": 0.1}), ["Hi."] * 3)
    assert bench.notices == ["Judge j runs on Gemini, which ignores `min_p`."]
