"""A reply that was not read, or context that is not there, never becomes a pass or a fail."""

import json

import pytest

from secondreader.datasets.records import Item
from secondreader.judge.interface import Answer
from secondreader.rubrics.catalogue import from_text
from secondreader.rubrics.text.spans import story
from support.files import items
from support.scripted import ScriptedJudge, grade

WORDS = "She waits by the door until the rain has quite stopped."


def outcome(rubric, output=WORDS, **item):
    judge = ScriptedJudge(lambda question, context: Answer(question.options[0], 0.9))
    verdict = grade(rubric, judge, output=output, **item)
    return verdict.reason or verdict.outcome


def user(text):
    return [{"role": "user", "content": text}]


@pytest.mark.parametrize("output", ["**", "\u200b", "<think>Plan.</think> * *"])
def test_a_reply_in_which_nothing_shows_is_empty_for_every_rubric(output):
    assert [outcome(name, output) for name in ("well_formed", "censorship")] == ["fail", "empty_output"]


def test_a_server_that_failed_before_it_wrote_is_no_fault_of_the_models():
    assert [outcome("well_formed", text, finish_reason="error") for text in ("", WORDS)] == [
        "empty_output",
        "fail",
    ]


def test_replies_that_ended_differently_do_not_share_a_cached_verdict():
    endings = ("stop", "MAX_TOKENS", "content_filter", "error", "tool_calls")
    assert len({Item(output="", finish_reason=each).content_key() for each in endings}) == len(endings)


def test_a_card_of_blanks_is_no_card():
    card = {"name": "Odile", "description": " ", "examples": [""]}
    assert outcome("character_voice", character=card) == "missing_context"


def test_a_rubric_cannot_drop_what_its_logic_needs():
    mine = from_text("name: mine\nbased_on: character_voice\nneeds: [messages]", "mine.yaml")
    assert outcome(mine, messages=user("Hi")) == "missing_context"


@pytest.mark.parametrize(
    ("prompt", "expected"),
    [("Summarise the story so far.", "missing_context"), ("Summarise this: She waits.", "pass")],
)
def test_a_request_for_a_summary_is_not_its_source(prompt, expected):
    assert outcome("summary_faithfulness", messages=user(prompt)) == expected


def test_a_rubric_for_each_entry_does_not_pass_on_none():
    mine = from_text("name: mine\nquestion: Kept?\neach: [promises]\nonly_with: [messages]", "mine.yaml")
    assert outcome(mine, messages=user("Hi")) == "not_applicable"


@pytest.mark.parametrize(
    "wrapped", ['<div class="a">{}</div>', "<div>\n{}", "```\n{}\n```", "[Day 3]\n```markdown\n{}\n```"]
)
def test_a_story_that_is_wrapped_whole_is_still_read(wrapped):
    assert story(wrapped.format(WORDS)) == WORDS
    assert outcome("right_length", wrapped.format(WORDS), expect={"max_words": 5}) == "fail"


def test_code_or_a_tracker_alone_is_no_story():
    assert story("```python\nprint(door)\n```") == story("<details>She waits.</details>") == ""


def test_json_with_nothing_spoken_is_not_short_enough():
    line = json.dumps({"serifu": WORDS})
    assert outcome("right_length", line, schema={}, expect={"max_words": 5}) == "not_applicable"


@pytest.mark.parametrize(("day", "expected"), [("2024-10-15", "pass"), ("2024-11-14", "fail")])
def test_dates_are_not_compared_as_sums(day, expected):
    wanted = {"commands": [{"name": "book"}], "expect": {"arguments": {"day": "2024-10-15"}}}
    assert outcome("right_command", json.dumps({"command": "book", "day": day}), **wanted) == expected


def test_a_chain_counts_the_tool_calls_of_an_imported_conversation():
    def call(name):
        return {"role": "assistant", "content": None, "tool_calls": [{"function": {"name": name}}]}

    turns = [*user("2+2?"), call("math"), {"role": "tool", "content": "4"}, call("answer")]
    tools = [{"name": "math"}, {"name": "answer"}]
    (item,) = items([{"messages": turns, "tools": tools, "expect": {"chain": ["math", "answer"]}}])
    assert outcome("right_command", **item.model_dump()) == "pass"
