import json

import numpy as np
import pytest
from scipy import stats

from secondreader.calibration.trust.alt_test import alt_test
from support.needs import shared_file


@pytest.mark.parametrize(
    ("name", "epsilon", "won", "raters", "advantage"),
    [("wax", 0.1, 4, 8, 0.730021), ("mtbench", 0.2, 0, 3, 0.772810)],
)
def test_the_authors_figures_are_reproduced(name, epsilon, won, raters, advantage):
    people, judges = (
        json.loads(shared_file(f"data/alt_test/{name}_{who}.json").read_text(encoding="utf-8"))
        for who in ("human", "llm")
    )
    found = alt_test(people, judges["gpt-4o"], epsilon=epsilon)
    assert (len(found.contests), found.winning_rate) == (raters, won / raters)
    assert found.advantage == pytest.approx(advantage, abs=1e-6)


@pytest.mark.parametrize("seed", range(5))
def test_raters_are_beaten_where_benjamini_yekutieli_says(seed):
    random = np.random.default_rng(seed)
    truth = random.random(120) < 0.4

    def noisy(rate):
        return dict(enumerate(truth ^ (random.random(120) < rate)))

    found = alt_test({str(rate): noisy(rate) for rate in (0.02, 0.08, 0.12, 0.16, 0.3)}, noisy(0.14))
    adjusted = stats.false_discovery_control([each.p for each in found.contests], method="by")
    assert [each.won for each in found.contests] == list(adjusted <= 0.05)


def test_unanimity_is_a_win_or_a_loss_and_never_nan():
    answers = dict.fromkeys(map(str, range(30)), True)
    raters = {"a": answers, "b": answers}
    assert alt_test(raters, answers).winning_rate == 1
    assert alt_test(raters, dict.fromkeys(answers, False)).winning_rate == 0


def test_raters_with_under_thirty_shared_items_are_skipped():
    answers = dict.fromkeys(map(str, range(29)), True)
    found = alt_test({"a": answers | {"alone": True}, "b": answers}, answers | {"alone": True})
    assert (found.winning_rate, found.advantage, found.skipped) == (None, None, 2)
    assert "30" in found.undefined
