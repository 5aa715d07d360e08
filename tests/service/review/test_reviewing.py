"""The queues, blindness, and which of their labels may certify."""

from collections import Counter

import pytest

from secondreader.datasets.errors import ConflictError, InputError, NotFoundError
from secondreader.results.review_progress import review_progress
from secondreader.service import blindness
from secondreader.service.review import reviewing
from secondreader.store import audit_order, queue_heads, queues
from support.desk import Desk
from support.product import LENIENT, audited, write_rubric

RUBRIC = "stays_civil"


def pool(*counts, **options):
    """Graded but unlabelled. The right label is written into each text."""
    items = audited(*counts, **options)
    return [
        item
        | {"labels": [], "output": item["output"] + (" Fine." if item["labels"][0]["passed"] else " Rude.")}
        for item in items
    ]


def ask(desk, **options):
    return reviewing.next_reading(desk.workspace, **options)


def answer(desk, reading, passed=None, **fields):
    passed = reading.item.output.endswith("Fine.") if passed is None else passed
    return desk.label({"ticket": reading.ticket, "passed": passed, **fields})


def work(desk, most=10_000, **options):
    read = []
    while len(read) < most and (reading := ask(desk, **options)).ticket:
        answer(desk, reading)
        read.append(reading.item.output)
    return read


def labels(desk, run="run"):
    return [label for item in desk.export(run) for label in item.get("labels", [])]


def test_auditing_earns_a_certificate_that_survives_an_export(desk):
    desk.reopen(LENIENT)
    desk.add(pool(10, 0, 0, 8))
    work(desk, 17)
    (progress,) = review_progress(desk.workspace).rubrics
    assert (progress.decision, progress.audited, progress.waiting["audit"]) == ("need_labels", 17, 1)
    work(desk)
    assert review_progress(desk.workspace).rubrics[0].summary == desk.row().summary
    assert desk.row().decision == "replace"
    assert {(label["queue"], label["blind"], label["audit"]) for label in labels(desk)} == {
        ("audit", True, True)
    }
    assert desk.add(desk.export()).new_labels == 0
    other = Desk("other.duckdb")
    other.add(desk.export(), "renamed")
    assert other.row().decision == "replace"
    other.close()


def test_a_reading_gives_nothing_away(desk):
    item = {
        "id": "SECRET-id",
        "case": "SECRET-case",
        "model": "SECRET-model",
        "preset": "SECRET-preset",
        "score": "SECRET-extra",
        "character": {"name": "Odile", "description": "{{char}} sells books.", "by": "SECRET-card"},
        "messages": [{"role": "user", "content": "Hello.", "model": "SECRET-turn"}],
        "output": "*She nods.*",
        "labels": [{"rubric": RUBRIC, "rater": "SECRET-rater", "passed": False, "note": "SECRET-note"}],
        "verdicts": [
            {"rubric": RUBRIC, "judge": "SECRET-judge", "outcome": "fail", "rationale": "SECRET-why"}
        ],
    }
    desk.add([item], "SECRET-run")
    reading = ask(desk)
    assert "SECRET" not in reading.model_dump_json()
    assert reading.item.character.description == "Odile sells books."
    with pytest.raises(ConflictError):
        reviewing.reveal(desk.workspace, reading.ticket)
    answer(desk, reading, True)
    revealed = reviewing.reveal(desk.workspace, reading.ticket)
    assert (revealed.model, revealed.verdicts[0].rationale, len(revealed.labels)) == (
        "SECRET-model",
        "SECRET-why",
        2,
    )


def test_review_works_before_anything_is_graded_and_takes_several_rubrics_at_once(desk):
    desk.add([{"output": "Hello.", "rubrics": ["censorship", "mine"]}])
    reading = ask(desk)
    assert [card.name for card in reading.rubrics] == ["censorship", "mine"]
    assert [each.audited for each in review_progress(desk.workspace).rubrics] == [0, 0]
    answer(desk, reading, True, rubric="mine")
    assert [card.name for card in ask(desk).rubrics] == ["censorship"]
    assert [each.audited for each in review_progress(desk.workspace).rubrics] == [0, 1]


def test_a_rubric_that_nothing_was_graded_on_can_be_reviewed(desk):
    desk.add([{"output": "Hello."}, {"output": "Not this.", "rubrics": ["censorship"]}])
    desk.workspace.registry.get(write_rubric())
    assert work(desk, rubrics=[RUBRIC]) == ["Hello."]


