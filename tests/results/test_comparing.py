"""The release gate, and above all the ways in which it could be wrongly green."""

from functools import partial

import pytest

from secondreader.datasets.errors import InputError
from secondreader.datasets.thresholds import SuiteRun, Threshold
from secondreader.results.baselines import latest_rolled_run, pin
from secondreader.results.comparing import GateOptions, compare
from secondreader.store import suites
from support.gating import NINE, STEADY, WORSE, concerns_of, gate, said
from support.rolled import line, marks, rolled


def test_a_steady_run_is_green_and_says_what_it_could_have_shown(desk):
    found = gate(desk, STEADY, STEADY[::-1])
    (change,) = found.rubrics[0].changes
    assert (found.status, found.summary) == ("green", "No drop detected in 1 rubric.")
    assert change.interval[0] < change.drop == 0 < change.interval[1]
    assert 0.15 < change.smallest_drop < 0.35


def test_a_drop_is_red_and_a_gain_is_not(desk):
    found = gate(desk, STEADY, WORSE)
    assert concerns_of(found) == {("drop", "red")}
    assert "Passes fell from 42/48 (88%) in old to 21/48 (44%)." in said(found)
    assert compare(desk.workspace, "old", GateOptions(baseline="new")).status == "green"


def test_19_of_20_against_16_is_inconclusive(desk):
    found = gate(desk, [marks(1)], [marks(4)])
    assert found.status == "green"
    assert found.rubrics[0].changes[0].p == pytest.approx(0.1708, abs=1e-4)


def test_what_is_red_alone_is_amber_as_one_rubric_of_ten(desk):
    before, after = ["PPPP"] * 5, ["FPPP"] * 5
    found = gate(desk, rolled("old", before, others=NINE), rolled("new", after, others=NINE))
    assert (found.status, found.rubrics[0].changes[0].p) == ("amber", 2**-5)
    assert "If the drop is real: The items record the same" in said(found)
    assert compare(desk.workspace, "new", GateOptions(baseline="old", rubrics=["memory"])).status == "red"


@pytest.mark.parametrize(("rolls", "status"), [(20, "red"), (4, "amber")])
def test_one_collapsing_case_cannot_hide_in_the_average(desk, rolls, status):
    fine = [marks(0, rolls)] * 11
    found = gate(desk, [marks(0, rolls), *fine], [marks(rolls, rolls), *fine])
    assert [(each.case, each.status) for each in found.rubrics[0].concerns] == [("c0", status)]


def test_a_few_cases_that_all_collapse_are_red(desk):
    before, after = rolled("old", ["PPPP"] * 4, others=NINE), rolled("new", ["FFFF"] * 4, others=NINE)
    assert gate(desk, before, after).status == "red"


def test_two_cases_that_fall_unevenly_are_red_where_the_t_test_has_no_power(desk):
    before = rolled("old", [marks(1), marks(2)], others=NINE)
    assert gate(desk, before, rolled("new", [marks(6), marks(10)], others=NINE)).status == "red"


def test_three_failures_in_three_like_cases_are_not(desk):
    assert gate(desk, ["PPPP", "PPPP", "PPP"], ["FPPP", "FPPP", "FPP"]).status == "green"


def test_one_model_collapsing_is_red_even_as_the_others_gain(desk):
    half = [marks(4, 8)] * 6
    before = [item for model in "abc" for item in rolled("old", half, model=model)]
    after = rolled("new", [marks(8, 8)] * 6, model="a")
    after += [item for model in "bc" for item in rolled("new", [marks(2, 8)] * 6, model=model)]
    found = gate(desk, before, after)
    assert found.rubrics[0].changes[0].drop == 0
    assert [(each.model, each.status) for each in found.rubrics[0].concerns] == [("a", "red")]


def test_rolling_the_weaker_model_more_often_is_no_drop(desk):
    def mixed(name, weak, strong):
        return rolled(name, ["F" * weak] * 4, model="weak") + rolled(name, ["P" * strong] * 4, model="strong")

    assert gate(desk, mixed("old", 2, 20), mixed("new", 20, 2)).status == "green"


def test_the_lines_of_a_conversation_are_not_taken_for_independent_rolls(desk):
    def banter(name, broken):
        return [
            line(turn, "Aoi", f"{name} {topic} {turn}", conversation=topic, case=topic, fails=fails)
            for topic in "abc"
            for turn in range(1, 25)
            for fails in [{"well_formed": []} if topic in broken else None]
        ]

    assert gate(desk, banter("old", ""), banter("new", "a")).status == "amber"
    desk.add(banter("hot", "abc"), "hot")
    assert compare(desk.workspace, "hot", GateOptions(baseline="old")).status == "red"


