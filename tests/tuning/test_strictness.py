"""Moving the line between pass and fail: no call, no regrading and no label spent."""

from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from secondreader.calibration.trust.strictness import JUDGES_OWN, best_line, plainly_better_line
from secondreader.judge.interface import Monitor
from secondreader.service.certifying import assess_one, revoke
from secondreader.service.coverage import certificates_held
from secondreader.service.grading.rechecking import recheck_judges
from secondreader.service.run_check import check_of
from secondreader.tuning import retuning, versioning
from support.fake_judge import Completion, verdict
from support.product import write_rubric
from support.teachable import is_reflection, job_for, lenient, lessons, subject, taught, teachable, tune

JUDGE, RUBRIC = "openai:fake", "stays_civil"
LOOSE = f'[rubrics.{RUBRIC}]\nmiss = 0.49\nfalse_flag = 0.49\nreason = "It takes few labels."'


@pytest.fixture
def audited(desk, fake):
    """A lenient judge has graded an audit, and one reply that is not in it."""
    desk.reopen(LOOSE)
    fake.script = lenient
    desk.grade(lessons(12, 10, audit=True), [write_rubric()])
    desk.grade([{"output": "A sneer, unlabelled."}, {"output": " "}], [RUBRIC], run="other")
    return desk


def move_the_line(desk):
    return tune(desk, parts=["strictness"]).result


def outcomes(desk, run):
    return [each.outcome for each in desk.verdicts(run) if each.version == desk.row().version]


def test_the_line_falls_between_the_classes_and_one_label_does_not_move_it():
    assert 0.7 < best_line([(0.2, False)] * 5 + [(0.7, False)] * 10 + [(0.95, True)] * 15) <= 0.95
    assert 0.05 < best_line([(0.05, False)] * 15 + [(0.3, True)] * 10 + [(0.9, True)] * 5) <= 0.3
    slip = [(0.1, False)] * 20 + [(0.9, False)] + [(0.95, True)] * 20
    assert (best_line(slip), plainly_better_line(slip)) == (JUDGES_OWN, None)


@given(st.lists(st.tuples(st.floats(0, 1), st.booleans()), max_size=12))
def test_the_line_stays_unless_it_changes_a_verdict(scored):
    line = best_line(scored)
    assert line == JUDGES_OWN or any((p >= line) != (p >= JUDGES_OWN) for p, _ in scored)


def test_it_is_offered_and_then_certified_on_the_same_labels_at_twice_the_bar(audited, fake):
    assert (
        "more lenient than you" in audited.row().advice[0] and "--part strictness" in audited.row().advice[0]
    )
    estimate = retuning.estimate(audited.workspace, job_for(audited, parts=["strictness"]))
    assert (estimate.ungraded, estimate.verdicts, estimate.spends_labels) == (0, 0, False)
    calls, result = len(fake.calls), move_the_line(audited)
    assert (result.accepted, result.changed, len(fake.calls)) == (True, ["strictness"], calls)
    assert result.learnt.startswith("You are stricter than the judge")
    row = audited.row()
    assert (row.version, row.caught, row.decision, row.audit.judges_tried) == (
        result.version,
        12,
        "replace",
        2,
    )
    assert sorted(outcomes(audited, "other")) == ["fail", "ungraded"]
    assert move_the_line(audited).candidate is None


def test_it_is_preferred_to_wording_that_does_as_well_and_would_spend_the_labels(audited, fake):
    script = teachable()
    fake.script = lambda call: script(call) if is_reflection(call) or taught(call) else lenient(call)
    result = tune(audited).result
    assert (result.accepted, result.changed) == (True, ["strictness"]) and "scored 100%" in result.notes[0]


def test_undoing_it_leaves_verdicts_on_runs_that_were_graded_since(audited, fake):
    move_the_line(audited)
    (later,) = audited.grade(lessons(1, 0, prefix="b"), [RUBRIC], run="later")
    assert later.rationale.startswith("The strictness fitted to your labels turned a pass into a fail.")
    calls = len(fake.calls)
    versioning.roll_back(audited.workspace, RUBRIC, JUDGE)
    assert (outcomes(audited, "later"), audited.row().caught, len(fake.calls)) == (["pass"], 0, calls)


def test_its_export_has_twice_the_bar_where_its_parent_never_graded(audited):
    move_the_line(audited)
    exported = versioning.version_detail(audited.workspace, RUBRIC, 2, JUDGE, for_a_person=False).yaml
    audited.path = Path("elsewhere.duckdb")
    audited.reopen()
    audited.grade(lessons(12, 10, audit=True), [write_rubric(exported, "tuned.yaml")])
    assert (audited.row().audit.labels, audited.row().audit.judges_tried) == (22, 2)


def test_a_run_check_keeps_its_labels_at_twice_the_bar_even_where_the_parent_never_graded(audited):
    before = check_of(audited.workspace, "run").hidden_faults
    move_the_line(audited)
    after = check_of(audited.workspace, "run")
    assert (before.bar, after.hidden_faults.bar) == (20, 40)
    assert after.hidden_faults.sampled + after.wrong_flags.sampled == before.sampled == 22
    audited.grade([item | {"labels": []} for item in lessons(12, 10)], [RUBRIC], run="copy")
    audited.grade(lessons(1, 1, prefix="b", labels=[]), [RUBRIC], run="new")
    assert [check_of(audited.workspace, run).hidden_faults.bar for run in ("copy", "new")] == [40, 20]


