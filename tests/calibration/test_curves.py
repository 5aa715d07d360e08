from collections import Counter

import pytest
from scipy.stats import binomtest

from secondreader.calibration.records import ConfidenceHistogram, Policy
from secondreader.calibration.trust.audit import Audit
from secondreader.calibration.trust.curves import progress, reliability, tradeoff
from secondreader.calibration.trust.decision import bounds
from secondreader.calibration.trust.shares import share
from secondreader.calibration.words import percent
from support.units import unit


def many(number, **fields):
    return [unit(**fields) for _ in range(number)]


def stream_of(units, ungraded=0):
    return ConfidenceHistogram(
        len(units) + ungraded, ungraded, list(Counter(u.verdict.confidence for u in units).items())
    )


def test_every_step_is_the_gates_own_bound_on_the_labels_so_far():
    units = [unit(failed=n % 4 == 0, wrong=n == 8) for n in range(130)]
    curve = progress(Audit(units, units), Policy(), 0, 40)
    assert (curve.steps[0].labels, curve.steps[0].miss, curve.steps[-1].labels) == (0, 1, 130)
    for step in curve.steps[::8]:
        known = units[: step.labels]
        miss, false_flag = bounds(Audit(known, known), Policy(), 0, 40)
        assert (step.miss, step.false_flag) == (miss.at_most, false_flag.at_most)
    assert "both error rates" in curve.reading


def test_an_error_admitted_after_the_last_blind_label_is_in_the_last_step():
    units = many(15, failed=True) + many(50, failed=False)
    audit = Audit(units, units + many(3, failed=True, wrong=True))
    assert progress(audit, Policy(), 0, 20).reading.endswith("but misses are not.")


def test_a_cut_counts_only_accepted_errors_and_ungraded_items_save_nothing():
    units = many(10, failed=True, sure=0.9) + many(5, failed=True, wrong=True, sure=0.6)
    units += many(1, failed=True, wrong=True, sure=0.9) + many(64, failed=False, sure=0.9)
    curve = tradeoff(Audit(units, units), [], stream_of(units, ungraded=20))
    assert [(c.cut, c.saved, c.missed.count, c.missed.of) for c in curve.choices] == [
        (0.9, 0.75, 1, 16),
        (0, 0.8, 6, 16),
    ]
    assert curve.labels == "audit"


def test_without_an_audit_the_tradeoff_says_that_it_uses_every_label():
    units = many(4, failed=True, wrong=True)
    curve = tradeoff(Audit(), units, stream_of(units))
    assert (curve.labels, len(curve.choices), curve.choices[0].false_flags) == ("all", 1, None)


@pytest.mark.parametrize(("wrong", "words"), [(40, "surer than"), (10, "about what"), (0, "more often than")])
def test_confidence_is_read_against_how_often_the_judge_was_right(wrong, words):
    units = many(wrong, failed=True, wrong=True, sure=0.9) + many(100 - wrong, failed=False, sure=0.9)
    curve = reliability(units)
    assert [(round(each.said, 6), each.failed.count) for each in curve.bins] == [(0.1, wrong)]
    assert words in curve.reading


def test_no_point_of_the_reliability_plot_stands_for_a_few_items():
    curve = reliability(many(20, failed=False, sure=1) + many(4, failed=True, sure=1))
    assert ([each.failed.of for each in curve.bins], curve.left_out) == ([20], 4)


def test_a_judge_without_probabilities_has_no_reliability_plot():
    curve = reliability(many(50, failed=True))
    assert not curve.bins
    assert "does not say how sure" in curve.reading


def test_a_share_has_wilsons_interval_which_widens_for_shared_cases():
    apart, together = share(6, many(40, failed=True)), share(6, many(40, failed=True, case="one"))
    assert apart.interval == pytest.approx(tuple(binomtest(6, 40).proportion_ci(method="wilson")), abs=1e-4)
    assert together.interval[1] > 2 * apart.interval[1]


def test_a_percentage_never_rounds_to_none_or_all():
    assert [percent(each) for each in (0, 0.005, 0.5, 0.995, 1)] == ["0%", "<1%", "50%", ">99%", "100%"]
