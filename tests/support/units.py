"""Calibration's records, made by hand."""

from itertools import count

from secondreader.calibration.records import Observation, Rating, VerdictSummary
from secondreader.calibration.trust.audit import LabelVerdictPair

_numbers = count(1)


def rating(rater, choice, *, kind="human", blind=None):
    return Rating(next(_numbers), rater, kind, choice, blind=blind)


def observation(*ratings, case=None, **fields):
    key = str(next(_numbers))
    return Observation(key, key, case or key, ratings, **fields)


def unit(*, failed, wrong=False, sure=None, **fields):
    flagged = failed != wrong
    p_pass = sure and (1 - sure if flagged else sure)
    seen = observation(rating("me", "fail" if failed else "pass"), **fields)
    return LabelVerdictPair(
        seen, VerdictSummary("fail" if flagged else "pass", p_pass), failed, seen.ratings[0].seq
    )
