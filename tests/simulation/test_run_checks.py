from statistics import fmean

from benchmarks.simulation import run_checks
from benchmarks.simulation.results import seeded


def test_a_tester_reads_under_three_tenths_of_a_run():
    runs = [(run_checks.a_run(random), random) for random in seeded("a tester", 30)]
    assert fmean(len(list(run_checks.checks(*each))) - 1 for each in runs) < 0.3 * 180


def test_errors_that_fill_two_cases_are_bounded_too():
    make = run_checks.HARD["180, 22 hidden faults in two cases"]
    assert sum(run_checks.wrong_bounds(make, random)[0] for random in seeded("bunched", 20)) <= 3
