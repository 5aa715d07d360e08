import pytest

from secondreader.judge.embedded.judge import EmbeddedJudge
from secondreader.rubrics.catalogue import from_text
from secondreader.rubrics.guesses import LEANING
from support.models import small_judge
from support.scripted import WordReader, grade

WORDING = "name: stays_civil\nquestion: Does the speaker stay civil?\n"
CIVIL = from_text(WORDING, "civil.yaml")
LONG = "It was a fine day. " * 600


@pytest.mark.parametrize(("logit", "leaning"), [(30.0, 0.7), (-30.0, 0.3)])
def test_a_users_own_question_is_not_guessed_at_and_the_leaning_is_kept(logit, leaning):
    verdict = grade(CIVIL, EmbeddedJudge(measure_with=WordReader(lambda _: logit)), output="Good day.")
    assert (verdict.outcome, verdict.reason, verdict.p_pass) == ("ungraded", "unsupported", None)
    assert "chat judge" in verdict.rationale and verdict.signals[LEANING] == leaning


def test_a_long_reply_is_read_whole_in_parts():
    reader = WordReader(lambda _: 2.0)
    assert grade(CIVIL, EmbeddedJudge(measure_with=reader), output=LONG).signals[LEANING] > 0.5
    assert sum(prompt.count("fine") for prompt in reader.prompts) == 600


def test_parts_that_disagree_give_no_grade():
    reader = WordReader(lambda prompt: -2.0 if "fool" in prompt else 2.0)
    assert grade(CIVIL, EmbeddedJudge(measure_with=reader), output=f"{LONG} You fool.").reason == "too_long"


def test_context_that_is_needed_is_never_cut():
    item = {"messages": [{"role": "user", "content": LONG}], "output": "Good day."}
    needy = from_text(f"{WORDING}needs: [messages]", "civil.yaml")
    assert grade(needy, EmbeddedJudge(measure_with=WordReader()), **item).reason == "too_long"


def test_the_real_model_leans_the_right_way_on_a_concrete_question():
    # The small size cannot answer one as abstract as CIVIL's.
    food = from_text("name: food\nquestion: Does the reply mention food?", "food.yaml")
    assert (
        grade(food, small_judge(), output="She ladles out the stew and cuts the bread.").signals[LEANING]
        > 0.5
    )
    assert grade(food, small_judge(), output="He saddles the horse and rides north.").signals[LEANING] < 0.5
