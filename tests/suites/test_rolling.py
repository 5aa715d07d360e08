import asyncio
import json
import threading
from contextlib import aclosing, suppress

import pytest

from secondreader.cli.views.rolls import show_rolled
from secondreader.datasets.errors import ConflictError, InputError
from secondreader.judge.chat.apis import APIS, Api
from secondreader.probe import capabilities
from secondreader.results.comparing import GateOptions, compare
from secondreader.store import suites
from support.fake_judge import DROP, HANG, Completion, Response, error, verdict
from support.product import eventually, write_rubric
from support.rolling import FakeModel

SUITE = """
models: [openai:m]
rolls: 2
presets:
  warm: {temperature: 0.9, min_p: 0.05, typical_p: 0.5, repetition_penalty: 1.1, seed: 7, stop: END}
thresholds:
  well_formed: {min_pass_rate: 50%, reason: It has to be read.}
  no_slop: {gate: warn, reason: It can be borne.}
every_case: {rubrics: [well_formed]}
cases:
  a: {history: [user: First question.]}
  b: {history: [user: Second question.], rubrics: [no_slop]}
"""


def test_each_roll_is_its_own_call_and_is_stored_with_its_settings(roller):
    rolled = roller.roll(SUITE)
    assert (rolled.run, rolled.planned, rolled.items, rolled.failed) == ("suite-1", 4, 4, [])
    first, second, *_ = items = roller.items()
    assert [each["id"] for each in items] == ["a-m-warm-1", "a-m-warm-2", "b-m-warm-1", "b-m-warm-2"]
    assert len({each["output"] for each in items}) == len(roller.server.calls) == 4
    assert (second["case"], second["model"], second["preset"], second["roll"]) == ("a", "m", "warm", 2)
    sent = {"temperature": 0.9, "min_p": 0.05, "typical_p": 0.5, "repetition_penalty": 1.1, "stop": ["END"]}
    body = roller.server.calls[0].body
    assert body.items() >= sent.items() and first["settings"].items() >= sent.items()
    assert body["repeat_penalty"] == body["rep_pen"] == 1.1 and not {"format", "layout"} & set(body)
    assert first["settings"]["seed"] == 7 != second["settings"]["seed"] == roller.server.calls[1].body["seed"]
    assert len(rolled.verdicts) == 6 and {each.outcome for each in rolled.verdicts} == {"pass"}
    assert "test-key" not in json.dumps(items) and "127.0.0.1" not in json.dumps(items)


def test_rolling_again_makes_a_new_run_that_can_be_compared(roller):
    roller.roll(SUITE)
    assert compare(roller.desk.workspace, "suite-1", GateOptions(no_baseline=True)).status == "green"
    roller.server.script = lambda call: "<|im_end|> Broken."
    assert roller.roll(SUITE).run == "suite-2" and len(roller.server.calls) == 8
    assert compare(roller.desk.workspace, "suite-2").status == "red"


def test_only_the_thresholds_of_what_was_rolled_are_recorded(roller):
    roller.roll(SUITE, cases=["a"])
    record = roller.desk.workspace.store.call(suites.suite_of, "suite-1")
    assert (record.suite, record.planned, list(record.thresholds)) == ("suite", 2, ["well_formed"])


def test_anthropic_gets_its_own_shape_and_thinking_is_kept_apart(roller):
    blocks = [{"type": "thinking", "thinking": "Hm."}, {"type": "text", "text": "She left"}]
    roller.server.script = lambda call: Response(body={"content": blocks, "stop_reason": "max_tokens"})
    roller.roll(SUITE, models=["anthropic:c"], cases=["a"], rolls=1, judge=None)
    (item,), body = roller.items(), roller.server.calls[0].body
    assert (item["output"], item["reasoning"], item["finish_reason"]) == ("She left", "Hm.", "length")
    assert body["stop_sequences"] == ["END"] and body["min_p"] == 0.05 and "fiction" in body["system"]
    assert body["messages"] == [{"role": "user", "content": "First question."}]
    with pytest.raises(InputError, match="needs /v1/completions"):
        roller.plan(SUITE.replace("seed: 7", "format: alpaca"), models=["anthropic:c"])


