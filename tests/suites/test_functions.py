from pathlib import Path

import pytest

from secondreader.datasets.errors import ConflictError, InputError

CASES = """
rolls: 1
presets:
  p: {temperature: 0.5}
cases:
  a: {facts: [The ring is buried.], move: I dig., rubrics: [well_formed]}
"""
SUITE = "models:\n  app: {python: 'app.py:reply'}" + CASES


def write_app(code):
    Path("app.py").write_text(code, encoding="utf-8")


@pytest.mark.parametrize("kind", ["def", "async def"])
def test_a_function_writes_the_reply_from_the_case(roller, kind):
    Path(f"beside_{kind[0]}.py").write_text("END = ' Done.'")
    write_app(
        f"from beside_{kind[0]} import END\n{kind} reply(item):\n"
        "    assert item['promises'] == [] and item['settings']['temperature'] == 0.5\n"
        "    return item['facts'][0] + ' ' + item['move'] + END\n"
    )
    assert roller.roll(SUITE).verdicts[0].outcome == "pass"
    (item,) = roller.items()
    assert (
        item["output"] == "The ring is buried. I dig. Done." and item["settings"]["python"] == "app.py:reply"
    )
    assert not roller.server.calls and "prompt" not in item


def test_a_function_may_return_more_and_its_prompt_is_remembered(roller):
    write_app("def reply(item):\n    return {'output': 'A scene.', 'openings': ['Go'], 'prompt': 'Mine'}\n")
    roller.roll(SUITE)
    (item,) = roller.items()
    assert (item["openings"], item["prompt"]) == (["Go"], "Mine")
    assert roller.roll(SUITE, resume=True).new_items == 0


@pytest.mark.parametrize(
    ("body", "said"),
    [
        ("return item['world']", "raised KeyError: 'world' (app.py, line 2)"),
        ("raise SystemExit(1)", "raised SystemExit"),
        ("pass", "`output` should be text"),
        ("return {'output': 'A', 'opening': []}", "did you mean 'openings'"),
    ],
)
def test_a_function_that_fails_has_written_nothing(roller, body, said):
    write_app(f"def reply(item):\n    {body}\n")
    rolled = roller.roll(SUITE)
    assert rolled.items == 0 and said in rolled.failed[0].message


@pytest.mark.parametrize(
    ("code", "said"),
    [("def replay(item): ...", "did you mean 'replay'"), ("import nowhere_at_all", "ModuleNotFoundError")],
)
def test_a_function_that_cannot_be_loaded_is_a_mistake_in_the_suite(roller, code, said):
    write_app(code)
    with pytest.raises(InputError, match=rf"suite.yaml, line 2.*{said}"):
        roller.plan(SUITE)


@pytest.mark.parametrize(
    "head",
    ["models: {m: {python: 'app.py:say'}}", "models: [openai:m]\npresets: {p: {prompt: 'app.py:say'}}"],
)
def test_a_function_gets_a_topic_only_when_it_is_passed(roller, head):
    write_app("def say(item):\n    return f\"About {item['topic']}.\"\n")
    room = "cases: {a: {cast: [name: Ada, name: Bo], topics: [tea, jam], rubrics: [well_formed]}}"
    banter = "banter: {turns: 3, switch_every: 2, topic_every_turn: false}"
    roller.roll("\n".join([head, "rolls: 1", banter, room]), judge=None)
    items = roller.items()
    assert [each.get("prompt", each["output"]) for each in items] == [
        "About tea.",
        "About None.",
        "About jam.",
    ]
    assert [each["topic"] for each in items] == ["tea", "tea", "jam"]


def test_a_prompt_function_builds_what_the_server_is_sent(roller):
    write_app("def build(item):\n    return [{'role': 'user', 'content': 'Mine: ' + item['move']}]\n")
    roller.roll("models: [openai:m]" + CASES.replace("temperature: 0.5", "prompt: 'app.py:build'"))
    (item,), (call,) = roller.items(), roller.server.calls
    assert call.body["messages"] == item["prompt"] == [{"role": "user", "content": "Mine: I dig."}]
    assert "prompt" not in call.body


@pytest.mark.parametrize(
    "suite", [SUITE, "models: [openai:m]" + CASES.replace("temperature: 0.5", "prompt: 'app.py:reply'")]
)
def test_a_run_is_not_resumed_once_its_function_has_been_edited(roller, suite):
    write_app("def reply(item):\n    return 'The old way.'\n")
    roller.roll(suite, judge=None)
    assert roller.roll(suite, resume=True, rolls=2, judge=None).new_items == 1
    write_app("def reply(item):\n    return 'The new way.'\n")
    with pytest.raises(ConflictError, match=r"other code in app\.py"):
        roller.roll(suite, resume=True, rolls=3)


def test_the_service_cannot_reach_a_suite():
    from support.needs import ROOT

    routes = "".join(path.read_text(encoding="utf-8") for path in (ROOT / "api").glob("*.py"))
    assert "service.rolling" not in routes and "datasets.suites" not in routes
