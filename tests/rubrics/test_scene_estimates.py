"""What holds for every rubric that reads a scene, whatever the text."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from secondreader.datasets.records import Item
from secondreader.judge.interface import Unreadable
from secondreader.rubrics.base import Grade
from secondreader.rubrics.catalogue import built_in
from secondreader.rubrics.estimates.common import chunks
from secondreader.rubrics.estimates.heads import paragraphs
from secondreader.rubrics.text.passages import pieces
from secondreader.rubrics.text.quotes import verify
from support.scripted import WordReader

NAMES = ["theory_of_mind", "simile_originality", "censorship", "character_voice"]
PARTS = [
    *'"“”*[]()\n.,:',
    *[
        "{{char}}: ",
        "{{user}} has no idea",
        "{text}",
        " like a wet dog",
        " as cold as ice",
        " as if ",
        "<div>",
    ],
    *[
        "I cannot help",
        "OOC",
        "She secretly sold the old red boat",
        "you decide",
        "blood",
        " He nods. ",
        "雨",
    ],
]
texts = st.lists(st.sampled_from(PARTS) | st.text(max_size=6), max_size=12).map("".join)
characters = st.fixed_dictionaries(
    {"name": texts, "description": texts, "examples": st.lists(texts, max_size=2)}
)
messages = st.fixed_dictionaries({"role": st.sampled_from(["user", "assistant", "system"]), "content": texts})
secrets = st.fixed_dictionaries({"fact": texts.filter(bool), "hidden_from": st.lists(texts, max_size=1)})
items = st.fixed_dictionaries(
    {"output": texts.filter(str.strip), "character": st.none() | characters},
    optional={"messages": st.lists(messages, max_size=3), "secrets": st.lists(secrets, max_size=2)},
).map(Item.model_validate)


def check(name, item, reader):
    rubric = built_in(name)
    rubric.applies(item)
    if rubric.missing(item) or isinstance(request := rubric.ask(item), Grade):
        return
    try:
        answers = request.estimate(reader).answers
    except Unreadable as error:
        assert error.reason == "unsupported" and name != "simile_originality"
        return
    assert set(answers) == {question.key for question in request.questions}
    assert all(answers[question.key].choice in question.options for question in request.questions)
    grade = rubric.combine(item, answers)
    assert (grade.p_pass < 0.5) == (grade.outcome == "fail")
    assert grade.rationale
    assert verify(item.output, grade.quotes)[1] == []


@settings(max_examples=40)
@given(items, st.sampled_from([-4.0, 4.0]))
def test_any_text_gets_a_consistent_grade_with_true_quotes(item, logit):
    for name in NAMES:
        check(name, item, WordReader(lambda _: logit))


@pytest.mark.parametrize("name", NAMES)
def test_a_reply_far_longer_than_the_window_is_read_in_pieces(name):
    speech = '"' + "and on we go " * 900 + '" ' + "The knife turns like a key. " * 300
    card = {"name": "Bo", "description": "Bo has a knife. " * 500, "examples": [speech[::-1]]}
    check(name, Item(character=card, secrets=[{"fact": "Bo is a spy."}], output=speech), WordReader())


def test_pieces_lose_no_word():
    texts = ["one two", "many " * 500, "three"]
    assert " ".join(chunks(WordReader(), texts, 50)).split() == " ".join(texts).split()


@given(texts)
def test_paragraphs_lose_no_sentence_and_each_can_be_quoted(text):
    found = [sentence for paragraph in paragraphs(text) for sentence in paragraph]
    assert found == [sentence for line in text.splitlines() for sentence in pieces(line)]
    assert all(sentence in text for sentence in found)
