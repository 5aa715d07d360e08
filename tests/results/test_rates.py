import pytest

from secondreader.datasets.errors import NotFoundError
from secondreader.datasets.thresholds import SuiteRun
from secondreader.results.rates import run_rates
from secondreader.store import suites
from support.in_process import run, serving
from support.product import audited, write_items
from support.rolled import rolled


def unlabelled(failed, passed, prefix="u", **fields):
    return audited(caught=failed, cleared=passed, prefix=prefix, labels=[], **fields)


def row(desk, name="run", **options):
    (found,) = run_rates(desk.workspace, name, **options).rates
    return found


def test_labels_from_the_run_correct_its_rate(desk):
    desk.add(audited(5, 9, 5, 81) + unlabelled(30, 270))
    overall = row(desk).overall
    assert (overall.passed, overall.failed, overall.raw_pass_rate) == (360, 40, 0.9)
    corrected = overall.corrected
    assert (corrected.method, corrected.labels, corrected.pass_rate) == ("stratified", 100, 0.86)
    assert corrected.interval[0] < 0.86 < corrected.interval[1]


def test_labels_from_other_runs_correct_it_under_a_stated_assumption(desk):
    desk.add(audited(18, 2, 9, 171), run="earlier")
    desk.add(unlabelled(90, 210))
    corrected = row(desk).overall.corrected
    assert (corrected.method, corrected.labels) == ("rogan_gladen", 200)
    assert corrected.assumption.startswith("assumes the judge is as accurate here")
    assert corrected.pass_rate == pytest.approx(0.69, abs=0.01)


def test_a_label_belongs_to_every_run_that_holds_its_content(desk):
    desk.add(audited(5, 5, 0, 30), run="earlier")
    desk.add(audited(5, 5, 0, 30, labels=[]))
    assert row(desk).overall.corrected == row(desk, "earlier").overall.corrected


@pytest.mark.parametrize(
    "options",
    [
        {"label": {"audit": False}},
        {"label": {"kind": "model"}},
        {"label": {"blind": False}},
        {"verdict": {"spent": True}},
    ],
)
def test_only_people_s_random_blind_unspent_labels_correct_a_rate(desk, options):
    desk.add(audited(10, 10, 5, 75, **options))
    overall = row(desk).overall
    assert (overall.raw_pass_rate, overall.corrected.pass_rate) == (0.85, None)
    assert "it has 0" in overall.corrected.undefined


def test_unsure_counts_as_a_failure(desk):
    desk.add(
        audited(cleared=30) + audited(cleared=10, prefix="b", label={"passed": None, "answer": "unsure"})
    )
    assert row(desk).overall.corrected.pass_rate == 0.75


def test_a_reply_that_people_find_the_rubric_does_not_apply_to_is_no_failure(desk):
    aside = audited(cleared=20, prefix="b", label={"passed": None, "answer": "not_applicable"})
    desk.add(audited(missed=4, cleared=16) + aside)
    assert row(desk).overall.corrected.pass_rate == 0.9


def test_identical_replies_count_as_often_as_they_occur(desk):
    (refusal,) = audited(missed=1, prefix="same")
    desk.add(
        [*audited(cleared=30), refusal, *({**refusal, "id": f"copy{n}", "labels": []} for n in range(29))]
    )
    assert row(desk).overall.corrected.pass_rate == 0.5


def test_each_model_and_preset_is_corrected_by_its_own_labels(desk):
    desk.add(audited(5, 0, 0, 35, model="m", preset="cool") + audited(5, 15, 0, 20, prefix="b", model="m"))
    found = {each.preset: (each.raw_pass_rate, each.corrected.pass_rate) for each in row(desk).models}
    assert found == {"cool": (0.875, 0.875), None: (0.875, 0.5)}


def test_labels_that_leave_out_a_model_are_no_sample_of_the_run(desk):
    desk.add(audited(9, 1, 2, 38, model="old") + unlabelled(20, 30, model="new"))
    found = row(desk)
    assert {each.model: each.corrected.method for each in found.models} == {
        "old": "stratified",
        "new": None,
    }
    assert found.overall.corrected.undefined == "Some tested model or preset has no labels yet"
    assert "not a random sample of the whole run" in found.notes[0]