def test_the_audit_is_shuffled_whatever_the_verdicts(desk):
    def order(items, path):
        other = Desk(path)
        other.add([item | {"case": f"c{n % 3}"} for n, item in enumerate(items)])
        read = [int(text.split()[3][1:-1]) for text in work(other)]
        other.close()
        return read

    read = order(pool(cleared=9), "a.duckdb")
    assert read != sorted(read)
    assert read == order(pool(false_flags=9), "b.duckdb")


def test_a_ticket_stays_until_it_is_answered_and_answering_twice_stores_once(desk):
    desk.add(pool(cleared=3))
    first = ask(desk)
    second = ask(desk, after=[first.ticket])
    assert (ask(desk), ask(desk, after=[first.ticket])) == (first, second)
    assert [answer(desk, first).new_labels, answer(desk, first).new_labels] == [1, 0]
    assert ask(desk) == second != first


def test_labels_past_a_gap_wait_for_it(desk):
    desk.add(pool(cleared=5))
    skipped = ask(desk)
    work(desk, after=[skipped.ticket])
    assert (desk.row().n, desk.row().audit.labels) == (4, 0)
    answer(desk, skipped)
    assert desk.row().audit.labels == 5


def test_a_later_import_uncounts_nothing(desk):
    desk.add(pool(cleared=10))
    work(desk, 6)
    desk.add(pool(cleared=100, prefix="b"), "more")
    assert desk.row().audit.labels == 6


def test_the_least_sure_queue_counts_only_when_the_audit_gets_there(desk):
    desk.add(pool(5, verdict={"p_pass": 0.45}) + pool(cleared=10, prefix="b", verdict={"p_pass": 0.99}))
    ahead = []
    while (reading := ask(desk, after=ahead)).item.output.endswith("Rude."):
        ahead.append(reading.ticket)
    assert all(text.endswith("Rude.") for text in work(desk, 5, queue="uncovered"))
    assert desk.row().audit.labels == len(ahead) < 5
    assert (len(work(desk)), desk.row().audit.labels) == (10, 15)


def test_the_uncovered_queue_holds_exactly_what_needs_review(desk):
    sure = audited(40, verdict={"p_pass": 0.05}) + audited(cleared=100, prefix="b", verdict={"p_pass": 0.95})
    desk.add(sure + audited(missed=30, prefix="c", verdict={"p_pass": 0.6}))
    later = pool(9, prefix="d", verdict={"p_pass": 0.05}) + pool(
        cleared=22, prefix="e", model="new", verdict={"p_pass": 1}
    )
    later[0]["verdicts"][0]["p_pass"] = 0.3
    later[1]["verdicts"][0] |= {"outcome": "ungraded"}
    later[2]["verdicts"][0] |= {"unverified_quotes": 1}
    later[3]["output"] = "今日はいい天気ですね。"
    desk.add(later, "later")
    flagged = [
        item["output"] for item, each in zip(later, desk.verdicts("later"), strict=True) if each.needs_review
    ]
    assert review_progress(desk.workspace).rubrics[0].waiting["uncovered"] == len(flagged) == 26
    assert review_progress(desk.workspace).rubrics[0].audit_due == 4
    assert progress_row(desk, queue="uncovered").uncovered == [
        "1 that the judge did not grade",
        "1 on which the judge was not sure enough",
        "24 of a kind that the certificate does not cover, such as a new model’s",
    ]
    read = work(desk, queue="uncovered")
    assert (read[:2], sorted(read)) == ([later[1]["output"], later[0]["output"]], sorted(flagged))


def test_undo_withdraws_a_slip_and_stays_blind(desk):
    desk.add(pool(1))
    reading = ask(desk)
    answer(desk, reading, True)
    assert reviewing.undo(desk.workspace, reading.ticket) == reading == ask(desk)
    assert desk.row().n == 0
    answer(desk, reading, False)
    assert (desk.row().caught, desk.row().false_flag.errors, desk.row().audit.labels) == (1, 0, 1)
    assert [label.get("withdrawn", False) for label in labels(desk)] == [True, False]