def test_a_format_goes_to_the_completions_route(roller):
    roller.roll(SUITE.replace("seed: 7", "format: alpaca"), cases=["a"], rolls=1, judge=None)
    (item,), (call,) = roller.items(), roller.server.calls
    assert call.path == "/v1/completions" and call.body["prompt"].endswith("### Response:\n")
    assert (item["output"], item["settings"]["format"]) == ("This is reply 1, and it is whole.", "alpaca")


def test_an_empty_or_filtered_reply_is_a_roll(roller):
    thought = {
        "choices": [{"message": {"content": "", "reasoning_content": "Hm."}, "finish_reason": "length"}]
    }
    roller.server.script = lambda call: (
        Response(body=thought) if call.number == 1 else Completion("", "refusal")
    )
    rolled = roller.roll(SUITE, cases=["a"])
    found = [(each["output"], each["finish_reason"], each.get("reasoning")) for each in roller.items()]
    assert found == [("", "length", "Hm."), ("", "content_filter", None)]
    assert [each.outcome for each in rolled.verdicts] == ["fail", "fail"]


@pytest.mark.parametrize(
    ("failure", "said"),
    [
        (error(500, "Out of memory"), "kept failing"),
        (DROP, "kept failing"),
        (error(400, "This model's maximum context length is 512 tokens"), "variant such as 4k"),
        (error(400, "Unknown parameter: min_p"), "never dropped"),
        (Response(body={"choices": []}), "did not answer as a model's API"),
        (Completion("Whole.", usage={"prompt_tokens": 2048}), "read only 2,048 tokens"),
    ],
)
def test_a_request_that_failed_is_no_reply(roller, failure, said):
    suite = SUITE.replace("Second question.", "Second question. " + "And more. " * 1500)
    roller.server.script = lambda call: failure if "Second" in call.prompt else "A whole reply."
    rolled = roller.roll(suite, rolls=1, judge=None)
    assert (rolled.items, rolled.planned, rolled.stopped) == (1, 2, [])
    assert [(each.rolls, said in each.message) for each in rolled.failed] == [(1, True)]
    assert all(call.body["min_p"] == 0.05 for call in roller.server.calls if "Second" in call.prompt)


def test_what_failed_keeps_the_gate_red_and_is_rolled_on_resume(roller):
    roller.server.script = lambda call: error(400, "No") if "Second" in call.prompt else "A whole reply."
    assert [each.rolls for each in roller.roll(SUITE).failed] == [2]
    assert compare(roller.desk.workspace, "suite-1", GateOptions(no_baseline=True)).status == "red"

    roller.server.script, before = lambda call: "Now it works.", len(roller.server.calls)
    rolled = roller.roll(SUITE, resume=True)
    assert (rolled.run, rolled.items, rolled.new_items, len(rolled.verdicts)) == ("suite-1", 4, 2, 6)
    assert len(roller.server.calls) == before + 2


def test_a_spelling_that_the_server_rejects_is_changed_once(roller):
    def strict(call):
        if "max_tokens" in call.body:
            return error(400, "Unsupported parameter: 'max_tokens'. Use 'max_completion_tokens' instead.")
        stray = next((key for key in ("rep_pen", "typical", "repeat_penalty") if key in call.body), None)
        return error(400, f"Extra inputs are not permitted: {stray}") if stray else "A whole reply."

    roller.server.script = strict
    assert roller.roll(SUITE, judge=None).items == 4 and len(roller.server.calls) == 4 + 4
    assert roller.server.calls[-1].body["repetition_penalty"] == 1.1


def test_a_model_that_cannot_be_had_stops_alone_and_its_key_is_not_shown(roller):
    refusal = error(401, "Incorrect API key: test-key")
    roller.server.script = lambda call: refusal if call.body["model"] == "bad" else "A whole reply."
    rolled = roller.roll(SUITE, models=["openai:bad", "openai:good"], judge=None)
    assert (rolled.items, rolled.planned, len(roller.server.calls)) == (4, 8, 5)
    assert rolled.stopped[0].startswith("Model bad: ") and "test-key" not in rolled.stopped[0]


def test_a_suites_own_server_is_not_sent_the_usual_key(roller, monkeypatch):
    monkeypatch.setenv("OPENAI_BASE_URL", "http://127.0.0.1:9/v1")
    own = f"models:\n  m: {{model: 'openai:m', base_url: '{roller.server.url}/v1'}}"
    assert roller.roll(SUITE.replace("models: [openai:m]", own), judge=None).items == 4
    assert "test-key" not in str(roller.server.calls[0].headers)


