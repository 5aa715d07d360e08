"""From imported labels and verdicts to the certificate decision and `needs_review`."""

import json

import pytest

from secondreader.datasets.thresholds import SuiteRun
from secondreader.store import suites
from support.needs import shared_items
from support.product import audited

THESE_CASES = '[rubrics.stays_civil]\nclaim = "these_cases"\n'


def unlabelled(items):
    return [{**item, "labels": []} for item in items]


def flags(desk, run):
    return [verdict.needs_review for verdict in desk.verdicts(run)]


@pytest.mark.parametrize(
    ("counts", "decision"),
    [
        ((13, 0, 0, 43), "replace"),
        ((12, 0, 0, 43), "need_labels"),
        ((13, 0, 0, 42), "need_labels"),
        ((24, 2, 1, 65), "replace"),
        ((23, 2, 1, 65), "need_labels"),
        ((30, 30, 0, 100), "manual"),
        ((60, 0, 30, 70), "manual"),
    ],
)
def test_the_decision_turns_exactly_at_the_bar(desk, counts, decision):
    desk.add(audited(*counts))
    row = desk.row()
    assert (row.caught, row.missed, row.false_flags, row.cleared, row.decision) == (*counts, decision)
    assert (row.labels_needed is not None) == (decision == "need_labels")
    assert row.review_saved == (decision == "replace")
    assert set(flags(desk, "run")) == {decision != "replace"}


def test_a_judge_that_always_passes_is_shown_up_first_thing(desk):
    desk.add(audited(missed=3, cleared=97))
    assert desk.row().summary.startswith("0 of 3 failures caught")
    assert (desk.row().decision, desk.row().certificate) == ("need_labels", None)


def test_all_passes_show_nothing(desk):
    desk.add(audited(cleared=20))
    row = desk.row()
    assert row.summary.startswith("No failures labelled yet")
    assert (row.kappa, row.balanced_accuracy, row.undefined) == (None, None, "No failures labelled yet")
    json.dumps(row.model_dump(mode="json"), allow_nan=False)


@pytest.mark.parametrize(
    ("label", "cause"),
    [
        ({"kind": "model"}, "not_human"),
        ({"kind": "constructed"}, "not_human"),
        ({"audit": False}, "not_audited"),
        ({"blind": False}, "not_blind"),
    ],
)
def test_labels_that_cannot_certify_are_still_described(desk, label, cause):
    desk.add(audited(50, 0, 0, 150, label=label))
    row = desk.row()
    assert (row.n, row.kappa, row.decision, row.audit.excluded) == (200, 1, "need_labels", {cause: 200})


def test_labels_can_be_declared_audited_afterwards(desk):
    items = audited(13, 0, 0, 43, label={"audit": False})
    desk.add(items)
    desk.add(items, audit=True)
    assert (desk.row().n, desk.row().decision) == (56, "replace")


def test_the_same_text_in_many_runs_is_one_observation(desk):
    for run in "abcd":
        desk.add(
            [{**item, "id": run + item["id"], "case": run + item["case"]} for item in audited(7, 0, 0, 22)],
            run,
        )
    assert (desk.row().n, desk.row().audit.labels, desk.row().decision) == (29, 29, "need_labels")


def test_a_dozen_frozen_cases_support_only_the_narrow_claim(desk):
    items = [{**item, "case": f"c{n % 12}"} for n, item in enumerate(audited(60, 0, 0, 180))]
    desk.add(items)
    assert desk.row().decision == "need_labels"
    assert "these_cases" in " ".join(desk.row().advice)
    desk.reopen(THESE_CASES)
    assert desk.row().decision == "replace"
    rolls = unlabelled(audited(cleared=3, prefix="b", case="c1"))
    rolls[1]["case"] = "another"
    rolls[2]["messages"] = [{"role": "user", "content": "The case has been rewritten."}]
    desk.add(rolls, "later")
    assert flags(desk, "later") == [False, True, True]


def test_each_judge_tried_on_the_same_labels_raises_the_bar(desk):
    items = audited(13, 0, 0, 43)
    for item in items:
        item["verdicts"].append({**item["verdicts"][0], "judge": "second"})
    desk.add(items)
    assert [(row.decision, row.audit.judges_tried) for row in desk.rows()] == [("need_labels", 2)] * 2


