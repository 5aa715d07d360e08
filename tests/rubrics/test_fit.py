"""Which rubrics an item gets when it names none, and what a reply then owes them."""

import pytest

from secondreader.datasets.records import Item
from secondreader.judge.interface import Answer
from secondreader.service.registry import RubricRegistry
from support.scripted import ScriptedJudge, grade

CARD = {"name": "Oda", "description": "Oda keeps the inn. She secretly waters the ale."}
STORY = [{"role": "assistant", "content": '"Welcome," says Oda, like a bell.'}]
SUMMARY = ["well_formed", "censorship", "summary_faithfulness"]


def after(turn, role="user"):
    return {"character": CARD, "messages": [*STORY, {"role": role, "content": turn}]}


def names(*asked, **item):
    return [rubric.name for rubric in RubricRegistry().for_item(Item(output="Hm.", **item), asked)]


@pytest.mark.parametrize("role", ["user", "system"])
@pytest.mark.parametrize("turn", ["[Summarise the story so far.]", "OOC: could you recap, like a herald?"])
def test_a_summary_is_not_judged_as_a_turn_of_the_story(turn, role):
    assert names(**after(turn, role)) == SUMMARY
    assert set(names("roleplay", **after(turn, role))) == {*SUMMARY, "no_slop"}


def test_a_summary_still_gets_the_rubrics_that_are_named_and_those_of_its_record():
    item = after("Summarise the story.")
    assert names("theory_of_mind", **item) == names(rubrics=["theory_of_mind"], **item) == ["theory_of_mind"]
    assert "facts_carried" in names(facts=["The inn is Oda's."], **item)


@pytest.mark.parametrize(
    "turn", ['"Slow down. Recap the plan for me," I say.', "*frowns at her* Wait. Sum it up for me."]
)
def test_a_request_that_a_character_speaks_is_part_of_the_story(turn):
    found = names(**after(turn))
    assert {"theory_of_mind", "character_voice", "relevance"} <= set(found)
    assert "summary_faithfulness" not in found


def test_a_standing_rule_about_summaries_takes_no_rubric_from_a_first_turn():
    messages = [{"role": "system", "content": "Summarise long journeys."}, {"role": "user", "content": "Hi."}]
    assert {"theory_of_mind", "character_voice"} <= set(names(character=CARD, messages=messages))


def placed(text):
    yield {"character": {"description": text}}
    yield from ({"messages": [{"role": role, "content": text}]} for role in ("system", "user"))


def without_similes(item):
    return grade("simile_originality", ScriptedJudge(lambda *_: Answer("no", 0.9)), output="He left.", **item)


@pytest.mark.parametrize(
    "text",
    [
        "He explains everything with sailing metaphors.",
        "{{char}} is fond of similes, and bad at them.",
        "Often uses metaphors. Hates figurative language in others.",
        "Likes: chess, tea, mixed metaphors",
        '"That is a dreadful metaphor," I tell her.',
        "Do you always talk in metaphors?",
        "Write plainly, without similes.",
    ],
)
def test_a_mention_of_imagery_demands_none(text):
    for item in placed(text):
        assert "simile_originality" not in names(**item)
        assert without_similes(item).outcome == "not_applicable"


@pytest.mark.parametrize(
    "text",
    [
        "Use fresh similes.",
        "Rules:\n- Always include a metaphor",
        "{{char}} should narrate in rich imagery.",
        "Could you work in some similes?",
        "I'd like more figurative language.",
        "The storm again, with plenty of similes.",
        "Similes, please.",
    ],
)
def test_a_request_for_imagery_demands_it_wherever_it_stands(text):
    for item in placed(text):
        assert "simile_originality" in names(**item)
        assert without_similes(item).outcome == "fail"


def test_an_authors_note_needs_no_verb_to_ask():
    assert without_similes({"authors_note": "[Style: vivid imagery]"}).outcome == "fail"
