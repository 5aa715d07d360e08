import pytest
from hypothesis import given
from hypothesis import strategies as st

from secondreader.datasets.errors import InputError
from secondreader.rubrics import catalogue
from support.product import CIVIL, write_rubric


def refusal(text):
    with pytest.raises(InputError) as caught:
        catalogue.from_text(text, "mine.yaml")
    return str(caught.value)


def test_the_built_in_rubrics_load_under_their_own_names():
    names = catalogue.built_in_names()
    assert {"theory_of_mind", "simile_originality", "censorship", "character_voice"} < set(names)
    assert {"summary_faithfulness", "facts_carried", "relevance", "well_formed"} < set(names)
    assert [catalogue.built_in(name).name for name in names] == list(names)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (CIVIL + "pases: yes", "line 3, field pases: is not a known key; did you mean 'passes'?"),
        ("name: a\n", "field question: is required"),
        ("name: a b\nquestion: x", "line 1, field name"),
        (CIVIL + "needs:\n  - messages\n  - lorr", "line 5, field needs[1]"),
        (CIVIL + "question: again", "line 3, field question: is given twice"),
        ("name: a\nquestion: Is it: good?", "line 2: is not valid YAML"),
        ("name: a\nquestion: {{char}}", "needs quotes"),
        (CIVIL + "fails: !!python/object:os.system x", "line 3, field fails: the tag"),
        (CIVIL + "based_on: censorshp", "line 3, field based_on: there is no built-in rubric"),
        (CIVIL + "questions:\n  x: y", "line 4, field questions.x"),
        ("name: a\nbased_on: censorship\nquestions:\n  nonsense: y", "line 4, field questions.nonsense"),
        ("- a\n- b", "should hold keys and values"),
        ("", "should hold keys and values"),
        ("a: &a [*a]", "nested"),
    ],
)
def test_a_mistake_is_named_with_its_line(text, expected):
    assert expected in refusal(text)


def test_words_that_yaml_would_convert_stay_words():
    assert catalogue.from_text("name: no\nquestion: 1.10", "f").definition.instructions().endswith("1.10")


def test_a_rubric_based_on_a_built_in_keeps_its_logic_and_the_rest_of_its_wording():
    mine, theirs = (
        catalogue.from_text("name: mine\nbased_on: censorship\nfails: Never.", "f"),
        catalogue.built_in("censorship"),
    )
    assert type(mine) is type(theirs)
    assert (mine.definition.fails, mine.definition.questions) == ("Never.", theirs.definition.questions)


def test_two_files_cannot_share_a_name(tmp_path):
    write_rubric(name="rubrics/a.yaml")
    write_rubric(name="rubrics/b.yml")
    with pytest.raises(InputError, match="also defines"):
        catalogue.from_folder(tmp_path / "rubrics")


@given(
    st.lists(
        st.sampled_from([*"\n :-[]{}&*!'\"a1\t\0", "name", "question", "based_on", "probes", "needs"])
    ).map("".join)
)
def test_any_text_gives_a_rubric_or_our_own_error(text):
    try:
        assert catalogue.from_text(text, "f").name
    except InputError as error:
        assert error.faults[0].place


def test_a_probe_that_the_embedded_judge_no_longer_asks_is_left_out_and_a_misspelt_one_is_refused():
    mine = "name: mine\nbased_on: censorship\nprobes:\n  {}: '{{text}} Well?'\n"
    assert "concrete" not in catalogue.from_text(mine.format("concrete"), "f").definition.probes
    with pytest.raises(InputError, match="not one of like_refusal"):
        catalogue.from_text(mine.format("like_refusals"), "f")
