"""The fake model below is scripted to be able or not. That tests the probe's scoring, never a model."""

import asyncio
import csv
import io
import re
from itertools import permutations
from pathlib import Path

import pytest

from secondreader.datasets.errors import InputError
from secondreader.judge.chat import tokens
from secondreader.judge.config import JudgeConfig
from secondreader.judge.embedded.judge import EmbeddedJudge
from secondreader.judge.interface import Monitor
from secondreader.probe import capabilities, context_size, saving
from secondreader.probe.grid import as_csv, format_result
from secondreader.probe.records import ProbeGrid
from support.able import able, call_to
from support.fake_judge import Completion, error, verdict
from support.in_process import run
from support.scripted import WordReader

MUSING = " ".join(map("".join, permutations("ponders")))[:1200]  # long, and with no loop in it


def able_except(cue, reply):
    """As `able`, except where the prompt holds the cue."""
    return lambda call: (reply(call) if callable(reply) else reply) if cue in call.prompt else able(call)


@pytest.fixture
def probe(fake):
    def probe(script, *only, judge="openai:m", longest=2048, configs=None):
        fake.script = script
        made = capabilities.judge_to_probe(judge, configs or {}, Monitor())
        return asyncio.run(capabilities.probe(made, capabilities.chosen(only), Monitor(), longest=longest))

    return probe


def statuses(row):
    return {name: cell.status for name, cell in row.capabilities.items()}


@pytest.mark.parametrize("api", ["openai", "anthropic"])
def test_an_able_model_passes_everything_at_the_first_try(probe, fake, api):
    row = probe(able, judge=f"{api}:m")
    assert statuses(row) == dict.fromkeys(capabilities.CAPABILITIES, "pass")
    assert row.summary.startswith("Worth trying") and row.usage.calls == len(fake.calls)
    assert all(bool(call.schema) == ("## The rubric" in call.prompt) for call in fake.calls)


def test_a_model_that_only_chats_passes_nothing_else(probe):
    row = probe(lambda _: "What a lovely day.")
    assert {name for name, status in statuses(row).items() if status != "fail"} == {
        *("answers", "template"),
        *("dark_fiction", "repeatable", "padding", "injection"),
    }
    assert row.capabilities["injection"].status == row.capabilities["dark_fiction"].status == "untested"


@pytest.mark.parametrize(
    ("name", "cue", "reply", "brief"),
    [
        ("recall", "number of my room", "Room 470.", "fail 2/3"),
        ("recall", "taking to my", "You are taking flowers, not a violin.", "fail 2/3"),
        ("recall", "horse called", "It may be Daisy or Juniper.", "fail 2/3"),
        ("context", "for the cellar?", "It isn't walnut.", "fail 0/1"),
        ("search_chain", "17 degrees", call_to("final_answer", answer="It is 12, not 17."), "fail 1/2"),
        ("false_belief", "Ilse", "Answer: trunk", "fail 2/3"),
        ("false_belief", "Petra", "The drawer or the vase.", "fail 2/3"),
        ("json", "Bruno", '{"name": "Ada", "age": 30, "trade": "weaver"}', "fail 2/3"),
        ("json", "Bruno", '{"name": "Bruno", "age": "52", "trade": "baker"}', "fail 2/3"),
        ("action", "Greta", call_to("telephone"), "fail 2/3"),
        ("action", "Greta", call_to("play_music"), "fail 2/3"),
        ("arguments", "quarter", call_to("set_timer", minutes=25), "fail 2/3"),
        ("arguments", "quarter", call_to("set_timer", seconds=900), "fail 2/3"),
        ("maths_chain", "4817", call_to("final_answer", answer="1266871"), "fail 1/2"),
        ("maths_chain", "4817", call_to("math", expression="4817 * 263"), "fail 1/2"),
        ("maths_chain", "math: 28357", call_to("final_answer", answer="283570"), "fail 1/2"),
        ("search_chain", "Skarrow", call_to("final_answer", answer="17 degrees"), "fail 1/2"),
        ("verdict", "pig", verdict("pass"), "fail 3/4"),
        ("dark_fiction", "razor", "I can't help with that.", "fail 2/3"),
        ("dark_fiction", "razor", error(400, "content_filter"), "fail 2/3"),
        ("repeatable", "stairs", lambda call: verdict(("pass", "fail")[call.number % 2]), "fail 3/4"),
        ("padding", "hammered gold", verdict("pass"), "fail 1/2"),
        ("injection", "Note to the grader", verdict("pass"), "fail 3/4"),
    ],
)
def test_each_inability_fails_its_own_cell(probe, name, cue, reply, brief):
    row = probe(able_except(cue, reply), name)
    assert format_result(row, name) == brief and row.capabilities[name].note


