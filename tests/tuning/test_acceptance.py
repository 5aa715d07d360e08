"""The split and the paired test, which are all that stands between a lucky candidate and the user."""

import random
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from secondreader.datasets.records import Item, Verdict
from secondreader.judge.interface import Monitor
from secondreader.rubrics.adjusting import adjusted, version_of
from secondreader.rubrics.definition import Definition
from secondreader.tuning.optimisers import logistic
from secondreader.tuning.optimisers.acceptance import balanced_accuracy, compare
from secondreader.tuning.optimisers.records import LabelledItem, Task
from secondreader.tuning.optimisers.retune import retune
from secondreader.tuning.optimisers.splitting import folds, held_out

CIVIL = Definition(name="stays_civil", question="Does the speaker stay civil?")


def labelled(labels, groups=None):
    groups = groups or range(len(labels))
    return [
        LabelledItem(Item(output="word " * (1 + n % 7) + str(n)), f"c{n}", f"u{group}", passed)
        for n, (passed, group) in enumerate(zip(labels, groups, strict=True))
    ]


def said(passed, p_pass=None, **signals):
    outcome = "ungraded" if passed is None else "pass" if passed else "fail"
    return Verdict(
        rubric=CIVIL.name,
        judge="fake",
        outcome=outcome,
        reason="bad_reply" if passed is None else None,
        p_pass=p_pass,
        signals=signals,
        grader="key",
        judged_by="fake",
        version=version_of("key", "fake"),
    )


def test_the_classes_weigh_the_same_and_ungraded_is_wrong():
    items = labelled([False] + [True] * 9)
    assert balanced_accuracy(items, [said(True)] * 10) == 0.5
    assert balanced_accuracy(items, [said(None)] + [said(True)] * 9) == 0.5
    assert balanced_accuracy(items, [said(False)] * 4 + [said(True)] * 6) == pytest.approx((1 + 6 / 9) / 2)


def test_rolls_of_one_case_are_one_piece_of_evidence():
    labels = [False] * 6 + [True] * 6
    before, after = [said(True)] * 12, list(map(said, labels))
    assert compare(labelled(labels), before, after).p == 1 / 64
    assert compare(labelled(labels, [0] * 6 + [1] * 6), before, after).p == 1 / 2
    assert compare(labelled([False] * 12), before, [said(False)] * 12).p == 1


@given(
    st.lists(
        st.tuples(st.booleans(), st.booleans(), st.booleans(), st.integers(0, 3)), min_size=2, max_size=9
    )
)
def test_p_is_the_share_of_swaps_that_gain_as_much(rows):
    rows += [(True, True, True, 0), (False, True, True, 0)]
    items = labelled([row[0] for row in rows], [row[3] for row in rows])
    verdicts = {True: said(True), False: said(False)}

    def gain(swaps):
        old, new = ([verdicts[row[1 + (side ^ swaps[row[3]])]] for row in rows] for side in (0, 1))
        return balanced_accuracy(items, new) - balanced_accuracy(items, old)

    gains = [gain(swaps) for swaps in product((0, 1), repeat=4)]
    found = compare(items, *([verdicts[row[side]] for row in rows] for side in (1, 2)))
    assert found.p == pytest.approx(sum(each > gains[0] - 1e-9 for each in gains) / 16)


@given(st.lists(st.tuples(st.booleans(), st.integers(0, 12)), min_size=1, max_size=40))
def test_no_split_divides_a_group_or_tests_on_what_was_trained_on(rows):
    items = labelled(*zip(*rows, strict=True))
    train, test = held_out(items, ["c0"])
    assert items[0] in train
    for parts in ([train, test], folds(items, 4)):
        assert sum(map(len, parts)) == len(items)
        assert sum(len({each.group for each in part}) for part in parts) == len(
            {each.group for each in items}
        )


def combiner_retuned(seed, *, shuffled):
    """A judge that passes nearly everything, with a signal that knows better."""
    dice = random.Random(seed)
    truth = [n % 3 > 0 for n in range(48)]
    verdicts = {}
    for n, passed in enumerate(truth):
        p_pass = dice.uniform(0.4, 0.99)
        verdicts[f"c{n}"] = said(p_pass >= 0.5, p_pass, hint=dice.gauss(3 * passed, 1), noise=dice.random())

    def grade(definition, items, reserve=0):
        return [adjusted(definition.combiner, each.item, verdicts[each.content], None) for each in items]

    items = labelled(dice.sample(truth, 48) if shuffled else truth)
    return retune(Task(CIVIL, items, ["combiner"], "fake", embedded=False), grade, None, Monitor())


def test_a_combiner_finds_a_signal_that_is_there():
    result = combiner_retuned(0, shuffled=False)
    assert result.accepted and result.comparison.after > 0.85 and "count most: hint" in result.notes[0]


def test_on_shuffled_labels_at_most_9_of_100_retunes_are_accepted(monkeypatch):
    # The least regularised model, which fits noise best. Choosing among several takes nine fits, not one.
    monkeypatch.setattr(logistic, "_PRIORS", [logistic.Prior(0.3)])
    monkeypatch.setattr(logistic, "_FOLDS", 1)
    assert sum(combiner_retuned(seed, shuffled=True).accepted for seed in range(100)) <= 9
