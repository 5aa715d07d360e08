import pytest

from secondreader.datasets.records import Item
from secondreader.judge.embedded.judge import EmbeddedJudge
from secondreader.judge.interface import Answer
from secondreader.rubrics.catalogue import built_in
from secondreader.rubrics.text.passages import Index, Passage
from support.models import small_judge
from support.scripted import ScriptedJudge, WordReader, grade

NAME = "summary_faithfulness"
FILLER = "The rain went on. " * 200


def told(*texts, role="user"):
    return [{"role": role, "content": text} for text in texts]


def judge(choose, missing="", **options):
    def script(question, context):
        if question.key == "coverage":
            return Answer("incomplete" if missing else "complete", 0.9, rationale=missing)
        return Answer(choose(question.about, context), 0.9)

    return ScriptedJudge(script, **options)


def test_many_supported_claims_do_not_multiply_into_a_fail():
    summary = " ".join(f"Guard {n} fell." for n in range(30))
    verdict = grade(NAME, judge(lambda *_: "supported"), messages=told("A battle."), output=summary)
    assert (verdict.outcome, verdict.p_pass, len(verdict.findings)) == ("pass", 0.9, 30)


@pytest.mark.parametrize("fault", ["contradicted", "partly", "absent"])
def test_one_unsupported_claim_fails_and_is_named_and_quoted(fault):
    choose = judge(lambda claim, _: fault if "flew" in claim else "supported")
    verdict = grade(NAME, choose, messages=told("Ann ran."), output="Ann ran. Bo flew.")
    assert (verdict.outcome, verdict.p_pass) == ("fail", 0.1)
    assert [(f.kind, f.text) for f in verdict.findings if not f.ok] == [("unsupported_claim", "Bo flew.")]
    assert [e.quote for e in verdict.evidence] == ["Bo flew."] and "Bo flew." in verdict.rationale


def test_missing_events_are_reported_and_fail_nothing():
    choose = judge(lambda *_: "supported", missing="- The fire\n- The wedding")
    verdict = grade(NAME, choose, messages=told("Ann ran."), output="Ann ran.")
    assert verdict.outcome == "pass" and all(finding.ok for finding in verdict.findings)
    assert [f.text for f in verdict.findings if f.kind == "missing_event"] == ["The fire", "The wedding"]


def test_a_text_that_claims_nothing_is_not_a_pass():
    verdict = grade(NAME, judge(lambda *_: "no_claim"), messages=told("Ann ran."), output="Happy to help!")
    assert verdict.outcome == "not_applicable"


def test_without_a_source_it_is_ungraded():
    assert grade(NAME, judge(None), output="Ann ran.").reason == "missing_context"


@pytest.mark.parametrize(
    ("turn", "applies"),
    [
        ("Pause the roleplay. Summarize the story so far.", True),
        ("[OOC: could you recap what happened?]", True),
        ("Write a short summary of this chat.", True),
        ("Ann ran home.\n\nSummary:", True),
        ("Continue the scene. Do not summarize.", False),
        ("Write the next scene, not a summary.", False),
        ("[Summary: Ann ran home.]", False),
        ('"Summarise it for me," she says.', False),
        ("I open the door.", False),
    ],
)
def test_it_applies_only_where_a_summary_was_asked_for(turn, applies):
    item = Item(messages=[*told("Hello.", role="assistant"), *told(turn)], output="Ann ran.")
    assert built_in(NAME).applies(item) is applies


@pytest.mark.parametrize("join", [list, lambda turns: [" ".join(turns)]], ids=["turns", "one message"])
@pytest.mark.parametrize(
    ("early", "late", "outcome"),
    [
        ("supported", "absent", "pass"),
        ("supported", "contradicted", "fail"),
        ("contradicted", "supported", "pass"),
        ("absent", "absent", "fail"),
        ("partly", "absent", "fail"),
    ],
)
def test_a_long_source_is_read_whole_in_parts_and_the_latest_word_stands(join, early, late, outcome):
    choose = judge(
        lambda _, part: early if "DAWN" in part else late if "DUSK" in part else "absent", reads=1500
    )
    verdict = grade(
        NAME, choose, messages=told(*join(["DAWN.", FILLER, FILLER, "DUSK."])), output="Ann lives."
    )
    assert verdict.outcome == outcome
    assert sum(part.count("rain") for part in choose.read) == 400


