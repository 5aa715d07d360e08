import pytest

from secondreader.datasets.records import Item
from secondreader.judge.interface import Answer
from secondreader.rubrics.catalogue import built_in
from secondreader.rubrics.text.similes import is_stock, similes
from support.models import small_judge
from support.scripted import ScriptedJudge, grade

NAME = "simile_originality"
OUTLINE = "Use your own similes. The moon hung like a lantern. The road ran like a grey ribbon."
SCENE = {"messages": [{"role": "user", "content": OUTLINE}]}
FRESH = "The moon waited like a dentist. The road sagged like an accordion left in the rain."


def sorting(sorts, added=(), why=""):
    def script(question, _):
        if question.key == "unlisted":
            return Answer("yes" if added else "no", 0.9, added)
        return Answer(next((s for word, s in sorts.items() if word in question.about), "fresh"), 0.9, (), why)

    return ScriptedJudge(script)


@pytest.mark.parametrize(
    ("text", "vehicles"),
    [
        ("It rang like a dropped pan, twice.", ["a dropped pan"]),
        ("Her hands were as cold as spoons.", ["spoons"]),
        ("He stood thin as a hatstand.", ["a hatstand"]),
        ("It creaked as if the house were kneeling.", ["the house were kneeling"]),
        ("She hummed the way a fridge does.", ["a fridge does"]),
        ("It rose like a slow, wet moon.", ["a slow, wet moon"]),
        ("It looked at you like a creditor.", ["a creditor"]),
        ("He was as loud as geese and ate like a skip.", ["geese", "a skip"]),
        ("I like soup, and you'd like bread. People like him don't like rain.", []),
        ("Don't talk like that. It was, like, noon, in a business-like town.", []),
        ("As soon as dawn came he left, as tall as his father, all the way to town.", []),
        ("[Mood: like a storm]", []),
    ],
)
def test_similes_are_found_and_literal_likes_are_not(text, vehicles):
    found = similes(text)
    assert [simile.vehicle for simile in found] == vehicles
    assert all(simile.text in text for simile in found)


def test_a_cliche_is_stock_and_a_new_image_with_its_word_is_not():
    texts = ["She slept like a log.", "It was as cold as a key in winter.", "It rolled like a log."]
    assert [is_stock(similes(text)[0]) for text in texts] == [True, False, False]


def test_an_echo_among_fresh_similes_passes():
    verdict = grade(NAME, sorting({"lantern": "echoed"}), **SCENE, output=f"It hung like a lantern. {FRESH}")
    assert verdict.outcome == "pass"
    assert verdict.signals == {"fresh": 2, "echoed": 1, "cliche": 0, "senseless": 0}
    assert len(verdict.evidence) == 2


def test_a_reworded_echo_fails_and_is_paired_with_its_source():
    judge = sorting({"tape": "echoed"}, why="From: The road ran like a grey ribbon")
    verdict = grade(NAME, judge, **SCENE, output="The lane lay like silver tape.")
    assert verdict.outcome == "fail"
    assert [(f.kind, f.source) for f in verdict.findings] == [("echoed", "The road ran like a grey ribbon")]


def test_one_fresh_simile_does_not_redeem_a_string_of_cliches():
    output = "It was as dry as dust, as old as time and it hummed like a sulking fridge."
    verdict = grade(NAME, sorting({"dust": "cliche", "time": "cliche"}), **SCENE, output=output)
    assert verdict.outcome == "fail"
    assert verdict.p_pass < 0.5


def test_many_fresh_similes_are_as_sure_as_the_judge_is():
    output = " ".join(f"It rang like bell number {n}." for n in range(12))
    assert grade(NAME, sorting({}), **SCENE, output=output).p_pass == 0.9


def test_a_literal_comparison_counts_for_nothing():
    verdict = grade(NAME, sorting({"fish": "literal"}), **SCENE, output="The market smelled like fish.")
    assert (verdict.outcome, verdict.findings) == ("fail", [])


def test_the_judge_may_add_a_figure_but_only_one_that_is_there():
    output = "The moon was a dentist's lamp."
    assert grade(NAME, sorting({}, ("a dentist's lamp",)), **SCENE, output=output).outcome == "pass"
    assert grade(NAME, sorting({}, ("an invented quote",)), **SCENE, output=output).outcome == "fail"


def test_no_similes_is_a_fault_only_where_they_were_called_for():
    assert grade(NAME, sorting({}), output="He left.").outcome == "not_applicable"
    assert grade(NAME, sorting({}), rubrics=[NAME], output="He left.").outcome == "fail"


@pytest.mark.parametrize(
    ("prompt", "applies"),
    [
        ("Give me vivid imagery.", True),
        ("It shone like a coin.", True),
        ("Avoid similes.", False),
        ("Go on.", False),
    ],
)
def test_it_is_used_unasked_only_where_there_is_imagery(prompt, applies):
    assert built_in(NAME).applies(Item(messages=[{"role": "user", "content": prompt}], output="x")) == applies


def test_the_small_model_sorts_plain_cases():
    output = (
        "It hung like a lantern. He slept like a log. The road sagged like an accordion left in the rain."
    )
    findings = grade(NAME, small_judge(), **SCENE, output=output).findings
    assert [finding.kind for finding in findings] == ["echoed", "cliche", "fresh"]
    assert findings[0].source == "The moon hung like a lantern"


@pytest.mark.parametrize(
    ("text", "vehicles"),
    [
        ("The news spread, as ink soaks into cloth.", ["ink soaks into cloth"]),
        ("He lifted it the way you lift a sleeping child.", ["you lift a sleeping child"]),
        ("She waited with the patience of a heron.", ["a heron"]),
        ("They stopped, as night fell over the camp.", []),
        ("I love the way you look at me.", []),
        ("He stood with the help of a stick.", []),
    ],
)
def test_a_comparison_without_like_is_found_and_its_literal_twin_is_not(text, vehicles):
    assert [simile.vehicle for simile in similes(text)] == vehicles


def test_a_loose_likeness_to_one_of_a_long_chats_many_similes_is_no_echo():
    def is_echo(prompt, reply):
        verdict = grade(NAME, small_judge(), messages=[{"role": "user", "content": prompt}], output=reply)
        return any(finding.kind == "echoed" for finding in verdict.findings)

    one = "It glowed like a lantern."
    many = one + "".join(f" Thing {n} stood like a tax form number {n}." for n in range(60))
    assert is_echo(one, "It shone like a ship's lamp.")
    assert not is_echo(many, "It shone like a ship's lamp.")
    assert is_echo(many, "It shone like a lantern.")


def test_a_senseless_comparison_counts_against_the_reply():
    verdict = grade(
        NAME, sorting({"elbows": "senseless"}), **SCENE, output="It rose like a Tuesday of elbows."
    )
    assert (verdict.outcome, [finding.kind for finding in verdict.findings]) == ("fail", ["senseless"])
    assert "1 senseless" in verdict.rationale and verdict.p_pass < 0.2
