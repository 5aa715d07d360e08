import pytest

from benchmarks.simulation.rankings import Trial, World, ahead, ever_named


@pytest.mark.parametrize(("contestants", "cases", "runs"), [(2, 8, 60), (2, 50, 60), (3, 12, 20), (8, 3, 5)])
def test_equal_presets_seldom_yield_a_best_however_often_one_looks(contestants, cases, runs):
    world = World([0.5] * contestants, cases)
    assert sum(bool(ever_named(world, seed, 30)) for seed in range(runs)) <= 0.05 * runs


def test_a_judge_that_only_prefers_a_position_yields_none():
    assert not ever_named(World(ahead(0.95, 3), 50, position=1e9), 0, 0)


def test_a_clear_winner_is_found():
    assert sum(ever_named(World(ahead(0.9, 4), 25), seed, 0) == {0} for seed in range(10)) >= 9


def test_thirty_picks_take_the_lead_from_a_judges_favourite():
    trials = [Trial(World(ahead(0.8, 4), 25, favourite=3), seed) for seed in range(10)]
    assert all([*each.judge()][-1].leader == 3 for each in trials)
    assert sum([*each.pick(30, "corrected")][-1].leader == 0 for each in trials) >= 8
