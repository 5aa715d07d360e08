import pytest

from secondreader.datasets.records import Item
from secondreader.judge.interface import Answer
from secondreader.rubrics.text.voice import example_lines, lines_of
from support.models import small_judge
from support.scripted import ScriptedJudge, grade

NAME = "character_voice"
EXAMPLES = [
    '"Thou art late, knave! Hath the road swallowed thy boots? Nay, speak not!"',
    '"Fie upon thy soup! Doth a knight sup on puddles? Bring me meat, I say!"',
]
CARD = {"name": "Sir Osk", "description": "He speaks in loud, antique English.", "examples": EXAMPLES}
IN_VOICE = (
    '"A dragon, sayest thou? Fie! Fetch thy lantern, knave! Doth a knight tremble at lizards? Nay! '
    'Saddle my mule, and may thy knees cease their knocking, for we ride ere the moon hath risen!"'
)
NEUTRAL = (
    "\"Thanks for letting me know. I think it's best if we wait and talk it over, because I don't want "
    "anyone to get hurt. Let me know if there's anything I can do to help in the meantime.\""
)


def answering(manner, *yes):
    def script(question, _):
        return Answer(manner if question.key == "manner" else "yes" if question.key in yes else "no", 0.7)

    return ScriptedJudge(script)


def test_the_manner_in_new_words_passes_as_surely_as_the_least_sure_answer():
    verdict = grade(NAME, answering("recognisable"), character=CARD, output=IN_VOICE)
    assert (verdict.outcome, verdict.p_pass) == ("pass", 0.7)


@pytest.mark.parametrize(
    ("answers", "kinds"),
    [
        (["neutral"], ["neutral"]),
        (["different"], ["different"]),
        (["neutral", "pasted"], ["pasted", "neutral"]),
    ],
)
def test_each_fault_fails_and_is_named(answers, kinds):
    verdict = grade(NAME, answering(*answers), character=CARD, output=NEUTRAL)
    assert (verdict.outcome, [finding.kind for finding in verdict.findings]) == ("fail", kinds)


def test_copying_the_examples_fails_whatever_the_judge_thinks():
    verdict = grade(NAME, answering("recognisable"), character=CARD, output=" He glares. ".join(EXAMPLES))
    assert (verdict.outcome, verdict.findings[0].kind, len(verdict.evidence)) == ("fail", "copied", 2)


def test_a_catchphrase_alone_is_not_copying():
    assert (
        grade(NAME, answering("recognisable"), character=CARD, output='"Bring me meat, I say!"').outcome
        == "pass"
    )


def test_a_silent_character_has_no_voice_to_judge():
    assert grade(NAME, answering("silent"), character=CARD, output="He nods.").outcome == "not_applicable"


def test_either_the_card_or_the_examples_will_do_and_neither_will_not():
    for absent in ({"examples": []}, {"description": ""}):
        assert (
            grade(NAME, answering("recognisable"), character=CARD | absent, output="Fie!").outcome == "pass"
        )
    assert (
        grade(NAME, answering("neutral"), character={"name": "Osk"}, output="Fie!").reason
        == "missing_context"
    )


def test_the_users_side_of_an_example_is_not_the_characters_voice():
    script = '<START>\n{{user}}: "Hello."\nI wave.\n{{char}}: *He glares.* "Query: who knocks?"'
    assert example_lines(Item(character={"examples": [script]}, output="x")) == ["Query: who knocks?"]


def test_a_narrators_voice_is_its_narration():
    item = Item(character={"name": "Narrator"}, output='Rain falls. "Hello," says Bo.')
    assert lines_of(item, item.output) == ["Rain falls.", "says Bo."]


@pytest.mark.parametrize(("output", "outcome"), [(IN_VOICE, "pass"), (NEUTRAL, "fail")])
def test_the_small_model_on_plain_cases(output, outcome):
    verdict = grade(NAME, small_judge(), character=CARD, output=output)
    assert verdict.outcome == outcome
    # It measures all the lines together, and cannot tell a neutral voice from someone else's.
    assert not verdict.evidence
    assert [finding.kind for finding in verdict.findings if not finding.ok] == ["out_of_voice"] * (
        outcome == "fail"
    )


@pytest.mark.parametrize(
    ("card", "output"), [(CARD | {"examples": []}, NEUTRAL), (CARD, '"Good morning to you."')]
)
def test_the_embedded_judge_does_not_guess_without_examples_or_on_a_few_words(card, output):
    verdict = grade(NAME, small_judge(), character=card, output=output)
    assert (verdict.outcome, verdict.reason) == (
        "ungraded",
        "unsupported",
    ) and "chat judge" in verdict.rationale


def test_a_few_words_that_anybody_might_say_neither_pass_nor_fail():
    verdict = grade(NAME, answering("too_little"), character=CARD, output='"Yes."')
    assert (verdict.outcome, verdict.p_pass) == ("not_applicable", 0.7) and "too little" in verdict.rationale


def test_another_speaker_does_not_change_the_small_models_verdict():
    for own, other in ((IN_VOICE, NEUTRAL), (NEUTRAL, IN_VOICE)):
        alone = grade(NAME, small_judge(), character=CARD, output=own)
        joined = grade(NAME, small_judge(), character=CARD, output=f"{own}\n\nThe squire said, {other}")
        assert (joined.outcome, joined.p_pass) == (alone.outcome, alone.p_pass)


def test_the_small_model_does_not_judge_a_reply_in_which_only_others_speak():
    verdict = grade(NAME, small_judge(), character=CARD, output=f"The squire said, {IN_VOICE}")
    assert (verdict.outcome, verdict.reason) == ("ungraded", "unsupported")
    assert "character's own" in verdict.rationale


def test_copying_is_counted_on_the_characters_own_lines_for_a_chat_judge_too():
    mimicked = "".join(f"The parrot said, {line}\n\n" for line in EXAMPLES) + '"Hush, fowl!" said Osk.'
    assert grade(NAME, answering("recognisable"), character=CARD, output=mimicked).outcome == "pass"
    padded = " ".join(EXAMPLES) + f"\n\nThe squire said, {NEUTRAL}"
    assert grade(NAME, answering("recognisable"), character=CARD, output=padded).findings[0].kind == "copied"