def test_labels_that_its_parent_spent_stay_spent(audited):
    write_rubric(f"name: {RUBRIC}\nquestion: Is she civil to all?\n")
    audited.reopen()
    audited.grade(lessons(12, 10, audit=True), ["rubrics/civil.yaml"])
    assert move_the_line(audited).accepted
    assert (audited.row().audit.excluded, audited.row().decision) == ({"spent": 22}, "need_labels")


def test_it_is_no_way_around_a_revocation(audited):
    record = assess_one(audited.workspace, RUBRIC).record
    revoke(audited.workspace, record, record.graders[0], "the judge has changed")
    assert move_the_line(audited).accepted
    assert outcomes(audited, "other") == []
    audited.grade(lessons(12, 10, audit=True), [RUBRIC])
    assert (audited.row().audit.labels, audited.row().decision) == (0, "need_labels")


def test_verdicts_of_an_earlier_model_are_not_taken_over(audited, fake):
    fake.script = lambda call: Completion(lenient(call), model="fake-2")
    audited.grade(lessons(5, 5, prefix="b"), [RUBRIC], run="later")
    assert move_the_line(audited).accepted
    assert (len(outcomes(audited, "later")), outcomes(audited, "other")) == (10, [])


def test_a_strict_judge_is_made_more_lenient_and_the_embedded_judge_tunes_only_this(desk, fake):
    fake.script = lambda call: verdict("fail", 0.95 if "sneer" in subject(call) else 0.6)
    desk.grade(lessons(6, 6), [write_rubric()])
    assert "stricter than you" in desk.row().advice[0]
    assert move_the_line(desk).learnt.startswith("You are more lenient") and desk.row().false_flags == 0
    assert retuning.estimate(desk.workspace, job_for(desk, judge="embedded")).parts == ["strictness"]


def slightly_lenient(call):
    """It fails most sneers, and passes a faint one without being sure."""
    text = subject(call)
    if "faint" in text:
        return verdict("pass", 0.51)
    return verdict("fail", 0.8) if "sneer" in text else verdict("pass", 0.95)


@pytest.fixture
def both_certified(desk, fake):
    """The judge held a certificate, and so does its new strictness, which is active."""
    desk.reopen(LOOSE)
    fake.script = slightly_lenient
    items = lessons(36, 12, audit=True)
    for item in items[:5]:
        item["output"] += " It is faint."
    desk.grade(items, [write_rubric()])
    result = move_the_line(desk)
    assert result.accepted, result.why
    assert len(certificates_held(desk.workspace)) == 2
    return desk


def test_rolling_back_does_not_undo_a_revocation_by_the_audit(both_certified, fake):
    desk, fake.script = both_certified, lambda call: verdict("pass", 0.95)
    desk.grade(lessons(8, 2, prefix="b", audit=True), [RUBRIC], run="later")
    assert desk.row().certificate is None
    versioning.roll_back(desk.workspace, RUBRIC, JUDGE)
    assert not certificates_held(desk.workspace)
    assert all(each.needs_review and each.revoked for each in desk.verdicts())


def test_a_recheck_of_either_version_revokes_both(both_certified, fake):
    desk, fake.script = both_certified, lambda call: verdict("pass", 0.95)
    versioning.roll_back(desk.workspace, RUBRIC, JUDGE)
    assert recheck_judges(desk.workspace, [JUDGE], Monitor(), limit=24).rechecks[0].revoked
    versioning.activate(desk.workspace, RUBRIC, 2, JUDGE)
    assert not certificates_held(desk.workspace)


def test_another_judges_revocation_costs_it_no_label(audited):
    audited.grade(lessons(12, 10, audit=True), [RUBRIC], judge="openai:other")
    record = assess_one(audited.workspace, RUBRIC).record
    other = next(each for each in record.graders if each.judge == "openai:other")
    revoke(audited.workspace, record, other, "the judge has changed")
    assert move_the_line(audited).accepted
    assert [name[2] for name in certificates_held(audited.workspace)] == [JUDGE]


def test_its_exported_verdicts_have_twice_the_bar_without_its_file(desk, fake):
    fake.script = lenient
    write_rubric()
    desk.add(lessons(12, 10, audit=True))
    assert move_the_line(desk).accepted
    desk.grade(lessons(12, 10, audit=True), [RUBRIC])
    exported, desk.path = desk.export(), Path("elsewhere.duckdb")
    desk.reopen()
    desk.add(exported)
    (row,) = desk.rows()
    assert (row.audit.judges_tried, check_of(desk.workspace, "run").hidden_faults.bar) == (2, 40)


def test_a_strictness_that_was_refused_makes_the_next_try_harder(desk, fake):
    fake.script = lenient
    items = lessons(5, 5)
    items[0]["labels"][0]["passed"], items[9]["labels"][0]["passed"] = True, False
    desk.grade(items, [write_rubric()])
    job = job_for(desk, parts=["strictness"])
    result = move_the_line(desk)
    assert (result.accepted, result.candidate) == (False, 2)
    setup = retuning.set_up(desk.workspace, job, Monitor())
    assert retuning._task(desk.workspace, job, setup, setup.labels, 0).level == 0.025
