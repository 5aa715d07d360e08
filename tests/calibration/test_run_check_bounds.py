from fractions import Fraction
from math import comb

import pytest

from secondreader.calibration.run_check.bounds import ErrorCount


def chance_of_ever_being_wrong(size, errors, limit):
    """Exactly, over every order of reading, with a look after each reply."""
    alive, wrong = {0: Fraction(1)}, Fraction(0)
    for read in range(1, size + 1):
        after = dict.fromkeys(range(errors + 1), Fraction(0))
        for found, chance in alive.items():
            hit = Fraction(errors - found, size - read + 1)
            after[found] += chance * (1 - hit)
            after[min(found + 1, errors)] += chance * hit
        alive = {}
        for found, chance in after.items():
            if chance and ErrorCount(size, limit, size - read, read, found).at_most < errors - found:
                wrong += chance
            elif chance:
                alive[found] = chance
    return wrong


@pytest.mark.parametrize(("size", "limit"), [(10, 1), (40, 4), (55, 36), (125, 18)])
def test_a_bound_is_ever_too_low_at_most_1_time_in_20(size, limit):
    counts = {1, 2, limit // 2, limit, limit + 1, limit + 3, size // 2, size - 1}
    chances = [chance_of_ever_being_wrong(size, errors, limit) for errors in counts]
    assert 0 < max(chances) <= Fraction(1, 20)


def test_with_no_error_it_takes_little_more_than_any_valid_test_must():
    fewest = next(n for n in range(125) if comb(125 - 19, n) * 20 <= comb(125, n))
    taken = next(n for n in range(125) if ErrorCount(125, 18, 125 - n, n, 0).settled)
    assert (fewest, taken) == (17, 21)


def test_an_error_that_is_found_outside_the_sample_never_lowers_the_bound():
    bounds = [ErrorCount(125, 18, 75, 25, 0, 25, found).at_most for found in range(26)]
    assert bounds == sorted(bounds)
    assert bounds[0] < 18 < bounds[-1] == 75