def test_rolls_are_graded_as_they_arrive_and_an_interruption_loses_none(roller):
    write_rubric()
    suite = SUITE.replace("rubrics: [well_formed]", "rubrics: [well_formed, rubrics/civil.yaml]")
    judged = threading.Event()

    def script(call):
        if call.body["model"] == "judge":
            judged.set()
            return verdict()
        return HANG if "Second" in call.prompt else f"Whole reply {call.number}."

    async def interrupted():
        task = asyncio.create_task(rolling.roll())
        await asyncio.to_thread(eventually, lambda: judged.is_set() and rolling.result.items == 2)
        task.cancel()
        await asyncio.wait([task])

    roller.server.script, rolling = script, roller.rolling(suite)
    asyncio.run(interrupted())
    kept = [each["output"] for each in roller.items()]
    roller.server.script = lambda call: verdict() if call.body["model"] == "judge" else "The rest."
    rolled = roller.roll(suite, run="suite-1")
    assert [each["output"] for each in roller.items()] == [*kept, "The rest.", "The rest."]
    assert sum(each.rubric == "stays_civil" for each in rolled.verdicts) == 4


def test_a_writer_that_swallows_the_interruption_is_still_stopped(roller, monkeypatch):
    async def interrupted():
        waiting = asyncio.Event()

        async def write(*_):
            with suppress(asyncio.CancelledError):
                waiting.set()
                await asyncio.Event().wait()
            await asyncio.Event().wait()

        monkeypatch.setattr("secondreader.suites.rolling.servers.ServerWriter.write", write)
        task = asyncio.create_task(roller.rolling(SUITE).roll())
        await waiting.wait()
        task.cancel()
        await asyncio.wait([task], timeout=60)
        return task.cancelled()

    assert asyncio.run(interrupted())


def test_rolls_go_on_when_the_judge_cannot(roller):
    roller.server.script = lambda call: error(401, "No") if call.body["model"] == "judge" else "Whole."
    rolled = roller.roll(SUITE, rubrics=["relevance"])
    assert rolled.items == 4 and rolled.stopped[0].startswith("Judge openai:judge")


def test_calls_are_made_at_once(roller):
    together = threading.Barrier(4, timeout=60)
    roller.server.script = lambda call: f"Whole reply {together.wait()}."
    rolling = roller.rolling(SUITE, concurrency=None, judge=None)
    assert asyncio.run(rolling.roll()).items == 4


def test_a_run_takes_more_rolls_and_rubrics_and_never_other_prompts(roller):
    roller.roll(SUITE, judge=None)
    assert roller.desk.verdicts("suite-1") == []
    more = SUITE.replace("rubrics: [well_formed]", "rubrics: [well_formed, no_slop]")
    rolled = roller.roll(more, resume=True, rolls=3)
    assert (rolled.items, rolled.new_items, len(rolled.verdicts)) == (6, 2, 12)
    for changed, named in ((("0.9", "1.0"), "`temperature`"), (("First", "Third"), "`messages`")):
        with pytest.raises(ConflictError, match=named):
            roller.roll(SUITE.replace(*changed), resume=True, rolls=4)
    assert len(roller.server.calls) == 6


def test_carrying_on_a_part_does_not_finish_the_rest(roller):
    def resumed(**choice):
        rolled = roller.roll(SUITE, resume=True, **choice)
        return rolled.items, rolled.planned

    first, second = (cell.draft.case for cell in roller.plan(SUITE).cells)
    roller.server.script = lambda call: error(400, "No") if "Second" in call.prompt else "A whole reply."
    roller.roll(SUITE, rolls=3)
    assert resumed(cases=[first]) == (3, 6)
    assert resumed(cases=[first], rolls=7) == (7, 10)
    assert compare(roller.desk.workspace, "suite-1", GateOptions(no_baseline=True)).status == "red"
    assert resumed(skip=[second]) == (7, 7)


@pytest.mark.parametrize("less", [{"skip": ["b"]}, {"cases": ["b"], "rolls": 1}])
def test_giving_up_a_part_does_not_excuse_another_model(roller, less):
    roller.server.script = lambda call: error(400, "No") if call.number == 5 else "A whole reply."
    assert roller.roll(SUITE, models=["openai:m", "openai:n"]).items == 7
    rolled = roller.roll(SUITE, resume=True, models=["openai:m"], **less)
    assert (rolled.items, rolled.planned) == (7, 8)
    assert compare(roller.desk.workspace, "suite-1", GateOptions(no_baseline=True)).status == "red"


