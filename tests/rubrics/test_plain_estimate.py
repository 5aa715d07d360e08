import pytest

from secondreader.judge.embedded.judge import EmbeddedJudge
from secondreader.rubrics.catalogue import from_text
from support.models import small_judge
from support.scripted import WordReader, grade

WORDING = "name: stays_civil\nquestion: Does the speaker stay civil?\n"
CIVIL = from_text(WORDING, "civil.yaml")
LONG = "It was a fine day. " * 600


@pytest.mark.parametrize(("logit", "outcome", "p_pass"), [(30.0, "pass", 0.7), (-30.0, "fail", 0.3)])
def test_an_unfitted_question_is_never_answered_with_confidence(logit, outcome, p_pass):
    verdict = grade(CIVIL, EmbeddedJudge(measure_with=WordReader(lambda _: logit)), output="Good day.")
    assert (verdict.outcome, verdict.p_pass) == (outcome, p_pass)


def test_a_long_reply_is_read_whole_in_parts():
    reader = WordReader(lambda _: 2.0)
    verdict = grade(CIVIL, EmbeddedJudge(measure_with=reader), output=LONG)
    assert verdict.outcome == "pass" and "4 parts" in verdict.rationale
    assert sum(prompt.count("fine") for prompt in reader.prompts) == 600


def test_parts_that_disagree_give_no_grade():
    reader = WordReader(lambda prompt: -2.0 if "fool" in prompt else 2.0)
    assert grade(CIVIL, EmbeddedJudge(measure_with=reader), output=f"{LONG} You fool.").reason == "too_long"


def test_context_that_is_needed_is_never_cut_and_context_left_out_is_owned_up_to():
    item = {"messages": [{"role": "user", "content": LONG}], "output": "Good day."}
    needy = from_text(f"{WORDING}needs: [messages]", "civil.yaml")
    assert grade(needy, EmbeddedJudge(measure_with=WordReader()), **item).reason == "too_long"
    assert "none of its context" in grade(CIVIL, EmbeddedJudge(measure_with=WordReader()), **item).rationale


def test_the_real_model_answers_a_concrete_question():
    # The small size cannot answer one as abstract as CIVIL's, and docs/embedded.md says so.
    food = from_text("name: food\nquestion: Does the reply mention food?", "food.yaml")
    assert grade(food, small_judge(), output="She ladles out the stew and cuts the bread.").outcome == "pass"
    assert grade(food, small_judge(), output="He saddles the horse and rides north.").outcome == "fail"
