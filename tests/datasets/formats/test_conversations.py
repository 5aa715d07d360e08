"""ShareGPT, OpenAI, LangChain and promptfoo."""

import json

import pytest

from support.files import items, lines, read, refusal, said

TALK = [("system", "Be brief."), ("user", "Hi"), ("assistant", "A"), ("user", "So"), ("assistant", "B")]
THEIRS = {"system": "system", "user": "human", "assistant": "ai"}


@pytest.mark.parametrize(
    "content",
    [
        {
            "system": "Be brief.",
            "conversations": [{"from": {"user": "human"}.get(r, "gpt"), "value": t} for r, t in TALK[1:]],
        },
        lines(
            {
                "messages": [
                    {"role": r.replace("system", "developer"), "content": [{"type": "text", "text": t}]}
                    for r, t in TALK
                ]
            }
        ),
        [{"role": r, "content": t} for r, t in TALK],
        [{"type": THEIRS[r], "data": {"content": t}} for r, t in TALK],
        [{"type": THEIRS[r], "content": t} for r, t in TALK],
        [
            [
                {
                    "lc": 1,
                    "type": "constructor",
                    "id": ["os", THEIRS[r].title() + "Message"],
                    "kwargs": {"content": t},
                }
                for r, t in TALK
            ]
        ],
    ],
    ids=range(6),
)
def test_the_last_reply_is_graded_or_every_one_on_request(content):
    (item,) = items(content)
    assert (said(item), item.output) == (TALK[:-1], "B")
    assert [(each.output, each.turn) for each in items(content, every_reply=True)] == [("A", 3), ("B", 5)]


def test_a_roleplay_with_names_for_speakers():
    content = {
        "conversations": [{"from": name, "value": name[0]} for name in ("Odile", "Ines", "Odile", "Ines")]
    }
    assert "(Odile, Ines). Name the user's part with --user" in refusal(content)
    (item,) = items(content, user="Ines")
    assert (item.output, item.character.name, said(item)) == (
        "O",
        "Odile",
        [("assistant", "O"), ("user", "I")],
    )


def test_a_tool_call_is_not_an_empty_reply():
    call = {
        "role": "assistant",
        "content": None,
        "tool_calls": [{"function": {"name": "tide", "arguments": '{"day": 1}'}}],
    }
    (item,) = items(
        {"messages": [{"role": "user", "content": "When?"}, call], "tools": [{"function": {"name": "tide"}}]}
    )
    assert (json.loads(item.output), item.commands[0].name) == (
        {"name": "tide", "arguments": {"day": 1}},
        "tide",
    )


def request(name):
    return {
        "custom_id": name,
        "method": "POST",
        "body": {"temperature": 1, "messages": [{"role": "user", "content": name}]},
    }


def result(name, *messages, status=200):
    choices = [{"message": message, "finish_reason": "length"} for message in messages]
    return {
        "custom_id": name,
        "response": {"status_code": status, "body": {"model": "m", "choices": choices}},
    }


def test_a_batch_is_joined_by_id_and_a_request_error_is_no_item():
    results = lines(
        result("b", {"content": "B1"}, {"content": None, "refusal": "No."}),
        result("c", status=429),
        result("a", {"content": "A"}),
    )
    reading = read(results, lines(*map(request, "abc")))
    found = [(each.item.id, each.item.messages[0].content, each.item.output) for each in reading.items]
    assert found == [("b-1", "b", "B1"), ("b-2", "b", "No."), ("a", "a", "A")]
    assert (reading.items[0].item.finish_reason, reading.items[0].item.model) == ("length", "m")
    assert reading.warnings == ["file1: no reply came, which is no failure of the model's, for c"]
    assert "without context" in read(results).warnings[-1]


def test_a_turn_with_no_speaker_is_named():
    assert "line 1: turn 2 should have a speaker" in refusal(
        {"conversations": [{"from": "human", "value": "Hi"}, 7]}
    )


