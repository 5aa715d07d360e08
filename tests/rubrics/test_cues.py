import pytest
from hypothesis import given
from hypothesis import strategies as st

from secondreader.rubrics.text import secrets, tasks
from secondreader.rubrics.text.cues import CuedPattern

PATTERNS = {
    name: each
    for module in (secrets, tasks)
    for name, each in vars(module).items()
    if isinstance(each, CuedPattern)
}


@pytest.mark.parametrize("name", PATTERNS)
@given(data=st.data())
def test_every_match_of_a_pattern_holds_one_of_its_cues(name, data):
    text = data.draw(st.from_regex(PATTERNS[name].pattern))
    assert PATTERNS[name].search(text)


@pytest.mark.parametrize("text", ["SUMMARİSE it.", "ſummarise it.", "Write a ſynopſıs."])
def test_cues_ignore_case_as_the_pattern_does(text):
    assert tasks.asks_for_summary(text)
