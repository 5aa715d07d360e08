"""Ways in which a judge could come by a certificate that the evidence does not support."""

import pytest

from secondreader.api.worker import Worker
from secondreader.judge.interface import JudgeUnavailable, Monitor
from secondreader.service import certifying
from secondreader.service.review import reviewing
from secondreader.store import certificates, labels
from support.desk import Desk, batch_of
from support.fake_judge import error
from support.product import CIVIL, LENIENT, audited, by_text, labelled, write_rubric


def ungraded(reason):
    return {"outcome": "ungraded", "reason": reason}


def flags(desk, run="run"):
    return [verdict.needs_review for verdict in desk.verdicts(run)]


def events(row):
    return [event.event for event in row.history]


def stored_events(desk):
    return [event.event for event in desk.workspace.store.call(certificates.events)]


@pytest.fixture
def elsewhere(desk):
    other = Desk("other.duckdb")
    yield other
    other.close()


@pytest.mark.parametrize("reason", ["provider_error", "bad_reply", "budget", "judge_refused", "too_long"])
def test_failures_that_the_judge_never_graded_certify_nothing(desk, reason):
    desk.add(audited(cleared=400) + audited(missed=15, prefix="b", verdict=ungraded(reason)))
    assert desk.row().certificate is None


def test_a_failed_call_is_no_evidence_at_all(desk):
    desk.add(audited(12, 0, 0, 43) + audited(missed=1, prefix="b", verdict=ungraded("provider_error")))
    row = desk.row()
    assert (row.miss.labels, row.audit.excluded, row.decision) == (12, {"judge_failed": 1}, "need_labels")


def test_a_judge_that_refuses_many_of_the_rare_failures_only_assists(desk):
    desk.add(audited(13, 0, 0, 300) + audited(missed=8, prefix="b", verdict=ungraded("judge_refused")))
    assert desk.row().decision == "assist"


def test_a_fallback_judge_neither_earns_a_certificate_nor_shares_one(desk):
    desk.add(audited(13, verdict={"by_fallback": True}) + audited(cleared=300, prefix="b"))
    assert desk.row().certificate is None
    desk.add(audited(13, prefix="c"), "own")
    assert desk.row().decision == "assist"
    desk.add(audited(cleared=1, prefix="d", verdict={"by_fallback": True}, labels=[]), "later")
    assert flags(desk, "later") == [True]
    assert reviewing.next_reading(desk.workspace, queue="uncovered").ticket


def test_an_export_takes_a_revocation_along(desk, elsewhere):
    desk.add(audited(40, 0, 0, 43))
    desk.add(audited(missed=5, prefix="b"))
    assert events(desk.row()) == ["granted", "revoked"]
    elsewhere.add(desk.export())
    assert elsewhere.row().certificate is None
    elsewhere.add(audited(13, 0, 0, 43, prefix="c"), "fresh")
    assert elsewhere.row().decision == "replace"
    assert all(flags(elsewhere))


@pytest.mark.parametrize(("edit", "spent"), [("", {}), ("guidance: Mind the word RUDE.\n", {"spent": 5})])
def test_an_edit_spends_labels_that_came_from_another_database(desk, elsewhere, fake, edit, spent):
    fake.script = by_text
    desk.grade(labelled(2, 3), [write_rubric()])
    elsewhere.add(desk.export())
    elsewhere.grade([], [write_rubric(CIVIL + edit, "edited.yaml")], judge="openai:other")
    assert elsewhere.row(judges=["openai:other"]).audit.excluded == spent


def test_the_same_file_in_another_run_is_no_new_evidence_and_undoes_no_correction(desk):
    items = audited(40, 0, 0, 60)
    desk.add(items)
    desk.label({"item": "a82", "passed": False})
    desk.add(audited(missed=3, prefix="b"), "second")
    desk.add(items, "again")
    assert desk.row().missed == 4
    assert desk.row(run="again").n == 100
    desk.add(audited(missed=1, prefix="c"), "third")
    assert events(desk.row()) == ["granted", "revoked"]


def test_a_certificate_lapses_when_its_own_labels_are_corrected_and_can_be_earned_back(desk):
    desk.add(audited(13, 0, 0, 43))
    desk.label({"item": "a20", "passed": False})
    row = desk.row()
    assert (events(row), row.decision, row.audit.labels) == (["granted", "lapsed"], "need_labels", 56)
    assert all(flags(desk))
    desk.add(audited(6, 0, 0, 1, prefix="b"), "more")
    assert events(desk.row()) == ["granted", "lapsed", "granted"]


@pytest.mark.parametrize("then", ["label again", "import again", "restart"])
def test_a_kill_between_a_label_and_its_consequence_is_made_up_for(desk, monkeypatch, then):
    items = audited(13, 0, 0, 43)
    desk.add(items)
    with monkeypatch.context() as killed:
        killed.setattr(certifying, "refresh", lambda *_: None)
        desk.label({"item": "a20", "passed": False})
    assert all(flags(desk))
    assert stored_events(desk) == ["granted"]
    if then == "label again":
        assert desk.label({"item": "a20", "passed": False}).new_labels == 0
    elif then == "import again":
        assert desk.add(items[:1]).new_labels == 0
    else:
        with Worker(desk.workspace, ["openai:fake"], Monitor()).running():
            pass
    assert stored_events(desk) == ["granted", "lapsed"]