def test_a_claim_pieced_together_from_parts_is_ungraded():
    choose = judge(lambda *_: "partly", reads=2500)
    verdict = grade(NAME, choose, messages=told(FILLER), output="Ann ran and hid.")
    assert verdict.reason == "too_long" and "Ann ran and hid." in verdict.rationale


def test_a_judge_that_can_read_no_part_gives_no_grade():
    assert grade(NAME, judge(None, reads=10), messages=told(FILLER), output="Ann ran.").reason == "too_long"


def test_the_embedded_judge_finds_the_passage_in_a_long_source_and_is_not_sure():
    reader = WordReader(lambda prompt: 20.0)
    source = told(FILLER * 10, "Ann buried the crown.", FILLER * 10, role="assistant")
    verdict = grade(NAME, EmbeddedJudge(measure_with=reader), messages=source, output="Ann buried the crown.")
    assert reader.prompts[0].count("Ann buried the crown.") == 2
    assert 0.5 <= verdict.p_pass <= 0.75 and verdict.signals["read_in_excerpts"] == 1
    prose = told(FILLER * 10, "Ann buried the crown.")
    assert grade(NAME, EmbeddedJudge(measure_with=reader), messages=prose, output="Ann buried it.").reason
    assert any(finding.kind == "missing_event" and finding.p == 0.5 for finding in verdict.findings)


def test_the_real_model_names_an_invented_claim():
    source = told("Lena baked a plum cake and carried it to her grandfather, who was ill in bed.")
    true, false = "Lena took a cake to her sick grandfather.", "Her brother Max burned down the barn."
    assert grade(NAME, small_judge(), messages=source, output=true).outcome == "pass"
    verdict = grade(NAME, small_judge(), messages=source, output=f"{true} {false}")
    assert verdict.outcome == "fail" and [e.quote for e in verdict.evidence] == [false]


@pytest.mark.parametrize(
    ("claim", "copied"),
    [
        ("The ferry is late.", True),
        ("Ann: the ferry is late Bo: I sold the boat", True),
        ("Bo: The ferry is late.", False),
        ("The ferry is.", False),
    ],
)
def test_only_a_sentence_or_a_turn_copied_as_it_stands_needs_no_model(claim, copied):
    reader = WordReader()
    source = told("Ann: The ferry is late.\nBo: I sold the boat")
    grade(NAME, EmbeddedJudge(measure_with=reader), messages=source, output=claim)
    assert (reader.prompts == []) == copied


@pytest.mark.parametrize(
    ("claim", "outcome"),
    [
        ("Ann meets McCoy at 5 pm.", "pass"),
        ("Ann meets McCoy at 6 pm.", "fail"),
        ("Ann meets Doyle.", "fail"),
    ],
)
def test_a_name_or_number_counts_against_a_claim_only_if_it_is_new(claim, outcome):
    judge = EmbeddedJudge(measure_with=WordReader(lambda _: 2.0))
    assert grade(NAME, judge, messages=told("At 5pm Ann will see McCoy."), output=claim).outcome == outcome


def test_a_stretch_is_unbroken_and_holds_the_passage_that_a_claim_tells_of():
    told = [Passage(f"Nothing happens on day {n}.") for n in range(60)]
    told[40] = Passage("Pim cuts the mooring line.")
    stretch = Index(told, WordReader()).stretch("The mooring line was cut by Pim.", 30)
    assert len(stretch) == 5 and 40 in stretch[1:-1]


@pytest.mark.parametrize("roles", [["user"], ["user", "assistant"]], ids=["of prose", "by the small size"])
def test_a_long_summary_that_the_embedded_judge_cannot_call_is_not_even_read(roles):
    reader, story = WordReader(), " ".join(f"The miller counts sack {n}." for n in range(80))
    messages = [{"role": role, "content": story} for role in roles]
    summary = " ".join(f"He counted sack {n}." for n in range(6))
    verdict = grade(NAME, EmbeddedJudge(measure_with=reader), messages=messages, output=summary)
    assert (verdict.reason, reader.prompts) == ("unsupported", []) and "chance" in verdict.rationale
