"""From several answers to one probability of passing."""

from __future__ import annotations

from collections.abc import Iterable

_JUST_FAILS = 0.49


def weakest(chances: Iterable[float]) -> float:
    """The chance that every point holds, taken as that of the least sure.

    A judge's doubts about one reply go together: multiplied, seven answers at 0.9 would make a fail.
    """
    return min(chances, default=1.0)


def agreeing(p_pass: float, *, passed: bool) -> float:
    """`p_pass`, kept on the side of one half that the judge's answers chose."""
    return max(p_pass, 0.5) if passed else min(p_pass, _JUST_FAILS)


def explain(*parts: str) -> str:
    """A rationale from the parts that are not blank, each said once."""
    return " ".join(dict.fromkeys(part.strip() for part in parts if part.strip()))
