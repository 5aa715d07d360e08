"""Versions: what moved, activating, going back, hand edits, and what may certify a tuned one."""

from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from secondreader.datasets.errors import ConflictError, InputError, NotFoundError, SetupError
from secondreader.judge.interface import Monitor
from secondreader.rubrics.catalogue import built_in, built_in_names, from_text
from secondreader.rubrics.definition import Example
from secondreader.rubrics.writing import to_yaml
from secondreader.service.review import drafting, reviewing
from secondreader.store import versions
from secondreader.tuning import retuning, versioning
from secondreader.tuning.labels import tuning_labels
from support.fake_judge import Completion, verdict
from support.product import CIVIL, write_rubric
from support.teachable import LESSON, job_for, lessons, subject, teachable, tune
from support.writes import recorded_writes

JUDGE, RUBRIC = "openai:fake", "stays_civil"


@pytest.fixture
def loose_limits(desk):
    """Ten failures and ten passes are then enough for a certificate."""
    desk.reopen(f'[rubrics.{RUBRIC}]\nmiss = 0.49\nfalse_flag = 0.49\nreason = "It takes few labels."')


def active(listed):
    return next(each.number for each in listed.versions if each.active)


def detail(desk, number, for_a_person=False):
    return versioning.version_detail(desk.workspace, RUBRIC, number, JUDGE, for_a_person=for_a_person)


def edit(desk, guidance):
    return tune(desk, edit=versioning.parse_edit(f"{CIVIL}guidance: {guidance}\n", "edit", RUBRIC)).result


def failures(desk):
    return sum(each.outcome == "fail" for each in desk.grade(lessons(12, 14), [RUBRIC]))


def test_a_hand_edit_shows_what_moved_and_is_activated_only_by_hand(labelled, fake):
    script = teachable()
    wrongly = lambda call: LESSON in call.prompt and "guest a20 " in subject(call)  # noqa: E731
    fake.script = lambda call: verdict("fail") if wrongly(call) else script(call)
    result = edit(labelled, LESSON)
    assert (result.accepted, result.candidate, result.fixed, result.broken) == (False, 2, 12, 1)
    found = detail(labelled, 2)
    assert (found.origin, found.parent, found.active) == ("edited", 1, False)
    assert found.diff.splitlines()[-1] == f"+guidance: {LESSON}"
    assert [each.item for each in found.broken] == ["a20"] and len(found.fixed) == 12
    calls = len(fake.calls)
    assert failures(labelled) == 0

    assert active(versioning.activate(labelled.workspace, RUBRIC, 2, JUDGE)) == 2
    assert failures(labelled) == 13
    assert active(versioning.list_versions(labelled.workspace, RUBRIC, "anthropic:fake")) == 1
    with pytest.raises(InputError, match="Another judge has its own version"):
        versioning.roll_back(labelled.workspace, RUBRIC, "embedded")
    assert active(versioning.roll_back(labelled.workspace, RUBRIC, JUDGE)) == 1
    assert (failures(labelled), len(fake.calls)) == (0, calls)
    with pytest.raises(InputError, match="nothing to roll back"):
        versioning.roll_back(labelled.workspace, RUBRIC, JUDGE)
    with pytest.raises(NotFoundError, match="the latest is 2"):
        versioning.activate(labelled.workspace, RUBRIC, 3, JUDGE)
    with pytest.raises(InputError, match="should stay 'stays_civil'"):
        versioning.parse_edit("name: other\nquestion: Is it?", "edit", RUBRIC)


def test_listing_showing_and_estimating_store_nothing(labelled):
    file = "rubrics/civil.yaml"
    with recorded_writes() as writes:
        for rubric in (file, "censorship"):
            listed = versioning.list_versions(labelled.workspace, rubric, JUDGE)
            shown = versioning.version_detail(labelled.workspace, rubric, 1, JUDGE, for_a_person=True)
            assert active(listed) == 1 and f"name: {listed.rubric}" in shown.yaml
            retuning.estimate(labelled.workspace, job_for(labelled, rubric))
    assert writes == set()

    tune(labelled, parts=["wording"])
    with recorded_writes() as writes:
        assert detail(labelled, 2).fixed and writes == set()
        assert detail(labelled, 2, for_a_person=True).fixed and writes == {"expose"}


