"""The list of a run's failures: its order, its pages, its judges, and what it holds back."""

from secondreader.results.failures import FailureFilter, failures
from support.in_process import page_at
from support.rolled import rolled, seen, words


def item(name, judge="outside", **chances):
    verdicts = [
        {"rubric": rubric, "judge": judge, "outcome": "pass" if p > 0.5 else "fail", "p_pass": p}
        for rubric, p in chances.items()
    ]
    return {"id": name, "output": f"Reply {name}.", "verdicts": verdicts}


def listed(desk, **wanted):
    found = failures(desk.workspace, FailureFilter(**{"run": "run", "reveal": True, **wanted}))
    return found, [each.reply.item.id for each in found.replies]


def test_the_most_faults_come_first_then_the_confirmed_then_the_surest(desk):
    chances = {"doubtful": 0.4, "sure": 0.1, "confirmed": 0.45, "overruled": 0.0, "missed": 0.9, "sound": 0.9}
    desk.add([item(name, memory=p, voice=0.9) for name, p in chances.items()])
    desk.add([item("twice", memory=0.49, voice=0.49)])
    answers = {"confirmed": False, "overruled": True, "missed": False}
    desk.label(*({"item": k, "passed": v, "note": f"On {k}."} for k, v in answers.items()), rubric="memory")
    found, names = listed(desk)
    assert names == ["twice", "confirmed", "missed", "sure", "doubtful"]
    assert (found.overruled, found.by_rubric) == (1, {"memory": 5, "voice": 1})
    assert (found.replies[2].faults, found.replies[2].notes) == (
        {"memory": "rater"},
        {"memory": ["On missed."]},
    )
    assert listed(desk, rubric="voice")[1] == ["twice"]


def test_only_the_page_that_is_shown_is_noted_as_seen_and_a_page_past_the_end_is_the_last(desk):
    desk.add([item(f"r{n}", memory=n / 100) for n in range(13)])
    found, names = listed(desk, page=9)
    assert (found.page, found.pages, found.total, names) == (2, 2, 13, ["r10", "r11", "r12"])
    assert len(seen(desk)) == 3


def test_a_failure_that_may_be_read_blind_is_only_counted_until_it_has_been_shown(desk):
    desk.add(rolled("run", {"inn": "PPPF"}, preset="warm") + rolled("run", {"ford": "FFFF"}, preset="hot"))
    found, names = listed(desk, reveal=False)
    assert (names, found.held_back, found.by_rubric, seen(desk)) == ([], 5, {}, set())
    shown = listed(desk, preset="warm")[1]
    assert len(shown) == 1 and listed(desk, reveal=False)[1] == shown


def test_each_judge_has_its_own_failures_and_one_that_graded_little_says_so(desk):
    desk.add([item("a", "first", memory=0.1), item("b", "first", memory=0.9), item("c", "first", memory=0.9)])
    desk.add([item("b", "second", memory=0.1)])
    assert [listed(desk, judge=judge)[1] for judge in (None, "first", "second")] == [["a"], ["a"], ["b"]]
    assert "2 verdicts are missing" in words(page_at(desk, "/failures?run=run&judge=second"))
