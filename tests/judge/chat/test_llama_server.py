"""Both SDKs against a real server. The model is far too small to judge, so this tests plumbing alone."""

import json
from pathlib import Path

import pytest

from secondreader.datasets.records import Item
from secondreader.judge.chat import tokens
from secondreader.probe import capabilities
from support.in_process import command
from support.llama import llama_server
from support.product import write_rubric

TURN = "Odile carried the lantern down to the harbour and waited there. "


@pytest.fixture(scope="module")
def address(tmp_path_factory):
    with llama_server(tmp_path_factory.mktemp("llama") / "server.log", context=4096) as address:
        yield address


@pytest.fixture
def judge(bench, address, monkeypatch):
    monkeypatch.delenv(f"{bench.api.upper()}_API_KEY")
    return bench.judge(base_url=address + ("/v1" if bench.api == "openai" else ""), max_tokens=128)


def test_a_prompt_served_from_the_cache_is_not_taken_for_a_cut_one(bench, address):
    judge = bench.judge(base_url=address + ("/v1" if bench.api == "openai" else ""), max_tokens=2)
    prompt = bench.run(judge.preview(bench.rubric.ask(Item(output=TURN))))
    for _ in range(2):
        got = bench.grade(judge, TURN)
        assert (got.reason, got.usage.calls) == ("bad_reply", 1)
        assert got.usage.input_tokens > tokens.at_least(prompt)
    assert got.usage.cached_tokens > got.usage.input_tokens / 2
    assert got.raw[0] and got.judged_by != "m" and bench.notices == []


def test_a_prompt_past_the_context_is_too_long(bench, judge):
    got = bench.grade(judge, TURN * 640)
    assert (got.reason, got.usage.calls) == ("too_long", 1)
    assert "4096" in got.rationale


@pytest.mark.parametrize("api", ["openai"])
def test_a_probe_finds_nothing_wrong_with_a_sound_template(bench, judge):
    row = bench.run(capabilities.probe(judge, ["answers", "template"], bench, longest=1024))
    assert [(cell.status, cell.note) for cell in row.capabilities.values()] == [("pass", "")] * 2


def test_one_flag_takes_a_running_server_to_verdicts(address):
    Path("replies.jsonl").write_text(json.dumps({"output": TURN}), encoding="utf-8")
    arguments = ["grade", "replies.jsonl", "--rubric", write_rubric(), "--judge", "llamacpp:smol", "--json"]
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("LLAMACPP_BASE_URL", address)
        (got,) = json.loads(command(*arguments).out)["verdicts"]
    assert got["judged_by"].endswith(".gguf") and got["raw"][0].lstrip().startswith("{")
    assert got.get("reason") in (None, "bad_reply") and 1 <= got["usage"]["calls"] <= 3
    assert got["outcome"] == "ungraded" or got["outcome"] in got["raw"][-1].lower()


@pytest.mark.parametrize("api", ["openai", "llamacpp", "vllm"])
def test_the_server_is_recognised_and_tells_its_context_under_any_name(bench, address):
    judge = bench.judge(base_url=f"{address}/v1")
    assert bench.grade(judge, TURN * 640).reason == "too_long"
    window = judge.client._connection.window
    assert (window.server.title, window.size) == ("llama.cpp", 4096)