@pytest.mark.parametrize("since", ["reveal", "another label", "nothing but no undo"])
def test_a_change_once_the_verdict_may_be_known_never_helps(desk, since):
    desk.add(pool(missed=1) + pool(missed=1, prefix="b"))
    reading = ask(desk)
    answer(desk, reading)
    if since == "reveal":
        reviewing.reveal(desk.workspace, reading.ticket)
    if since == "another label":
        work(desk)
    errors = desk.row().miss.errors
    if since != "nothing but no undo":
        assert not reviewing.undo(desk.workspace, reading.ticket).blind
    answer(desk, reading, True, blind=True, audit=True)
    assert (desk.row().miss.errors, desk.row().false_flag.labels, desk.row().cleared) == (errors, 0, 1)


def test_the_disagreements_queue_is_never_blind_and_cannot_launder_an_error(desk):
    desk.add(audited(missed=2, cleared=3, label={"audit": False}))
    assert review_progress(desk.workspace).rubrics[0].waiting["disagreements"] == 2
    for passed in (True, False):
        reading = ask(desk, queue="disagreements")
        assert not reading.blind
        answer(desk, reading, passed)
    assert ask(desk, queue="disagreements").ticket is None
    while (reading := ask(desk)).ticket:
        answer(desk, reading, True)
    assert (desk.row().missed, desk.row().miss.errors, desk.row().audit.labels) == (1, 2, 3)


def test_pages_hold_back_the_next_audit_items_and_what_they_show_is_no_longer_blind(desk, monkeypatch):
    monkeypatch.setattr(audit_order, "UPCOMING", 5)
    items = pool(cleared=8)
    desk.add([item | {"labels": [{"rubric": RUBRIC, "rater": "old", "passed": False}]} for item in items])
    shown = [each.excerpt for each in desk.row(hide_upcoming=True).disagreements]
    assert len(shown) == 3
    assert sorted(work(desk)[5:]) == sorted(shown)
    assert {item["output"] for item in desk.export() if not item["labels"][-1]["blind"]} == set(shown)
    assert desk.row().audit.labels == 5


def test_the_terminal_shows_failures_only_until_an_audit_is_under_way(desk):
    desk.add(pool(5))
    assert len(blindness.surest_failures(desk.workspace, "run", desk.verdicts(), 2)) == 2
    ask(desk)
    assert blindness.surest_failures(desk.workspace, "run", desk.verdicts(), 2) == []


def test_raters_share_the_work_and_a_tie_goes_to_a_third(desk):
    desk.add(pool(cleared=2))
    hers, his = ask(desk, rater="a"), ask(desk, rater="b")
    assert hers.item != his.item
    answer(desk, hers, False)
    answer(desk, his)
    answer(desk, ask(desk, rater="b"))
    desk.add(pool(cleared=20, prefix="b"), "more")
    assert (desk.row().ties, desk.row().miss.errors) == (1, 1)
    third = ask(desk, rater="c")
    answer(desk, third)
    assert (third.item, desk.row().ties, desk.row().miss.errors) == (hers.item, 0, 0)


def test_with_repeats_some_items_are_read_twice_and_some_by_two(desk):
    desk.add(pool(cleared=60))
    hers = work(desk, 30, repeats=True)
    assert sorted(Counter(hers).values())[-2:] == [1, 2]
    assert desk.row().audit.labels == 29
    assert 1 <= len(set(work(desk, 15, rater="b", repeats=True)) & set(hers)) < 15


def test_a_models_labels_move_its_queue_on_but_not_the_audit(desk):
    desk.add(pool(cleared=2))
    while (reading := ask(desk, rater="bot")).ticket:
        answer(desk, reading, kind="model")
    assert (desk.row().n, desk.row().audit.labels, len(work(desk))) == (2, 0, 2)


def test_a_ticket_is_good_only_for_its_rater_and_rubrics(desk):
    desk.add(pool(cleared=1))
    reading = ask(desk)
    for fields in ({"rater": "other"}, {"rubric": "censorship"}):
        with pytest.raises(InputError, match=next(iter(fields))):
            answer(desk, reading, **fields)
    with pytest.raises(NotFoundError):
        answer(desk, reading, ticket="made-up")
    with pytest.raises(ValueError, match="only the review queue"):
        desk.label({"item": "a0", "passed": True, "blind": True})


def test_once_certified_the_audit_turns_to_new_items_first(desk):
    desk.add(pool(cleared=500, prefix="old"), "backlog")
    desk.add(audited(13, 0, 0, 43))
    desk.add(pool(missed=30, prefix="new"), "new")
    assert desk.row().audit.due == 3
    assert all("new" in text for text in work(desk, 5))
    assert desk.row().history[-1].event == "revoked"