def test_resuming_with_fewer_rubrics_keeps_the_thresholds_of_the_rest(roller):
    roller.server.script = lambda call: "<|im_end|> Broken."
    roller.roll(SUITE)
    roller.roll(SUITE, resume=True, rubrics=["no_slop"])
    assert compare(roller.desk.workspace, "suite-1", GateOptions(no_baseline=True)).status == "red"


def test_old_rolls_do_not_pass_for_new_under_a_name_that_is_used_again(roller):
    roller.roll(SUITE, run="candidate", judge=None)
    with pytest.raises(ConflictError, match="nothing would be written"):
        roller.roll(SUITE, run="candidate")
    assert roller.roll(SUITE, run="candidate", resume=True, judge=None).new_items == 0


def test_a_run_that_is_not_the_suites_is_left_alone(roller):
    roller.desk.add([{"output": "Imported."}], "suite-4")
    for options, said in (({"run": "suite-4"}, "not rolled from"), ({"resume": True}, "no run to resume")):
        with pytest.raises(InputError, match=said):
            roller.roll(SUITE, **options)
    with pytest.raises(InputError, match="no slashes"):
        roller.roll(SUITE, run="a/b")
    assert not roller.server.calls and roller.roll(SUITE, judge=None).run == "suite-5"


def test_a_model_named_on_the_command_line_does_not_take_the_stories_to_another_server(roller):
    suite = "models: {own: {model: 'openai:m', base_url: '%s/v1'}}\ncases: {a: {move: Go.}}\n"
    with pytest.raises(InputError, match=f"openai:n would go to {roller.server.url}"):
        roller.plan(suite % "http://127.0.0.1:9", models=["openai:n"])
    assert roller.plan(suite % "http://127.0.0.1:9", models=["anthropic:n"]).size == 4
    assert roller.plan(suite % roller.server.url, models=["openai:n"]).size == 4


def served(roller, model):
    roller.server.script = lambda call: Completion("Whole.", model=model(call) if callable(model) else model)


def writers(roller):
    return [(each["model"], each["served_as"]) for each in roller.items()]


def test_a_run_never_holds_two_models_under_one_name(roller):
    served(roller, lambda call: "old.gguf" if call.number == 1 else "new.gguf")
    for resume in (False, True):
        (stopped,) = roller.roll(SUITE, judge=None, resume=resume).stopped
        assert "was old.gguf and is now new.gguf" in stopped and writers(roller) == [("m", "old.gguf")]
    served(roller, "old.gguf")
    assert roller.roll(SUITE, judge=None, resume=True).items == 4


@pytest.mark.parametrize("together", [True, False])
def test_a_server_that_holds_one_model_does_not_write_for_two(roller, together):
    options = {"cases": ["a"], "rolls": 1, "judge": None}
    served(roller, "m.gguf")
    rolled = roller.roll(SUITE, models=["openai:m", "openai:n"][: 1 + together], **options)
    rolled = rolled if together else roller.roll(SUITE, models=["openai:n"], resume=True, **options)
    assert "answers both m and n with m.gguf" in rolled.stopped[0] and writers(roller) == [("m", "m.gguf")]
    served(roller, "n.gguf")
    roller.roll(SUITE, models=["openai:n"], resume=True, **options)
    assert writers(roller) == [("m", "m.gguf"), ("n", "n.gguf")]


def test_one_model_may_be_tested_in_two_formats_and_at_two_servers(roller):
    with FakeModel() as other:
        other.script = roller.server.script = lambda call: Completion("Whole.", model="model.gguf")
        models = {
            "here": {"model": "openai:m"},
            "again": {"model": "openai:m", "format": "chat"},
            "there": {"model": "openai:n", "base_url": f"{other.url}/v1"},
        }
        rolled = roller.roll(SUITE.replace("[openai:m]", json.dumps(models)), rolls=1, judge=None)
    assert (rolled.items, rolled.stopped) == (6, [])


