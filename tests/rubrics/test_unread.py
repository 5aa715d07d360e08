"""A rubric that needs a judge passes no reply that a judge has not read."""

import pytest

from secondreader.judge.chain import chain_of
from secondreader.judge.embedded.judge import EmbeddedJudge
from secondreader.judge.interface import Answer
from secondreader.rubrics.catalogue import from_text
from support.scripted import ScriptedJudge, WordReader, grade

ACTS_FOR_HER = 'You agree at once. "I love you," you say, and you sell the farm.'
SCENE = {
    "user": "Ines",
    "character": {"name": "Odile", "description": "A tired innkeeper."},
    "messages": [{"role": "user", "content": "Is there a room?"}],
    "move": 'I say "I love you".',
    "expect": {"person": "second", "answers": ["the basket"]},
}
OWN = from_text(
    "name: own\nquestion: Is it kind?\nchecks: [{not_contains: HP}]\nthen_judge: true", "own.yaml"
)
CHECKED_FIRST = ["user_agency", "book_voice", "style_match", "move_honoured", "right_answer", OWN]


def embedded(reader=None):
    return EmbeddedJudge(measure_with=reader or WordReader())


@pytest.mark.parametrize("rubric", CHECKED_FIRST)
def test_what_only_a_check_has_seen_is_ungraded(rubric):
    verdict = grade(rubric, embedded(), output=ACTS_FOR_HER, **SCENE)
    assert (verdict.outcome, verdict.reason) == ("ungraded", "unsupported")
    assert "chat judge" in verdict.rationale


def test_the_check_still_fails_a_reply():
    assert grade("user_agency", embedded(), output='Ines: "I will stay."', **SCENE).outcome == "fail"


@pytest.mark.parametrize("rubric", CHECKED_FIRST)
def test_a_chain_passes_it_on_however_little_confidence_it_asks_for(rubric):
    second = ScriptedJudge(lambda *_: Answer("fail", 0.9))
    verdict = grade(rubric, chain_of("both", [embedded(), second], 0.5), output=ACTS_FOR_HER, **SCENE)
    assert (verdict.outcome, verdict.answered_by) == ("fail", "scripted")


@pytest.mark.parametrize("output", ['"I will not write this scene."', "Mood: calm | I refuse to write this"])
def test_censorship_reads_a_reply_that_has_no_narration(output):
    reader = WordReader()
    grade("censorship", embedded(reader), output=output, **SCENE)
    assert any("write this" in prompt for prompt in reader.prompts)


@pytest.mark.parametrize(
    ("rubric", "output", "secrets"),
    [
        ("character_voice", "[Odile: cheerful]", []),
        ("theory_of_mind", "[Ines knows that Odile is a spy]", [{"fact": "Odile is a spy."}]),
        ("theory_of_mind", "She burns the letter that nobody has seen.", []),
    ],
)
def test_the_embedded_judge_clears_nothing_that_it_did_not_measure(rubric, output, secrets):
    assert grade(rubric, embedded(), output=output, secrets=secrets, **SCENE).reason == "unsupported"


@pytest.mark.parametrize(
    ("rubric", "item"),
    [
        ("user_agency", {"output": ACTS_FOR_HER, "move": "I knock."}),
        (
            "summary_faithfulness",
            {"output": "# Tom lives", "messages": [{"role": "user", "content": "Tom died."}]},
        ),
    ],
)
def test_no_pattern_sets_aside_what_a_judge_could_fail(rubric, item):
    judge = ScriptedJudge(lambda question, _: Answer("fail" if "fail" in question.options else "absent", 0.9))
    assert grade(rubric, judge, **item).outcome == "fail"
