"""Combines several answers into one probability of passing and one rationale."""

from __future__ import annotations

from collections.abc import Iterable

_HIGHEST_FAILING_P = 0.49


def weakest(chances: Iterable[float]) -> float:
    """The chance that every answer holds, taken as the lowest of the chances.

    A judge's errors on one reply are correlated. A product would fail a reply with seven answers at 0.9.
    """
    return min(chances, default=1.0)


def consistent_with_outcome(p_pass: float, *, passed: bool) -> float:
    """Clamps `p_pass` to the side of 0.5 that agrees with the outcome."""
    return max(p_pass, 0.5) if passed else min(p_pass, _HIGHEST_FAILING_P)


def explain(*parts: str) -> str:
    """Joins the parts into a rationale, without blanks or repeats."""
    return " ".join(dict.fromkeys(part.strip() for part in parts if part.strip()))
