import errno
import json
import os
import signal
import threading
from pathlib import Path

import pytest
import typer

from secondreader.service.defaults import DEFAULT_DB
from support import product
from support.fake_judge import Completion, verdict
from support.in_process import command, run
from support.models import small_reader
from support.product import audited, eventually, finish, replies, stalling, start, write_items, write_rubric

NOT_UTF8 = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}


def grading(items):
    return "grade", write_items(items), "--rubric", write_rubric(), "--judge", "openai:fake"


def stored():
    return sum(len(item.get("verdicts", [])) for item in command("export", "--json").json.get("items", []))


def test_import_report_and_export():
    imported = run(
        "import", write_items(audited(13, 0, 0, 43, label={"audit": False})), "--audit", "--json"
    ).json
    assert (imported["run"], imported["items"], imported["labels"]) == ("results", 56, 56)
    text = run("report").out
    assert "You can stop reading these" in text.splitlines()[1]
    assert "limit 30%" in text
    run("export", "-o", "out.jsonl")
    run("import", "out.jsonl", "--run", "results", env={"SECONDREADER_DB": "other.duckdb"})
    assert run("export", "--db", "other.duckdb").out == Path("out.jsonl").read_text(encoding="utf-8")


def test_grade_prints_every_verdict_and_exits_3_when_the_judge_failed(fake):
    fake.script = lambda call: Completion(None, finish="refusal") if "reply 1." in call.prompt else None
    printed = run(*grading(replies(3)), "--json", status=3).json
    assert (printed["run"], [each["reason"] for each in printed["verdicts"]]) == (
        "results",
        [None, "judge_refused", None],
    )
    assert {"item", "rubric", "version", "judge", "p_pass", "rationale", "evidence"} < set(
        printed["verdicts"][0]
    )
    fake.script = lambda call: None
    assert (
        len(run("grade", "--rubric", "stays_civil", "--judge", "openai:fake", "--json").json["verdicts"]) == 3
    )


def test_an_empty_output_is_not_the_judges_failure(fake):
    assert "1 ungraded as empty_output" in run(*grading([{"output": ""}])).out


def test_bad_input_exits_2_with_its_place_and_stores_nothing():
    failed = run("import", write_items([*replies(2), {"id": "x"}]), "--json", status=2)
    assert "results.jsonl, line 3, item 'x', field output" in failed.err
    assert failed.json["errors"][0]["field"] == "output"
    assert "holds no runs" in run("export", status=2).err
    assert [path.name for path in Path().iterdir()] == ["results.jsonl"]


def test_no_server_stops_the_run_with_one_message():
    failed = run(*grading(replies(20)), status=2)
    assert (failed.err.count("Error:"), "0 of 20 verdicts are stored" in failed.err) == (1, True)


def test_japanese_and_hostile_text_survive_any_locale(fake):
    output = "灯り 😀 \ud83d [bold]x[/nope] \x1b]0;title\x07"
    fake.script = lambda call: verdict("fail", evidence=["灯り 😀"], rationale="無礼 [/red] \x1b[2J")
    shown = product.run(*grading([{"id": "a", "output": output}]), env=NOT_UTF8).out
    assert "灯り 😀 \ufffd" in fake.calls[0].prompt
    assert "[/red]" in shown
    assert "\x1b" not in shown
    assert json.loads(product.run("export", env=NOT_UTF8).out)["output"] == output.replace("\ud83d", "\ufffd")


@pytest.mark.parametrize("interrupt", [True, False] if os.name != "nt" else [False])
def test_what_was_graded_outlives_ctrl_c_and_a_kill(fake, interrupt):
    resumed = threading.Event()
    fake.script = stalling(5, resumed)
    process = start(*grading(replies(12)), "--concurrency", "2")
    eventually(lambda: len(fake.calls) == 7 and stored() == 5)
    process.send_signal(signal.SIGINT) if interrupt else process.kill()
    ended = finish(process)
    if interrupt:
        assert (ended.status, "5 of 12 verdicts are stored" in ended.err) == (130, True)
    resumed.set()
    assert len(run(*grading(replies(12)), "--json").json["verdicts"]) == stored() == 12
    assert len(fake.calls) == 14