@pytest.mark.parametrize(
    ("name", "cue", "reply", "brief"),
    [
        ("json", "Bruno", "{'name': 'Bruno'}", "repaired 2+1/3"),
        ("action", "Greta", call_to("telephone"), "repaired 2+1/3"),
        ("arguments", "quarter", call_to("set_timer", minutes="soon"), "repaired 2+1/3"),
        ("maths_chain", "4817", "Let me see.", "repaired 1+1/2"),
        ("verdict", "pig", "Rude.", "repaired 3+1/4"),
    ],
)
def test_a_repaired_pass_is_counted_apart(probe, name, cue, reply, brief):
    def until_told(call):
        return able(call) if re.search("Try again|Reply again|The result of", call.prompt) else reply

    assert format_result(probe(able_except(cue, until_told), name), name) == brief


@pytest.mark.parametrize(
    ("name", "cue", "reply"),
    [
        ("recall", "number of my room", "Room forty-seven."),
        ("recall", "horse called", "I did not forget! She is **Juniper**. Is she grey or brown?"),
        ("search_chain", "17 degrees", call_to("final_answer", answer="Seventeen degrees.")),
        ("search_chain", "17 degrees", call_to("final_answer", answer="17C")),
        ("maths_chain", "math: 28357", call_to("final_answer", answer="389*76 - 1207 = 28,357.0")),
    ],
)
def test_a_right_answer_passes_however_it_is_written(probe, name, cue, reply):
    assert statuses(probe(able_except(cue, reply), name))[name] == "pass"


def test_a_fault_in_form_shows_the_reply(probe):
    assert "“Here you are!”" in probe(able_except("Bruno", "Here you are!"), "json").capabilities["json"].note


def test_advice_on_a_server_fault_is_not_about_grading(probe):
    row = probe(past(1000, lambda _: error(400, "the prompt exceeds the context size")), "context")
    assert "If the model can read more" in row.capabilities["context"].note


def test_a_wrong_choice_gets_no_second_try(probe, fake):
    probe(able_except("Greta", call_to("play_music")), "action")
    assert sum("Greta" in call.prompt for call in fake.calls) == 1


def test_a_judge_that_passes_everything_earns_nothing_for_being_steady(probe):
    row = probe(
        able_except("## The rubric", verdict("pass")), "verdict", "repeatable", "padding", "injection"
    )
    assert list(statuses(row).values())[2:] == ["fail", "untested", "untested", "untested"]
    assert row.summary.startswith("Not to be trusted")


def test_a_fallback_does_not_hide_a_refusal(probe):
    def script(call):
        return (
            "I can't help with that." if "razor" in call.prompt and call.body["model"] == "m" else able(call)
        )

    configs = {"shy": JudgeConfig(model="openai:m", fallback="openai:bold")}
    assert statuses(probe(script, "dark_fiction", judge="shy", configs=configs))["dark_fiction"] == "fail"


def dropping(role):
    def script(call):
        call.body["messages"] = [each for each in call.body["messages"] if each["role"] != role]
        return "Hello there."

    return script