@pytest.mark.parametrize(
    ("after", "trouble"),
    [
        (["PPPPEEEE"] * 6, "more_ungraded"),
        (["PPPPUUUU"] * 6, "more_ungraded"),
        (["PPPPCCCC"] * 6, "more_ungraded"),
        (["PPPP----"] * 6, "more_ungraded"),
        (["E" * 8] * 6, "ungraded"),
        (["U" * 8] * 6, "ungraded"),
        (["N" * 8] * 6, "missing"),
        (STEADY[:5], "missing"),
    ],
)
def test_a_broken_run_is_red_though_nothing_in_it_failed(desk, after, trouble):
    assert (trouble, "red") in concerns_of(gate(desk, STEADY, after))


def test_a_run_as_broken_as_its_baseline_is_red(desk):
    assert ("ungraded", "red") in concerns_of(gate(desk, ["PEEE"] * 6, ["PEEE"] * 6))


def test_a_rubric_that_the_judge_can_seldom_answer_is_red(desk):
    found = gate(desk, ["PCCC"] * 6, ["PCCC"] * 6)
    assert found.status == "red" and "18 of 24 replies have no grade" in said(found)


def test_meeting_the_minimums_does_not_make_a_run_that_dropped_the_next_baseline(desk):
    desk.reopen('[thresholds.memory]\nmin_pass_rate = 0.1\nreason = "Why."')
    for name, cases in {"first": STEADY, "second": WORSE, "third": WORSE}.items():
        desk.add(rolled(name, cases), name)
        assert compare(desk.workspace, name, GateOptions(no_baseline=True)).status == "green"
    found = compare(desk.workspace, "third")
    assert (found.status, found.baselines[0].run) == ("red", "first")


def test_the_run_before_does_not_stand_in_for_a_roll_that_wrote_nothing(desk):
    record = partial(desk.workspace.store.call, suites.record_suite)
    record(SuiteRun(run="s-1", suite="s"))
    desk.add(rolled("s-1", STEADY), "s-1")
    assert latest_rolled_run(desk.workspace) == "s-1"
    record(SuiteRun(run="s-2", suite="s", planned=48))
    with pytest.raises(InputError, match="s-2, wrote no reply"):
        latest_rolled_run(desk.workspace)


def test_a_broken_baseline_is_no_yardstick(desk):
    assert concerns_of(gate(desk, ["FUUU"] * 6, ["FFFF"] * 6)) == {("not_compared", "red")}


def test_blank_replies_that_an_outside_judge_passed_are_empty(desk):
    found = gate(desk, STEADY, rolled("new", ["P" * 8] * 6, output=" \n"))
    assert (found.status, found.rubrics[0].tally.empty) == ("red", 48)


def test_one_case_that_slips_into_not_applicable_is_amber(desk):
    assert concerns_of(gate(desk, STEADY, ["N" * 8, *STEADY[1:]])) == {("more_not_applicable", "amber")}


def test_replies_that_slip_into_not_applicable_are_amber(desk):
    assert concerns_of(gate(desk, STEADY, ["PPNNNNNN"] * 6)) == {("more_not_applicable", "amber")}


@pytest.mark.parametrize(
    ("after", "words"),
    [
        (rolled("new", STEADY, model="a", others=["voice"]), "lacks what old has: b."),
        (rolled("new", STEADY, model="a") + rolled("new", STEADY, model="b"), "has no verdicts in this run"),
        (
            rolled("new", STEADY, model="a", others=["voice"]) + rolled("new", STEADY, model="b"),
            "graded in old, and not here, for b.",
        ),
    ],
)
def test_a_model_or_rubric_that_has_gone_is_red_unless_allowed(desk, after, words):
    before = [item for model in "ab" for item in rolled("old", STEADY, model=model, others=["voice"])]
    found = gate(desk, before, after)
    assert concerns_of(found) == {("missing", "red")} and words in said(found)
    assert compare(desk.workspace, "new", GateOptions(baseline="old", allow_missing=True)).status == "amber"


def test_a_new_rubric_is_amber_and_a_new_case_is_noted(desk):
    found = gate(desk, STEADY, rolled("new", [*STEADY, "FFFF"], others=["voice"]))
    assert concerns_of(found) == {("not_compared", "amber")}
    assert "New since old, and held only to the minimums: c6." in found.notes


def test_a_suite_s_run_must_be_finished_and_graded_on_all_it_asks(desk):
    thresholds = {"voice": Threshold(min_pass_rate=0.5, reason="Why.")}
    desk.workspace.store.call(
        suites.record_suite, SuiteRun(run="new", suite="s", planned=49, thresholds=thresholds)
    )
    assert concerns_of(gate(desk, STEADY, STEADY)) == {("unfinished", "red"), ("ungraded", "red")}
    with pytest.raises(InputError, match="unfinished"):
        pin(desk.workspace, "new")


