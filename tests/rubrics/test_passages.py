import pytest
from hypothesis import given
from hypothesis import strategies as st

from secondreader.rubrics.text.passages import Index, Passage, as_transcript, claims, halves, passages, pieces
from support.scripted import WordReader

PROSE = st.lists(
    st.sampled_from(
        ["Ann ran", "x", " ", ". ", "\n", "\r\n", "; ", "*", '"', "[", "]", "- ", "<b>", ":", "。"]
    )
).map("".join)


@pytest.mark.parametrize(
    ("summary", "expected"),
    [
        ("Mr. Holt left. Ann stayed.", ["Mr. Holt left.", "Ann stayed."]),
        ("Here is the summary:\n## Events\n- Ann ran\n2. Bo hid.", ["Ann ran", "Bo hid."]),
        ("Ann ran to town; Bo hid the gold.", ["Ann ran to town;", "Bo hid the gold."]),
        (
            'Ann said, "I did it. I ran away; I would do it again." Bo left.',
            ['Ann said, "I did it. I ran away; I would do it again."', "Bo left."],
        ),
        ('Ann said "go. Bo left.', ['Ann said "go.', "Bo left."]),
        (
            "彼は「行く。戻らない。」と言った。彼女は隠れた。",
            ["彼は「行く。戻らない。」と言った。", "彼女は隠れた。"],
        ),
        (
            "### Chapter 3: The Fall of the House\nAnn ran. Bo hid.",
            ["Chapter 3: The Fall of the House\nAnn ran.", "Bo hid."],
        ),
        ("**The bargain.** Ann ran. Bo hid.", ["**The bargain.** Ann ran.", "Bo hid."]),
        ("- **Ann is dead**", ["**Ann is dead**"]),
        ("彼は走った。彼女は隠れた。", ["彼は走った。", "彼女は隠れた。"]),
    ],
)
def test_a_summary_is_cut_into_its_claims(summary, expected):
    assert claims(summary) == expected


@pytest.mark.parametrize(
    "summary",
    [
        "[Summary: Ann sank the boat.]",
        "Location: the boat",
        "**Ann sank the boat**",
        "Ann sank the boat and said:",
    ],
)
def test_no_layout_hides_a_claim(summary):
    assert "boat" in " ".join(claims(summary))


def test_past_the_limit_claims_are_joined_and_none_is_dropped():
    summary = " ".join(f"Guard {n} fell." for n in range(100))
    assert len(claims(summary, most=40)) <= 40
    assert " ".join(claims(summary, most=40)) == summary


@given(PROSE)
def test_claims_and_pieces_can_be_quoted(text):
    assert all(part and part in text for part in [*claims(text), *pieces(text)])


@given(PROSE)
def test_halves_add_up_and_both_are_smaller(text):
    first, second = halves(text)
    assert first + second == text
    assert len(text) < 4 or (first and second)


def test_text_with_no_stops_is_cut_into_pieces_without_loss():
    text = "word " * 500 + "x" * 900
    assert max(map(len, pieces(text))) <= 400
    assert "".join(pieces(text)).replace(" ", "") == text.replace(" ", "")


def test_search_covers_each_event_that_a_claim_joins():
    text = "Ann stole a horse. " + "The rain fell. " * 50 + "Ann stole a horse again. The bridge burned."
    index = Index(passages(text), WordReader())
    found = index.excerpt(index.search("Ann stole a horse and the bridge burned.", tokens=10))
    assert "horse" in found and found.endswith("The bridge burned.")


def test_a_speaker_is_named_once_a_turn():
    turns = [Passage("Hi.", "Ann"), Passage("Sit.", "Ann"), Passage("No.", "Bo")]
    assert as_transcript(turns) == "Ann: Hi. Sit.\nBo: No."