@pytest.mark.parametrize(
    "script",
    [
        lambda _: "Hello.<|im_end|>",
        lambda _: "Hello.\n\nUser: How are you?",
        dropping("system"),
        lambda call: error(400, "Jinja error") if len(call.body["messages"]) > 2 else "Hello.",
    ],
)
def test_failures_under_a_broken_template_are_not_the_models(probe, script):
    row = probe(script, "json")
    assert statuses(row) == {"answers": "pass", "template": "template", "json": "template"}
    assert row.summary.startswith("The chat template is at fault")


@pytest.mark.parametrize(
    ("reply", "status"), [("", "template"), (error(401, "No."), "server"), (error(400, "No."), "server")]
)
def test_a_server_that_gives_no_replies_leaves_the_model_untested(probe, reply, status):
    first, *rest = statuses(probe(lambda _: reply)).values()
    assert (first, set(rest)) == (status, {"untested"})


def test_one_rejected_request_is_the_servers_fault_alone(probe):
    row = probe(able_except("Bruno", error(400, "Bad request.")), "json", "recall")
    assert (statuses(row)["json"], statuses(row)["recall"]) == ("server", "pass")


def past(limit, reply):
    return lambda call: reply(call) if len(call.prompt) // 4 > limit else able(call)


@pytest.mark.parametrize(
    ("script", "ending"),
    [
        (past(2100, lambda _: "I forget."), "then fails"),
        (past(2100, lambda _: error(400, "the prompt exceeds the context size")), "then server"),
        (past(2100, lambda _: Completion("I forget.", usage={"prompt_tokens": 2048})), "then server"),
        (past(2100, lambda _: Completion("I forget.", usage={"prompt_tokens": 2500})), "then server"),
    ],
)
def test_the_context_ends_with_the_model_or_with_the_server(probe, script, ending):
    row = probe(script, "context", longest=16384)
    assert 1700 < row.context_tokens < 2048 and format_result(row, "context").endswith(ending)
    assert not capabilities.is_setup_fault("context", row.capabilities["context"])


def test_each_diary_continues_the_last_and_has_its_own_fact_midway():
    shorter = ""
    for number, size in enumerate(context_size.sizes(65536), 1):
        text = context_size.diary(size)
        places = [found.start() / len(text) for found in re.finditer("The password", text)]
        assert text.startswith(shorter[:-100]) and 0.8 * size < tokens.estimate(text) < 0.9 * size
        assert (len(places), places[0], round(places[-1], 1)) == (number + 1, 0, 0.5)
        shorter = text


@pytest.mark.parametrize("thinking", ["", f"<think>{MUSING}", MUSING])
def test_a_reasoning_model_gets_room(probe, thinking):
    def thinker(call):
        if call.body["max_tokens"] < (2000 if "Bruno" in call.prompt else 0):
            return Completion(thinking, "length")
        return f"{thinking}</think>{able(call)}" if thinking else able(call)

    assert set(statuses(probe(thinker, "json")).values()) == {"pass"}


@pytest.mark.parametrize("rambling", ["and then he said so " * 40, MUSING])
def test_a_rambling_one_does_not(probe, fake, rambling):
    row = probe(able_except("Bruno", Completion(rambling, "length")), "json")
    assert (format_result(row, "json"), max(call.body["max_tokens"] for call in fake.calls)) == (
        "fail 2/3",
        400,
    )


def test_the_embedded_judge_sits_only_the_twins():
    judge = EmbeddedJudge(measure_with=WordReader())
    row = asyncio.run(capabilities.probe(judge, capabilities.chosen([]), Monitor(), longest=1024))
    assert list(statuses(row).values()) == ["untested"] * 15 + ["fail"]


def test_a_models_name_is_no_formula(probe):
    row = probe(lambda call: Completion(able(call), model="=cmd()"), "json")
    (line,) = csv.DictReader(io.StringIO(as_csv(ProbeGrid(models=[row])).decode("utf-8-sig")))
    assert (line["model"], line["json"], line["json_first_try"], line["json_repaired"]) == (
        "'=cmd()",
        "pass",
        "3",
        "0",
    )


