"""What the release gate blames a drop on, and how it tells CI."""

import asyncio
from contextlib import aclosing
from pathlib import Path
from xml.etree import ElementTree

import pytest

from secondreader.judge.interface import Monitor
from secondreader.results import summaries
from secondreader.results.comparing import GateOptions, compare, replay_baseline
from support.fake_judge import verdict
from support.gating import STEADY, WORSE, concerns_of, gate, said
from support.in_process import run
from support.product import write_rubric
from support.rolled import marks, rolled


@pytest.mark.parametrize(
    ("fields", "cause", "words"),
    [
        ({"settings": {"temperature": 1.0, "seed": 7}}, "model_moved", "the model has moved"),
        ({"settings": {"temperature": 2}}, "settings", "temperature from 1 to 2"),
        ({"facts": ["The ring is buried."]}, "prompt", "the prompt of c0, c1"),
        ({"served_as": "a-june"}, "model_moved", "answered as a-may, and now as a-june"),
        ({"prompt": "Forget the ring."}, "prompt", "the prompt that the writer was sent."),
        ({}, "model_moved", "If that is the same too"),
        ({"preset": "hot"}, "settings", "it was not named, and is hot"),
        ({"model": "b"}, "other_model", "it was a, and is b"),
    ],
)
def test_a_drop_names_its_suspect(desk, fields, cause, words):
    same = {"model": "a", "served_as": "a-may", "settings": {"temperature": 1, "seed": 3}}
    found = gate(desk, rolled("old", STEADY, **same), rolled("new", WORSE, **same | fields))
    assert found.rubrics[0].changes[0].cause == cause and words in said(found)


@pytest.mark.parametrize("fields", [{"messages": []}, {"settings": {"python": "app:write"}}])
def test_the_model_is_not_blamed_where_the_prompt_is_not_recorded(desk, fields):
    found = gate(desk, rolled("old", STEADY, **fields), rolled("new", WORSE, **fields))
    assert found.rubrics[0].changes[0].cause == "unknown"


def test_the_same_recorded_prompt_leaves_the_model_to_blame(desk):
    same = {"messages": [], "prompt": "Remember the ring."}
    found = gate(desk, rolled("old", STEADY, **same), rolled("new", WORSE, **same))
    assert "the same prompts and settings, so the model has moved" in said(found)


def test_a_threshold_holds_as_soon_as_it_is_written(desk):
    (row,) = gate(desk, STEADY, STEADY[::-1]).rubrics
    Path("secondreader.toml").write_text(f'[thresholds.{row.rubric}]\nmin_pass_rate = "99%"\nreason = "New."')
    assert compare(desk.workspace, "new", GateOptions(baseline="old")).status == "red"


def test_other_verdicts_on_the_same_replies_show_that_the_judge_moved(desk):
    found = gate(desk, STEADY, rolled("old", WORSE))
    assert found.rubrics[0].changes[0].cause == "judge_moved"
    assert concerns_of(compare(desk.workspace, "old", GateOptions(baseline="new"))) == {
        ("judge_moved", "amber")
    }


@pytest.mark.parametrize(("harsher", "cause"), [(True, "judge_moved"), (False, "model_moved")])
def test_a_recheck_tells_a_moved_judge_from_a_moved_model(desk, fake, harsher, cause):
    rubric = write_rubric()
    desk.grade(rolled("old", ["-" * 6] * 4), [rubric], "old")
    fake.script = lambda call: verdict("fail" if harsher or "of new" in call.prompt else "pass")
    desk.grade(rolled("new", ["-" * 6] * 4), [rubric], "new")
    assert "--recheck" in said(compare(desk.workspace, "new", GateOptions(baseline="old")))

    async def recheck():
        async with aclosing(desk.workspace.judge("openai:fake", Monitor())) as judge:
            return await replay_baseline(desk.workspace, "old", judge, ["stays_civil"], Monitor())

    assert asyncio.run(recheck()) == []
    found = compare(desk.workspace, "new", GateOptions(baseline="old"))
    assert found.rubrics[0].changes[0].cause == cause and "Of 24 replies that it graded twice" in said(found)


def test_names_stay_text_in_markdown_and_junit(desk):
    name = "a|b\x1b\n<img src=x> [c](http://d) @e"
    found = gate(
        desk, rolled("old", {name: marks(0)}, rubric=name), rolled("new", {name: marks(20)}, rubric=name)
    )
    text = summaries.markdown(found)
    assert "a\\|b \\<img src=x\\> \\[c\\](http\\://d) @&#8203;e" in text
    assert " <img" not in text and " [c" not in text and "\x1b" not in text
    assert "<img src=x>" in ElementTree.fromstring(summaries.junit(found)).find(".//failure").get("message")


def test_the_command_exits_by_colour_and_leaves_files_for_ci(desk):
    desk.reopen('[thresholds.voice]\ngate = "warn"\nreason = "Taste."')
    desk.add(rolled("old", STEADY, others=["voice"]), "old")
    desk.add(rolled("new", WORSE, others=["voice"]), "new")
    files = ["--db", desk.path, "--junit", "out/gate.xml", "--markdown", "gate.md"]
    assert "--pin" in run("compare", *files, status=2).err
    assert ElementTree.parse("out/gate.xml").getroot().get("errors") == "1"
    assert run("compare", "old", "--pin", "--db", desk.path, "--json").json == {"run": "old", "pinned": True}
    assert "RED. Blocked by memory." in run("compare", *files, "--recheck", status=1).out
    cases = ElementTree.parse("out/gate.xml").iterfind(".//testcase")
    failed = {case.get("name"): case.find("failure") is not None for case in cases}
    assert failed == {"the run as a whole": False, "memory": True, "voice": False}
    assert "Red: new against old (pinned)" in Path("gate.md").read_text(encoding="utf-8")
    assert run("compare", "old", "--baseline", "new", "--db", desk.path, "--json").json["status"] == "green"


def test_the_table_names_its_units_and_which_run_lacked_grades(desk):
    found = gate(desk, ["PPPP"] * 12, ["PPPU"] + ["PPPP"] * 11)
    *_, could_show, no_grade = summaries.rows(found.rubrics[0])[0]
    assert could_show.endswith(" points") and no_grade == "1 (was 0)"
