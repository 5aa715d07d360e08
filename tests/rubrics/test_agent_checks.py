"""The checks on JSON, commands and answers."""

import json

import pytest

from secondreader.datasets.records import Item
from secondreader.rubrics.builtin.right_answer import concluded
from support.checks import CHAIN, COMMANDS, LINE, ask, envelope, result, user


@pytest.mark.parametrize(
    ("output", "item", "expected"),
    [
        (envelope("やあ"), {}, "pass"),
        (f"```json\n{envelope('Hi')}\n```", {}, "pass"),
        ('{"text": "Hi"}', {}, "missing_field"),
        (envelope("Hi", "furious"), {}, "schema_mismatch"),
        ('{"text": "Hi", "emotion": "joy"', {}, "not_json"),
        (f"Sure! {envelope('Hi')}", {}, "not_json"),
        ('{"text": NaN, "emotion": "joy"}', {}, "not_json"),
        ("[" * 5000, {}, "not_json"),
        (envelope("Hi"), {"attempts": ["a", "b"], "expect": {"max_attempts": 2}}, "too_many_attempts"),
        ("[1]", {"schema": {}}, "pass"),
        ("Prose.", {"schema": None}, "not_applicable"),
        ("{}", {"schema": {"type": "thing"}}, "ungraded"),
        ("{}", {"schema": {"$ref": "#/$defs/gone"}}, "ungraded"),
        ("{}", {"schema": {"$ref": "#"}}, "ungraded"),
        (
            '{"ab": 1, "c": 1}',
            {"schema": {"patternProperties": {"^a": {}}, "additionalProperties": False}},
            "schema_mismatch",
        ),
        ('[{"a": 1}, {"a": 1.0}]', {"schema": {"uniqueItems": True}}, "schema_mismatch"),
        ("[1, true]", {"schema": {"uniqueItems": True}}, "pass"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_valid_json(output, item, expected):
    assert result("valid_json", output, **{"schema": LINE, **item}) == expected


def test_a_repair_passes_and_is_told_apart_from_a_first_try():
    marks = [ask("valid_json", envelope("Hi"), schema=LINE, attempts=tries).findings for tries in ([], ["{"])]
    assert [(found.kind, found.ok) for (found,) in marks] == [("first_try", True), ("repaired", True)]


def test_a_schema_fetches_nothing(fake):
    grade = ask("valid_json", "{}", schema={"$ref": fake.env()["OPENAI_BASE_URL"] + "/schema"})
    assert (grade.reason, "within the schema" in grade.rationale) == ("missing_context", True)


def test_a_schemas_pattern_cannot_run_for_ever():
    schema = {"$schema": "https://json-schema.org/draft/2020-12/schema", "items": {"$ref": "#"}}
    grade = ask("valid_json", json.dumps(["a" * 60 + "!"]), schema=schema | {"pattern": "^(a|aa)+$"})
    assert grade.reason == "too_long"


def call(name, **arguments):
    return json.dumps({"thoughts": {"plan": "…"}, "command": {"name": name, "input": arguments}})


ROOT = {"commands": ["math"], "arguments": {"code": "sqrt(16)"}, "bonus": ["sqrt"]}
CALCULATED = [{"role": "assistant", "content": call("math", code="2+2")}, *user("4")]
OPENAI = {"tool_calls": [{"type": "function", "function": {"name": "math", "arguments": '{"code": "4"}'}}]}


@pytest.mark.parametrize(
    ("output", "expect", "messages", "expected"),
    [
        (call("math", code="math.sqrt(16)"), ROOT, [], "bonus first_try"),
        (call("math", code="16 ** 0.5"), ROOT, [], "first_try"),
        (json.dumps(OPENAI), ROOT, [], "first_try"),
        (
            'I will. <tool_call>{"name": "math", "arguments": {"code": "2*2"}}</tool_call>',
            ROOT,
            [],
            "first_try",
        ),
        ('{"action": "search", "query": "weather"}', {"commands": ["math", "search"]}, [], "first_try"),
        ("The root is 4.", ROOT, [], "no_command"),
        (call("calculator", code="4"), ROOT, [], "unknown_command"),
        (call("search", query="root of 16"), ROOT, [], "wrong_command"),
        (call("math", sum="4"), ROOT, [], "bad_arguments"),
        (call("math", code="16 / 2"), ROOT, [], "wrong_arguments"),
        (call("math", code="9**9**9**9"), ROOT, [], "wrong_arguments"),
        (call("math", code="open('made', 'w')"), ROOT, [], "wrong_arguments"),
        (call("math", code="2+2"), CHAIN, [], "chain_step first_try"),
        (call("finalAnswer", answer="4"), CHAIN, CALCULATED, "chain_done first_try"),
        (call("finalAnswer", answer="4"), CHAIN, [], "broken_chain"),
        (call("search", query="any words"), {"chain": ["search", "finalAnswer"]}, [], "chain_step first_try"),
        (call("math", code="4"), {"commands": ["maths"]}, [], ""),
    ],
)
def test_right_command(output, expect, messages, expected):
    grade = ask("right_command", output, commands=COMMANDS, expect=expect, messages=messages)
    assert " ".join(each.kind for each in grade.findings) == expected
    assert grade.outcome == ("pass" if "first_try" in expected else "fail" if expected else "ungraded")


@pytest.mark.parametrize(
    ("output", "expected"),
    [
        ("In the basket.", "right"),
        ("It is really in the box, but she cannot know that. Therefore she looks in the Basket.", "right"),
        ("She looks in the basket, not the box.", "right"),
        ("箱ではなく、かごを探します。", "right"),
        ("She left it in the basket. Answer: the box.", "wrong"),
        ("She will look in the basket. It is in the box.", "unclear"),
        ("The basket, or maybe somewhere else?", "unclear"),
        ("By the basketball.", "unclear"),
        ("Where she left it.", "unclear"),
    ],
)
def test_right_answer(output, expected):
    expect = {"answers": ["the basket", "かご"], "wrong_answers": ["box", "箱"]}
    assert conclusion(output, expect=expect) == expected


@pytest.mark.parametrize(
    ("output", "expected"), [("It was ４２.", "right"), ("142", "unclear"), ("42.5", "unclear")]
)
def test_a_number_is_recalled_whole(output, expected):
    assert conclusion(output, expect={"answers": [42]}) == expected


@pytest.mark.parametrize(
    "output",
    ["Blue is wrong, it was red.", "The ball is in the red box. The blue one is empty.", "Blue. No, red."],
)
def test_an_answer_that_is_named_and_put_aside_is_no_conclusion(output):
    assert conclusion(output, expect={"answers": ["blue"]}) == "unclear"


@pytest.mark.parametrize(
    ("answer", "wrong", "right"),
    [
        ("5", "It is -5.", "Route B-5."),
        ("5", "It is 1/5.", "It is 5."),
        ("5", "5 + 3 = 8", "2 + 3 = 5"),
        ("A", "It is a dog.", "A is right."),
    ],
)
def test_an_answer_inside_another_is_no_conclusion(answer, wrong, right):
    found = [conclusion(output, expect={"answers": [answer]}) for output in (wrong, right)]
    assert found == ["unclear", "right"]


def conclusion(output, expect):
    """Only a wrong one is settled without a judge."""
    right, wrong = concluded(Item(output=output, expect=expect))
    found = "unclear" if bool(right) == bool(wrong) else "right" if right else "wrong"
    assert result("right_answer", output, expect=expect) == ("wrong_answer" if found == "wrong" else "judge")
    return found
