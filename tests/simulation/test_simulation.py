"""The quick simulation. Its trials are few, so each limit has the slack that their number calls for."""

from dataclasses import replace

import pytest
from scipy.stats import binom

from benchmarks.simulation import certificates, coverage, groups, looking, pools, strictness
from benchmarks.simulation.results import seeded

TRIALS = 80


def plausible(trials, share):
    """The range, in %, that a true `share` leaves 1 time in 1,000 on each side."""
    return tuple(100 * binom.ppf(tail, trials, share) / trials for tail in (0.001, 0.999))


def test_a_judge_at_the_limit_is_certified_at_most_1_time_in_20():
    wrong = {name: each.wrongly_certified(name, TRIALS, True) for name, each in certificates.UNFIT.items()}
    assert max(wrong.values()) <= plausible(TRIALS, 0.05)[1], wrong
    assert 0 < sum(wrong.values()) / len(wrong) <= 5


@pytest.mark.parametrize(
    "words",
    ["12 cases, correlation", "least sure when it flags", "Ten judges", "one chat", "half the rolls, `new"],
)
def test_without_its_safeguard_a_setting_is_wrongly_certified_far_more_often(words):
    (name,) = (name for name in certificates.UNFIT if words in name)
    assert certificates.UNFIT[name].wrongly_certified(name, 60, False) > 10


@pytest.mark.parametrize("name", [name for name in groups.UNFIT if "Always passes" in name])
def test_a_preset_or_model_on_which_the_judge_is_blind_is_never_covered(name):
    assert not any(map(groups.UNFIT[name], seeded(name, 2)))


def test_a_new_model_on_which_the_judge_is_good_comes_to_be_covered():
    assert all(groups.new_model(random, groups.HOT) for random in seeded("good new model", 2))


def test_a_good_judge_is_certified_within_180_labels_half_the_time():
    drawn = (pools.independent(random, certificates.GOOD, 180) for random in seeded("good", 300))
    certified = [looking.Trial(pool, looking.auditor(180)).first_grant() is not None for pool in drawn]
    assert 100 * sum(certified) / 300 >= plausible(300, 0.5)[0]


@pytest.mark.parametrize("studies", [coverage.STRATIFIED, coverage.ROGAN_GLADEN])
def test_a_corrected_rate_s_interval_holds_the_truth_about_95_times_in_100(studies):
    found = [coverage.measured(name, draw, 100) for name, draw in studies.items()]
    given = sum(share for share, _, _ in found)
    covered = sum(share * covered for share, covered, _ in found) / given
    assert plausible(int(given), 0.93)[0] <= covered <= plausible(int(given), 0.97)[1]


def test_a_line_fitted_on_the_audit_is_wrongly_certified_at_most_1_time_in_20_at_twice_the_bar():
    rows = strictness.wrong_certificates(40).rows.values()
    doubled, single, _ = (sum(column) / len(rows) for column in zip(*rows, strict=True))
    assert doubled < single and doubled <= plausible(40 * len(rows), 0.05)[1]


def test_a_run_checks_bounds_hold_while_its_lines_are_refitted():
    refitted = [each for row in strictness.wrong_sample_bounds(10).rows.values() for each in row[2:]]
    assert sum(refitted) / len(refitted) <= plausible(10 * len(refitted), 0.05)[1]


def test_a_judge_that_turns_lenient_is_revoked_and_a_steady_one_seldom_is():
    rows = certificates.revocations(20).rows
    share, labels = rows["Always passes at 10%"]
    assert share == 100
    assert labels < 80
    assert rows[str(certificates.FAIR)][0] <= plausible(20, 0.02)[1]


def test_skipping_hopeless_looks_agrees_with_looking_after_every_label():
    judge, labels = pools.Judge(0.85, 0.97, 0.4, pools.INFORMATIVE), 110
    grants = []
    for random in seeded("shortcut", 1):
        pool = pools.independent(random, judge, 300)
        rolls = pools.clustered(random, replace(judge, sensitivity=0.99, specificity=0.99), 90, 0.5, labels)
        plain = looking.Trial(pool, looking.auditor(labels))
        for trial in [
            plain,
            replace(plain, sought=lambda cut: cut < 0.8),
            replace(plain, sought=lambda cut: True, judges_tried=2),
            replace(plain, sought=lambda cut: True, rater=looking.two_queues(pool, 160, safeguard=True)),
            replace(plain, sought=lambda cut: True, rater=looking.two_queues(pool, labels, safeguard=False)),
            replace(plain, sought=lambda cut: True, pool=rolls),
            replace(plain, pool=rolls, policy=certificates.THESE_CASES),
        ]:
            grants.append(trial.first_grant())
            assert grants[-1] == trial.first_grant(shortcut=False)
    assert None in grants
    assert sum(grant is not None for grant in grants) >= 3
