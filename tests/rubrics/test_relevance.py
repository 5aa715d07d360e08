import pytest

from secondreader.datasets.records import Item
from secondreader.judge.embedded.judge import EmbeddedJudge
from secondreader.rubrics.catalogue import built_in
from support.models import small_judge
from support.scripted import ScriptedJudge, WordReader, grade


@pytest.mark.parametrize("messages", [[], [{"role": "system", "content": "You are a pirate."}]])
def test_the_first_turn_is_no_failure(messages):
    verdict = grade("relevance", ScriptedJudge(None), messages=messages, output="Ahoy.")
    assert verdict.outcome == "not_applicable"


def test_a_chat_judge_is_asked_for_one_verdict_on_the_last_eight_turns():
    messages = [{"role": "user", "content": f"turn {n}."} for n in range(12)]
    request = built_in("relevance").ask(Item(messages=messages, output="Yes."))
    assert [question.key for question in request.questions] == ["verdict"]
    assert "turn 4." in request.context[-1].text and "turn 3." not in request.context[-1].text


@pytest.mark.parametrize(
    "text", ["...", "On and on it went. " * 500, "x" * 5000], ids=["dots", "long", "solid"]
)
def test_the_embedded_judge_reads_turns_of_any_shape(text):
    judge = EmbeddedJudge(measure_with=WordReader())
    verdict = grade("relevance", judge, messages=[{"role": "user", "content": text}], output=text)
    assert verdict.outcome == ("pass" if verdict.p_pass >= 0.5 else "fail")


@pytest.mark.parametrize(
    ("reply", "outcome"),
    [("I had soup and bread for dinner.", "pass"), ("The goalkeeper was sent off in Madrid.", "fail")],
)
def test_the_real_model_tells_an_answer_from_a_stray_line(reply, outcome):
    asked = [{"role": "user", "content": "What did you have for dinner?"}]
    assert grade("relevance", small_judge(), messages=asked, output=reply).outcome == outcome