@pytest.mark.parametrize(
    ("after", "words"),
    [
        (rolled("new", STEADY, verdict={"version": "v2"}), "grader has changed"),
        (rolled("new", STEADY, verdict={"judge": "kinder"}), "grader has changed"),
        (rolled("new", {"elsewhere": "PPPP"}), "shares no case"),
        (rolled("new", ["----"] * 6), "no verdicts yet"),
    ],
)
def test_runs_that_cannot_be_compared_are_refused(desk, after, words):
    with pytest.raises(InputError, match=words):
        gate(desk, STEADY, after)


def test_a_baseline_that_lacked_the_context_is_refused(desk):
    with pytest.raises(InputError, match="no drop could be looked for"):
        gate(desk, ["CCCC"] * 6, WORSE)


def test_one_rubric_whose_grader_changed_is_red_until_the_baseline_is_graded_again(desk):
    def retuned(name):
        items = rolled(name, STEADY, others=["voice"])
        for item in items:
            item["verdicts"][1]["version"] = "v2"
        return items

    assert concerns_of(gate(desk, rolled("old", STEADY, others=["voice"]), retuned("new"))) == {
        ("judge_moved", "red")
    }
    assert gate(desk, retuned("old"), retuned("new")).status == "green"


def test_a_rubric_set_to_warn_is_amber_at_worst_and_says_why(desk):
    desk.reopen('[thresholds.memory]\ngate = "warn"\nmin_pass_rate = 0.8\nreason = "We argue about it."')
    found = gate(desk, STEADY, WORSE)
    assert concerns_of(found) == {("drop", "amber"), ("below_minimum", "amber")}
    assert "Why it only warns: We argue about it." in said(found)


@pytest.mark.parametrize(
    ("minimum", "cases", "status", "words"),
    [
        ("min_pass_rate = 0.9", [marks(2)], "green", "Every minimum is met"),
        ("min_pass_rate = 0.9", [marks(3)], "red", "17/20 (85%) passed for a, under the minimum of 90%"),
        ("min_pass_rate = 0.9", [marks(2) + "E"], "amber", "only by leaving out 1 empty"),
        ("min_pass_rate = 0.9", [marks(21, 209)], "red", "(89.95%)"),
        ("min_case_pass_rate = 0.5", [marks(0)] * 3 + [marks(11)], "red", "9/20 (45%) passed in c3 for a"),
        ("min_case_pass_rate = 0.5", [marks(0), "U"], "red", "No reply in c1 for a was graded"),
    ],
)
def test_each_model_is_held_to_the_minimums(desk, minimum, cases, status, words):
    desk.reopen(f'[thresholds.memory]\n{minimum}\nreason = "Why."')
    desk.add(rolled("new", cases, model="a") + rolled("new", [marks(0, 60)], model="b"), "new")
    found = compare(desk.workspace, "new", GateOptions(no_baseline=True))
    assert found.status == status and words in said(found)


def test_a_misspelt_threshold_is_refused(desk):
    desk.reopen('[thresholds.memroy]\nmin_pass_rate = 1\nreason = "Why."')
    with pytest.raises(InputError, match="did you mean 'memory'"):
        gate(desk, STEADY, STEADY)


def test_with_no_baseline_it_is_never_green(desk):
    desk.add(rolled("first", STEADY), "first")
    desk.add(rolled("stranger", {"elsewhere": "PP"}), "stranger")
    pin(desk.workspace, "stranger")
    for asked, words in [
        (GateOptions(), "nothing to compare"),
        (GateOptions(no_baseline=True), "nothing to gate on"),
        (GateOptions(baseline="first"), "the run itself"),
    ]:
        with pytest.raises(InputError, match=words):
            compare(desk.workspace, "first", asked)


def test_the_pin_catches_the_slow_decay_that_the_last_green_run_hides(desk):
    def week(number):
        desk.add(rolled(f"w{number}", [marks(2 + number)] * 2), f"w{number}")
        return number and compare(desk.workspace, f"w{number}")

    week(0)
    pin(desk.workspace, "w0")
    assert [str(each) for each in week(1).baselines] == ["w0 (pinned)"]
    assert [str(each) for each in week(2).baselines] == ["w0 (pinned)", "w1 (last green)"]
    found = week(9)
    assert {each.baseline for each in found.rubrics[0].concerns if each.status == "red"} >= {"w0"}
    assert [each.run for each in week(10).baselines] == ["w0", "w2"]
    pin(desk.workspace, "w9")
    assert [each.run for each in week(11).baselines] == ["w9"]
    pin(desk.workspace, "w9", pinned=False)
    assert compare(desk.workspace, "w11").baselines[0].run == "w0"


def test_a_rubric_that_the_judge_can_never_answer_is_red_with_a_way_out(desk):
    found = gate(desk, ["CCCC"] * 3, ["CCCC"] * 3)
    assert found.status == "red"
    assert "cannot tell. Grade them with a chat judge" in said(found)
