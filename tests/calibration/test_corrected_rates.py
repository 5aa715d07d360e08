import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from secondreader.calibration.rates.corrected import (
    SAME_ACCURACY,
    Sample,
    correct,
    draws,
    rogan_gladen,
    stratified,
)


def sample(*cells):
    return Sample(*cells, labels=sum(cells))


def test_a_stratified_rate_weighs_each_verdict_by_its_share_of_the_run():
    found = stratified(200, 800, sample(15, 8, 5, 72))
    assert found.value == pytest.approx(1 - (0.2 * 0.75 + 0.8 * 0.1))
    random = np.random.default_rng(1)
    w, a, b = (random.beta(*shape, 400_000) for shape in [(200.5, 800.5), (15.5, 5.5), (8.5, 72.5)])
    assert found.interval == pytest.approx(np.quantile(1 - w * a - (1 - w) * b, [0.025, 0.975]), abs=0.003)


def test_rogan_gladen_undoes_a_known_judge_s_errors():
    found = rogan_gladen(135_000, 865_000, sample(90_000, 10_000, 5_000, 95_000))
    assert found.value == pytest.approx(0.9, abs=1e-3)
    assert found.interval[1] - found.interval[0] < 0.005


def test_a_judge_that_passes_everything_is_corrected_by_the_labels_alone():
    found = correct(0, 500, own=sample(0, 20, 0, 80), every=sample(0, 20, 0, 80))
    assert (found.method, found.pass_rate, found.assumption) == ("stratified", 0.8, None)


def test_a_handful_of_own_labels_gives_way_to_those_on_other_replies():
    found = correct(50, 450, own=sample(1, 0, 0, 5), every=sample(18, 2, 4, 176))
    assert (found.method, found.labels, found.assumption) == ("rogan_gladen", 200, SAME_ACCURACY)


@pytest.mark.parametrize(
    ("flagged", "own", "every", "reason"),
    [
        (50, (0, 0, 0, 0), (0, 0, 0, 0), "Needs 20 random blind labels"),
        (50, (6, 0, 0, 6), (6, 0, 0, 6), "(it has 12)"),
        (50, (0, 0, 0, 0), (2, 0, 0, 300), "5 failures"),
        (50, (0, 0, 0, 0), (0, 6, 0, 300), "no better than chance"),
        (50, (0, 0, 0, 0), (3, 7, 40, 60), "no better than chance"),
        (0, (0, 0, 0, 0), (90, 10, 200, 800), "cannot explain"),
    ],
)
def test_a_rate_that_the_labels_cannot_give_is_null_with_its_reason(flagged, own, every, reason):
    found = correct(flagged, 450, own=sample(*own), every=sample(*every))
    assert (found.pass_rate, found.interval, found.method) == (None, None, None)
    assert reason in found.undefined


def test_a_repeated_reply_stands_for_more_draws_as_more_is_labelled():
    assert draws(1, 0.3) == pytest.approx(1)
    assert draws(10, 1e-4) == pytest.approx(1, abs=1e-3)
    assert draws(10, 1) == 10


counts = st.integers(0, 300)


@given(counts, counts, st.tuples(counts, counts, counts, counts), st.booleans())
def test_a_rate_lies_in_its_interval_and_both_between_0_and_1(flagged, unflagged, cells, own):
    found = correct(flagged, unflagged, own=sample(*cells) if own else Sample(), every=sample(*cells))
    assert (found.pass_rate is None) == bool(found.undefined)
    if found.interval:
        assert 0 <= found.interval[0] <= found.pass_rate <= found.interval[1] <= 1