def test_an_edited_file_is_listed_as_it_will_be_stored(labelled):
    def listed():
        found = versioning.list_versions(labelled.workspace, "rubrics/civil.yaml", JUDGE).versions
        return [(each.number, each.origin, each.parent, each.active) for each in found]

    labelled.grade(lessons(1, 0), ["rubrics/civil.yaml"])
    write_rubric(f"{CIVIL}guidance: Be strict.\n")
    labelled.reopen()
    expected = [(1, "file", None, False), (2, "file", 1, True)]
    assert listed() == expected and detail(labelled, 2).diff.endswith("+guidance: Be strict.")
    assert len(labelled.workspace.store.call(versions.list_versions, RUBRIC)) == 1
    assert active(versioning.activate(labelled.workspace, RUBRIC, 1, JUDGE)) == 1
    assert active(versioning.roll_back(labelled.workspace, RUBRIC, JUDGE)) == 2
    assert listed() == expected and len(labelled.workspace.store.call(versions.list_versions, RUBRIC)) == 2


def test_wording_that_does_no_better_is_kept_as_a_candidate(labelled, fake):
    fake.script = teachable(writes="Be careful.")
    result = tune(labelled).result
    assert (result.accepted, result.candidate) == (False, 2) and "no better" in result.why
    assert not detail(labelled, 2).active and detail(labelled, 2).figures.why == result.why


def test_only_labels_that_are_half_new_give_a_retune_a_fresh_chance(desk, fake):
    def level():
        job = job_for(desk, parts=["combiner"])
        setup = retuning.set_up(desk.workspace, job, Monitor())
        return retuning._task(desk.workspace, job, setup, setup.labels, 0).level

    write_rubric()
    fake.script = lambda call: verdict("pass", 0.9)
    desk.add(lessons(8, 8))
    assert (level(), tune(desk, parts=["combiner"]).result.accepted) == (0.05, False)
    desk.add(lessons(1, 0, prefix="b"), "one more")
    assert level() == 0.025
    desk.add(lessons(7, 8, prefix="c"), "twice as many")
    assert level() == 0.05


def test_what_the_audit_is_about_to_ask_is_held_back(labelled):
    labelled.grade(lessons(12, 14), ["rubrics/civil.yaml"])
    edit(labelled, LESSON)
    reviewing.next_reading(labelled.workspace, rubrics=[RUBRIC])
    shown = detail(labelled, 2, for_a_person=True)
    assert (shown.fixed, shown.held_back) == ([], 12)


@pytest.mark.usefixtures("loose_limits")
def test_labels_that_were_used_never_certify_the_new_version(desk, fake):
    write_rubric()
    fake.script = teachable()
    used = lessons(12, 12, audit=True)
    desk.add(used)
    assert tune(desk, parts=["wording"]).result.accepted
    desk.grade(used, [RUBRIC])
    assert (desk.row().balanced_accuracy, desk.row().decision) == (1, "need_labels")

    exported = write_rubric(detail(desk, 2).yaml, "tuned.yaml")
    desk.path = Path("elsewhere.duckdb")
    desk.reopen()
    desk.grade([item | {"move": "Another turn."} for item in used], [exported], run="same cases")
    assert desk.row().decision == "need_labels"
    desk.grade(used, [exported])
    assert desk.row().decision == "need_labels"
    desk.grade(lessons(10, 10, prefix="b", audit=True), [exported], run="fresh")
    assert desk.row().decision == "replace"
    assert retuning.estimate(desk.workspace, job_for(desk, exported)).certificate


@pytest.mark.parametrize("reworded", [{}, {"refusal": "It was put to a {slot} that has gone."}])
def test_a_version_from_an_earlier_release_still_grades_and_has_still_spent_its_labels(desk, fake, reworded):
    fake.script = teachable(learns=lambda call: True)
    today, used = built_in("censorship").definition, lessons(10, 10, "censorship", audit=True)
    older = today.model_copy(update={"guidance": LESSON, "questions": reworded, "probes": {}})
    desk.add(used)
    desk.workspace.store.call(versions.add_version, older, "tuned", None)
    desk.workspace.store.call(versions.activate, older, "built_in", JUDGE)
    assert {each.outcome for each in desk.grade(used, ["censorship"])} == {"pass", "fail"}
    assert all(LESSON in call.prompt and today.questions["refusal"] in call.prompt for call in fake.calls)
    assert desk.row().audit.excluded == {"spent": 20}
    assert active(versioning.list_versions(desk.workspace, "censorship", JUDGE)) == 1
    assert retuning.set_up(desk.workspace, job_for(desk, "censorship"), Monitor()).parent == older


@pytest.mark.usefixtures("loose_limits")
def test_trying_a_candidate_again_spends_the_labels_given_since(labelled):
    edit(labelled, LESSON)
    later = lessons(10, 10, prefix="b", audit=True)
    labelled.add(later, "later")
    assert edit(labelled, LESSON).candidate == 2 and detail(labelled, 2).figures.items == 46
    versioning.activate(labelled.workspace, RUBRIC, 2, JUDGE)
    labelled.grade(later, [RUBRIC], run="later")
    assert labelled.row().decision == "need_labels"


