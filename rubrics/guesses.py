"""Withholds a verdict that would be a guess.

The verdict is `ungraded`, but its signals keep which way the judge leant. A retune can then find out from the
user's labels whether that leaning beats chance.
"""

from __future__ import annotations

from ..datasets.records import Verdict
from ..judge.chat.apis import ANY_CHAT_FORM

LEANING = "withheld_p_pass"  # the signal

_WHY = (
    "The embedded judge would only be guessing, as it has not been shown to beat chance on replies like this"
    f" one. Read it yourself, or use a chat judge: --judge {ANY_CHAT_FORM}."
)
_PROVEN = "The embedded judge leans this way, and a retune found that its leanings agree with your labels."


def withheld_if_guessed(verdict: Verdict, guess_below: float) -> Verdict:
    p_pass = verdict.p_pass
    if verdict.outcome not in ("pass", "fail") or p_pass is None or max(p_pass, 1 - p_pass) >= guess_below:
        return verdict
    return withheld(verdict.model_copy(update={"signals": {**verdict.signals, LEANING: p_pass}}))


def was_guessed(verdict: Verdict) -> bool:
    """Whether it is withheld, or would be without its combiner."""
    return LEANING in verdict.signals


def withheld(verdict: Verdict) -> Verdict:
    """A guess names no fault and quotes nothing."""
    changes = {"outcome": "ungraded", "reason": "unsupported", "p_pass": None, "rationale": _WHY}
    return verdict.model_copy(update={**changes, "evidence": [], "findings": []})


def leaning(verdict: Verdict) -> Verdict:
    """A withheld verdict as a pass or a failure, for a combiner to weigh. Any other is unchanged."""
    if not was_guessed(verdict):
        return verdict
    p_pass = verdict.signals[LEANING]
    outcome = "pass" if p_pass >= 0.5 else "fail"
    return verdict.model_copy(
        update={"outcome": outcome, "reason": None, "p_pass": p_pass, "rationale": _PROVEN}
    )
