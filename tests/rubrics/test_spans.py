import pytest
from hypothesis import given
from hypothesis import strategies as st

from secondreader.rubrics.text.spans import sentences, spans, story

PIECES = [*"\"“”「」*_[]\n .!?。'", "```", "<details>", "</details>", "<think>", "</think>", "She nods", "I"]
texts = st.lists(st.sampled_from(PIECES) | st.text(max_size=4), max_size=30).map("".join)


def kinds(text):
    return [(span.kind, span.text.strip()) for span in spans(text) if span.text.strip()]


@given(texts)
def test_spans_tile_the_text(text):
    found = spans(text)
    assert "".join(span.text for span in found) == text
    assert all(span.text and span.text == text[span.start : span.end] for span in found)


@given(texts)
def test_sentences_are_in_order_and_in_the_text(text):
    at = 0
    for sentence in sentences(text):
        assert at <= sentence.start
        assert sentence.text == text[sentence.start : sentence.end] == sentence.text.strip()
        at = sentence.end


@pytest.mark.parametrize("line", ['"Sit down."', "“Sit down.”", "「座って。」", "«Sit.»", "'Don't sit.'"])
def test_every_kind_of_quotation_mark_is_speech(line):
    assert kinds(f"She turned. {line} The door shut.") == [
        ("narration", "She turned."),
        ("speech", line),
        ("narration", "The door shut."),
    ]


def test_an_unclosed_quote_ends_with_its_line():
    assert kinds('"Wait, I\nHe left.') == [("speech", '"Wait, I'), ("narration", "He left.")]


def test_emphasis_inside_speech_stays_speech_and_outside_is_thought():
    assert kinds('"I *never* did." *He knows.*') == [
        ("speech", '"I *never* did."'),
        ("thought", "*He knows.*"),
    ]


def test_with_actions_in_asterisks_the_bare_text_is_speech():
    assert kinds("*She wipes the bar.* What can I get you? *winks*") == [
        ("narration", "*She wipes the bar.*"),
        ("speech", "What can I get you?"),
        ("narration", "*winks*"),
    ]


def test_a_thought_in_silent_narration_does_not_make_it_speech():
    assert [kind for kind, _ in kinds("She locked her door. *He knows.* Her hands shook.")] == [
        "narration",
        "thought",
        "narration",
    ]


@pytest.mark.parametrize(
    "furniture",
    [
        "[Day 3 | Harbour | Rain]",
        '<details><summary>Plans</summary>\n<details>"a"</details>\n"b"</details>',
        '```\nHP "9"\n```',
        "**Mood:** wary",
        "Suspicion: 40%",
        "<!-- plan -->",
        "---",
    ],
)
def test_furniture_is_no_part_of_the_story(furniture):
    text = f"{furniture}\nShe waits."
    assert kinds(text) == [("furniture", furniture), ("narration", "She waits.")]
    assert story(text) == "She waits."


def test_coloured_speech_and_script_lines_are_story():
    assert ("speech", '"Go."') in kinds('<font color="#f00">"Go."</font>')
    assert story("Odile: Come in.") == "Odile: Come in."


def test_reasoning_is_set_apart():
    assert kinds('<think>"Hm."</think>Yes.') == [("reasoning", '<think>"Hm."</think>'), ("narration", "Yes.")]


def test_a_sentence_keeps_its_title_its_decimal_and_its_speech_tag():
    text = 'Dr. Voss paid 3.50. "Is that all?" she asked. "Go."\n雨だ。行こう！'
    assert [sentence.text for sentence in sentences(text)] == [
        "Dr. Voss paid 3.50.",
        '"Is that all?" she asked.',
        '"Go."',
        "雨だ。",
        "行こう！",
    ]