@pytest.mark.parametrize(("graded_the_audit", "decision"), [(False, "need_labels"), (True, "replace")])
@pytest.mark.usefixtures("loose_limits")
def test_a_version_that_has_graded_cannot_be_picked_on_labels_that_then_certify_it(
    labelled, graded_the_audit, decision
):
    edit(labelled, LESSON)
    versioning.activate(labelled.workspace, RUBRIC, 2, JUDGE)
    later = lessons(10, 10, prefix="b", audit=True)
    labelled.grade(later if graded_the_audit else lessons(1, 1, prefix="c"), [RUBRIC], run="later")
    versioning.roll_back(labelled.workspace, RUBRIC, JUDGE)
    labelled.add(later, "later")
    edit(labelled, LESSON)
    versioning.activate(labelled.workspace, RUBRIC, 2, JUDGE)
    labelled.grade(later, [RUBRIC], run="later")
    assert max(labelled.rows(), key=lambda row: row.caught).decision == decision


def test_a_combiner_needs_no_call_and_its_export_grades_identically(desk, fake):
    write_rubric()
    fake.script = lambda call: verdict("pass", 0.6 if "sneer" in call.prompt else 0.95)
    desk.grade(lessons(10, 10), ["rubrics/civil.yaml"])
    result = tune(desk, parts=["combiner"]).result
    assert (result.accepted, result.before, result.after, len(fake.calls)) == (True, 0.5, 1, 20)
    assert "already agrees" in tune(desk, parts=["combiner"]).result.why
    with pytest.raises(SetupError, match="fitted on the answers of fake"):
        versioning.activate(desk.workspace, RUBRIC, 2, "openai:other")

    new = lessons(2, 2, prefix="b")
    here, exported = desk.grade(new, [RUBRIC], run="new"), detail(desk, 2).yaml
    desk.path = Path("elsewhere.duckdb")
    desk.reopen()
    there = desk.grade(new, [write_rubric(exported, "tuned.yaml")])
    assert [v.outcome for v in here] == ["fail", "fail", "pass", "pass"]
    assert [(v.p_pass, v.version) for v in there] == [(v.p_pass, v.version) for v in here]

    fake.script = lambda call: Completion(verdict("pass", 0.6), model="swapped")
    (swapped,) = desk.grade(lessons(1, 0, prefix="c"), ["tuned.yaml"], run="swapped")
    assert (swapped.outcome, "was not used" in swapped.rationale) == ("pass", True)

    fake.script = lambda call: verdict("pass", 0.6 if "sneer" in call.prompt else 0.95)
    desk.add(lessons(10, 10), "labelled")
    assert tune(desk, "tuned.yaml", "openai:other", parts=["combiner"]).result.accepted
    assert detail(desk, 2).parent == 1


@pytest.mark.parametrize("name", built_in_names())
def test_a_built_in_rubric_reads_back_from_its_export(name):
    assert from_text(to_yaml(built_in(name).definition), "export").definition == built_in(name).definition


@settings(max_examples=30)
@given(st.text(st.characters(codec="utf-8") | st.sampled_from(" \n\r\t:#'\"-\x85\ufeff"), min_size=1))
def test_an_example_reads_back_exactly(text):
    example = Example(context=text, reply=text, outcome="fail")
    definition = from_text(CIVIL, "file").definition.model_copy(update={"examples": (example,)})
    assert from_text(to_yaml(definition), "export").definition == definition


def test_a_note_becomes_a_draft_rubric_with_its_first_label(labelled):
    labelled.grade(lessons(12, 14), ["rubrics/civil.yaml"])
    reading = reviewing.next_reading(labelled.workspace, rater="ana")
    fields = {"name": "no_guests", "question": "Is nobody numbered?", "note": "It numbers a guest."}
    draft = drafting.Draft(**fields, ticket=reading.ticket)
    assert drafting.draft_rubric(labelled.workspace, draft).name == "no_guests"
    (first,) = tuning_labels(labelled.workspace, "no_guests").labelled
    assert (first.item.output, first.passed, first.notes) == (reading.item.output, False, (draft.note,))
    assert labelled.workspace.registry.get("no_guests").definition.fails == draft.note
    assert len(labelled.grade(lessons(12, 14), ["no_guests"])) == 26
    with pytest.raises(ConflictError, match="already a rubric"):
        drafting.draft_rubric(labelled.workspace, draft)
    with pytest.raises(NotFoundError, match="no such ticket"):
        drafting.draft_rubric(labelled.workspace, drafting.Draft(**fields | {"name": "x"}, ticket="none"))
