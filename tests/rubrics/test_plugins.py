import sys

import pytest

from secondreader.datasets.errors import InputError
from secondreader.datasets.records import Item
from secondreader.judge.interface import Answer
from secondreader.rubrics import catalogue, installed, plugin
from support.scripted import ScriptedJudge, grade

MODULE = """
from secondreader.rubrics.plugin import Finding, rubric

@rubric("Does nobody shout?")
def quiet(item):
    if item.output == "boom":
        raise KeyError("oops")
    if item.output != "…":
        return [Finding(kind="shout", text=word, ok=False) for word in item.output.split() if word.isupper()]

@rubric("Is it kind?", then_judge=True)
def kind(item):
    return []

@rubric("Is it sound?")
def nosy(item):
    return [Finding(kind="seen", text=f"{item.model} {item.labels} {item.topic}", **item.expect.model_extra)]

def unmarked(item): ...
"""
ENTRIES = """[secondreader.rubrics]
quiet = house_rules:quiet
kind = house_rules:kind
nosy = house_rules:nosy
unmarked = house_rules:unmarked
absent = no_such_module:x
well_formed = house_rules:quiet
"""


def forget():
    for cached in (installed.names, installed.working_names, installed.load, installed._entries):
        cached.cache_clear()
    catalogue._own_logic.cache_clear()
    sys.modules.pop("house_rules", None)


@pytest.fixture(autouse=True)
def package(tmp_path, monkeypatch):
    info = tmp_path / "site" / "house_rules-1.0.dist-info"
    info.mkdir(parents=True)
    (info / "METADATA").write_text("Name: house-rules\nVersion: 1.0\n", encoding="utf-8")
    (info / "entry_points.txt").write_text(ENTRIES, encoding="utf-8")
    (info.parent / "house_rules.py").write_text(MODULE, encoding="utf-8")
    monkeypatch.syspath_prepend(info.parent)
    forget()
    yield info
    forget()


def test_the_public_surface_is_small():
    assert plugin.__all__ == ["Finding", "Item", "rubric"]


def test_a_plug_in_grades_and_its_bug_is_no_grade(desk):
    verdicts = desk.grade([{"output": text} for text in ("Hush.", "Go AWAY", "…", "boom")], ["quiet"])
    assert [each.reason or each.outcome for each in verdicts] == [
        "pass",
        "fail",
        "not_applicable",
        "provider_error",
    ]
    assert verdicts[1].evidence[0].quote == "AWAY"
    assert "house_rules:quiet) raised KeyError" in verdicts[3].rationale


def test_a_plug_in_can_go_on_to_the_judge():
    judge = ScriptedJudge(lambda question, context: Answer("fail", 0.9))
    assert (grade(installed.load("kind"), judge, output="Hush.").outcome, len(judge.read)) == ("fail", 1)


def test_a_plug_in_sees_only_what_its_verdict_is_cached_under():
    item = Item(output="A", model="m", topic="tea", expect={}, labels=[{"rubric": "nosy", "passed": True}])
    assert installed.load("nosy").ask(item).findings[0].text == "None [] tea"


def test_a_misspelt_ok_is_no_pass():
    found = installed.load("nosy").ask(Item(output="A", expect={"okay": False}))
    assert (found.outcome, "a Finding has no `okay`" in found.rationale) == ("ungraded", True)


def test_a_broken_plug_in_fails_alone(desk, caplog):
    registry = desk.workspace.registry
    assert {"quiet", "unmarked", "absent"} & set(registry.names()) == {"quiet"}
    assert "no_such_module" in caplog.text
    with pytest.raises(InputError, match="should be a function marked with"):
        registry.get("unmarked")
    assert registry.get("well_formed") is catalogue.built_in("well_formed")
    assert "quiet" not in [rubric.name for rubric in registry.for_item(Item(output="x"))]


def test_a_changed_function_is_an_edit_which_earlier_labels_cannot_certify(desk, package):
    labelled = {"output": "Hush.", "labels": [{"rubric": "quiet", "passed": True, "audit": True}]}
    desk.grade([labelled], ["quiet"])
    changed = MODULE.replace('nobody shout?"', 'nobody shout?", version=2')
    (package.parent / "house_rules.py").write_text(changed, encoding="utf-8")
    forget()
    desk.grade([labelled], ["quiet"])
    assert desk.row().audit.excluded == {"spent": 1}


def test_a_new_release_is_a_new_version_and_a_removed_one_never_becomes_a_plain_question(desk, package):
    (before,) = desk.grade([{"output": "Hush."}], ["quiet"])
    (package / "METADATA").write_text("Name: house-rules\nVersion: 1.1\n", encoding="utf-8")
    forget()
    (after,) = desk.grade([{"output": "Hush."}], ["quiet"])
    assert before.version != after.version
    (package / "entry_points.txt").unlink()
    forget()
    desk.reopen()
    assert "quiet" not in desk.workspace.registry.names()
    assert len(desk.verdicts()) >= 1
