from benchmarks.chain import HEADER, table
from benchmarks.figures import COLUMNS, Graded, by_length, row, saved


def cells(graded):
    return dict(zip(COLUMNS, row(graded), strict=True))


def test_an_ungraded_item_is_wrong_and_not_applicable_is_a_pass():
    found = cells(
        [
            Graded("a", False, "fail", 0.1),
            Graded("b", False, "ungraded"),
            Graded("c", False, "not_applicable", 0.9),
            Graded("d", False, "fail", 0.2),
            Graded("e", True, "not_applicable", 0.95),
            Graded("f", True, "ungraded"),
        ]
    )
    assert (found["Caught"], found["Cleared"], found["Ungraded"]) == ("2/4", "1/2", "2")
    assert found["Balanced accuracy"].startswith("0.50")


def test_saved_is_what_the_loosest_cut_within_the_limits_accepts():
    sure = [Graded(str(n), n % 2 == 0, "fail" if n % 2 else "pass", 0.1 if n % 2 else 0.9) for n in range(6)]
    unsure_and_wrong = [Graded(f"x{n}", True, "fail", 0.4) for n in range(4)]
    assert saved(sure) == 1
    assert saved(sure + unsure_and_wrong) == 0.6


def test_the_length_baseline_finds_a_cut_either_way_round():
    for short_passes in (True, False):
        labelled = [(str(n), (n < 20) == short_passes, 10 if n < 20 else 90) for n in range(40)]
        assert all(each.right for each in by_length(labelled))


def test_a_replayed_chain_keeps_sure_verdicts_right_or_wrong_and_passes_on_the_rest():
    first = [
        Graded("sure and right", False, "fail", 0.2),
        Graded("sure and wrong", False, "pass", 0.85),
        Graded("unsure", True, "fail", 0.35),
        Graded("unread", True, "ungraded"),
    ]
    then = [Graded(each.case, each.passed, "pass" if each.passed else "fail") for each in first]
    keys = ("Calls saved", "Sure", "Caught", "Cleared")
    found = {line[0]: [line[HEADER.index(key)] for key in keys] for line in table(first, then)}
    assert found["the first alone"][2:] == ["1/2", "0/2"]
    assert found["0.6"] == ["75%", "1/3", "1/2", "1/2"]
    assert found["0.8"] == ["50%", "1/2", "1/2", "2/2"]
    assert found["0.9"] == found["the second alone"] == ["0%", "0/0", "2/2", "2/2"]
    assert cells(first)["Sure"] == "1/2"
