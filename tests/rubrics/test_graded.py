"""The graded rubrics of the catalogue. A scripted judge shows what is asked and how answers combine."""

import pytest

from secondreader.datasets.records import Item
from secondreader.judge.embedded.judge import EmbeddedJudge
from secondreader.judge.interface import Answer
from secondreader.rubrics import catalogue
from secondreader.rubrics.catalogue import built_in, built_in_names
from support.golden import needs_scenes, scenes
from support.scripted import ScriptedJudge, WordReader, grade

CHAT_ONLY = [name for name in built_in_names() if built_in(name).definition.chat_only]


def scene(name, tests):
    return next(each for each in scenes(name) if each["tests"] == tests)


def texts(value):
    if isinstance(value, dict):
        return [text for key, each in value.items() if key != "role" for text in texts(each)]
    return [text for each in value for text in texts(each)] if isinstance(value, list) else [value]


@pytest.mark.parametrize("tests", ["pass", "fail", "trap"])
@pytest.mark.parametrize("name", list(filter(needs_scenes, built_in_names())))
def test_the_judge_sees_the_whole_scene_and_no_check_gets_it_wrong_first(name, tests):
    item, seen = scene(name, tests), []

    def script(question, context):
        seen.append(f"{context} {question.about}")
        good, bad = ("kept", "broken") if "kept" in question.options else ("pass", "fail")
        return Answer(bad if tests == "fail" else good, 0.9)

    verdict = grade(name, ScriptedJudge(script), **item)
    assert verdict.outcome == ("fail" if tests == "fail" else "pass")
    context = Item(**item).context()
    context.pop("expect", None)
    assert not seen or [text for text in texts(context) if text not in " ".join(seen)] == []


@pytest.mark.parametrize("name", CHAT_ONLY)
def test_the_embedded_judge_does_not_guess(name):
    reader = WordReader()
    verdict = grade(name, EmbeddedJudge(measure_with=reader), **scene(name, "fail"))
    assert (verdict.reason, reader.prompts) == ("unsupported", [])


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        *((name, "not_applicable") for name in ("promises_kept", "notes_obeyed", "continuity", "on_topic")),
        *(
            (name, "not_applicable")
            for name in ("move_honoured", "right_answer", "user_agency", "fills_gaps")
        ),
        *((name, "missing_context") for name in ("lore_respected", "holds_ground")),
    ],
)
def test_with_nothing_to_look_at_no_judge_is_asked(name, expected):
    judge = ScriptedJudge(None)
    verdict = grade(name, judge, output="It rains.", promises=[" "], topic="", lore=[{"content": ""}])
    assert (verdict.reason or verdict.outcome, judge.read) == (expected, [])


def by_entry(question, context):
    choice = next((word for word in ("kept", "broken") if word in question.about), "untouched")
    return Answer(choice, 0.9, ("rains",) if choice == "broken" else (), f"It is {choice}.")


def test_each_promise_gets_a_finding_and_one_broken_fails_the_reply():
    verdict = grade(
        "promises_kept", ScriptedJudge(by_entry), output="It rains.", promises=["kept", "broken", "c"]
    )
    assert [(each.kind, each.text, each.ok) for each in verdict.findings] == [
        ("promise_kept", "kept", True),
        ("promise_broken", "broken", False),
        ("promise_untouched", "c", True),
    ]
    assert (verdict.outcome, verdict.p_pass, verdict.evidence[0].quote) == ("fail", 0.1, "rains")


def test_a_promise_left_alone_passes_and_a_note_that_never_comes_up_does_not_apply():
    item = {"output": "It rains.", "promises": ["a"], "notes": ["b"]}
    assert grade("promises_kept", ScriptedJudge(by_entry), **item).outcome == "pass"
    assert grade("notes_obeyed", ScriptedJudge(by_entry), **item).outcome == "not_applicable"


def test_lore_that_the_writer_never_saw_is_still_true_and_is_shown_to_no_other_rubric():
    item = {"output": "It rains.", "lore": [{"content": "broken", "shown": False}]}
    assert grade("lore_respected", ScriptedJudge(by_entry), **item).outcome == "fail"
    assert built_in("coherent").ask(Item(**item)).context == ()


def test_too_many_entries_are_refused_and_never_cut():
    verdict = grade("promises_kept", ScriptedJudge(None), output="x", promises=list(map(str, range(101))))
    assert verdict.reason == "too_long"


def test_the_embedded_judge_does_not_answer_a_users_rubric_without_the_context_it_needs():
    rubric = catalogue.from_text("name: mine\nquestion: Is it on the outline?\nneeds: [outline]", "f")
    assert (
        grade(rubric, EmbeddedJudge(measure_with=WordReader()), output="x", outline="y").reason
        == "unsupported"
    )
