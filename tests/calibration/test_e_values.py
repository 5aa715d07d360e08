import math

import numpy as np
import pytest
from scipy.integrate import quad

from secondreader.calibration.trust.e_values import BAR, design_effect, log_evidence, upper_bound


@pytest.mark.parametrize(
    ("errors", "labels", "limit", "expected"),
    [
        (0, 12, 0.3, 18.3455),
        (0, 13, 0.3, 24.4074),
        (2, 26, 0.3, 21.9196),
        (3, 100, 0.1, 16.6835),
        (0, 0, 0.3, 1),
    ],
)
def test_known_values(errors, labels, limit, expected):
    assert math.exp(log_evidence(errors, labels, limit)) == pytest.approx(expected, abs=1e-4)


def test_it_is_the_likelihood_ratio_averaged_below_the_limit():
    average = quad(lambda p: (p / 0.3) ** 2.5 * ((1 - p) / 0.7) ** 17, 0, 0.3)[0] / 0.3
    assert math.exp(log_evidence(2.5, 19.5, 0.3)) == pytest.approx(average)


@pytest.mark.parametrize(("limit", "needed"), [(0.3, [13, 20, 26, 32, 37]), (0.1, [43, 66, 85, 103, 120])])
def test_labels_needed_for_each_number_of_errors(limit, needed):
    labels = np.arange(5, 200)
    assert [labels[(log_evidence(k, labels, limit) >= math.log(BAR)).argmax()] for k in range(5)] == needed


def test_the_bound_is_the_limit_that_is_just_cleared():
    assert math.exp(log_evidence(2, 40, upper_bound(2, 40))) == pytest.approx(BAR, rel=1e-4)
    assert upper_bound(0, 0) == upper_bound(5, 5) == 1


def test_large_counts_neither_overflow_nor_turn_to_nan():
    assert log_evidence(0, 1e6, 0.1) > 1000
    assert log_evidence(5e5, 1e6, 0.1) < 0


def test_clusters_discount_the_counts():
    assert design_effect([1] * 9) == design_effect([]) == 1
    assert design_effect([4] * 9) == pytest.approx(3.25)
