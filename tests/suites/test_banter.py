import json

from support.fake_judge import error

SUITE = """
models: [openai:m]
rolls: 1
banter: {turns: 6, window: 2, switch_every: 4}
presets:
  p: {}
cases:
  drinks:
    cast: [name: Ada, name: Bo, name: Cy]
    topics: [TEA, COFFEE]
    rubrics: [well_formed, no_repetition]
"""


def with_options(options):
    return SUITE.replace("p: {}", f"p: {{banter: {options}}}")


def lines_seen(item):
    return [(each["name"], each["content"]) for each in item["messages"] if each["role"] != "system"]


def test_the_cast_speak_in_turn_and_see_the_latest_lines(roller):
    roller.server.script = lambda call: f"{('Ada', 'Bo', 'Cy')[(call.number - 1) % 3]}: Line {call.number}."
    roller.roll(SUITE, judge=None)
    items = roller.items()
    assert [each["character"]["name"] for each in items] == ["Ada", "Bo", "Cy"] * 2
    assert [(each["turn"], each["topic"]) for each in items[3:5]] == [(4, "TEA"), (5, "COFFEE")]
    assert {(each["case"], each["conversation"]) for each in items} == {("drinks", "drinks-m-p-1")}
    assert lines_seen(items[3]) == [("Bo", "Line 2."), ("Cy", "Line 3.")]
    prompt = roller.server.calls[3].prompt
    assert "Bo: Line 2.\n\nCy: Line 3." in prompt and "Line 1" not in prompt and "does Ada say" in prompt
    assert all(each["topic"] in call.prompt for each, call in zip(items, roller.server.calls, strict=True))


def test_a_topic_passed_once_is_still_the_items_topic(roller):
    roller.roll(with_options("{topic_every_turn: false}"), judge=None)
    told = [call.number for call in roller.server.calls if "TEA" in call.prompt or "COFFEE" in call.prompt]
    assert told == [1, 5] and roller.items()[5]["topic"] == "COFFEE"
    assert roller.items()[0]["settings"]["banter"]["turns"] == 6


def test_a_broken_line_is_graded_and_only_dropped_if_asked(roller):
    roller.server.script = lambda call: 'Broken <|im_end|> {"text' if call.number % 6 == 2 else "Fine."
    for options, run in (("{drop_broken: false}", "kept"), ("{drop_broken: true}", "dropped")):
        rolled = roller.roll(with_options(options), run=run)
        items, dropped = roller.items(run), run == "dropped"
        assert [bool(each.get("dropped")) for each in items] == [False, dropped, False, False, False, False]
        assert ("Broken" in str(lines_seen(items[2]))) != dropped
        failed = [
            each.item for each in rolled.verdicts if (each.rubric, each.outcome) == ("well_formed", "fail")
        ]
        assert failed == ["drinks-m-p-1-t2"]


def test_a_conversation_resumes_at_the_line_that_failed(roller):
    replies = {2: "<|im_end|> Broken.", 4: error(400, "No.")}
    roller.server.script = lambda call: replies.get(call.number, f"Line {call.number}.")
    suite = with_options("{drop_broken: true}")
    assert roller.roll(suite, judge=None).items == 3
    assert roller.roll(suite, resume=True, judge=None).new_items == 3
    assert roller.server.calls[4].body == roller.server.calls[3].body
    assert lines_seen(roller.items()[3]) == [("Ada", "Line 1."), ("Cy", "Line 3.")]


def test_only_the_spoken_field_of_json_enters_the_room(roller):
    roller.server.script = lambda call: json.dumps({"text": "こんばんは。", "emotion": "calm"})
    suite = SUITE.replace("p: {}", "p: {enforce_schema: true}") + "    schema: {required: [text, emotion]}\n"
    roller.roll(suite, turns=2, judge=None)
    assert lines_seen(roller.items()[1]) == [("Ada", "こんばんは。")]
    form = roller.server.calls[0].body["response_format"]
    assert form["json_schema"]["schema"] == {"required": ["text", "emotion"]}
