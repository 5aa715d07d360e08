"""Backups, deletion and estimates."""

from pathlib import Path

import pytest

from secondreader.datasets.errors import ConflictError
from secondreader.judge.interface import Monitor
from secondreader.service import upkeep
from secondreader.service.grading import spending
from secondreader.store.jobs import Job
from support.desk import Desk
from support.fake_judge import verdict
from support.product import CIVIL, audited, labelled, replies, write_rubric


@pytest.fixture
def other(desk):
    other = Desk()
    yield other
    other.close()


def everything_on_disk():
    return b"".join(
        path.read_bytes() for path in Path().glob("test.duckdb*") if path.is_file() and path.suffix != ".lock"
    )


def test_a_backup_is_whole_and_overwrites_nothing(desk, other):
    desk.add(audited(13, 0, 0, 43))
    path = upkeep.back_up(other.workspace, Path("it's a copy.duckdb"))
    copy = Desk(path)
    assert (copy.export(), copy.rows()) == (desk.export(), desk.rows())
    copy.close()
    with pytest.raises(ConflictError, match="overwrites nothing"):
        upkeep.back_up(other.workspace, path)


def test_a_deleted_run_leaves_no_trace_in_the_file(desk, other, fake):
    # Short and without repeats, so that DuckDB stores them as they are.
    words = {name: f"{name}#Qz7~" for name in ("card", "turn", "reply", "note", "raw")}
    shared = {"role": "user", "content": "An opening that both runs have."}
    private = {
        "character": {"description": words["card"]},
        "messages": [shared, {"role": "user", "content": words["turn"]}],
        "output": words["reply"],
        "labels": [{"rubric": "stays_civil", "passed": True, "note": words["note"]}],
    }
    fake.script = lambda call: verdict(rationale=words["raw"]) if words["reply"] in call.prompt else None
    desk.grade([private], [write_rubric()], "private")
    desk.grade(replies(2, messages=[shared]), ["stays_civil"])
    kept = desk.export()
    desk.close()
    other.close()
    assert all(word.encode() in everything_on_disk() for word in words.values())
    desk.reopen()
    other.reopen()
    assert upkeep.delete_run(other.workspace, "private").items == 1
    assert desk.export() == kept
    desk.close()
    other.close()
    assert not [word for word in words.values() if word.encode() in everything_on_disk()]
    desk.reopen()
    desk.grade([private], ["stays_civil"], "private")
    assert len(fake.calls) == 4


def test_deleting_a_run_revokes_what_rested_on_it_and_later_labels_still_count(desk):
    desk.add(audited(cleared=1, prefix="b", labels=[]), "kept")
    desk.add(audited(13, 0, 0, 43))
    assert upkeep.delete_run(desk.workspace, "run").revoked == ["stays_civil"]
    assert desk.row().certificate is None
    desk.add(audited(13, 0, 0, 43, prefix="c"), "fresh")
    assert desk.row().decision == "replace"


def test_deleting_the_run_with_the_errors_earns_nothing(desk):
    desk.add(audited(missed=20, prefix="b"), "bad")
    desk.add(audited(13, 0, 0, 43))
    upkeep.delete_run(desk.workspace, "bad")
    assert desk.row().certificate is None


def test_labels_that_only_repeated_a_deleted_runs_count_in_its_place(desk):
    for run in ("first", "second", "third"):
        desk.add(audited(2, 0, 0, 3), run)
    upkeep.delete_run(desk.workspace, "first")
    assert desk.row().n == 5


def test_an_estimate_calls_nobody_leaves_out_the_cache_and_is_near_the_cost(desk, fake):
    desk.reopen('[judges.paid]\nmodel = "openai:fake"\ninput_price = 2\noutput_price = 0\n')
    desk.grade(replies(3), [write_rubric()], "earlier", "paid")
    desk.add([*replies(10), {"output": ""}, {"output": "This is reply 9."}])
    job = Job(id="1", run="run", owner="command", judge="paid", rubrics=["stays_civil"])
    estimate = spending.estimate(desk.workspace, job, desk.workspace.judge("paid", Monitor()))
    assert (estimate.costs[0].calls, len(fake.calls)) == (7, 3)
    desk.grade([], ["stays_civil"], "run", "paid")
    spent = spending.spent(desk.workspace, "run")
    assert (spent.costs[0].calls, estimate.dollars) == (7, pytest.approx(spent.dollars, rel=0.1))


def test_deleting_the_run_that_holds_only_the_verdicts_on_errors_earns_nothing(desk):
    bad = audited(missed=20, prefix="b")
    desk.add([item | {"verdicts": []} for item in bad], "labels")
    desk.add([item | {"labels": []} for item in bad], "verdicts")
    desk.add(audited(13, 0, 0, 43))
    upkeep.delete_run(desk.workspace, "verdicts")
    assert desk.row().certificate is None


def test_deleting_and_importing_again_undoes_no_revocation(desk):
    desk.add(audited(13, 0, 0, 43))
    desk.add(audited(missed=5, prefix="b"), "bad")
    for run in ("bad", "run"):
        upkeep.delete_run(desk.workspace, run)
    desk.add(audited(13, 0, 0, 43))
    assert desk.row().audit.excluded == {"before_revocation": 56}


def test_deleting_and_importing_again_leaves_spent_labels_and_their_cases_spent(desk, fake):
    items = labelled(1, 3)
    desk.grade(items, [write_rubric()])
    desk.reopen()
    edited = write_rubric(CIVIL + "guidance: Mind the word RUDE.\n")
    desk.grade([], [edited])
    upkeep.delete_run(desk.workspace, "run")
    desk.grade([*items[1:], items[0] | {"output": "Another roll of that case."}], [edited])
    assert desk.row().audit.excluded == {"spent": 4}
