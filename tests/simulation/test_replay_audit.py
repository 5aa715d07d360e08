import pytest

from benchmarks.replay_audit import line, recording, replay
from secondreader.calibration.records import Policy
from secondreader.datasets.errors import InputError
from support.desk import batch_of
from support.product import audited

LOOSE = Policy(miss=0.49, false_flag=0.49, claim="new_cases", reason="It takes few labels.")


def test_the_replay_stops_at_a_certificate_and_checks_it_on_the_items_left():
    found = replay(recording(batch_of(audited(caught=40, cleared=20)), "outside"), LOOSE, 1)
    assert (found.row.decision, found.row.audit.labels) == ("replace", found.labels)
    assert found.row.miss.labels == 10 or found.row.false_flag.labels == 7  # whichever came last
    assert found.accepted == found.left == 60 - found.labels
    assert (found.failures, found.missed, found.false_flags) == (40 - found.row.miss.labels, 0, 0)
    assert f"0 of {found.failures} (0.0%)" in line("new_cases", 1, found)


def test_a_judge_that_misses_everything_has_nothing_accepted():
    found = replay(recording(batch_of(audited(missed=30, cleared=2)), "outside"), LOOSE, 1)
    assert (found.row.decision, found.accepted) == ("manual", 0)


def test_raters_who_split_answer_unsure_and_no_label_is_imported():
    (item,) = audited(cleared=1)
    item["labels"].append({"rubric": "stays_civil", "rater": "other", "passed": False})
    recorded = recording(batch_of([item]), "outside")
    assert list(recorded.answers.values()) == ["unsure"]
    assert recorded.batch.items[0].item.labels == []


def test_a_judge_with_no_verdicts_is_refused():
    with pytest.raises(InputError, match="'another'"):
        recording(batch_of(audited(cleared=1)), "another")