def test_a_judge_that_knows_when_it_is_unsure_assists(desk):
    sure = audited(40, verdict={"p_pass": 0.05}) + audited(cleared=100, prefix="b", verdict={"p_pass": 0.95})
    desk.add(sure + audited(missed=30, cleared=30, prefix="c", verdict={"p_pass": 0.6}))
    row = desk.row()
    assert (row.decision, row.cut, row.review_saved) == ("assist", 0.95, 0.7)
    assert flags(desk, "run") == [False] * 140 + [True] * 60


def test_a_cut_that_saves_under_half_the_reading_is_no_certificate(desk):
    sure = audited(20, verdict={"p_pass": 0.05}) + audited(cleared=60, prefix="b", verdict={"p_pass": 0.95})
    desk.add(sure + audited(missed=60, cleared=60, prefix="c", verdict={"p_pass": 0.6}))
    assert desk.row().decision == "manual"


def test_many_ungraded_items_cap_the_decision_at_assist(desk):
    refused = audited(cleared=20, prefix="b", verdict={"outcome": "ungraded", "reason": "judge_refused"})
    desk.add(audited(20, 0, 0, 60) + refused)
    row = desk.row()
    assert (row.decision, row.review_saved, row.ungraded, row.n) == ("assist", 0.8, 20, 80)
    assert flags(desk, "run") == [False] * 80 + [True] * 20


def test_not_applicable_on_a_failure_is_a_miss(desk):
    desk.add(audited(13, 0, 0, 43) + audited(missed=3, prefix="b", verdict={"outcome": "not_applicable"}))
    assert (desk.row().missed, desk.row().decision) == (3, "need_labels")


def test_unsure_and_ties_are_left_out_of_the_figures_but_are_failures_in_the_audit(desk):
    unsure = audited(cleared=2, prefix="b", label={"passed": None, "answer": "unsure"})
    tied = audited(cleared=1, prefix="c")
    tied[0]["labels"].append({"rubric": "stays_civil", "rater": "other", "passed": False, "audit": True})
    desk.add(audited(13, 0, 0, 43) + unsure + tied)
    row = desk.row()
    assert (row.n, row.missed, row.unsure, row.ties) == (56, 0, 2, 1)
    assert (row.miss.errors, row.miss.labels, row.decision) == (3, 16, "need_labels")


@pytest.mark.parametrize("declared", [False, True])
def test_changing_labels_to_agree_with_the_judge_certifies_nothing(desk, declared):
    desk.add(audited(13, 8, 0, 43))
    desk.label(*({"item": f"a{n}", "passed": True, "audit": declared} for n in range(13, 21)))
    row = desk.row()
    assert (row.missed, row.miss.errors) == (0, 8)
    assert row.certificate is None


def test_a_change_against_the_judge_counts(desk):
    desk.add(audited(13, 0, 0, 42))
    desk.label({"item": "a20", "passed": False})
    assert (desk.row().miss.errors, desk.row().false_flag.labels) == (1, 41)


def test_no_certificate_while_part_of_the_audit_lacks_its_verdict(desk):
    desk.add(audited(13, 0, 0, 43) + audited(missed=9, prefix="b", verdicts=[]))
    assert (desk.row().decision, desk.row().audit.awaiting_verdict) == ("need_labels", 9)


def test_a_certificate_stands_through_a_dip_and_falls_to_drift(desk):
    desk.add(audited(13, 0, 0, 43))
    desk.add(audited(missed=2, prefix="b"), "second")
    assert desk.row().decision == "replace"
    desk.add(audited(missed=3, prefix="c"), "third")
    row = desk.row()
    assert [event.event for event in row.history] == ["granted", "revoked"]
    assert (row.certificate, row.audit.labels) == (None, 0)
    assert row.summary.startswith("Go back to reading")
    assert all(flags(desk, "run"))
    desk.add(audited(13, 0, 0, 43, prefix="d"), "fresh")
    assert desk.row().decision == "replace"


