"""The folds, the figures, and the rule that accepts a candidate."""

import random
from collections import Counter
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.stats import fisher_exact

from secondreader.datasets.records import Item, Verdict
from secondreader.judge.interface import Monitor
from secondreader.rubrics.adjusting import adjusted, version_of
from secondreader.rubrics.definition import Definition
from secondreader.tuning.optimisers.acceptance import balanced_accuracy, chance_of_agreeing, compare
from secondreader.tuning.optimisers.records import LabelledItem, Task
from secondreader.tuning.optimisers.retune import retune
from secondreader.tuning.optimisers.splitting import folds, to_test, unseen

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
    assert all(each.group != items[0].group for each in unseen(items, ["c0"]))
    parts = folds(items, 4)
    assert sum(map(len, parts)) == len(items)
    assert sum(len({each.group for each in part}) for part in parts) == len({each.group for each in items})


def test_a_smaller_test_keeps_the_rarer_class():
    assert Counter(each.passed for each in to_test(labelled([True] * 90 + [False] * 7), 20)) == {
        True: 13,
        False: 7,
    }


@given(st.lists(st.tuples(st.booleans(), st.booleans()), min_size=1, max_size=30))
def test_the_chance_of_agreeing_is_fishers(rows):
    table = [[rows.count((label, outcome)) for outcome in (False, True)] for label in (False, True)]
    found = chance_of_agreeing(labelled([row[0] for row in rows]), [said(row[1]) for row in rows])
    assert found == pytest.approx(fisher_exact(table, alternative="greater").pvalue)


def retuned(items, verdicts, part, **options):
    by_content = {each.content: verdict for each, verdict in zip(items, verdicts, strict=True)}

    def grade(definition, items):
        return [adjusted(definition.combiner, each.item, by_content[each.content], None) for each in items]

    return retune(Task(CIVIL, items, [part], "fake", embedded=False, **options), grade, None, Monitor())


def test_a_combiner_finds_a_signal_that_is_there():
    dice, truth = random.Random(0), [n % 3 > 0 for n in range(48)]
    chances = [dice.uniform(0.4, 0.99) for _ in truth]
    verdicts = [
        said(p >= 0.5, p, hint=dice.gauss(3 * passed, 1), noise=dice.random())
        for p, passed in zip(chances, truth, strict=True)
    ]
    result = retuned(labelled(truth), verdicts, "combiner")
    assert result.accepted and result.comparison.after > 0.85 and "count most: hint" in result.learnt


def test_a_gain_need_not_be_proved_unless_a_certificate_is_at_stake():
    chances = [0.1] * 7 + [0.6] * 3 + [0.95] * 20
    items, verdicts = labelled([p > 0.9 for p in chances]), [said(p >= 0.5, p) for p in chances]
    result = retuned(items, verdicts, "strictness")
    assert (result.accepted, result.comparison.p) == (True, 1 / 8)
    assert "Misses went from 3 to 0 of 10, and false flags from 0 to 0 of 20." in result.why
    held = retuned(items, verdicts, "strictness", certified=True)
    assert not held.accepted and "a certificate to lose" in held.why


def test_on_shuffled_labels_at_most_1_retune_in_10_is_accepted():
    def accepted(seed):
        dice = random.Random(seed)
        chances = [dice.choice([0.1, 0.3, 0.6, 0.7, 0.8, 0.95]) for _ in range(30)]
        items = labelled(dice.sample([n % 3 > 0 for n in range(30)], 30))
        return retuned(items, [said(p >= 0.5, p) for p in chances], "strictness").accepted

    assert sum(map(accepted, range(100))) <= 10
