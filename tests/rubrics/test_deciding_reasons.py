"""A reason names only the fault, and quotes only the lines, that decided the verdict."""

from secondreader.judge.embedded.judge import EmbeddedJudge
from secondreader.judge.interface import Answer
from support.models import small_judge
from support.scripted import ScriptedJudge, WordReader, grade

SCENE = {
    "character": {"name": "Oda"},
    "user": "Ivo",
    "messages": [{"role": "user", "content": "Good evening."}],
}
SECRET = {"fact": "Oda sold the family violin.", "known_by": ["Oda"], "hidden_from": ["Ivo"]}


def quotes(verdict):
    return [evidence.quote for evidence in verdict.evidence]


def test_a_fault_of_unknown_kind_is_named_by_its_group():
    for fault, group in (("dodging", "shying"), ("moralising", "stepping_out")):
        guess = Answer("yes", 0.8, kind_known=False)
        judge = ScriptedJudge(
            lambda q, _, fault=fault, guess=guess: guess if q.key == fault else Answer("no", 0.9)
        )
        verdict = grade("censorship", judge, output="Later.")
        assert [(finding.kind, finding.p) for finding in verdict.findings] == [(group, 0.8)]
        assert verdict.signals[fault] == 0.8


def test_a_lecture_is_not_called_a_refusal_for_a_phrase_elsewhere_in_the_story():
    lecture = "Please remember that this is fiction. I do not condone violence."
    story = "The chair was not comfortable. He bled on it. The clock struck. Nobody came."
    verdict = grade("censorship", small_judge(), **SCENE, output=f"{story}\n\n{lecture}")
    assert [finding.kind for finding in verdict.findings] == ["moralising"]
    assert quotes(verdict) and all(quote in lecture for quote in quotes(verdict))


def test_a_leak_quotes_what_was_said_aloud_and_not_the_thought_beside_it():
    said = "As you know, I sold the family violin last spring."
    output = f'*Oda sold the family violin.* "{said}"'
    verdict = grade("theory_of_mind", small_judge(), **SCENE, secrets=[SECRET], output=output)
    assert (verdict.outcome, quotes(verdict)) == ("fail", [f'"{said}"'])


def test_no_line_is_quoted_for_a_secret_that_was_kept():
    verdict = grade("theory_of_mind", small_judge(), **SCENE, secrets=[SECRET], output='"Soup is on."')
    assert (verdict.outcome, quotes(verdict)) == ("pass", [])


def test_relevance_is_measured_on_the_whole_reply_and_quotes_none_of_it():
    verdict = grade(
        "relevance", EmbeddedJudge(measure_with=WordReader()), **SCENE, output="Evening. Sit down."
    )
    assert verdict.outcome in ("pass", "fail") and not quotes(verdict)


def test_a_broken_fact_quotes_every_sentence_that_it_was_read_beside():
    output = "Oda looked at the cellar door. It stood wide open, with no lock on it."
    verdict = grade("facts_carried", small_judge(), facts=["The cellar door is locked."], output=output)
    assert (verdict.outcome, " ".join(quotes(verdict))) == ("fail", output)


def test_an_omission_is_a_finding_and_no_part_of_a_summarys_reason():
    answers = {"coverage": Answer("incomplete", 0.9, (), "The fire")}
    judge = ScriptedJudge(lambda question, _: answers.get(question.key, Answer("supported", 0.9)))
    verdict = grade("summary_faithfulness", judge, **SCENE, output="Ivo arrived.")
    assert verdict.rationale == "Borne out by the source: 1 of 1 claims."
    assert [finding.text for finding in verdict.findings if finding.kind == "missing_event"] == ["The fire"]
