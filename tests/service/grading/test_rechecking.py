import asyncio
from contextlib import aclosing

import pytest
from scipy.stats import binomtest

from secondreader.judge.interface import Monitor
from secondreader.service.grading.rechecking import recheck
from support.fake_judge import Completion, verdict
from support.in_process import run
from support.product import LENIENT, by_text, labelled, write_rubric


@pytest.fixture
def certified(desk, fake):
    fake.script = by_text
    desk.reopen(LENIENT)
    desk.grade(labelled(10, 8), [write_rubric()])
    assert desk.row().decision == "replace"
    return desk


def replay(desk, limit=200):
    async def once():
        async with aclosing(desk.workspace.judge("openai:fake", Monitor())) as judge:
            return await recheck(desk.workspace, judge, Monitor(), limit=limit)

    (found,) = asyncio.run(once()).rechecks
    return found


def test_a_steady_judge_keeps_its_certificate_and_no_verdict_is_replaced(certified, fake):
    before = certified.export()
    assert (replay(certified).status, len(fake.calls), certified.export()) == ("steady", 36, before)


@pytest.mark.parametrize(("broken", "moved"), [(7, False), (8, True)])
def test_the_test_is_exact(certified, fake, broken, moved):
    fake.script = lambda call: (
        verdict("pass") if any(f"a{n}." in call.prompt for n in range(broken)) else by_text(call)
    )
    found = replay(certified)
    assert found.misses.p == pytest.approx(binomtest(broken, broken, alternative="greater").pvalue)
    assert (found.revoked, certified.row().certificate is None) == (moved, moved)


def test_an_outage_is_no_drift(certified, fake):
    fake.script = lambda call: "???"
    found = replay(certified, limit=10)
    assert (found.status, found.ungraded, certified.row().decision) == ("inconclusive", 10, "replace")


def test_another_model_behind_the_address_is_graded_afresh(certified, fake):
    fake.script = lambda call: Completion(by_text(call), model="newer")
    assert replay(certified).status == "new_model"
    assert {each.judged_by for each in certified.grade([], ["stays_civil"])} == {"newer"}


def test_verdicts_from_before_the_drift_cannot_win_the_certificate_back(certified, fake):
    waiting = labelled(10, 8, "b")
    certified.grade([item | {"labels": []} for item in waiting], ["stays_civil"], run="waiting")
    fake.script = lambda call: verdict("pass")
    assert replay(certified).revoked
    certified.add(waiting, "waiting")
    assert certified.row().audit.excluded == {"before_revocation": 36}
    assert {each.outcome for each in certified.grade(waiting, ["stays_civil"], run="uncached")} == {"pass"}
    fake.script = by_text
    certified.grade(labelled(10, 8, "c"), ["stays_civil"], run="fresh")
    assert [event.event for event in certified.row().history] == ["granted", "revoked", "granted"]
    assert not any(each.needs_review for each in certified.verdicts("fresh"))
    assert all(each.needs_review for each in certified.verdicts("waiting"))


def test_the_command_exits_1_when_the_judge_has_moved(certified, fake):
    assert run("recheck", "--db", certified.path, "--json").json["rechecks"][0]["status"] == "steady"
    fake.script = lambda call: verdict("pass")
    printed = " ".join(run("recheck", "--db", certified.path, status=1).out.split())
    assert "now misses 10 of 10 failures (before: 0)" in printed
    assert "nothing to recheck" in run("recheck", status=2).err