def test_a_job_that_stops_half_way_revokes_on_what_it_has_graded(desk, fake):
    fake.script = by_text
    desk.reopen(LENIENT + '[judges.one]\nmodel = "openai:fake"\nconcurrency = 1\n')
    desk.grade(labelled(10, 8), [write_rubric()], judge="one")
    assert not any(flags(desk))
    fake.script = lambda call: error(401, "No.") if call.number > 18 + 6 else None
    with pytest.raises(JudgeUnavailable):
        desk.grade(labelled(8, 0, "b"), ["stays_civil"], "later", "one")
    assert all(flags(desk))


def test_undoing_the_label_that_earned_a_certificate_takes_it_back(desk):
    desk.add(audited(13, 0, 0, 42) + audited(cleared=1, prefix="b", labels=[]))
    ticket = reviewing.next_reading(desk.workspace).ticket
    desk.label({"ticket": ticket, "passed": True})
    assert not any(flags(desk))
    reviewing.undo(desk.workspace, ticket)
    assert all(flags(desk))


def test_a_revocation_reaches_the_same_grader_under_another_name(desk, fake):
    fake.script = by_text
    desk.reopen('[judges.alias]\nmodel = "openai:fake"\n')
    rubric = write_rubric()
    for judge in ("openai:fake", "alias"):
        desk.grade(labelled(13, 43), [rubric], judge=judge)
    assert [row.decision for row in desk.rows()] == ["replace", "replace"]
    desk.grade(audited(missed=5, prefix="b", verdicts=[]), [rubric], "later")
    assert [events(row) for row in desk.rows()] == [["granted", "revoked"]] * 2
    assert all(flags(desk))


def test_a_language_needs_failures_of_its_own(desk):
    japanese = audited(cleared=30, prefix="b")
    desk.add(
        audited(13, 0, 0, 43)
        + [item | {"output": f"今日はいい天気ですね。{item['id']}"} for item in japanese]
    )
    assert desk.row().certificate.languages == ["en"]


def test_a_certificate_lapses_when_other_labels_by_people_contradict_it(desk):
    desk.add(audited(13, 0, 0, 43))
    desk.add(audited(missed=20, prefix="m", label={"kind": "model"}), "by a model")
    assert desk.row().decision == "replace"
    desk.add(audited(missed=20, prefix="b", label={"audit": False}), "picked")
    assert desk.row().summary.startswith("Go back to reading")
    assert all(flags(desk))


def test_reading_a_report_stores_no_certificate(desk):
    desk.add(audited(10, 0, 0, 8))
    desk.reopen(LENIENT)
    assert (desk.row().decision, any(flags(desk)), stored_events(desk)) == ("replace", False, [])
    desk.add(audited(cleared=30, prefix="b", labels=[]), "later")
    assert (stored_events(desk), desk.row().audit.due) == (["granted"], 3)


def test_saying_that_labels_were_blind_does_not_say_that_they_were_drawn_at_random(desk):
    desk.add(audited(13, 0, 0, 43, label={"audit": False, "blind": True}))
    assert (desk.row().certificate, desk.row().audit.excluded) == (None, {"not_audited": 56})


def test_a_models_label_does_not_replace_a_persons(desk):
    desk.add(audited(missed=1))
    desk.label({"item": "a0", "passed": True, "kind": "model"})
    assert desk.row().missed == 1


def test_an_old_file_that_a_correction_overrules_is_pointed_out(desk):
    items = audited(missed=1)
    (seq,) = desk.add(items).seqs
    given = [(seq, batch_of(items).items[0].item.labels)]
    assert desk.workspace.store.call(labels.correction_warnings, given) == []
    desk.label({"item": "a0", "passed": True})
    assert "changed since" in desk.workspace.store.call(labels.correction_warnings, given)[0]


def test_a_label_on_a_misspelt_rubric_is_stored_with_a_warning(desk):
    desk.add(audited(missed=1))
    result = desk.label({"item": "a0", "passed": True}, rubric="stays_civl")
    assert (result.new_labels, "stays_civil" in result.warnings[0]) == (1, True)


def test_an_export_marks_the_other_rolls_of_a_spent_case(desk, elsewhere, fake):
    first, second = (item | {"case": "one"} for item in labelled(0, 2))
    desk.grade([first], [write_rubric()])
    desk.grade([second], [write_rubric(CIVIL + "guidance: Be fair.\n", "edited.yaml")], "later")
    elsewhere.add(desk.export("later"))
    assert elsewhere.row().audit.excluded == {"spent": 1}


@pytest.mark.parametrize(
    ("turns", "words"),
    [(2, "These 40 labels come from 5 cases."), (32, "32 of these 40 labels come from 1 conversation.")],
)
def test_a_chat_among_rolled_cases_is_not_said_to_hold_every_label(desk, turns, words):
    items = audited(cleared=40)
    for n, item in enumerate(items):
        item |= {"case": "chat", "conversation": "chat"} if n < turns else {"case": f"c{n % 4}"}
    desk.add(items)
    assert words in str(desk.row())