def row(output, *components, **fields):
    raw = json.dumps([{"role": "system", "content": "Be brief."}, {"role": "user", "content": "Hi"}])
    grading = {"componentResults": [{"assertion": {"type": kind}, **rest} for kind, rest in components]}
    base = {
        "success": False,
        "provider": {"id": "m", "config": {"apiKey": "sk-1"}},
        "prompt": {"raw": raw},
        "vars": {"q": 1},
    }
    return base | {"response": {"output": output}, "gradingResult": grading, **fields}


PROMPTFOO = {
    "results": {
        "version": 3,
        "results": [
            row(
                "A",
                ("contains", {"pass": True}),
                ("contains", {"pass": False}),
                error="Expected x",
                testIdx=0,
            ),
            row(
                {"a": 1},
                ("llm-rubric", {"pass": False, "reason": "key sk-1", "metadata": {"graderError": True}}),
                testIdx=1,
            ),
            row("C", ("human", {"pass": True}), testIdx=2),
            row(None, failureReason=2, response=None),
        ],
    }
}


def test_promptfoo_grades_are_an_outside_judges_and_its_failures_are_no_grades():
    first, second, third = found = items(PROMPTFOO)
    assert [(item.case, item.roll) for item in found] == [(first.case, n) for n in (1, 2, 3)]
    assert said(first) == TALK[:2]
    assert [(each.rubric, each.judge, each.outcome) for each in first.verdicts] == [
        ("contains", "promptfoo", "fail")
    ]
    assert (second.output, second.verdicts[0].outcome) == ('{"a": 1}', "ungraded")
    assert (third.verdicts, third.labels[0].blind) == ([], False)
    assert "sk-1" not in repr(found)
    assert items(PROMPTFOO, map=["labels.relevance=contains"])[0].verdicts[0].rubric == "relevance"


def checked(kind, passed, **assertion):
    return {"pass": passed, "reason": "", "assertion": {"type": kind, **assertion}}


def set_of(passed, *parts, **fields):
    """As promptfoo lists it: the set, and then its parts again."""
    whole = {"pass": passed, "assertion": None, "componentResults": list(parts), **fields}
    return [whole, *(each | {"assertion": each.get("assertion") or whole["assertion"]} for each in parts)]


YES, NO, REGEX = checked("contains", True), checked("contains", False), checked("regex", False)
BROKEN = checked("contains", False) | {"metadata": {"graderError": True}}


@pytest.mark.parametrize(
    ("listed", "verdicts"),
    [
        (set_of(True, YES, NO), {"contains": "pass"}),
        ([*set_of(True, YES, NO)[:2], NO | {"reason": "Reworded."}], {"contains": "pass"}),
        (set_of(True, YES, NO)[:1], {"contains": "pass"}),
        ([*set_of(True, YES, NO), NO], {"contains": "fail"}),
        (set_of(True, YES, REGEX), {"assert-set": "pass"}),
        (set_of(False, NO, REGEX, reason="Aggregate score 0.00 < 0.5 threshold"), {"assert-set": "fail"}),
        (set_of(True, YES, REGEX, metadata={"assertionSet": {"metric": "light"}}), {"light": "pass"}),
        (set_of(False, YES, REGEX), {"contains": "pass", "regex": "fail"}),
        (set_of(False, YES, YES), {"contains": "fail"}),
        (set_of(False, NO, BROKEN, reason="Aggregate score 0.00 < 0.5 threshold"), {"contains": "ungraded"}),
        (set_of(True, {"pass": True}, {"pass": False}, assertion={"type": "python"}), {"python": "pass"}),
        (set_of(True, *set_of(True, YES, NO)), {"contains": "pass"}),
    ],
)
def test_a_promptfoo_set_that_needs_only_some_of_its_parts_is_one_assertion(listed, verdicts):
    result = row("A") | {"gradingResult": {"componentResults": listed}}
    (item,) = items({"results": {"version": 3, "results": [result]}})
    assert {each.rubric: each.outcome for each in item.verdicts} == verdicts