def test_what_the_judge_neither_passed_nor_failed_is_counted_apart(desk):
    desk.add(
        audited(caught=5, cleared=15)
        + audited(missed=1, prefix="n", verdict={"outcome": "not_applicable"})
        + audited(cleared=2, prefix="u", verdict={"outcome": "ungraded", "reason": "judge_refused"})
        + audited(missed=3, prefix="e", verdict={"outcome": "ungraded", "reason": "empty_output"})
        + [{"id": "later", "output": "Not graded yet.", "rubrics": ["stays_civil"]}]
    )
    found = row(desk)
    overall = found.overall
    assert (overall.not_applicable, overall.ungraded, overall.empty) == (1, 3, 3)
    assert (overall.raw_pass_rate, overall.corrected.pass_rate, overall.corrected.labels) == (0.75, 0.75, 20)
    assert "1 item is ungraded" in found.notes[0]
    assert "people failed 4 of 6" in found.notes[1]


def test_a_run_with_nothing_graded_has_no_rate(desk):
    desk.add(audited(cleared=2, verdict={"outcome": "ungraded"}))
    overall = row(desk).overall
    assert (overall.raw_pass_rate, overall.corrected.pass_rate) == (None, None)


def test_rolls_of_few_cases_are_said_not_to_speak_for_new_ones(desk):
    desk.add([{**item, "case": f"c{n % 4}"} for n, item in enumerate(audited(5, 1, 1, 33))])
    assert "4 cases" in row(desk).notes[0]


def test_each_version_has_its_own_rates_and_the_newest_is_current(desk):
    desk.add(unlabelled(1, 3, verdict={"version": "one"}))
    desk.add(unlabelled(2, 2, verdict={"version": "two"}))
    found = run_rates(desk.workspace, "run").rates
    assert [(each.version, each.current, each.overall.raw_pass_rate) for each in found] == [
        ("two", True, 0.5),
        ("one", False, 0.75),
    ]


def test_unknown_names_are_answered_with_a_suggestion(desk):
    desk.add(unlabelled(1, 3))
    with pytest.raises(NotFoundError, match="stays_civil"):
        run_rates(desk.workspace, "run", rubrics=["stays_civl"])
    found = run_rates(desk.workspace, "run", judges=["outsde"])
    assert not found.rates
    assert "outside" in found.notes[0]


def test_the_command_and_the_route_give_the_same_rates():
    items = audited(9, 1, 2, 38, model="old") + unlabelled(20, 30, model="new", preset="[hot]")
    run("import", write_items(items), "--run", "monday")
    with serving("--judge", "openai:fake") as client:
        assert client.get("/v1/runs/monday/rates").json() == run("rates", "--run", "monday", "--json").json
        assert client.get("/v1/runs/tuesday/rates").status_code == 404
        shown = run("rates").out
    assert "new / [hot]" in shown
    assert "No corrected rate for new / [hot]" in shown


def test_what_a_stopped_judge_never_reached_is_counted_and_named(desk):
    desk.workspace.store.call(suites.record_suite, SuiteRun(run="run", suite="s"))
    asked = {"rubrics": ["memory", "voice"]}
    desk.add(rolled("run", ["PP--"], model="a", **asked) + rolled("run", ["----"], model="b", **asked))
    found = run_rates(desk.workspace, "run")
    assert [(m.model, m.passed, m.ungraded) for m in found.rates[0].models] == [("a", 2, 2), ("b", 0, 4)]
    assert found.notes == ["Nothing is graded yet on voice."]


def test_empty_replies_that_an_outside_judge_passed_are_empty(desk):
    desk.add(rolled("run", ["PP"], output=" "))
    found = row(desk)
    assert (found.overall.passed, found.overall.empty, found.cells[0].empty) == (0, 2, 2)


@pytest.mark.parametrize("other", [{"model": "new"}, {"model": "old", "preset": "hot"}])
def test_labels_on_one_model_and_preset_correct_no_other(desk, other):
    desk.add(audited(18, 2, 9, 171, model="old"), run="earlier")
    desk.add(unlabelled(25, 475, **other))
    found = row(desk)
    assert found.overall.corrected.pass_rate is found.models[0].corrected.pass_rate is None


def test_a_few_large_cases_weigh_as_much_as_they_hold_however_few_labels_they_got(desk):
    """The judge misses every failure of the cases that hold 160 of the 200 replies."""
    large = audited(missed=160, prefix="b")
    large = [
        each | {"case": f"large{n % 4}"} | ({} if n < 4 else {"labels": []}) for n, each in enumerate(large)
    ]
    desk.add(audited(cleared=40))
    desk.add(large[4:])
    assert "yet to reach cases" in row(desk).overall.corrected.undefined
    desk.add(large[:4])
    assert row(desk).overall.corrected.pass_rate == pytest.approx(0.2)


def test_a_judge_that_could_not_read_a_run_does_not_speak_for_it(desk):
    desk.add(rolled("run", ["PPFU"]))
    desk.add(rolled("run", ["CCCC"], verdict={"judge": "later"}))
    assert [each.judge for each in run_rates(desk.workspace, "run").rates if each.primary] == ["outside"]
