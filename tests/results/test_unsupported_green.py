"""The gate is green only on what was graded and compared."""

import pytest

from secondreader.client import assert_pass_rate
from secondreader.judge.embedded.judge import EmbeddedJudge
from secondreader.judge.interface import JudgeUnavailable
from secondreader.results.comparing import GateOptions, compare
from secondreader.results.rates import run_rates
from support.fake_judge import error
from support.gating import STEADY, WORSE, concerns_of, gate, said
from support.in_process import run
from support.rolled import marks, rolled
from support.scripted import WordReader

CLEAN = ["PPPP"] * 12


def test_a_rubric_that_the_embedded_judge_cannot_read_passes_nowhere(desk, monkeypatch):
    judge = EmbeddedJudge(measure_with=WordReader())
    monkeypatch.setattr(type(desk.workspace), "judge", lambda *_: judge)
    for name in ("old", "new"):
        items = [{"case": f"c{n % 3}", "user": "Ines", "output": f"You sell farm {n}."} for n in range(12)]
        items[0]["output"] = 'Ines: "I will stay."'
        verdicts = desk.grade(items, ["user_agency"], name, "embedded")
    assert compare(desk.workspace, "new", GateOptions(baseline="old")).status == "red"
    rates = run_rates(desk.workspace, "new")
    overall = rates.rates[0].overall
    assert (overall.passed, overall.failed, overall.ungraded, overall.raw_pass_rate) == (0, 1, 11, None)
    assert rates.notes[0].startswith("11 ungraded as unsupported (user_agency).")
    with pytest.raises(AssertionError, match="11 of 12 replies are empty or ungraded"):
        assert_pass_rate(verdicts, 0.9)


@pytest.mark.parametrize("lost", ["UUUU", "CCCC", "----"])
def test_three_ungraded_cases_are_red_where_three_failing_would_be(desk, lost):
    assert gate(desk, CLEAN, ["FFFF"] * 3 + CLEAN[3:]).status == "red"
    desk.add(rolled("refused", [lost] * 3 + CLEAN[3:]), "refused")
    out = run("compare", "refused", "--baseline", "old", "--db", desk.path, status=1).out
    assert "What is ungraded could hide a drop: 12 replies in refused." in out


@pytest.mark.parametrize(
    ("before", "after", "words"),
    [
        (["PPUU"] * 12, ["PPUU"] * 12, "24 replies in new and 24 replies in old"),
        (["FFUU"] * 12, ["FFFF"] * 12, "24 replies in old"),
    ],
)
def test_what_either_run_left_ungraded_is_taken_at_its_worst(desk, before, after, words):
    found = gate(desk, before, after)
    assert found.status == "red" and f"could hide a drop: {words}." in said(found)


def test_an_ungraded_reply_that_could_hide_nothing_leaves_it_green(desk):
    assert gate(desk, CLEAN, ["PPPU", *CLEAN[1:]]).status == "green"


def test_a_rubric_that_only_warns_hides_no_red(desk):
    desk.reopen('[thresholds.memory]\ngate = "warn"\nreason = "Why."')
    assert gate(desk, ["PPUU"] * 12, ["PPUU"] * 12).status == "amber"


@pytest.mark.parametrize(("rolls", "status"), [(marks(2) + "U", "red"), (marks(0) + "U", "green")])
def test_a_minimum_must_hold_if_the_ungraded_replies_fail(desk, rolls, status):
    desk.reopen('[thresholds.memory]\nmin_pass_rate = 0.9\nreason = "Why."')
    desk.add(rolled("new", [rolls]), "new")
    assert compare(desk.workspace, "new", GateOptions(no_baseline=True)).status == status


def test_a_run_is_red_against_a_baseline_that_was_cut_short(desk):
    found = gate(desk, CLEAN[:5], [*CLEAN[:5], *["FFPP"] * 20])
    assert concerns_of(found) == {("not_compared", "red")}
    assert "80 of 100 replies are of cases that old lacks" in said(found)
    assert compare(desk.workspace, "new", GateOptions(baseline="old", allow_missing=True)).status == "amber"


@pytest.mark.parametrize(("new_cases", "status"), [(1, "green"), (3, "amber")])
def test_more_than_a_few_new_cases_are_amber(desk, new_cases, status):
    assert gate(desk, ["PP"] * 24, ["PP"] * (24 + new_cases)).status == status


def test_so_is_one_rubric_on_which_the_baseline_has_few_cases(desk):
    before = rolled("old", CLEAN, others=["voice"])
    before[20:] = rolled("old", CLEAN)[20:]
    found = gate(desk, before, rolled("new", CLEAN, others=["voice"]))
    assert [(row.rubric, row.status) for row in found.rubrics] == [("voice", "red"), ("memory", "green")]


def test_a_case_that_mostly_passed_and_now_never_does_is_not_green(desk):
    found = gate(desk, ["PPPF", *CLEAN[1:]], ["FFFF", *CLEAN[1:]])
    assert [(each.case, each.status) for each in found.rubrics[0].concerns] == [("c0", "amber")]


def test_too_few_rolls_to_show_any_drop_are_not_green(desk):
    found = gate(desk, ["PP"], ["PP"])
    assert found.status == "amber" and "No drop at all could turn it red" in said(found)


def test_a_rubric_that_a_stopped_judge_never_reached_in_either_run_is_red(desk, fake):
    fake.script = lambda _: error(401, "Bad key.")
    for name in ("old", "new"):
        with pytest.raises(JudgeUnavailable):
            desk.grade(rolled(name, STEADY), ["no_insults"], name)
    found = compare(desk.workspace, "new", GateOptions(baseline="old"))
    assert [(row.rubric, row.status) for row in found.rubrics] == [("no_insults", "red"), ("memory", "green")]
    assert found.notes[0].startswith("Grading stopped.")


@pytest.mark.parametrize(("after", "status"), [(WORSE, "amber"), (STEADY, "green")])
def test_matching_a_baseline_that_had_dropped_is_not_green(desk, after, status):
    assert gate(desk, STEADY, WORSE).status == "red"
    desk.add(rolled("next", after), "next")
    found = compare(desk.workspace, "next", GateOptions(baseline="new"))
    assert found.status == status
    assert ("new had itself dropped since old" in said(found)) == (status == "amber")
    desk.add(rolled("last", after), "last")
    assert compare(desk.workspace, "last", GateOptions(baseline="next")).status == status


def test_pinning_a_run_accepts_its_drop_and_says_so(desk):
    gate(desk, STEADY, WORSE)
    desk.add(rolled("next", WORSE), "next")
    assert "This accepts its drop on memory." in run("compare", "new", "--pin", "--db", desk.path).out
    assert compare(desk.workspace, "next", GateOptions(baseline="new")).status == "green"


def test_a_case_that_is_new_for_every_model_is_not_put_down_to_one(desk):
    before, after = (
        [item for model in "ab" for item in rolled(name, cases, model=model)]
        for name, cases in (("old", CLEAN[:5]), ("new", CLEAN[:6]))
    )
    assert "8 of 48 replies are of cases that old lacks" in said(gate(desk, before, after))