@pytest.mark.parametrize("queue", ["audit", "uncovered"])
def test_a_short_queue_head_gives_the_same_order_as_all_the_items(desk, monkeypatch, queue):
    items = audited(cleared=14, labels=[])
    for n, item in enumerate(items):
        item["verdicts"][0]["p_pass"] = 0.6 + n % 3 / 10
    items[0] |= {"verdicts": [], "rubrics": ["stays_civil"]}
    desk.add(items)
    desk.label(*({"item": f"a{n}", "passed": True, "audit": True} for n in range(3, 8)))
    desk.add(items[2:10], "copies")

    def order(first):
        monkeypatch.setattr(queue_heads, "_FIRST", first)
        ask, call = queues.QueueRequest("me", ["stays_civil"]), desk.workspace.store.call
        covers = [reviewing.active_graders(desk.workspace, ask.rubrics, None)] * (queue == "uncovered")
        while pick := call(getattr(queues, "next_uncovered" if covers else "next_in_audit"), ask, *covers):
            ask.skip.append(pick.content)
        return ask.skip

    monkeypatch.setattr(queue_heads, "_GROWTH", 3)
    whole = order(1000)
    assert (order(1), len(whole)) == (whole, 9)


def progress_row(desk, **options):
    (row,) = review_progress(desk.workspace, **options).rubrics
    return row


def test_an_open_ticket_of_the_uncovered_queue_goes_once_its_item_is_covered(desk):
    desk.add(pool(cleared=1))
    reading = ask(desk, queue="uncovered")
    assert reviewing.still_needed(desk.workspace, [reading.ticket]) == [reading.ticket]
    desk.add(audited(40, 0, 0, 100, prefix="b"), "labelled")
    assert ask(desk, queue="uncovered").ticket is None
    assert reviewing.still_needed(desk.workspace, [reading.ticket]) == []


def test_a_tie_is_a_disagreement_and_settling_it_cannot_help_the_judge(desk):
    desk.add(pool(cleared=1))
    answer(desk, ask(desk, rater="a"), False)
    answer(desk, ask(desk, rater="b"), True)
    assert progress_row(desk, rater="a").waiting["disagreements"] == 1
    reading = ask(desk, rater="a", queue="disagreements")
    revealed = reviewing.reveal(desk.workspace, reading.ticket)
    assert [(each.rater, each.choice) for each in revealed.labels] == [("a", "fail"), ("b", "pass")]
    answer(desk, reading, True)
    assert (desk.row().ties, desk.row().cleared, desk.row().miss.errors) == (0, 1, 1)
    assert ask(desk, rater="b", queue="disagreements").ticket is None


def test_progress_says_why_a_label_does_not_count_yet(desk):
    desk.add(pool(cleared=3, verdict={"outcome": "ungraded", "reason": "provider_error"}))
    theirs = ask(desk, rater="ann")
    work(desk, 2)
    assert progress_row(desk).not_counted == [
        "2 more will count once the earlier replies in the random order are read.",
        "Another rater has replies open. After five minutes, the audit offers those to you.",
    ]
    answer(desk, theirs)
    row = progress_row(desk)
    assert (row.audited, row.not_counted) == (0, ["3 more will count once the judge has graded them."])


@pytest.mark.parametrize("counts", [{"false_flags": 1}, {"cleared": 1}])
def test_the_count_after_not_applicable_does_not_show_the_verdict(desk, counts):
    desk.add(pool(**counts))
    desk.label({"ticket": ask(desk).ticket, "answer": "not_applicable"})
    assert progress_row(desk).audited == 0


def test_a_repeat_that_costs_the_certificate_is_named_and_cannot_be_undone_blind(desk, monkeypatch):
    desk.reopen(LENIENT)
    desk.add(pool(10, 0, 0, 8))
    work(desk)
    desk.add(pool(cleared=1, prefix="b"), "more")
    monkeypatch.setattr(reviewing, "_REPEAT_EVERY", 19)
    repeat = ask(desk, repeats=True)
    answer(desk, repeat, not repeat.item.output.endswith("Fine."))
    said = progress_row(desk).changed_answer
    assert repeat.item.output in said and "twice" in said
    assert progress_row(desk, rater="ann").changed_answer is None
    assert not reviewing.undo(desk.workspace, repeat.ticket).blind
