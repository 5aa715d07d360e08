"""The quick simulation of the release gate. docs/gate.md has the full one."""

import pytest

from benchmarks.simulation import releases
from benchmarks.simulation.results import percent, seeded


@pytest.mark.parametrize(("name", "trials"), [("4 rolls", 100), ("20 rolls", 40), ("4 rolls, 3 models", 20)])
def test_at_most_5_comparisons_in_100_are_red_over_ten_unchanged_rubrics(name, trials):
    suite = releases.SUITES[name]
    assert percent([suite.trial(random).status == "red" for random in seeded(name, trials)]) <= 5


@pytest.mark.parametrize("change", [releases.worse_by(20), releases.collapse])
def test_twenty_rolls_catch_a_real_drop_and_a_collapsing_case(change):
    suite = releases.SUITES["20 rolls"]
    assert percent([suite.trial(random, change).status == "red" for random in seeded("power", 20)]) >= 70


def test_the_simulation_gets_what_compare_gets_from_a_database():
    for stored, direct in releases.stored_trials(1, releases.Suite(4, models=2, empty=0.05)):
        assert stored.status == direct.status
        for ours, theirs in zip(stored.rubrics, direct.rubrics, strict=True):
            assert ours.concerns == theirs.concerns
            assert ours.changes[0].p == theirs.changes[0].p


def test_the_raw_rate_s_interval_holds_where_wilson_s_does_not():
    ours, wilson = zip(*releases.intervals(60).rows.values(), strict=True)
    assert sum(ours) / len(ours) >= 93
    assert min(wilson) < 70
