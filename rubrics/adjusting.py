"""Applies a combiner to a verdict, and undoes that. Grading and fitting both use this."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence

from ..datasets.digest import digest
from ..datasets.language import item_language
from ..datasets.records import Item, Verdict
from .combiner import OWN_ODDS, Combiner
from .estimates.common import capped
from .estimates.weights import sigmoid
from .guesses import LEANING, leaning, was_guessed, withheld
from .text.reasoning import without_reasoning
from .text.signals import general_signals

Embed = Callable[[str], Sequence[float]]

# Signals that keep the rubric's own result once a combiner has been applied.
OWN_P, OWN_PASSED = "rubric_p_pass", "rubric_passed"

_MAX_CONFIDENCE = 0.99
_COMBINER, _LINE = "The combiner ", "The strictness "
_THEN = " The rubric's own reasons: "


def version_of(key: str | None, model: str | None) -> str:
    return digest(key, model, length=10)


def by_the_judge(verdict: Verdict) -> bool:
    """Whether the grader's own judge answered, rather than a fallback judge or none."""
    return verdict.judged_by is not None and verdict.version == version_of(verdict.grader, verdict.judged_by)


def unadjusted(verdict: Verdict) -> Verdict:
    """The verdict with the rubric's own outcome, `p_pass` and rationale restored."""
    if OWN_P not in verdict.signals:
        return verdict
    signals = dict(verdict.signals)
    p_pass, outcome = signals.pop(OWN_P), "pass" if signals.pop(OWN_PASSED) else "fail"
    noted = verdict.rationale.startswith((_COMBINER, _LINE)) and _THEN in verdict.rationale
    rationale = verdict.rationale.partition(_THEN)[2] if noted else verdict.rationale
    own = verdict.model_copy(
        update={"outcome": outcome, "p_pass": p_pass, "rationale": rationale, "signals": signals}
    )
    return withheld(own) if was_guessed(own) else own


def adjustable(verdict: Verdict) -> float | None:
    """The rubric's own `p_pass`, or None if a combiner may not change this verdict."""
    own = leaning(unadjusted(verdict))
    return own.p_pass if own.outcome in ("pass", "fail") and by_the_judge(own) else None


def inputs(item: Item, verdict: Verdict, *, of_the_text: bool = True) -> dict[str, float] | None:
    """The combiner's input signals, or None if a combiner may not change this verdict."""
    if (p_pass := adjustable(verdict)) is None:
        return None
    own, p = leaning(unadjusted(verdict)), capped(p_pass, _MAX_CONFIDENCE)
    measured = {name: value for name, value in own.signals.items() if name != LEANING}
    conclusion = {OWN_ODDS: math.log(p / (1 - p)), OWN_PASSED: float(own.outcome == "pass")}
    return {**(general_signals(story_only(item)) if of_the_text else {}), **measured, **conclusion}


def to_embed(item: Item) -> str | None:
    """The text to embed, or None if it is not in English, the embedder's only language."""
    story = story_only(item)
    return story.output if item_language(story) == "en" else None


def adjusted(combiner: Combiner | None, item: Item, verdict: Verdict, embed: Embed | None) -> Verdict:
    """Applies the combiner. If an input is missing, the rubric's answer stands and the rationale says why."""
    own = unadjusted(verdict)
    if combiner is None or (signals := inputs(item, own, of_the_text=not combiner.is_line)) is None:
        return own
    if was_guessed(own) and not combiner.releases_guesses:
        return own
    name = _LINE if combiner.is_line else _COMBINER
    if combiner.served not in (None, own.judged_by):
        return _noted(own, f"{name}was not used, as it was fitted on the answers of {combiner.served}")
    if missing := [name for name in combiner.signals if name not in signals]:
        return _noted(own, f"{name}was not used, as this verdict has no signal {', '.join(missing)}")
    vector: Sequence[float] = ()
    if combiner.embedding:
        if embed is None or (text := to_embed(item)) is None:
            return _noted(own, f"{name}was not used, as its embedding reads English only")
        vector = embed(text)
    own, margin = leaning(own), combiner.margin(signals, vector)
    p_pass = round(sigmoid(margin), 4)
    outcome, p_pass = ("pass", p_pass) if margin >= 0 else ("fail", min(p_pass, 0.4999))
    note = (
        None
        if outcome == own.outcome
        else f"{name}fitted to your labels turned a {own.outcome} into a {outcome}"
    )
    return _noted(own, note).model_copy(update={"outcome": outcome, "p_pass": p_pass})


def _noted(own: Verdict, note: str | None) -> Verdict:
    if own.outcome == "ungraded":
        return own
    signals = {**own.signals, OWN_P: own.p_pass, OWN_PASSED: float(own.outcome == "pass")}
    rationale = f"{note}.{_THEN}{own.rationale}" if note else own.rationale
    return own.model_copy(update={"signals": signals, "rationale": rationale})


def story_only(item: Item) -> Item:
    """The item without the tested model's reasoning."""
    return item.model_copy(update={"output": without_reasoning(item.output)})
