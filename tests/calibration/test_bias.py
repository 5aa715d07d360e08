import numpy as np
import pytest

from secondreader.calibration.trust.bias import LEVEL, bias_checks, unevenness
from support.units import unit


def check(units, factor, error="miss"):
    (found,) = (each for each in bias_checks(units) if (each.factor, each.error) == (factor, error))
    return found


def failures(number, missed, **fields):
    return [unit(failed=True, wrong=n < missed, **fields) for n in range(number)]


def test_a_judge_that_misses_long_failures_is_found_out():
    units = [unit(failed=True, wrong=n % 10 < (6 if n >= 80 else 1), length=n) for n in range(120)]
    found = check(units, "length")
    assert found.finding == "varies"
    assert "to 60% (80–119 characters)" in found.reading


def test_a_judge_that_favours_one_model_is_found_out():
    assert check(failures(40, 2, model="a") + failures(40, 24, model="b"), "model").finding == "varies"


def test_a_model_that_only_fails_more_often_is_no_bias():
    units = failures(20, 6, model="good") + failures(200, 60, model="bad")
    units += [unit(failed=False, model="good") for _ in range(200)]
    assert check(units, "model").finding == "no_sign"


def test_errors_from_one_case_are_one_piece_of_evidence():
    rest = failures(30, 0, model="a") + failures(60, 0, model="b")
    assert check(rest + failures(30, 30, model="a", case="hard"), "model").finding == "no_sign"
    assert check(rest + failures(30, 30, model="a"), "model").finding == "varies"


@pytest.mark.parametrize(
    ("units", "finding", "words"),
    [
        ([], "too_little", "No failures"),
        (failures(9, 9, model="a") + failures(40, 0, model="b"), "too_little", "two groups of 10"),
        (failures(20, 4, model="a") + failures(20, 0, model="b"), "too_little", "4 misses"),
        (
            failures(20, 20, model="a", case="x") + failures(20, 0, model="b", case="y"),
            "too_little",
            "2 cases",
        ),
        (failures(40, 0, model="a") + failures(40, 0, model="b"), "nothing_to_compare", "no misses"),
        (failures(40, 20), "nothing_to_compare", "do not differ"),
    ],
)
def test_too_little_data_is_said_plainly(units, finding, words):
    found = check(units, "model")
    assert (found.finding, found.p) == (finding, None)
    assert words in found.reading


def test_equal_lengths_are_never_split():
    units = failures(50, 25, length=7) + failures(10, 5, length=9)
    assert [group.errors.of for group in check(units, "length").groups] == [50, 10]


@pytest.mark.parametrize(
    ("cases", "rolls", "rate"), [((12, 30, 200), 1, 0.03), ((30, 30, 30), 1, 0.3), ((8, 8, 8), 8, 0.3)]
)
def test_a_fair_judge_is_rarely_accused(cases, rolls, rate):
    """With several rolls, all of a case's are wrong or none is."""
    random = np.random.default_rng(1)

    def group(name, size):
        wrong = random.random(size) < rate
        return [unit(failed=True, wrong=bool(wrong[n]), case=f"{name}/{n}") for n in range(size)] * rolls

    alarms = sum(unevenness([group(*each) for each in enumerate(cases)]) <= LEVEL for _ in range(100))
    assert alarms <= 3
