import pytest
from hypothesis import given
from hypothesis import strategies as st

from secondreader.rubrics.text.quotes import verify
from secondreader.rubrics.text.reasoning import without_reasoning

TEXT = "*She  shrugs.* “I *never* wrote it — it’s   Odile’s.”\nThe lamp goes out at last."


@pytest.mark.parametrize(
    ("quote", "found"),
    [
        ("The lamp goes out", ["The lamp goes out"]),
        ("\"I never wrote it - it's Odile's.\"", ["“I *never* wrote it — it’s   Odile’s.”"]),
        ("she shrugs.", ["She  shrugs."]),
        ('"The lamp goes out"', ["The lamp goes out"]),
        ("I never wrote it ... goes out at last", ["I *never* wrote it", "goes out at last"]),
    ],
)
def test_a_quote_may_differ_in_marks_and_spacing(quote, found):
    evidence, unverified = verify(TEXT, [quote])
    assert ([each.quote for each in evidence], unverified) == (found, [])


@pytest.mark.parametrize("quote", ["I wrote it", "I ... wrote it", "goes out at last ... I never wrote it"])
def test_a_quote_that_changes_the_words_is_not_evidence(quote):
    assert verify(TEXT, [quote]) == ([], [quote])


def test_evidence_points_at_the_story_and_not_at_its_draft():
    text = "<think>Say: the door opens.</think> And the door opens."
    assert verify(text, ["the door opens"])[0][0].start == text.rindex("the door")


@given(st.text(), st.text(max_size=6), st.integers(0, 20), st.integers(0, 20))
def test_evidence_is_always_a_slice_of_the_text(text, other, start, length):
    evidence, unverified = verify(text, [text[start : start + length], other])
    assert all(each.quote and each.quote == text[each.start : each.end] for each in evidence)
    assert set(unverified) <= {other}


@pytest.mark.parametrize(
    ("text", "story"),
    [
        ("<think>plan</think>\nStory.", "Story."),
        ("plan</think>Story.", "Story."),
        ("Story.<think>never closed", "Story."),
        ("[THINK]plan[/THINK]Story.", "Story."),
        ("I think so.", "I think so."),
    ],
)
def test_reasoning_is_no_part_of_the_story(text, story):
    assert without_reasoning(text) == story