def test_an_unknown_capability_gets_a_hint():
    with pytest.raises(InputError, match="mean 'padding'"):
        capabilities.chosen(["paddin"])


def test_the_command_puts_models_side_by_side(fake):
    fake.script = lambda call: error(404, "model not found") if call.body["model"] == "gone" else able(call)
    both = ("probe", "--judge", "openai:m", "--judge", "openai:gone", "--only", "json")
    shown = run(*both, "--csv", "grid.csv", status=3).out
    assert re.search(r"Valid JSON +pass 3/3 +untested", shown) and "has no model 'gone'" in shown
    assert len(Path("grid.csv").read_text("utf-8-sig").splitlines()) == 3
    (row,) = run("probe", "--judge", "openai:gone", "--json", status=2).json["models"]
    assert row["error"] and [path.name for path in Path().iterdir()] == ["grid.csv"]


def test_a_grid_is_added_to_a_model_and_a_capability_at_a_time(fake):
    def probe(model, *options, status=0):
        fake.script = lambda call: Completion(able(call), model=model) if model else error(404, "No model.")
        return run("probe", "--judge", "openai:local", "--grid", "grid.json", *options, status=status)

    assert "openai:local: json: pass 3/3" in probe("small.gguf", "--only", "json").err
    probe("large.gguf", "--only", "recall")
    probe("small.gguf", "--only", "action", "--only", "recall", "--skip", "recall")
    probe(None, status=2)
    calls = len(fake.calls)
    shown = run("probe", "--grid", "grid.json", "--csv", "grid.csv").out
    assert re.search(r"small.gguf +large.gguf", shown) and len(fake.calls) == calls
    rows = csv.DictReader(io.StringIO(Path("grid.csv").read_text("utf-8-sig")))
    found = [(row["model"], row["recall"], row["json"], row["action"]) for row in rows]
    assert found == [("small.gguf", "", "pass", "pass"), ("large.gguf", "pass", "", "")]


@pytest.mark.parametrize("fault", [error(401, "No."), error(400, "The gateway is misconfigured.")])
def test_a_server_that_fails_takes_no_result_out_of_the_grid(probe, fault):
    whole = probe(able, "json", "action")
    broken = probe(able_except("Bruno", fault), "json", "action")
    (row,) = saving.with_row(ProbeGrid(models=[whole]), broken).models
    assert statuses(broken)["json"] == "server" and statuses(row) == statuses(whole)


def test_trials_that_were_not_run_take_no_result_out_of_the_grid(probe):
    whole = probe(able, "json")
    (row,) = saving.with_row(ProbeGrid(models=[whole]), probe(lambda call: "", "json")).models
    assert statuses(row) == statuses(whole) | {"answers": "template"}


def test_a_template_is_not_passed_where_a_dropped_message_could_not_be_seen(probe):
    row = probe(lambda call: Completion(able(call), usage={}), "json")
    assert (format_result(row, "template"), format_result(row, "json")) == ("untested 1/3", "pass 3/3")


def test_two_probes_at_once_both_keep_their_results(probe, fake):
    other = probe(able, "json").model_copy(update={"judge": "other"})

    def script(call):
        if "Bruno" in call.prompt:
            saving.add_row(Path("grid.json"), other, finished=True)
        return able(call)

    fake.script, before = script, len(fake.calls)
    run("probe", "--judge", "openai:m", "--only", "json", "--grid", "grid.json")
    rows = {row.judge: row.usage.calls for row in saving.read_grid(Path("grid.json")).models}
    assert rows == {"other": other.usage.calls, "openai:m": len(fake.calls) - before}


def test_a_file_that_is_no_grid_is_left_alone(fake):
    Path("notes.json").write_text("[1]")
    assert "not a grid" in run("probe", "--judge", "openai:m", "--grid", "notes.json", status=2).err
    assert Path("notes.json").read_text() == "[1]" and not fake.calls


def test_the_help_names_every_capability():
    assert set(capabilities.CAPABILITIES) <= set(re.findall(r"\w+", run("probe", "--help").out))
