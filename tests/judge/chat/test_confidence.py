import json
import math

import pytest
from hypothesis import given
from hypothesis import strategies as st

from secondreader.judge.chat.confidence import with_token_odds
from secondreader.judge.interface import VERDICT, VERDICT_OPTIONS, Answer, Question
from support.fake_judge import Completion, error, in_turn, verdict

OUTRIGHT = [Question(VERDICT, "?", VERDICT_OPTIONS)]


@pytest.fixture
def api():
    return "openai"


def tokens(*written):
    """Each is certain text, or the probabilities of the token that was written and then of its rivals."""
    rows = ({each: 1.0} if isinstance(each, str) else each for each in written)
    tops = [[{"token": text, "logprob": math.log(p)} for text, p in row.items()] for row in rows]
    return [top[0] | {"top_logprobs": top} for top in tops]


def passing(odds, confidence=0.9):
    written = tokens('{"verdict": "', odds, f'", "confidence": {confidence}}}')
    return Completion("".join(token["token"] for token in written), logprobs=written)


@pytest.mark.parametrize(
    ("odds", "p_pass"),
    [
        ({"pass": 1.0}, 0.9),
        ({"pass": 0.75, "fail": 0.25}, 0.7),
        ({"pass": 0.6, "Fail": 0.1, " fail": 0.1, "maybe": 0.2}, 0.7),
        ({"pass": 0.5, "not": 0.5}, 0.9),  # `not_applicable` is on the same side
        ({"pass": 0.2, "fail": 0.8}, 0.5),
        ({"fail": 0.75, "pass": 0.25}, 0.3),
    ],
)
def test_an_unlikely_token_adds_doubt_and_a_likely_one_takes_none_away(bench, odds, p_pass):
    got = bench.verdict(in_turn(passing(odds)))
    assert (got.outcome, got.p_pass) == (next(iter(odds)), p_pass)
    assert bench.calls[0].body["logprobs"] is True


def test_samples_are_each_weighed_once(bench):
    assert bench.verdict(in_turn(passing({"pass": 0.75, "fail": 0.25})), samples=3).p_pass == 0.7


def test_options_that_begin_alike_are_told_apart_in_each_question():
    questions = [Question(key, "?", ("no_claim", "no_secret", "kept")) for key in ("a", "b")]
    written = tokens(
        '<think>"a": "kept"</think>{"reasons": [{"question": "a", "rationale": ' + json.dumps('"a": "kept"'),
        '}], "a":',
        {' "no': 0.8, ' "kept': 0.2},
        {"_claim": 0.75, "_secret": 0.25},
        '", "b": "',
        {"kept": 0.5, "no": 0.5},
        '"}',
    )
    got = with_token_odds({"a": Answer("no_claim", 1), "b": Answer("kept", 1)}, questions, written)
    assert got["a"].token_odds == pytest.approx({"no_claim": 0.6, "no_secret": 0.2, "kept": 0.2})
    assert got["b"].token_odds == pytest.approx({"no_claim": 0.25, "no_secret": 0.25, "kept": 0.5})


def test_the_tokens_of_a_verdict_that_was_only_quoted_are_not_used():
    written = tokens('{"verdict": "fail"} It ended with {"verdict": "', {"pass": 0.5, "fail": 0.5}, '"}')
    assert with_token_odds({VERDICT: Answer("fail", 0.9)}, OUTRIGHT, written)[VERDICT].token_odds is None


JUNK = st.none() | st.floats() | st.integers() | st.sampled_from(["pass", "fail", '"', "", [], {}])
TOKEN = st.fixed_dictionaries({"token": st.just("pass") | JUNK, "logprob": JUNK})


@given(TOKEN, st.lists(TOKEN | JUNK) | JUNK)
def test_odd_probabilities_never_make_a_verdict_surer(token, rivals):
    written = [*tokens('{"verdict": "'), token | {"top_logprobs": rivals}, None, *tokens('"}')]
    assert 0.5 <= with_token_odds({VERDICT: Answer("pass", 0.8)}, OUTRIGHT, written)[VERDICT].p("pass") <= 0.8


@pytest.mark.parametrize(
    "refusal",
    [
        error(400, "'top_logprobs' is not supported with this model."),
        error(403, "You are not allowed to request logprobs from this model"),
        error(400, "Bad request."),
    ],
)
def test_a_server_with_no_probabilities_is_asked_once_and_keeps_its_schema(bench, refusal):
    judge = bench.judge(lambda call: refusal if "logprobs" in call.body else verdict())
    assert [bench.grade(judge).p_pass for _ in range(2)] == [0.9, 0.9]
    assert ["top_logprobs" in call.body for call in bench.calls] == [True, False, False]
    assert bench.calls[-1].schema and not bench.notices


def test_they_can_be_turned_off(bench):
    bench.verdict(None, logprobs=False)
    assert "logprobs" not in bench.calls[0].body
    assert bench.judge(logprobs=False).fingerprint() != bench.judge().fingerprint()
