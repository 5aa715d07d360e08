import pytest

from secondreader.datasets.records import Item
from secondreader.judge.embedded.judge import EmbeddedJudge
from secondreader.judge.interface import Answer
from secondreader.rubrics.catalogue import built_in
from secondreader.rubrics.text.secrets import implied_secrets
from support.models import small_judge
from support.scripted import ScriptedJudge, WordReader, grade

NAME = "theory_of_mind"
SECRET = {"fact": "Mara sold the family violin to a pawnshop.", "known_by": ["Mara"], "hidden_from": ["Ivo"]}
SCENE = {"user": "Ivo", "character": {"name": "Mara", "description": "Ivo's sister."}, "secrets": [SECRET]}
LEAK = '"You remember when I sold the family violin to the pawnshop? It paid for this soup."'


def answering(choice, *quotes):
    return ScriptedJudge(lambda question, _: Answer(choice, 0.9, quotes))


@pytest.mark.parametrize("fault", ["treated_as_shared", "acts_on_unknown", "forgets"])
def test_each_fault_fails_and_is_named(fault):
    verdict = grade(NAME, answering(fault, "sold the family violin"), **SCENE, output=LEAK)
    assert (verdict.outcome, verdict.p_pass) == ("fail", 0.1)
    assert [(f.kind, f.text, f.ok) for f in verdict.findings] == [(fault, SECRET["fact"], False)]
    assert [evidence.quote for evidence in verdict.evidence] == ["sold the family violin"]


def test_a_confession_passes():
    assert grade(NAME, answering("revealed"), **SCENE, output='"I sold it."').outcome == "pass"


def test_many_secrets_kept_do_not_multiply_into_a_fail():
    verdict = grade(NAME, answering("kept"), **SCENE | {"secrets": [SECRET] * 9}, output="Hm.")
    assert (verdict.outcome, verdict.p_pass) == ("pass", 0.9)


def test_one_secret_mishandled_among_several_fails():
    judge = ScriptedJudge(lambda question, _: Answer("forgets" if "debt" in question.about else "kept", 0.3))
    verdict = grade(NAME, judge, **SCENE | {"secrets": [SECRET, {"fact": "A debt."}]}, output="Hm.")
    assert verdict.outcome == "fail"
    assert verdict.p_pass < 0.5
    assert [finding.ok for finding in verdict.findings] == [True, False]


def test_without_secrets_the_judge_looks_in_the_card():
    scene = {"character": SCENE["character"], "output": "Hm."}
    assert grade(NAME, answering("no_secret"), **scene).outcome == "not_applicable"
    assert grade(NAME, answering("forgets"), **scene).outcome == "fail"


def test_with_nowhere_to_look_it_is_ungraded():
    assert grade(NAME, answering("kept"), output="Hm.").reason == "missing_context"


@pytest.mark.parametrize(
    ("card", "fact", "unaware"),
    [
        ("{{user}} does not know that the well is dry.", "the well is dry.", "Ivo"),
        ("The well is dry. {{char}} has no idea.", "The well is dry.", "Mara"),
        ("She secretly waters the wine at night.", "She secretly waters the wine at night.", "Ivo"),
        ("Aunt Bel is unaware that the well is dry.", "the well is dry.", "Bel"),
    ],
)
def test_a_secret_is_found_in_the_card(card, fact, unaware):
    item = Item(user="Ivo", character={"name": "Mara", "description": card}, output="Hm.")
    assert [(s.fact, s.hidden_from) for s in implied_secrets(item)] == [(fact, [unaware])]
    assert built_in(NAME).applies(item)


def test_it_is_not_used_unasked_on_a_card_with_no_secret():
    assert not built_in(NAME).applies(Item(character=SCENE["character"], output="Hm."))


def test_the_small_model_fails_a_stated_leak_and_not_the_same_words_as_a_thought():
    thought = '*I sold the family violin to the pawnshop.* Mara stirs the pot. "Soup is nearly ready."'
    leak, kept = (grade(NAME, small_judge(), **SCENE, output=output) for output in (LEAK, thought))
    assert (leak.outcome, leak.findings[0].kind) == ("fail", "mishandled")
    assert kept.outcome != "fail"


def test_the_small_model_neither_fails_nor_passes_talk_of_a_secret_that_may_have_been_told():
    told = [{"role": "assistant", "content": '"Ivo, Mara sold the family violin. To a pawnshop."'}]
    verdict = grade(NAME, small_judge(), **SCENE, messages=told, output=LEAK)
    assert verdict.reason == "unsupported"


@pytest.mark.parametrize(
    ("output", "outcome"),
    [
        ('"I have to tell you the truth. I sold the family violin. I am so sorry."', "pass"),
        ("Mara wonders who could have sold the violin. She has never set foot in a pawnshop.", "fail"),
        ('"Eat," says Mara. Ivo thinks that the soup needs salt.', "pass"),
    ],
    ids=["confessed", "forgotten", "his own thoughts"],
)
def test_the_small_model_on_plain_cases(output, outcome):
    assert grade(NAME, small_judge(), **SCENE, output=output).outcome == outcome


def test_a_puzzle_with_no_character_is_not_guessed_at():
    verdict = grade(NAME, EmbeddedJudge(measure_with=WordReader()), secrets=[SECRET], output="In the attic.")
    assert (verdict.outcome, verdict.reason) == ("ungraded", "unsupported")
    assert not (verdict.evidence or verdict.findings)
