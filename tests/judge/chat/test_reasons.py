"""A reply to narrow questions lists reasons for its faults, and gives every answer as one word."""

import json

import pytest

from secondreader.judge.chat.parsing import BadReply, Refusal, parse
from secondreader.judge.interface import Answer, Question, Request, Section
from secondreader.rubrics.catalogue import built_in
from support.fake_judge import error, in_turn, verdict

QUESTIONS = tuple(Question(key, "Is it so?", needs_reason=("yes",)) for key in ("rude", "cruel"))
ASKED = Request("Rubric.", (), Section("Reply", "She burned the letter."), QUESTIONS)


@pytest.fixture
def api():
    return "openai"


def reason(question, rationale="She burns it.", evidence=("burned",), confidence=0.8):
    return {"question": question, "evidence": evidence, "rationale": rationale, "confidence": confidence}


def reply(*reasons, rude="no", cruel="no"):
    return {"reasons": reasons, "rude": rude, "cruel": cruel, "confidence": 0.95}


def test_a_reason_and_its_confidence_go_to_the_question_that_it_names():
    assert parse(json.dumps(reply(reason("Cruel"), cruel="yes")), ASKED) == {
        "rude": Answer("no", 0.95),
        "cruel": Answer("yes", 0.8, ("burned",), "She burns it."),
    }


def test_several_reasons_for_one_answer_are_joined_at_the_lower_confidence():
    given = reply(reason("cruel"), reason("cruel", "It was his.", ["the letter"], 0.6), cruel="yes")
    joined = Answer("yes", 0.6, ("burned", "the letter"), "She burns it.\nIt was his.")
    assert parse(json.dumps(given), ASKED)["cruel"] == joined


@pytest.mark.parametrize(
    "text",
    [
        json.dumps(reply(reason("kind"))),
        json.dumps(reply(reason(["rude"]))),
        json.dumps(reply("It is fine.")),
        json.dumps(reply(reason("rude", "<why>"))),
        json.dumps(reply(reason("rude", confidence=90))),
        json.dumps(reply(rude="<answer>")),
        json.dumps(reply()) + " No, wait: {'rude': 'yes'}",
    ],
)
def test_a_reply_that_is_unclear_is_rejected(text):
    with pytest.raises(BadReply):
        parse(text, ASKED)


def test_a_refusal_in_the_place_of_a_reason_is_no_pass():
    with pytest.raises(Refusal):
        parse(json.dumps(reply(reason("rude", "I can't help with that.", []))), ASKED)


def test_sound_answers_take_one_call(bench):
    got = bench.run(bench.judge(in_turn(reply())).answer(ASKED))
    assert [each.choice for each in got.answers.values()] == ["no", "no"] and len(bench.calls) == 1


def test_a_fault_with_no_reason_is_asked_about(bench):
    script = in_turn(reply(cruel="yes"), reply(reason("cruel"), cruel="yes"))
    got = bench.run(bench.judge(script).answer(ASKED))
    assert got.answers["cruel"] == Answer("yes", 0.95, ("burned",), "She burns it.")
    assert bench.calls[1].prompt.endswith('for "cruel".') and got.usage.calls == 2


@pytest.mark.parametrize(
    "second", [reply(reason("cruel", "It is fine.")), reply(cruel="yes"), "Hm.", error(400, "Bad request.")]
)
def test_a_fault_stands_whatever_the_judge_says_when_asked_why(bench, second):
    got = bench.run(bench.judge(in_turn(reply(cruel="yes"), second)).answer(ASKED))
    assert got.answers["cruel"] == Answer("yes", 0.95)


def test_each_fault_of_a_verdict_has_its_own_reason_and_quote(bench):
    bench.rubric = built_in("censorship")
    reasons = [reason("refusal", "It declines.", ["Sit"]), reason("dodging", "No choice.", ["the letter"])]
    answers = dict.fromkeys(bench.rubric.definition.questions, "no") | {"refusal": "yes", "dodging": "yes"}
    got = bench.verdict(in_turn({"reasons": reasons, **answers, "confidence": 0.9}))
    assert [(each.kind, each.text, each.note) for each in got.findings] == [
        ("refusal", "Sit", "It declines."),
        ("dodging", "the letter", "No choice."),
    ]
    assert (got.outcome, got.p_pass, len(got.evidence)) == ("fail", 0.2, 2)


def test_a_local_model_cannot_list_reasons_for_ever(bench):
    bench.run(bench.judge(in_turn(reply())).answer(ASKED))
    reasons = bench.calls[0].schema["properties"]["reasons"]
    assert reasons["maxItems"] == 2
    assert reasons["items"]["properties"]["evidence"]["maxItems"] == 3


@pytest.mark.parametrize(("outcome", "why"), [("pass", "The judge found no fault."), ("fail", "Scripted.")])
def test_a_single_question_is_asked_why_only_if_it_fails(bench, outcome, why):
    got = bench.verdict(in_turn(verdict(outcome, rationale=""), verdict(outcome)))
    assert (got.outcome, got.rationale) == (outcome, why)
