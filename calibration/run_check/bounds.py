"""Bounds the errors among a fixed set of replies that are read in a random order.

This is the confidence sequence of Waudby-Smith and Ramdas for sampling without replacement, with a beta
prior. It holds however often it is looked at. docs/run-check.md gives the method.
"""

from __future__ import annotations

import math
from bisect import bisect_left
from dataclasses import dataclass, replace
from functools import cached_property
from math import lgamma

from ..trust.e_values import BAR

# The prior decides only how soon a check ends, never whether its bound is true. It was chosen by simulation.
_PRIOR_ERRORS = 2
_PRIOR_SHARE_OF_LIMIT = 0.25


@dataclass(frozen=True)
class ErrorCount:
    """What reading has shown of one kind of error, among the replies that could hold it."""

    replies: int
    limit: int  # the most errors to accept
    unread: int
    sampled: int = 0  # read blind, in the random order, with no gap
    errors: float = 0  # in that sample; fractional in a forecast
    others: int = 0  # read blind ahead of that order, and so still to be drawn
    other_errors: int = 0  # among those, and among the unread that a label on one question shows to be errors
    unblind_errors: int = 0  # among the replies that were not read blind, which are no part of the draw
    bar: float = BAR

    @property
    def found(self) -> float:
        return self.errors + self.other_errors + self.unblind_errors

    @property
    def estimate(self) -> float:
        """The errors among the unread, at the sample's rate."""
        return self.unread * self.errors / max(self.sampled, 1)

    @cached_property
    def at_most(self) -> int:
        """The bound on the errors among the unread.

        Errors that were found outside the sample are not taken off it, or finding one would reassure.
        """
        undrawn = self.unread + self.others
        likeliest = int(undrawn * self.errors / self.sampled) if self.sampled else undrawn
        more = range(likeliest + 1, undrawn + 1)
        bound = likeliest + bisect_left(more, True, key=self._rules_out)
        return self.unread if self.other_errors > bound else min(bound, self.unread)

    @property
    def settled(self) -> bool:
        """Whether the unread are within the limit, and the judge is too as far as can be told.

        Without the second, a judge that sees nothing would be accepted once few enough replies were left.
        """
        if not self.unread or self.found + self.unread <= self.limit:
            return True
        if not self.sampled or self.found + self.estimate > self.limit:
            return False
        return self.at_most <= self.limit

    @property
    def likely_over(self) -> bool:
        """Whether the judge will probably turn out to be over the limit."""
        return self.found + self.unread * self._expected_rate > self.limit

    @property
    def to_exhaust(self) -> int:
        """About how many more must be read to settle it by counting alone, with no further sample."""
        beyond = math.ceil((self.found + self.unread - self.limit) / (1 - self._expected_rate))
        return self.unread if self.likely_over else min(self.unread, max(beyond, 0))

    def to_sample(self) -> int:
        """About how many more of these replies the random order must reach."""
        if self.settled:
            return 0
        if self.likely_over:
            return self.unread
        return bisect_left(range(self.unread), True, 1, key=lambda more: self._after(more).settled)

    def _after(self, more: int) -> ErrorCount:
        errors = self.errors + more * self._expected_rate
        return replace(self, unread=self.unread - more, sampled=self.sampled + more, errors=errors)

    @property
    def _prior(self) -> tuple[float, float]:
        """The beta distribution's two parameters. They depend on no label."""
        mean = min(0.5, _PRIOR_SHARE_OF_LIMIT * (self.limit + 1) / max(self.replies, 1))
        return _PRIOR_ERRORS, _PRIOR_ERRORS / mean - _PRIOR_ERRORS

    @property
    def _expected_rate(self) -> float:
        # Half the prior's weight, so that a bad judge shows early.
        a, b = (each / 2 for each in self._prior)
        return (self.errors + a) / (self.sampled + a + b)

    def _rules_out(self, undrawn_errors: int) -> bool:
        """Whether the sample is `bar` times likelier under the prior than with this many errors left."""
        (a, b), k, n, undrawn = self._prior, self.errors, self.sampled, self.unread + self.others
        under_prior = _log_beta(k + a, n - k + b) - _log_beta(a, b)
        if_true = (
            _log_falling(undrawn_errors + k, k)
            + _log_falling(undrawn - undrawn_errors + n - k, n - k)
            - _log_falling(undrawn + n, n)
        )
        return under_prior - if_true >= math.log(self.bar)


def _log_beta(a: float, b: float) -> float:
    return lgamma(a) + lgamma(b) - lgamma(a + b)


def _log_falling(start: float, factors: float) -> float:
    """ln of start · (start − 1) · …, with this many factors."""
    return lgamma(start + 1) - lgamma(start - factors + 1)
