import math
from itertools import product

import pytest

from secondreader.calibration.ranking.bradley_terry import strengths
from secondreader.calibration.ranking.matchups import BAR, FEWEST_CASES, Matchup, e_value, sureness
from secondreader.calibration.ranking.tournament import Tournament


def matchup(sides, won, lost):
    scores = [1.0] * won + [-1.0] * lost
    return Matchup(sides, range(len(scores)), dict(enumerate(scores)))


def test_between_equals_the_e_value_has_a_mean_of_one():
    assert sum(map(e_value, product((-1, 0, 1), repeat=5))) / 3**5 == pytest.approx(1)


def test_the_fewest_cases_that_can_prove_a_win():
    assert e_value([1] * (FEWEST_CASES - 1)) < BAR <= e_value([1] * FEWEST_CASES)
    assert [sureness(each) for each in (0, 4, BAR - 0.01, BAR, 1e100)] == [0, 0.5, 0.94, 0.95, 0.99]


def test_strengths_are_those_that_gave_the_results():
    # Strengths of 4, 2 and 1 win in those ratios.
    found = strengths(
        [matchup((0, 1), 200, 100), matchup((0, 2), 240, 60), matchup((1, 2), 200, 100)], 3, "judge"
    )
    assert [each.log_odds for each in found] == pytest.approx([math.log(2), 0, -math.log(2)], abs=0.01)
    assert found[0].win_rate == pytest.approx((2 / 3 + 4 / 5) / 2, abs=0.01)


def test_more_rolls_of_the_same_cases_do_not_narrow_an_interval():
    once = matchup((0, 1), 6, 2)
    often = Matchup((0, 1), [*once.cases] * 10, {at: once.judged[at % 8] for at in range(80)})
    assert strengths([once], 2, "judge") == strengths([often], 2, "judge")


def test_where_each_is_beaten_by_another_there_is_no_best():
    circle = [matchup((0, 1), 30, 0), matchup((1, 2), 30, 0), matchup((0, 2), 0, 10)]
    assert Tournament(circle, 3, "judge").best is None
