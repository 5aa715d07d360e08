"""What is ungraded is shown as ungraded, with its cause, wherever a run appears."""

from contextlib import suppress

import pytest

from secondreader.judge.interface import JudgeUnavailable
from secondreader.results.rates import run_rates
from secondreader.service.grading.runs import run_state
from secondreader.store.jobs import Job
from support.fake_judge import error
from support.in_process import page_at, run
from support.rolled import line, rolled, words

CHAT = [line(turn, "Aoi", f"Line {turn}.") | {"verdicts": []} for turn in range(1, 7)]


def still_grading(desk, fake):
    job = Job(id="1", run="run", owner="service", judge="openai:fake", rubrics=["no_insults"])
    desk.add(CHAT, job=job)


def answering(reply):
    def grade(desk, fake):
        fake.script = lambda _: reply
        with suppress(JudgeUnavailable):
            desk.grade(CHAT, ["no_insults"])

    return grade


@pytest.mark.parametrize(
    ("then", "cause"),
    [
        (still_grading, "Grading is still under way."),
        (answering(error(401, "Bad key.")), "Grading stopped."),
        (answering("???"), "6 ungraded as bad_reply (no_insults)."),
    ],
)
def test_a_chat_that_only_the_checks_have_read_is_not_sound(desk, fake, then, cause):
    desk.grade(CHAT, ["well_formed"])
    then(desk, fake)
    rates = run_rates(desk.workspace, "run")
    (condition,) = rates.banter.conditions
    assert (condition.breakdown_rate, condition.ungraded) == (None, 6)
    page, printed = page_at(desk, "/run?name=run"), " ".join(run("rates", "--db", desk.path).out.split())
    for text in (words(page), printed):
        assert cause in text and "No line broke down" not in text
    assert "Broken lines Not known" in words(page) and "broken lines not known" in printed
    assert page.count('<a class="sign ungraded"') == 6
    assert page_at(desk, "/rolls?run=run&reveal=1").count("card roll ungraded") == 6


def test_lines_that_a_check_failed_are_no_rate_while_the_rest_are_unread(desk, fake):
    fake.script = lambda _: "???"
    desk.grade([*CHAT, CHAT[0] | {"id": "bad", "output": "Hm<|im_end|>"}], ["well_formed", "no_insults"])
    page = words(page_at(desk, "/run?name=run"))
    assert "Broken lines At least 1 in 1 conversation 6 ungraded" in page


def test_a_trend_and_a_cell_say_how_much_is_ungraded(desk):
    desk.add(rolled("run", {"inn": "PPUU"}))
    desk.add(rolled("next", {"inn": "PPPP"}), "next")
    assert "2 ungraded in run" in words(page_at(desk, "/trends?run=run"))
    assert "100% [2 ungraded]" in run("rates", "--trend", "--db", desk.path).out
    assert '<td class="most">' in page_at(desk, "/run?name=run&reveal=1")


def test_a_run_s_status_counts_what_no_judge_has_graded(desk, fake):
    answering("???")(desk, fake)
    state = run_state(desk.workspace, "run")
    assert (state.status, state.ungraded) == ("done", 6) and "bad_reply" in state.message
    assert "Every reply lacks a verdict on no_insults" in words(page_at(desk, "/"))
    assert "run: 6 ungraded as bad_reply" in run("runs", "--db", desk.path).out
    fake.script = lambda _: None
    desk.grade([], ["no_insults"], judge="openai:other")
    state = run_state(desk.workspace, "run")
    assert (state.ungraded, state.message) == (0, None)


def test_rubrics_that_a_judge_cannot_answer_take_one_line_and_never_make_it_the_most_promising(desk, fake):
    rubrics, label = ["no_insults", "pacing"], {"rubric": "pacing", "passed": True}
    items = [{"case": "inn", "output": f"She bows, {n}.", "labels": [label]} for n in range(6)]
    desk.grade(items, [*rubrics, "well_formed"], judge="embedded")
    text = words(page_at(desk, "/run?name=run&reveal=1"))
    assert "No reply has a verdict on no_insults or pacing." in text and "By case" not in text
    desk.grade([], rubrics)
    assert "Judged by openai:fake , the most promising of 2" in words(page_at(desk, "/"))
