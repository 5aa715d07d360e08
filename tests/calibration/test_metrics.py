import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.stats import binomtest
from sklearn.metrics import balanced_accuracy_score, cohen_kappa_score

from secondreader.calibration.metrics import balanced_accuracy, kappa, krippendorff_alpha, mcnemar_p

STATISTICS = [(kappa, cohen_kappa_score), (balanced_accuracy, balanced_accuracy_score)]


def singles(*counts):
    return np.repeat(np.eye(4, dtype=int), counts, axis=0).tolist()


@pytest.mark.parametrize(("ours", "theirs"), STATISTICS)
@given(st.tuples(st.integers(1, 9), st.integers(0, 9), st.integers(0, 9), st.integers(1, 9)))
def test_values_match_scikit_learn_and_lie_in_their_intervals(ours, theirs, counts):
    estimate = ours(singles(*counts))
    assert estimate.value == pytest.approx(
        theirs(np.repeat([1, 1, 0, 0], counts), np.repeat([1, 0, 1, 0], counts))
    )
    assert estimate.interval[0] - 1e-4 <= estimate.value <= estimate.interval[1] + 1e-4
    assert ours(singles(*counts)[::-1]) == estimate


@pytest.mark.parametrize("statistic", [kappa, balanced_accuracy])
def test_one_class_is_undefined_with_its_reason(statistic):
    assert statistic(singles(0, 0, 0, 20)).undefined == "No failures labelled yet"
    assert statistic(singles(20, 0, 0, 0)).undefined == "No passes labelled yet"
    assert statistic([]).value is None


def test_a_few_perfect_labels_do_not_give_a_perfect_interval():
    assert kappa(singles(4, 0, 0, 4)).interval[0] < 0.6


def test_rolls_of_one_case_do_not_narrow_the_interval_as_new_cases_would():
    low, high = balanced_accuracy(singles(80, 20, 20, 80)).interval
    wide_low, wide_high = balanced_accuracy((10 * np.array(singles(8, 2, 2, 8))).tolist()).interval
    assert wide_high - wide_low > 2.5 * (high - low)


def test_the_interval_covers_the_truth_about_as_often_as_it_says():
    random = np.random.default_rng(1)
    shares = [0.25 * 0.8, 0.25 * 0.2, 0.75 * 0.1, 0.75 * 0.9]
    intervals = [balanced_accuracy(singles(*random.multinomial(80, shares))).interval for _ in range(300)]
    assert 0.92 <= np.mean([low <= 0.85 <= high for low, high in intervals]) <= 0.99


def test_alpha_for_a_case_worked_by_hand():
    # Six values, three of each; one item in three is split: 1 − (2/6) / (18/30).
    assert krippendorff_alpha(["aa", "ab", "bb", "a"]).value == pytest.approx(4 / 9)
    assert krippendorff_alpha(["a", "b"]).value is None
    assert krippendorff_alpha(["aa", "aa"]).value is None


@pytest.mark.parametrize(("one_way", "other_way"), [(8, 0), (12, 3), (3, 12), (0, 4)])
def test_mcnemar_s_test_is_a_binomial_test_of_the_pairs_that_changed(one_way, other_way):
    expected = binomtest(one_way, one_way + other_way, alternative="greater").pvalue
    assert mcnemar_p(one_way, other_way) == pytest.approx(expected)
    assert mcnemar_p(0, 0) == 1
