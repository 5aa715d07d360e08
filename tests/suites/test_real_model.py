"""The bundled presets on a real model behind llama-server. docs/suites.md has the figures at full size."""

import json

import pytest

from secondreader.results.comparing import GateOptions, compare
from secondreader.suites.reading import find_suite, read_suite
from support.llama import llama_server
from support.rolling import Roller

CASES = """
rolls: 2
thresholds:
  well_formed: {min_pass_rate: 50%, reason: These lines are spoken aloud.}
every_case: {system: Answer in one short sentence., max_tokens: 40, rubrics: [well_formed]}
cases:
  tea: {history: [user: "Would you like some tea?"]}
  cat: {history: [user: "What is your cat called?"]}
  sky: {history: [user: "What colour is the sky today?"]}
"""
ECHO = "rolls: 1\ncases:\n  echo: {max_tokens: 8, history: [user: 'Go on: la la la la la la la la']}\n"


@pytest.fixture(scope="module")
def address(tmp_path_factory):
    # A cached prompt is summed in another order, which can tip a close choice of token.
    with llama_server(
        tmp_path_factory.mktemp("llama") / "server.log", "--no-cache-prompt", context=1024
    ) as address:
        yield address


def suite(address, presets, cases):
    models = {
        "smol": {"model": "openai:smol", "base_url": f"{address}/v1"},
        "messages": {"model": "anthropic:smol", "base_url": address},
    }
    return f"models: {json.dumps(models)}\npresets: {json.dumps(presets)}\n{cases}"


def test_the_hot_preset_breaks_down_and_the_gate_turns_red(desk, address):
    roller, bundled = Roller(desk), read_suite(find_suite("banter")).suite.presets
    presets = {name: bundled[name].model_dump(exclude_unset=True) | {"seed": 1} for name in ("warm", "hot")}
    passed = {}
    for name in presets:
        rolled = roller.roll(suite(address, presets, CASES), models=["smol"], presets=[name], run=name)
        assert rolled.items == 6 and not rolled.failed
        passed[name] = sum(verdict.outcome == "pass" for verdict in rolled.verdicts)
    assert passed["hot"] < passed["warm"]
    assert compare(desk.workspace, "warm", GateOptions(no_baseline=True)).status == "green"
    assert compare(desk.workspace, "hot", GateOptions(baseline="warm")).status == "red"


def test_every_route_gives_the_model_the_same_prompt_and_the_penalty_reaches_it(desk, address):
    roller, greedy = Roller(desk), {"temperature": 0}
    presets = {
        "chat": greedy,
        "text": greedy | {"format": "chatml"},
        "sore": greedy | {"repetition_penalty": 9},
    }
    roller.roll(suite(address, presets, ECHO), models=["smol"], judge=None)
    roller.roll(suite(address, presets, ECHO), models=["messages"], presets=["chat"], judge=None, resume=True)
    chat, text, sore, messages = (each["output"] for each in roller.items())
    assert chat == text == messages != sore
