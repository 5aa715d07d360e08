"""The release gate's tests and the clustered interval, against SciPy's."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy import stats

from secondreader.calibration.rates.clustered import clustered_interval
from secondreader.calibration.release.paired import (
    Pair,
    Side,
    exact_p,
    exact_size,
    holm,
    paired_p,
    rise,
    rise_interval,
)

SIDES = st.integers(1, 30).flatmap(lambda of: st.integers(0, of).map(lambda bad: Side(bad, of, of)))
PAIRS = st.builds(Pair, SIDES, SIDES)


def cases(before, after, of):
    return [[Pair(Side(old, of, of), Side(new, of, of))] for old, new in zip(before, after, strict=True)]


@settings(max_examples=40)
@given(PAIRS)
def test_one_pair_is_fisher_s_test(pair):
    table = [[each.bad, each.of - each.bad] for each in reversed(pair)]
    assert exact_p([pair]) == pytest.approx(stats.fisher_exact(table, alternative="greater").pvalue)


def test_the_p_and_the_interval_are_those_of_a_paired_t_test():
    before, after = [1, 0, 2, 4, 0, 1, 3, 0], [9, 0, 1, 12, 3, 1, 2, 8]
    assert paired_p(cases(before, after, 20)) == pytest.approx(stats.ttest_rel(after, before).pvalue / 2)
    expected = [end / 20 for end in stats.ttest_rel(after, before).confidence_interval()]
    assert rise_interval(cases(before, after, 20)) == pytest.approx(expected)


@pytest.mark.parametrize("count", [3, 6, 25])
def test_one_more_failure_in_every_case_is_as_likely_as_so_many_heads(count):
    assert paired_p(cases([0] * count, [1] * count, 4)) == pytest.approx(2**-count)


def test_a_test_s_size_is_the_most_that_its_margins_allow_under_the_level():
    (case,) = cases([1], [3], 4)
    assert (exact_size(case, 0.05), exact_size(case, 0.01)) == (pytest.approx(1 / 70), 0)


def test_holm_steps_down_and_never_falls():
    assert holm([0.04, 0.01, 0.03, 0.5]) == pytest.approx([0.09, 0.04, 0.09, 0.5])


@settings(max_examples=40)
@given(st.lists(st.lists(PAIRS, min_size=1, max_size=2), min_size=1, max_size=8))
def test_any_counts_give_a_p_and_an_interval_with_some_width(given):
    low, high = rise_interval(given)
    assert 0 < paired_p(given) <= 1
    assert -1 <= low <= rise(given) <= high <= 1 and low < high


def test_replies_of_different_cases_get_wilson_s_interval():
    expected = stats.binomtest(4, 4).proportion_ci(method="wilson")
    assert clustered_interval([(1, 1)] * 4) == pytest.approx(expected, abs=1e-4)
    assert clustered_interval([(0, 0)]) is None


def test_failures_that_bunch_in_few_cases_widen_the_interval():
    spread, bunched = clustered_interval([(15, 20)] * 12), clustered_interval([(20, 20)] * 9 + [(0, 20)] * 3)
    assert bunched[0] < spread[0] - 0.1 < 0.75 < spread[1] < bunched[1]
    assert clustered_interval([(24, 24)] * 3)[0] < 0.9  # 72 separate lines would give 0.95