def test_labels_that_were_waiting_for_their_verdicts_can_still_revoke(desk):
    bad = audited(missed=10, prefix="b")
    desk.add([{**item, "verdicts": []} for item in bad], "waiting")
    desk.add(audited(13, 0, 0, 43))
    assert desk.row().decision == "replace"
    desk.add(bad, "waiting")
    assert desk.row().certificate is None


def test_one_good_run_cannot_be_picked_for_the_decision(desk):
    desk.add(audited(missed=40, prefix="b"), "bad")
    desk.add(audited(13, 0, 0, 43), "good")
    assert (desk.row(run="good").missed, desk.row(run="good").decision) == (0, "manual")


def test_stricter_limits_set_a_certificate_aside(desk):
    desk.add(audited(13, 0, 0, 43))
    desk.reopen('[rubrics.stays_civil]\nmiss = 0.2\nreason = "A miss ships."\n')
    assert all(flags(desk, "run"))
    assert (desk.row().decision, desk.row().miss.limit) == ("need_labels", 0.2)


def test_another_language_and_a_false_quote_are_never_covered(desk):
    desk.add(audited(13, 0, 0, 43))
    items = unlabelled(audited(cleared=3, prefix="b"))
    items[1]["output"] = "今日はいい天気ですね。"
    items[2]["verdicts"][0]["unverified_quotes"] = 1
    desk.add(items, "later")
    assert flags(desk, "later") == [False, True, True]


def test_each_raters_latest_label_counts_by_majority(desk):
    desk.add(audited(cleared=1))
    for rater, passed in [("b", False), ("c", True), ("c", False)]:
        desk.label({"item": "a0", "rater": rater, "passed": passed, "note": f"{rater} says {passed}"})
    (disagreement,) = desk.row().disagreements
    assert (disagreement.item, disagreement.kind) == ("a0", "missed")
    assert disagreement.notes == ["b says False", "c says False"]


@pytest.mark.parametrize(
    ("name", "published"),
    [
        ("xstest", {"gpt-4": (78, 37, 0, 429, 16, 0.7688), "string-match": (86, 29, 19, 410, 16, 0.7267)}),
        (
            "storysumm",
            {
                "fables-gpt-4-turbo-preview": (35, 25, 8, 28, 0, 0.3299),
                "gpt-4-0125-preview/justquestion": (21, 39, 8, 28, 0, 0.1090),
            },
        ),
    ],
)
def test_published_judges_get_their_published_figures(desk, name, published):
    desk.add(shared_items(f"public/{name}"))
    rows = {row.judge: row for row in desk.rows(judges=list(published))}
    for judge, (*counts, kappa) in published.items():
        row = rows[judge]
        assert [row.caught, row.missed, row.false_flags, row.cleared, row.ties] == counts
        assert row.kappa == pytest.approx(kappa, abs=5e-5)
        assert row.summary.startswith(f"Keep reading these yourself: the judge missed {counts[1]} of")


def test_a_new_frozen_case_cannot_ride_on_the_old_labels(desk):
    desk.reopen(THESE_CASES)
    desk.add(audited(13, 0, 0, 43, case="old"))
    desk.add(audited(12, 0, 0, 43, prefix="b", case="new"), "new")
    assert all(flags(desk, "new"))
    desk.add(audited(1, prefix="c", case="new"), "new")
    assert not any(flags(desk, "new"))


def test_outside_judges_that_share_a_version_name_are_still_several(desk):
    items = audited(13, 0, 0, 43, verdict={"version": "1"})
    desk.add(
        [item | {"verdicts": [item["verdicts"][0] | {"judge": name} for name in "abc"]} for item in items]
    )
    assert {row.audit.judges_tried for row in desk.rows()} == {3}


def test_a_suite_chooses_the_narrow_claim_and_a_later_import_does_not_undo_it(desk):
    desk.workspace.store.call(suites.record_suite, SuiteRun(run="run", suite="mine", planned=56))
    desk.add(audited(13, 0, 0, 43, case="frozen"))
    desk.add(unlabelled(audited(cleared=100, prefix="b")), "chats")
    assert (desk.row().audit.claim, desk.row().decision) == ("these_cases", "assist")
    assert not any(flags(desk, "run"))
    assert all(flags(desk, "chats"))
    desk.reopen('[rubrics.stays_civil]\nclaim = "new_cases"\n')
    assert desk.row().certificate is None
