import pytest

from secondreader.datasets.errors import InputError
from secondreader.datasets.records import Item
from secondreader.judge.interface import Answer
from secondreader.rubrics import catalogue
from secondreader.rubrics.writing import to_yaml
from support.scripted import ScriptedJudge, grade

HEAD = "name: mine\nquestion: Is it right?\nchecks:\n"
SCHEMA = """json_schema:
      properties:
        hp: {type: integer, minimum: 1}
        yes: {enum: [no, "1", null]}
      required: [hp]
      additionalProperties: false"""
CASES = [
    ("contains: [lantern, 提灯]", "提灯を持つ。", "A Lantern."),
    ("{contains: lantern, ignore_case: true}", "A Lantern.", "A lamp."),
    ("not_contains: a.c", "abc", "a.c"),
    ("{not_contains: inventory, within: narration}", '"My inventory," he says.', "Your inventory is full."),
    ("{contains: key, within: speech}", "「key」", "The key turns."),
    (r"regex: '^\p{Lu}'", "Élan.", "élan."),
    (r"not_regex: '\d+ ?HP'", "Ten hit points.", "10 HP"),
    ("{count: '!', min: 1, max: 2}", "Go! Now!", "Go! Now! Run!"),
    ("{length: words, max: 3, within: story}", "[Day 1 | Rain]\nIt rains hard.", "It rains very hard."),
    ("{length: sentences, min: 2}", "雨だ。帰ろう。", "雨だ……帰ろう。"),
    ("{length: paragraphs, max: 1}", "a\nb", "a\r\n\r\nb"),
    ("{length: characters, max: 3}", "あいう", "あいうえ"),
    ("phrases: [orbs, 'smirks|smirked * knowingly']", "It absorbs.", "He smirked at her, knowingly."),
    (SCHEMA, '{"hp": 1, "yes": "no"}', '{"hp": 0}'),
    (SCHEMA, '{"hp": 1, "yes": null}', '{"hp": 1, "yes": 1}'),
    ("""json_schema: '{"type": "array"}'""", "[]", "a list"),
]


def rubric(check, more=""):
    return catalogue.from_text(f"{HEAD}  - {check}\n{more}", "mine.yaml")


@pytest.mark.parametrize(("check", "good", "bad"), CASES)
def test_a_declared_check_passes_fails_and_reads_back(check, good, bad):
    mine = rubric(check)
    assert not mine.needs_judge
    assert [mine.ask(Item(output=output)).outcome for output in (good, bad)] == ["pass", "fail"]
    assert catalogue.from_text(to_yaml(mine.definition), "f").definition == mine.definition


@pytest.mark.parametrize("name", catalogue.built_in_names())
def test_a_built_in_rubric_reads_back_from_its_own_yaml(name):
    shipped = catalogue.built_in(name)
    copy = catalogue.from_text(to_yaml(shipped.definition), "f")
    assert (type(copy), copy.definition) == (type(shipped), shipped.definition)


@pytest.mark.parametrize(
    ("check", "expected"),
    [
        ("contians: a", "line 4, field checks[0].contians: is not a known key; did you mean 'contains'?"),
        ("contains: a\n  - regex: '('", "line 5, field checks[1].regex: is not a valid regular expression"),
        ("{contains: a, regex: b}", "line 4, field checks[0]: a check needs exactly one of"),
        ("contains: ''", "should not be empty"),
        ("contains: []", "exactly one of"),
        ("{contains: a, max: 2}", "`max` goes with count or length or phrases"),
        ("length: words", "needs a `min`, a `max` or both"),
        ("{length: lines, max: 1}", "field checks[0].length"),
        ("{count: a, min: 3, max: 2}", "`min` is more than `max`"),
        ("regex: '((a{999}){999}){999}'", "counted repeats"),
        ("phrases: ['* a']", "begins and ends with a word"),
        ("json_schema: {type: thing}", "line 4, field checks[0].json_schema: type:"),
        ("json_schema: {$ref: other.json}", "can only point within the schema"),
        ("json_schema: {pattern: '('}", "not a valid regular expression"),
        ("json_schema: schema.json", "is not valid JSON"),
        ("just words", "should be an object"),
        ("contains: a\neach: [facts]", "`each` or `checks`"),
        ("contains: a\nbased_on: well_formed", "line 3, field checks: cannot be changed"),
    ],
)
def test_a_mistake_in_a_check_is_named_with_its_line(check, expected):
    with pytest.raises(InputError) as caught:
        rubric(check)
    assert expected in str(caught.value)


@pytest.mark.parametrize("key", ["regex", "not_regex"])
def test_a_pattern_that_runs_away_is_stopped_and_is_no_grade(key):
    stopped = rubric(f"{key}: '^(a|aa)+$'").ask(Item(output="a" * 60 + "!"))
    assert (stopped.outcome, stopped.reason) == ("ungraded", "too_long")


def test_with_then_judge_only_a_reply_that_passes_the_checks_costs_a_call():
    mine = rubric("{not_contains: HP, kind: stats}", "then_judge: true")
    judge = ScriptedJudge(lambda question, context: Answer("fail", 0.9))
    caught = grade(mine, judge, output="10 HP left.")
    assert (caught.findings[0].kind, caught.evidence[0].quote, judge.read) == ("stats", "HP", [])
    assert (grade(mine, judge, output="Ten left.").outcome, len(judge.read)) == ("fail", 1)


def test_the_slop_list_can_be_edited():
    text = to_yaml(catalogue.built_in("no_slop").definition).replace("- Elara", "- Wren")
    item = Item(output="Wren swallowed hard.")
    assert [
        each.ask(item).outcome for each in (catalogue.from_text(text, "f"), catalogue.built_in("no_slop"))
    ] == ["fail", "pass"]
