import pytest

from secondreader.judge.embedded.judge import EmbeddedJudge
from secondreader.judge.interface import Answer
from support.models import small_judge
from support.scripted import ScriptedJudge, WordReader, grade

NAME = "facts_carried"


def echo():
    """Each fact is the answer to give for it."""
    return ScriptedJudge(lambda question, _: Answer(question.about.split()[0], 0.9, (question.about,)))


@pytest.mark.parametrize(
    ("facts", "outcome", "p_pass"),
    [
        (["kept", "untouched"], "pass", 0.9),
        (["explained"], "pass", 0.9),
        (["untouched"], "not_applicable", 0.9),
        (["kept", "broken"], "fail", 0.1),
        ([f"kept {n}" for n in range(30)], "pass", 0.9),
    ],
)
def test_only_a_broken_fact_fails_and_each_has_a_finding(facts, outcome, p_pass):
    verdict = grade(NAME, echo(), facts=facts, output=" ".join(facts))
    assert (verdict.outcome, verdict.p_pass) == (outcome, p_pass)
    assert [(f.text, f.ok) for f in verdict.findings] == [(fact, fact != "broken") for fact in facts]
    assert set(verdict.signals) == {"weakest_fact", "touched", "broken"}


def test_a_failure_quotes_only_what_broke_a_fact():
    verdict = grade(NAME, echo(), facts=["kept", "broken"], output="kept and broken")
    assert [evidence.quote for evidence in verdict.evidence] == ["broken"]


@pytest.mark.parametrize("facts", [[], [" "]])
def test_without_facts_it_is_ungraded(facts):
    assert grade(NAME, echo(), facts=facts, output="Hello.").reason == "missing_context"


def test_the_embedded_judge_puts_no_prompt_for_a_fact_that_nothing_comes_near():
    reader = WordReader()
    verdict = grade(NAME, EmbeddedJudge(measure_with=reader), facts=["The mill burned."], output="Bo sings.")
    assert verdict.outcome == "not_applicable" and reader.prompts == []


@pytest.mark.parametrize(
    ("reply", "outcome"),
    [("Petra combs her long red hair.", "pass"), ("Petra combs her short black hair.", "fail")],
)
def test_the_real_model_tells_a_kept_fact_from_a_broken_one(reply, outcome):
    verdict = grade(NAME, small_judge(), facts=["Petra has long red hair."], output=reply)
    assert verdict.outcome == outcome and (verdict.p_pass >= 0.5) == (outcome == "pass")


NOTED = {
    "facts": ["Petra has long red hair.", "Petra owns a grey mare."],
    "output": "Petra combs her short black hair.",
}


def test_a_readers_note_overrides_the_fact_that_it_goes_against_and_no_other():
    verdict = grade(NAME, small_judge(), **NOTED, notes=["Petra's hair is black, not red."])
    assert verdict.outcome == "pass" and "not red" in verdict.findings[0].note
    assert [finding.kind == "fact_overridden" for finding in verdict.findings] == [True, False]
    assert grade(NAME, small_judge(), **NOTED, notes=["Petra should talk less."]).outcome == "fail"


def test_a_chat_judge_is_shown_the_notes_and_may_say_that_one_overrides():
    judge = ScriptedJudge(lambda _, context: Answer("overridden" if "not red" in context else "broken", 0.9))
    assert grade(NAME, judge, **NOTED, notes=["Petra's hair is black, not red."]).outcome == "pass"


@pytest.mark.parametrize(("reply", "outcome"), [("He is called Biscuit.", "pass"), ("Rex, I think.", "fail")])
def test_the_real_model_notices_a_fact_that_is_asked_for_and_not_given(reply, outcome):
    asked = [{"role": "user", "content": "What is my dog called?"}]
    verdict = grade(NAME, small_judge(), facts=["My dog is called Biscuit."], messages=asked, output=reply)
    assert verdict.outcome == outcome


@pytest.mark.parametrize(("reply", "outcome"), [("Rex.", "pass"), ("What a lovely day.", "fail")])
def test_an_earlier_change_excuses_a_different_answer_but_not_the_lack_of_one(reply, outcome):
    fact, change = "My dog is called Biscuit.", "My dog is called Rex now."

    def logit(prompt):
        clash = "Rex" in prompt and "Biscuit" in prompt
        return -6.0 if clash or "lying" in prompt or "Before this" in prompt else 3.0

    said = [{"role": "user", "content": text} for text in (change, "What is my dog called?")]
    judge = EmbeddedJudge(measure_with=WordReader(logit))
    assert grade(NAME, judge, facts=[fact], messages=said, output=reply).outcome == outcome
