import pytest
from sklearn.metrics import cohen_kappa_score

from secondreader.calibration.records import VerdictSummary
from secondreader.calibration.trust.team import judge_as_rater, team
from support.units import observation, rating

WORDS = {"p": "pass", "f": "fail", "u": "unsure"}


def labelled(*panels):
    return [
        observation(*(rating(who, WORDS[c]) for who, c in zip("abc", each, strict=False))) for each in panels
    ]


def test_a_rater_is_set_against_the_majority_of_the_others():
    found = team(labelled(*["ppp"] * 10, *["fff"] * 6, *["fpp"] * 3, "pff", "ppf", "upp"))
    a = next(rater for rater in found.raters if rater.name == "a")
    assert (a.labels, a.failed, a.compared, a.stricter, a.softer) == (22, 9, 20, 3, 1)
    assert a.kappa == pytest.approx(
        cohen_kappa_score(list("p" * 10 + "f" * 9 + "p"), list("p" * 10 + "f" * 6 + "pppf"))
    )


def test_a_tie_stands_until_another_rater_settles_it():
    assert team(labelled("pf", "pfu", "pff", "p")).ties == 2


def test_agreeing_with_hindsight_does_not_raise_alpha():
    blind = [rating("a", "pass", blind=True), rating("b", "fail", blind=True)]
    changed = [*blind, rating("a", "fail", blind=False)]
    before, after = (team([observation(*each), *labelled("pp", "ff")]).alpha for each in (blind, changed))
    assert before == after < 1


def test_only_two_blind_readings_measure_a_raters_consistency():
    def twice(second, blind):
        return observation(rating("a", "pass", blind=True), rating("a", second, blind=blind))

    (rater,) = team(
        [twice("pass", True), twice("fail", True), twice("fail", False), twice("pass", None)]
    ).raters
    assert (rater.repeated, rater.consistent) == (2, 1)


def test_a_models_labels_are_no_part_of_the_team():
    found = team([observation(rating("a", "pass"), rating("bot", "fail", kind="model"))])
    assert ([rater.name for rater in found.raters], found.shared, found.ties, found.alpha) == (
        ["a"],
        0,
        0,
        None,
    )
    assert found.raters[0].undefined


def test_an_ungraded_item_is_no_answer_of_the_judges():
    items = labelled(*["ff"] * 40)
    verdicts = {each.key: VerdictSummary("fail" if n < 30 else "ungraded") for n, each in enumerate(items)}
    assert [(each.items, each.advantage) for each in judge_as_rater(items, verdicts).contests] == [
        (30, 1)
    ] * 2