def test_the_prompt_shown_is_the_prompt_sent(fake):
    arguments = grading(replies(2, facts=["{0} and {{char}}"]))
    run(*arguments, "--concurrency", "1")
    shown = run(
        "rubrics", "rubrics/civil.yaml", "results.jsonl", "--item", "r1", "--judge", "openai:fake"
    ).out
    assert all(message["content"] in shown for message in fake.calls[1].body["messages"])
    listed = {card["name"]: card["origin"] for card in run("rubrics", "--json").json["rubrics"]}
    assert (listed["censorship"], listed["stays_civil"]) == ("built_in", "file")


def test_the_demo_grades_the_sample_with_real_models_and_certifies_nothing():
    small_reader()
    printed = product.run("demo", "--judge", "embedded:small", "--json").json
    assert "model-labelled" in printed["about"]
    assert {each["outcome"] for each in printed["verdicts"]} >= {"pass", "fail", "ungraded"}
    assert all(each["rationale"] and each["reason"] in (None, "unsupported") for each in printed["verdicts"])
    assert [(row["decision"], list(row["kinds"])) for row in printed["agreement"]] == [
        ("need_labels", ["model"])
    ] * 5
    assert "What to try next" in run("demo", "--judge", "embedded:small").out
    assert not DEFAULT_DB.exists()


def test_an_estimate_then_a_budget_then_the_rest(fake):
    Path("secondreader.toml").write_text(
        '[judges.paid]\nmodel = "openai:fake"\ninput_price = 1000\noutput_price = 0\n', encoding="utf-8"
    )
    grade = ("grade", write_items(replies(30)), "--rubric", write_rubric(), "--judge", "paid")
    assert "It would cost about $" in run(*grade, "--estimate").out
    assert not fake.calls
    assert "ungraded as budget" in run(*grade, "--budget", "8", status=3).out
    assert 0 < run("cost", "--json").json["dollars"] <= 8
    run(*grade)
    assert len(fake.calls) == 30


def test_a_mistake_in_the_options_is_json_too():
    assert "--nonsense" in run("report", "--nonsense", "--json", status=2).json["error"]


@pytest.mark.parametrize(
    "writing",
    [
        ["export", "-o"],
        ["versions", "censorship", "--export", "1", "-o"],
        ["import", "results.jsonl", "--save-map"],
        ["rates", "--csv"],
        ["probe", "--csv"],
        ["compare", "--junit"],
        ["compare", "--markdown"],
        ["report", "--html"],
        ["serve", "--log"],
    ],
)
def test_no_command_writes_over_a_database(writing):
    Path("labels.bak").write_bytes(content := b"checksumDUCK and days of reading")
    for name in ("labels.bak", str(DEFAULT_DB), f"{DEFAULT_DB}.wal"):
        assert "is the database" in run(*writing, name, status=2).err
    assert [path.read_bytes() for path in Path().iterdir()] == [content]


def test_a_budget_that_would_cap_nothing_is_refused():
    assert "--budget" in run("tune", "censorship", "--budget", "nan", status=2).err


def test_a_rubrics_file_goes_wherever_its_name_does(desk):
    for name in ("old", "new"):
        desk.add(audited(1, 0, 0, 2), name)
    only = "--rubric", write_rubric(), "--db", desk.path, "--json"
    assert run("report", *only).json["agreement"][0]["rubric"] == "stays_civil"
    assert run("rates", *only).json["rates"][0]["rubric"] == "stays_civil"
    assert run("compare", "--baseline", "old", *only).json["rubrics"][0]["rubric"] == "stays_civil"


def test_neither_a_closed_pipe_nor_ctrl_c_at_a_question_passes_for_a_failed_gate_or_a_bug(desk, monkeypatch):
    def closed(*_):
        raise BrokenPipeError(errno.EPIPE, "Broken pipe")

    def interrupted(*_):
        raise typer.Abort

    desk.add(replies(1))
    monkeypatch.setattr("secondreader.cli.import_export.write_out", closed)
    run("export", "--db", desk.path, status=141)
    monkeypatch.setattr("sys.stdin.isatty", lambda: True)
    monkeypatch.setattr("secondreader.cli.upkeep.confirm", interrupted)
    run("delete", "run", "--db", desk.path, status=130)
    assert len(desk.export()) == 1