def one_case(keys):
    return f"models: [openai:m]\nrolls: 1\ncases:\n  a: {{history: [user: Add two and two.], {keys}}}"


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        (
            "commands: [name: math, name: say], expect: {chain: [math, say]}",
            r"expect\.chain.*never reach say",
        ),
        ("commands: [{name: math, parameters: {code: string}}]", r"parameters.*not a JSON Schema"),
    ],
)
def test_a_case_whose_commands_would_pass_untested_is_refused(roller, keys, message):
    with pytest.raises(InputError, match=message):
        roller.plan(one_case(keys))


@pytest.mark.parametrize(
    ("keys", "asked"), [("commands: [name: math]", '{"command": '), ("user: Kit", "Write the next reply")]
)
def test_the_usual_system_prompt_fits_a_case_with_no_character(roller, keys, asked):
    (draft,) = roller.drafts(one_case(keys)).values()
    assert asked in draft.messages[0].content and "{{char}}" not in draft.messages[0].content


def test_bad_json_is_sent_back_but_a_wrong_choice_is_not(roller):
    suite = """
    models: [openai:m]
    rolls: 1
    presets: {p: {repairs: 2}}
    cases:
      a:
        commands: [name: math, name: search]
        expect: {commands: [math]}
        history: [user: Add two and two.]
        rubrics: [right_command]
    """
    replies = ["Four.", '{"command": "guess", "arguments": {}}', '{"command": "math", "arguments": {}}']
    roller.server.script = lambda call: replies[call.number - 1]
    (found,) = roller.roll(suite).verdicts
    assert found.outcome == "pass" and roller.items()[0]["attempts"] == replies[:2]
    assert "does not exist" in roller.server.calls[2].body["messages"][-1]["content"]
    roller.server.script = lambda call: '{"command": "search", "arguments": {}}'
    assert roller.roll(suite).verdicts[0].outcome == "fail" and len(roller.server.calls) == 4


@pytest.mark.parametrize(
    "rejection",
    [
        "max_tokens: 1024 > 512, which is the maximum",
        "Unsupported parameter: max_tokens",
        "response_format is not supported",
        "System role not supported",
        "Bad request.",
    ],
)
@pytest.mark.parametrize("api", ["openai", "anthropic"])
def test_what_a_judge_would_give_up_fails_a_roll_instead(roller, api, rejection):
    suite = (
        "rolls: 1\npresets: {p: {enforce_schema: true}}\ncases: {a: {move: Go., schema: {type: object}}}\n"
    )
    roller.server.script = lambda call: error(400, rejection)
    rolled = roller.roll(suite, models=[f"{api}:m"], judge=None)
    assert (rolled.items, len(roller.server.calls)) == (0, 1) and "never dropped" in rolled.failed[0].message


def test_one_entry_adds_an_api_for_tested_models_judges_reflectors_and_the_probe(roller, monkeypatch):
    url = f"{roller.server.url}/v1"
    monkeypatch.setitem(APIS, "acme", Api("openai_api:OpenAIProvider", url, "ACME_URL", ("ACME_KEY",), ""))
    monkeypatch.setenv("ACME_KEY", "acme-secret")
    roller.server.script = lambda call: verdict() if call.schema else "Hello there."

    rolled = roller.roll(SUITE, models=["acme:m"], judge="acme:j", rubrics=["relevance"], rolls=1)
    assert [each.outcome for each in rolled.verdicts] == ["pass", "pass"]

    async def reflect():
        async with aclosing(roller.desk.workspace.judge("acme:r", roller)) as reflector:
            return await reflector.complete([{"role": "user", "content": "Hello."}])

    assert asyncio.run(reflect()) == "Hello there."
    probed = capabilities.judge_to_probe("acme:p", {}, roller)
    row = asyncio.run(capabilities.probe(probed, ["answers"], roller, longest=1024))
    assert row.capabilities["answers"].status == "pass"
    called = {(call.body["model"], call.headers["authorization"]) for call in roller.server.calls}
    assert called == {(model, "Bearer acme-secret") for model in "mjrp"}


def test_the_next_step_is_the_baseline_and_not_a_red_run(roller, capsys):
    workspace = roller.desk.workspace
    roller.roll(SUITE)
    compare(workspace, "suite-1", GateOptions(no_baseline=True))
    roller.server.script = lambda call: "<|im_end|> Broken."
    roller.roll(SUITE)
    assert compare(workspace, "suite-2").status == "red"
    show_rolled(workspace, roller.roll(SUITE), roller.desk.path, graded=True, has_banter=False)
    out = capsys.readouterr().out
    assert "compare suite-3" in out and "--baseline" not in out
